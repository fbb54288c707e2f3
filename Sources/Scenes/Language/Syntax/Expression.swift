import SceneDiagnostics

/// An expression, with what can be told about its type from its shape alone.
final class Expression {
    enum Kind {
        case integer(UInt64, isNegative: Bool)
        case floating(Double)
        case boolean(Bool)
        case string(String)
        case interpolated([StringSegment])
        case nilLiteral
        case array([Expression])
        case dictionary([(key: Expression, value: Expression)])
        case tuple([ArgumentSyntax])
        case identifier(Name)
        case wildcard
        case superReference
        /// A type that an identifier cannot spell, such as `Set<Int>`.
        case type(TypeSyntax)
        case member(Expression, Name)
        case implicitMember(Name)
        case call(CallSyntax)
        case subscripted(CallSyntax)
        case closure(ClosureSyntax)
        case keyPath(root: TypeSyntax?, [KeyPathComponentSyntax])
        case prefix(Name, Expression)
        case postfix(Name, Expression)
        case binary(Operator, Expression, Expression)
        case assignment(Expression, Expression)
        case ternary(Expression, Expression, Expression)
        case cast(Expression, CastKind, TypeSyntax)
        case forceUnwrap(Expression)
        /// `x?`, which abandons the enclosing `optionalChain` when `x` is nil.
        case bindOptional(Expression)
        case optionalChain(Expression)
        case optionalTry(Expression)
        case forcedTry(Expression)
        case inoutArgument(Expression)
        /// `if` or `switch` used for its value.
        case statement(Statement)
        /// Real Swift that is parsed but cannot run.
        case unsupported(String)
    }

    /// How far the expression leaves its type to its context.
    enum Typing {
        case typed
        /// Made of integer literals only.
        case integerLiteral
        /// Made of number literals, one of them with a fraction.
        case floatingLiteral
        /// Any other literal, a closure, a key path, or something built on an implicit member.
        case contextual
    }

    let kind: Kind
    let location: SourceLocation
    let typing: Typing
    /// The `red` of `.red.opacity(0.5)`.
    let implicitRoot: Name?

    var isUntyped: Bool { typing != .typed }

    /// The call of the implicit member at the root, if it is called.
    var implicitCall: CallSyntax? {
        switch kind {
        case .call(let call): if case .implicitMember = call.callee.kind { call } else { call.callee.implicitCall }
        case .member(let base, _), .forceUnwrap(let base), .bindOptional(let base), .optionalChain(let base),
            .prefix(_, let base):
            base.implicitCall
        case .binary(_, let first, let second), .ternary(_, let first, let second):
            (first.implicitRoot == nil ? second : first).implicitCall
        default: nil
        }
    }

    /// Whether its type is that of a variable, because only arithmetic lies between them.
    func hasType(of variable: Name) -> Bool {
        switch kind {
        case .identifier(let name): name == variable
        case .prefix(_, let operand): operand.hasType(of: variable)
        case .binary(let operation, let left, let right) where operation.keepsOperandType:
            left.hasType(of: variable) || right.hasType(of: variable)
        case .ternary(_, let first, let second): first.hasType(of: variable) || second.hasType(of: variable)
        default: false
        }
    }

    var isTernary: Bool { if case .ternary = kind { true } else { false } }

    init(_ kind: Kind, at location: SourceLocation) {
        self.kind = kind
        self.location = location
        (typing, implicitRoot) = Self.typing(of: kind)
    }

    private static func typing(of kind: Kind) -> (Typing, Name?) {
        switch kind {
        case .integer: (.integerLiteral, nil)
        case .floating: (.floatingLiteral, nil)
        case .string, .interpolated, .nilLiteral, .array, .dictionary, .closure, .keyPath: (.contextual, nil)
        case .tuple(let elements): (elements.contains { $0.value.isUntyped } ? .contextual : .typed, nil)
        case .implicitMember(let name): (.contextual, name)
        case .member(let base, _), .forceUnwrap(let base), .bindOptional(let base), .optionalChain(let base):
            (base.implicitRoot == nil ? .typed : .contextual, base.implicitRoot)
        case .call(let call): (call.callee.implicitRoot == nil ? .typed : .contextual, call.callee.implicitRoot)
        case .prefix(let name, let operand) where name.text == "-" || name.text == "+":
            (operand.typing, operand.implicitRoot)
        case .binary(let operation, let left, let right) where operation.keepsOperandType: merged(left, right)
        case .binary(let operation, let left, let right) where operation.makesRange:
            (left.isUntyped && right.isUntyped ? .contextual : .typed, nil)
        case .ternary(_, let first, let second): merged(first, second)
        default: (.typed, nil)
        }
    }

    private static func merged(_ a: Expression, _ b: Expression) -> (Typing, Name?) {
        if !a.isUntyped || !b.isUntyped { return (.typed, nil) }
        if a.typing == .contextual || b.typing == .contextual { return (.contextual, a.implicitRoot ?? b.implicitRoot) }
        return (a.typing == b.typing ? a.typing : .floatingLiteral, nil)
    }
}

enum CastKind {
    case check, coerce, conditional, forced
}

enum StringSegment {
    case text(String)
    case interpolation([ArgumentSyntax])
}

enum KeyPathComponentSyntax {
    case member(Name)
    case subscripted([ArgumentSyntax])
    case optionalChain, forceUnwrap
}

struct ArgumentSyntax {
    var label: Name?
    let value: Expression
    var isTrailing = false
}

/// A call or a subscript.
final class CallSyntax {
    let callee: Expression
    let arguments: [ArgumentSyntax]
    /// The overloads last seen here and those among them whose labels match, which spares matching them again.
    var matched: (overloads: Overloads, candidates: [Candidate])?

    init(callee: Expression, arguments: [ArgumentSyntax]) {
        self.callee = callee
        self.arguments = arguments
    }
}

final class ClosureSyntax {
    struct Parameter {
        let name: Name
        var type: TypeSyntax?
        var isProjected: Bool { name.text.utf8.first == 36 && name.text.dropFirst().first?.isNumber == false }
    }

    let captures: [(name: Name, value: Expression)]
    /// The named parameters, or `$0` up to the highest one used.
    let parameters: [Parameter]
    let result: TypeSyntax?
    let body: Block
    let location: SourceLocation

    init(
        captures: [(name: Name, value: Expression)], parameters: [Parameter], result: TypeSyntax?, body: Block,
        at location: SourceLocation
    ) {
        self.captures = captures
        self.parameters = parameters
        self.result = result
        self.body = body
        self.location = location
    }
}
