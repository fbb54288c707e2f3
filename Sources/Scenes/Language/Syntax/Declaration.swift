import SceneDiagnostics

enum Declaration {
    case variables([VariableDeclaration])
    /// A function, initializer or subscript.
    case function(FunctionDeclaration)
    case type(TypeDeclaration)
    case cases([FunctionDeclaration], rawValues: [Expression?])
    case alias(Name, TypeSyntax)
    /// A declaration with no effect at run time, such as an import.
    case ignored
}

/// Syntax that is parsed when it is first needed.
final class Deferred<Syntax> {
    private enum State {
        case waiting(() throws -> Syntax)
        case parsed(Syntax)
    }

    private var state: State

    init(_ syntax: Syntax) { state = .parsed(syntax) }
    init(parse: @escaping () throws -> Syntax) { state = .waiting(parse) }

    func get() throws -> Syntax {
        switch state {
        case .parsed(let syntax): return syntax
        case .waiting(let parse):
            let syntax = try parse()
            state = .parsed(syntax)
            return syntax
        }
    }
}

struct Attribute {
    let type: TypeSyntax
    let arguments: [ArgumentSyntax]?
    let location: SourceLocation

    func isNamed(_ text: String) -> Bool { type.name?.text == text }
}

/// What stands before a declaration's keyword.
struct Modifiers {
    var attributes: [Attribute] = []
    var isStatic = false
    var isMutating = false
    var isLazy = false
}

struct Accessor {
    /// The name of the new or old value, if one is given.
    var parameter: Name?
    let body: Deferred<Block>
    var isNonmutating = false
}

struct Accessors {
    var get: Accessor?
    var set: Accessor?
    var willSet: Accessor?
    var didSet: Accessor?
    /// `{ get set }` in a protocol.
    var isRequirement = false

    var hasObservers: Bool { self.willSet != nil || self.didSet != nil }
}

/// One name, or one tuple of names, of a `let` or `var`.
final class VariableDeclaration {
    let modifiers: Modifiers
    let pattern: Pattern
    let isConstant: Bool
    let location: SourceLocation
    var type: TypeSyntax?
    var initial: Expression?
    var accessors = Accessors()
    /// Whether the initial value's static type says more than the value can; nil until it has first run.
    var needsInferredType: Bool?

    init(modifiers: Modifiers, pattern: Pattern, isConstant: Bool, at location: SourceLocation) {
        self.modifiers = modifiers
        self.pattern = pattern
        self.isConstant = isConstant
        self.location = location
    }

    var name: Name? { if case .binding(let name, _) = pattern { name } else { nil } }
}

struct ParameterSyntax {
    var label: Name?
    var name: Name
    var type: TypeSyntax
    var attributes: [Attribute] = []
    var defaultValue: Expression?
    var isVariadic = false
    var isInout = false
}

final class FunctionDeclaration {
    let name: Name
    let modifiers: Modifiers
    let location: SourceLocation
    var generics: [GenericParameter] = []
    var parameters: [ParameterSyntax] = []
    var result: TypeSyntax?
    var isFailable = false
    /// A function's body is its getter. It has none in a protocol.
    var accessors = Accessors()

    init(name: Name, modifiers: Modifiers, at location: SourceLocation) {
        self.name = name
        self.modifiers = modifiers
        self.location = location
    }
}

/// A struct, class, actor, enum, protocol or extension.
struct TypeDeclaration {
    /// Nil for an extension.
    let kind: NominalType.Kind?
    let name: TypeSyntax
    let attributes: [Attribute]
    let generics: [GenericParameter]
    let inherited: [TypeSyntax]
    let requirements: [GenericRequirement]
    let members: Deferred<[Declaration]>
    let location: SourceLocation
}
