import SceneDiagnostics

/// The built-in operators on numbers. An `Int` beside another kind of number is taken for a literal of that kind.
enum Arithmetic {
    /// Nil if the operands are not numbers or the operator is not for numbers.
    static func apply(_ operation: Operator.Builtin, _ left: Value, _ right: Value) throws -> Value? {
        switch (left, right) {
        case (.double(let a), .double(let b)): floating(operation, a, b)
        case (.int(let a), .int(let b)): try integer(operation, Int128(a), Int128(b), as: .int)
        case (.int(let a), .double(let b)): floating(operation, Double(a), b)
        case (.double(let a), .int(let b)): floating(operation, a, Double(b))
        case (.sized(let a), .sized(let b)): try integer(operation, a.wide, b.wide, as: a.format)
        case (.sized(let a), .int(let b)): try integer(operation, a.wide, Int128(b), as: a.format)
        case (.int(let a), .sized(let b)): try integer(operation, Int128(a), b.wide, as: b.format)
        default: nil
        }
    }

    private static func floating(_ operation: Operator.Builtin, _ a: Double, _ b: Double) -> Value? {
        switch operation {
        case .add: .double(a + b)
        case .subtract: .double(a - b)
        case .multiply: .double(a * b)
        case .divide: .double(a / b)
        case .equal, .matches: .bool(a == b)
        case .notEqual: .bool(a != b)
        case .less: .bool(a < b)
        case .lessOrEqual: .bool(a <= b)
        case .greater: .bool(a > b)
        case .greaterOrEqual: .bool(a >= b)
        default: nil
        }
    }

    private static func integer(_ operation: Operator.Builtin, _ a: Int128, _ b: Int128, as format: IntegerFormat)
        throws -> Value?
    {
        let result: Int128
        switch operation {
        case .add: result = a + b
        case .subtract: result = a - b
        case .multiply:
            let product = a.multipliedReportingOverflow(by: b)
            result = product.overflow ? .max : product.partialValue
        case .divide, .remainder:
            guard b != 0 else { throw Diagnostic.divisionByZero }
            result = operation == .divide ? a / b : a % b
        case .wrappingAdd: return format.value(truncating: a &+ b)
        case .wrappingSubtract: return format.value(truncating: a &- b)
        case .wrappingMultiply: return format.value(truncating: a &* b)
        case .bitAnd: return format.value(truncating: a & b)
        case .bitOr: return format.value(truncating: a | b)
        case .bitXor: return format.value(truncating: a ^ b)
        case .shiftLeft: return format.value(truncating: a << b)
        case .shiftRight: return format.value(truncating: a >> b)
        case .equal, .matches: return .bool(a == b)
        case .notEqual: return .bool(a != b)
        case .less: return .bool(a < b)
        case .lessOrEqual: return .bool(a <= b)
        case .greater: return .bool(a > b)
        case .greaterOrEqual: return .bool(a >= b)
        case .identical, .notIdentical, .and, .or, .coalesce, .closedRange, .halfOpenRange: return nil
        }
        guard let value = format.value(exactly: result) else { throw Diagnostic.overflow }
        return value
    }
}
