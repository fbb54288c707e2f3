import SceneDiagnostics

final class Statement {
    enum Kind {
        case expression(Expression)
        case declaration(Declaration)
        case conditional([Condition], then: Block, otherwise: Block?)
        case guarded([Condition], otherwise: Block)
        case switched(Expression, [SwitchCase])
        case forIn(ForLoop)
        case whileLoop([Condition], Block)
        case repeatLoop(Block, Expression)
        case doCatch(Block, [SwitchCase])
        case deferred(Block)
        case returned(Expression?)
        case thrown(Expression)
        case breakOut(Name?)
        case continueLoop(Name?)
        case fallThrough
    }

    let kind: Kind
    let label: Name?
    let location: SourceLocation

    init(_ kind: Kind, label: Name? = nil, at location: SourceLocation) {
        self.kind = kind
        self.label = label
        self.location = location
    }
}

/// Statements between braces.
final class Block {
    let statements: [Statement]
    /// The functions and types declared here, which are visible before their declarations.
    let hoisted: [Declaration]
    /// Whether a `return` occurs outside nested closures and functions; it turns a result builder off.
    let hasReturn: Bool

    init(_ statements: [Statement], hasReturn: Bool = false) {
        self.statements = statements
        self.hasReturn = hasReturn
        hoisted = statements.compactMap {
            guard case .declaration(let declaration) = $0.kind else { return nil }
            switch declaration {
            case .function, .type, .alias: return declaration
            case .variables, .cases, .ignored: return nil
            }
        }
    }
}

enum Condition {
    case boolean(Expression)
    /// `case pattern = value`; `let x = value` is the pattern `x?`.
    case match(Pattern, TypeSyntax?, Expression)
}

struct ForLoop {
    let pattern: Pattern
    let type: TypeSyntax?
    let sequence: Expression
    let filter: Expression?
    let body: Block
}

/// A `case` of a switch, or a `catch`. No alternatives means `default`, or a bare `catch`.
struct SwitchCase {
    let alternatives: [(pattern: Pattern, filter: Expression?)]
    let body: Block
}

indirect enum Pattern {
    case wildcard
    case binding(Name, isConstant: Bool)
    case tuple([Pattern])
    case enumCase(Name, payload: [Pattern])
    case some(Pattern)
    case cast(Pattern, TypeSyntax)
    case expression(Expression)

    var boundNames: [Name] {
        switch self {
        case .binding(let name, _): [name]
        case .tuple(let patterns), .enumCase(_, let patterns): patterns.flatMap(\.boundNames)
        case .some(let pattern), .cast(let pattern, _): pattern.boundNames
        case .wildcard, .expression: []
        }
    }
}
