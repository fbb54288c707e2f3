/// An infix operator, with the built-in meaning of its spelling looked up once.
final class Operator: Sendable {
    enum Builtin: String {
        case add = "+", subtract = "-", multiply = "*", divide = "/", remainder = "%"
        case wrappingAdd = "&+", wrappingSubtract = "&-", wrappingMultiply = "&*"
        case bitAnd = "&", bitOr = "|", bitXor = "^", shiftLeft = "<<", shiftRight = ">>"
        case equal = "==", notEqual = "!=", less = "<", lessOrEqual = "<=", greater = ">", greaterOrEqual = ">="
        case identical = "===", notIdentical = "!==", matches = "~="
        case and = "&&", or = "||", coalesce = "??", closedRange = "...", halfOpenRange = "..<"
    }

    static let matching = Operator("~=")
    static let plus = Operator("+")

    let name: Name
    let builtin: Builtin?
    /// The `+` of `+=`.
    let assigned: Operator?

    init(_ spelling: String) {
        name = Name(spelling)
        builtin = Builtin(rawValue: spelling)
        let stem = String(spelling.dropLast())
        assigned = builtin == nil && spelling.hasSuffix("=") && Builtin(rawValue: stem) != nil ? Operator(stem) : nil
    }

    var makesRange: Bool { builtin == .closedRange || builtin == .halfOpenRange }

    /// Whether the result has the type of the operands, so that an expected type reaches them.
    var keepsOperandType: Bool {
        switch builtin {
        case .add, .subtract, .multiply, .divide, .remainder, .wrappingAdd, .wrappingSubtract, .wrappingMultiply,
            .bitAnd, .bitOr, .bitXor, .shiftLeft, .shiftRight:
            true
        default: false
        }
    }
}
