import SceneSemantics

/// Any value that interpreted code can hold. Copying one is cheap, and a copy is independent unless it is an object.
///
/// An optional that holds a value is that value. Only `nil` needs to say how deep it lies.
package enum Value {
    case void
    case `nil`
    /// `nil` inside this many `.some`s.
    case someNil(Int)
    case bool(Bool)
    case int(Int)
    /// An integer of any type but `Int`.
    case sized(SizedInteger)
    /// A `Double` or a `CGFloat`.
    case double(Double)
    case float(Float)
    case string(String)
    case character(Character)
    indirect case substring(Substring)
    case array([Value])
    indirect case slice(ArraySlice<Value>)
    case dictionary(OrderedTable)
    /// The members are the table's keys.
    case set(OrderedTable)
    case tuple(Tuple)
    indirect case range(RangeValue)
    case instance(Record)
    case enumCase(Record)
    case object(Object)
    case function(Callable)
    case type(ValueType)
    indirect case keyPath(KeyPathValue)
    indirect case host(any HostValue)
    /// A value in an `Any` or a protocol, with the type that it does not show.
    case boxed(Boxed)
    /// An implicit member such as `.open` that no context has given a type yet.
    case untyped(UntypedValue)
    case standIn(StandIn)
    /// Only in a slot: a variable that closures share.
    case cell(Cell)
    /// Only in a place that is declared `weak` or `unowned`.
    case weak(WeakReference)

    package var isNil: Bool { if case .nil = self { true } else { false } }
    package var isVoid: Bool { if case .void = self { true } else { false } }

    /// Out of its box, if it is in one.
    package var bare: Value { if case .boxed(let box) = self { box.value } else { self } }

    /// As the value of an optional one level deeper.
    package var wrapped: Value {
        switch self {
        case .nil: .someNil(1)
        case .someNil(let depth): .someNil(depth + 1)
        default: self
        }
    }

    /// What an optional holds.
    package var unwrapped: Value? {
        switch self {
        case .nil: .none
        case .someNil(let depth): .some(depth == 1 ? .nil : .someNil(depth - 1))
        default: .some(self)
        }
    }

    /// The optional that holds `value`, if there is one.
    package static func optional(_ value: Value?) -> Value { value?.wrapped ?? .nil }

    /// The host value inside, if it is a `Wanted`.
    package func hosted<Wanted>(as type: Wanted.Type = Wanted.self) -> Wanted? {
        guard case .host(let value) = bare else { return nil }
        return value as? Wanted
    }

    /// A cast that fails is slow, and most do.
    package func hosted<Wanted: HostValue>(as type: Wanted.Type = Wanted.self) -> Wanted? {
        guard case .host(let value) = bare, value.isA(Wanted.self) else { return nil }
        return value.known(toBe: Wanted.self)
    }

    /// Any number, as a `Double`.
    package var number: Double? {
        switch self {
        case .double(let value): value
        case .int(let value): Double(value)
        case .float(let value): Double(value)
        case .sized(let value): Double(value.wide)
        case .boxed(let box): box.value.number
        default: nil
        }
    }

    /// Any integer, widened so that it fits.
    package var wideInteger: Int128? {
        switch self {
        case .int(let value): Int128(value)
        case .sized(let value): value.wide
        default: nil
        }
    }

    /// A string, a substring or a character.
    package var text: String? {
        switch self {
        case .string(let text): text
        case .substring(let text): String(text)
        case .character(let character): String(character)
        default: nil
        }
    }

    /// A tuple; labels are optional.
    package static func tuple(_ elements: [Value], labels: [String?] = []) -> Value {
        .tuple(Tuple(elements: elements, labels: labels))
    }
}

package struct Tuple {
    package var elements: [Value]
    /// Empty when no element has a label.
    package var labels: [String?] = []
}

/// A closed, half-open or one-sided range.
package struct RangeValue {
    /// `.nil` on a side that is open.
    package var lower: Value
    package var upper: Value
    package var isClosed: Bool

    package init(lower: Value, upper: Value, isClosed: Bool) {
        self.lower = lower
        self.upper = upper
        self.isClosed = isClosed
    }
}

/// A fixed-width integer other than `Int`.
package struct SizedInteger {
    /// Only the low `format.bitWidth` bits count.
    package let bits: UInt64
    package let format: IntegerFormat

    package var wide: Int128 {
        let unused = 64 - format.bitWidth
        let raised = bits << unused
        return format.isSigned ? Int128(Int64(bitPattern: raised) >> unused) : Int128(raised >> unused)
    }
}

extension IntegerFormat {
    package func value(exactly wide: Int128) -> Value? {
        wide >= minimum && wide <= maximum ? value(truncating: wide) : nil
    }

    package func value(truncating wide: Int128) -> Value {
        self == .int
            ? .int(Int(truncatingIfNeeded: wide))
            : .sized(SizedInteger(bits: UInt64(truncatingIfNeeded: wide), format: self))
    }
}
