import Foundation
import SceneDiagnostics

extension FloatingPointRoundingRule: HostType {
    package static let typeName = "FloatingPointRoundingRule"
}

extension FloatingPointSign: HostType {
    package static let typeName = "FloatingPointSign"
}

/// Integers, floating-point numbers and maths.
extension Vocabulary {
    func addNumbers() {
        IntegerFormat.all.forEach(addInteger)
        addIntegerMembers()
        addDouble()
        addMaths()
        for (name, isMinimum) in [("min", true), ("max", false)] {
            function("\(name)(_ first: T, _ second: T, _ rest: T...) -> T") { call in
                let interpreter = call.interpreter
                let all = try [call.arguments[0], call.arguments[1]] + call["rest", as: [Value].self]
                let best = try all.dropFirst().reduce(all[0]) { try interpreter.isLess($1, $0) == isMinimum ? $1 : $0 }
                let isMixed = all.contains { if case .double = $0 { true } else { false } }
                return isMixed ? try interpreter.coerce(best, to: interpreter.types.double) : best
            }
        }
        function("abs(_ x: T) -> T") { try Self.magnitude(of: $0.arguments[0], $0) }
        property("Numeric.magnitude: Self") { try Self.magnitude(of: $0.receiverValue, $0) }
        mutatingMethod("SignedNumeric.negate()") { (value: inout Value, call) in
            value = try call.interpreter.apply("*", value, .int(-1))
        }
        method("Strideable.advanced(by n: Self) -> Self") { try $0.interpreter.apply("+", $0.receiverValue, $0["n"]) }
        method("Strideable.distance(to other: Self) -> Self") {
            try $0.interpreter.apply("-", $0["other"], $0.receiverValue)
        }
        function("NSNumber(value: Any)") { $0.arguments[0] }
        for (name, count) in [
            ("NSEC_PER_SEC", 1_000_000_000), ("NSEC_PER_MSEC", 1_000_000), ("USEC_PER_SEC", 1_000_000),
        ] {
            property("\(name): UInt64") { _ in IntegerFormat.uint64.value(truncating: Int128(count)) }
        }
    }

    private static func magnitude(of value: Value, _ call: Call) throws -> Value {
        if case .double(let number) = value { return .double(abs(number)) }
        return try call.interpreter.isLess(value, .int(0)) ? call.interpreter.apply("-", .int(0), value) : value
    }

    private func addInteger(_ format: IntegerFormat) {
        let name = format.name
        func whole(_ value: Value) -> Int128? {
            value.wideInteger ?? value.number.flatMap { Int128(exactly: $0.rounded(.towardZero)) }
        }
        initializer("\(name)()") { _ in format.value(truncating: 0) }
        initializer("\(name)(_ value: Any)") { call in
            let value = try call.interpreter.settled(call.arguments[0], as: call.interpreter.types.double)
            guard value.number != nil else { throw call.interpreter.mismatch(value, expected: "a number") }
            guard let result = whole(value).flatMap(format.value(exactly:)) else {
                throw call.error("\(try call.interpreter.describe(value)) cannot be converted to '\(name)'")
            }
            return result
        }
        initializer("\(name)(_ text: String, radix: Int = 10) -> \(name)?") { call in
            Int128(try call["text", as: String.self], radix: try call.radix()).flatMap(format.value(exactly:))
        }
        initializer("\(name)(exactly value: Any) -> \(name)?") { call in
            let value = call.arguments[0]
            return (value.wideInteger ?? value.number.flatMap { Int128(exactly: $0) }).flatMap(format.value(exactly:))
        }
        initializer("\(name)(truncatingIfNeeded value: Any)") { format.value(truncating: whole($0.arguments[0]) ?? 0) }
        initializer("\(name)(bitPattern value: Any)") { format.value(truncating: whole($0.arguments[0]) ?? 0) }
        initializer("\(name)(clamping value: Any)") {
            format.value(truncating: min(max(whole($0.arguments[0]) ?? 0, format.minimum), format.maximum))
        }
        for (constant, value) in [("min", format.minimum), ("max", format.maximum), ("zero", 0)] {
            staticProperty("\(name).\(constant): \(name)") { _ in format.value(truncating: value) }
        }
        staticProperty("\(name).bitWidth: Int") { _ in Int(format.bitWidth) }
    }

    private func addIntegerMembers() {
        func wide(_ value: Value) -> Int128 { value.wideInteger ?? 0 }
        method("BinaryInteger.isMultiple(of other: Self) -> Bool") { call in
            let (value, other) = (wide(call.receiverValue), wide(call.arguments[0]))
            return other == 0 ? value == 0 : value % other == 0
        }
        method("BinaryInteger.signum() -> Self") { Int(wide($0.receiverValue).signum()) }
        method("BinaryInteger.quotientAndRemainder(dividingBy other: Self)") { call in
            let parts = try ["/", "%"].map { try call.interpreter.apply($0, call.receiverValue, call["other"]) }
            return Value.tuple(parts, labels: ["quotient", "remainder"])
        }
        property("Int.nonzeroBitCount: Int", \Int.nonzeroBitCount)
        property("Int.trailingZeroBitCount: Int", \Int.trailingZeroBitCount)
        property("Int.leadingZeroBitCount: Int", \Int.leadingZeroBitCount)
    }

    private func addDouble() {
        initializer("Double()") { _ in 0.0 }
        initializer("Double(_ value: Any)") { try $0["value", as: Double.self] }
        initializer("Double(_ text: String) -> Double?") { Double(try $0["text", as: String.self]) }
        initializer("Double(exactly value: Any) -> Double?") { try $0["value", as: Double.self] }
        let constants: KeyValuePairs<String, Double> = [
            "pi": .pi, "infinity": .infinity, "nan": .nan, "zero": 0, "ulpOfOne": .ulpOfOne,
            "greatestFiniteMagnitude": .greatestFiniteMagnitude, "leastNormalMagnitude": .leastNormalMagnitude,
            "leastNonzeroMagnitude": .leastNonzeroMagnitude,
        ]
        for (name, value) in constants { staticProperty("Double.\(name): Double") { _ in value } }
        let rules: KeyValuePairs<String, FloatingPointRoundingRule> = [
            "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
            "toNearestOrEven": .toNearestOrEven, "toNearestOrAwayFromZero": .toNearestOrAwayFromZero,
        ]
        for (name, rule) in rules { staticProperty("FloatingPointRoundingRule.\(name)") { _ in rule } }
        self.constants("FloatingPointSign", ["plus": FloatingPointSign.plus, "minus": FloatingPointSign.minus])
        property("Double.sign: FloatingPointSign", \Double.sign)
        property("Double.isNaN: Bool", \Double.isNaN)
        property("Double.isFinite: Bool", \Double.isFinite)
        property("Double.isInfinite: Bool", \Double.isInfinite)
        property("Double.isZero: Bool", \Double.isZero)
        property("Double.isNormal: Bool", \Double.isNormal)
        // Declared on Numeric, because an integer may be a literal that Swift would have made a Double.
        let rule = "_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero"
        method("Numeric.rounded(\(rule)) -> Double") { try $0.receiver(as: Double.self).rounded($0["rule"]) }
        mutatingMethod("Double.round(\(rule))") { (value: inout Double, call) in value.round(try call["rule"]) }
        method("Numeric.squareRoot() -> Double") { try $0.receiver(as: Double.self).squareRoot() }
        method("Numeric.truncatingRemainder(dividingBy other: Double) -> Double") {
            try $0.receiver(as: Double.self).truncatingRemainder(dividingBy: $0["other"])
        }
        mutatingMethod("Double.formTruncatingRemainder(dividingBy other: Double)") { (value: inout Double, call) in
            value.formTruncatingRemainder(dividingBy: try call["other"])
        }
        method("Numeric.remainder(dividingBy other: Double) -> Double") {
            try $0.receiver(as: Double.self).remainder(dividingBy: $0["other"])
        }
        staticMethod("Double.minimum(_ a: Double, _ b: Double) -> Double") { try Double.minimum($0[0], $0[1]) }
        staticMethod("Double.maximum(_ a: Double, _ b: Double) -> Double") { try Double.maximum($0[0], $0[1]) }
    }

    private func addMaths() {
        let unary: KeyValuePairs<String, (Double) -> Double> = [
            "sin": sin, "cos": cos, "tan": tan, "asin": asin, "acos": acos, "atan": atan, "sinh": sinh, "cosh": cosh,
            "tanh": tanh, "exp": exp, "exp2": exp2, "log": log, "log2": log2, "log10": log10, "log1p": log1p,
            "sqrt": sqrt, "cbrt": cbrt, "floor": floor, "ceil": ceil, "round": round, "trunc": trunc, "fabs": fabs,
        ]
        let binary: KeyValuePairs<String, (Double, Double) -> Double> = [
            "pow": pow, "atan2": atan2, "hypot": hypot, "fmod": fmod, "fmin": fmin, "fmax": fmax, "copysign": copysign,
            "remainder": remainder,
        ]
        for suffix in ["", "f"] {
            for (name, compute) in unary { function("\(name)\(suffix)(_ x: Double) -> Double") { compute(try $0[0]) } }
            for (name, compute) in binary {
                function("\(name)\(suffix)(_ x: Double, _ y: Double) -> Double") { try compute($0[0], $0[1]) }
            }
        }
        function("lround(_ x: Double) -> Int") { call in
            guard let result = Int(exactly: try call["x", as: Double.self].rounded()) else { throw Diagnostic.overflow }
            return result
        }
        function("modf(_ x: Double)") { call in
            let (whole, fraction) = modf(try call["x", as: Double.self])
            return Value.tuple([.double(whole), .double(fraction)])
        }
        property("M_PI: Double") { _ in Double.pi }
        property("M_E: Double") { _ in M_E }
    }
}

extension Call {
    /// The argument named `radix`.
    func radix() throws -> Int {
        let radix: Int = try self["radix"]
        guard (2...36).contains(radix) else { throw error("a radix must be from 2 to 36") }
        return radix
    }

    /// An integer argument that must not be negative.
    func count(_ name: String) throws -> Int {
        let count: Int = try self[name]
        guard count >= 0 else { throw error("'\(name)' must not be negative, but is \(count)") }
        return count
    }
}
