import SceneDiagnostics
import SceneSemantics

extension Value: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) { self = value }
    package var asValue: Value { self }
}

extension Bool: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard case .bool(let flag) = try interpreter.coerce(value, toTypeNamed: "Bool") else {
            throw interpreter.mismatch(value, expected: "Bool")
        }
        self = flag
    }

    package var asValue: Value { .bool(self) }
}

extension Int: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard let wide = try interpreter.coerce(value, toTypeNamed: "Int").wideInteger else {
            throw interpreter.mismatch(value, expected: "Int")
        }
        self.init(clamping: wide)
    }

    package var asValue: Value { .int(self) }
}

extension UnsignedInteger where Self: FixedWidthInteger & ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard let number = value.bare.wideInteger.flatMap(Self.init(exactly:)) else {
            throw interpreter.mismatch(value, expected: "UInt\(Self.bitWidth)")
        }
        self = number
    }

    package var asValue: Value {
        IntegerFormat(bitWidth: UInt8(Self.bitWidth), isSigned: false).value(truncating: Int128(self))
    }
}

extension UInt8: ValueConvertible {}
extension UInt16: ValueConvertible {}
extension UInt32: ValueConvertible {}
extension UInt64: ValueConvertible {}

extension Double: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        if case .double(let number) = value {
            self = number
            return
        }
        guard
            let number = try value.number ?? value.hosted(as: (any HostNumber).self)?.approximation
                ?? interpreter.coerce(value, toTypeNamed: "Double").number
        else {
            throw interpreter.mismatch(value, expected: "Double")
        }
        self = number
    }

    package var asValue: Value { .double(self) }
}

extension String: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard let text = try interpreter.coerce(value, toTypeNamed: "String").text else {
            throw interpreter.mismatch(value, expected: "String")
        }
        self = text
    }

    package var asValue: Value { .string(self) }
}

extension Character: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        if case .character(let character) = value {
            self = character
            return
        }
        guard let text = value.text, let first = text.first, text.dropFirst().isEmpty else {
            throw interpreter.mismatch(value, expected: "Character")
        }
        self = first
    }

    package var asValue: Value { .character(self) }
}

extension Optional: ValueConvertible where Wrapped: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        // Only a `Value` can hold a stand-in.
        let held = Wrapped.self == Value.self ? value : interpreter.standIns.optional(value)
        self = held.bare.isNil ? .none : .some(try Wrapped(value: value, in: interpreter))
    }

    package var asValue: Value { self?.asValue ?? .nil }
}

/// Any finite sequence converts to an array.
/// Casting an array copies it element by element, which would make each change in place linear. Casting this does not.
private struct Uncopied<Element> {
    let array: [Element]
}

extension Array: ValueConvertible where Element: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        let elements = try interpreter.elements(of: value.bare)
        if Element.self == Value.self, let same = Uncopied(array: elements) as? Uncopied<Element> {
            self = same.array

        } else {
            self = try elements.map { try Element(value: $0, in: interpreter) }
        }
    }

    package var asValue: Value {
        let same = Element.self == Value.self ? Uncopied(array: self) as? Uncopied<Value> : nil
        return .array(same?.array ?? map(\.asValue))
    }
}

extension RangeValue: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard case .range(let range) = value else { throw interpreter.mismatch(value, expected: "Range") }
        self = range
    }

    package var asValue: Value { .range(self) }

    fileprivate func bounds<Bound: ValueConvertible & Comparable>(in interpreter: Interpreter) throws -> (Bound, Bound)
    {
        let bounds = (try Bound(value: lower, in: interpreter), try Bound(value: upper, in: interpreter))
        guard bounds.0 <= bounds.1 else { throw Diagnostic.invertedRange }
        return bounds
    }
}

/// A closed range of integers converts too.
extension Range: ValueConvertible where Bound: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        var range = try RangeValue(value: value, in: interpreter)
        if range.isClosed, case .int(let last) = range.upper, last < .max { range.upper = .int(last + 1) }
        let (lower, upper): (Bound, Bound) = try range.bounds(in: interpreter)
        self = lower..<upper
    }

    package var asValue: Value {
        .range(RangeValue(lower: lowerBound.asValue, upper: upperBound.asValue, isClosed: false))
    }
}

extension ClosedRange: ValueConvertible where Bound: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        var range = try RangeValue(value: value, in: interpreter)
        if !range.isClosed, case .int(let end) = range.upper, end > .min { range.upper = .int(end - 1) }
        let (lower, upper): (Bound, Bound) = try range.bounds(in: interpreter)
        self = lower...upper
    }

    package var asValue: Value {
        .range(RangeValue(lower: lowerBound.asValue, upper: upperBound.asValue, isClosed: true))
    }
}

extension ValueType: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard case .type(let type) = value else { throw interpreter.mismatch(value, expected: "Any.Type") }
        self = type
    }

    package var asValue: Value { .type(self) }
}

extension Substring: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        if case .substring(let text) = value {
            self = text
        } else {
            self = try String(value: value, in: interpreter)[...]
        }
    }

    package var asValue: Value { .substring(self) }
}

extension ArraySlice<Value>: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        if case .slice(let elements) = value {
            self = elements
        } else {
            self = try interpreter.elements(of: value)[...]
        }
    }

    package var asValue: Value { .slice(self) }
}

extension Float: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        self.init(try Double(value: value, in: interpreter))
    }

    package var asValue: Value { .float(self) }
}
