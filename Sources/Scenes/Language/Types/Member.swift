import SceneDiagnostics

/// A declaration in a type or at the top level, whose types are looked up when it is first used.
final class Member {
    enum Source {
        case variable(VariableDeclaration, SharedStorage?, Scope)
        case function(FunctionDeclaration, Scope)
        case enumCase(EnumCase, Scope)
        case entry(Vocabulary.Entry)
    }

    enum Resolved {
        case property(Property)
        case function(Function)
    }

    let name: Name
    let isStatic: Bool
    let source: Source
    var resolved: Resolved?

    init(_ name: Name, isStatic: Bool, _ source: Source) {
        self.name = name
        self.isStatic = isStatic
        self.source = source
    }
}

/// Everything that one name means in one place, the most specific first.
final class Overloads {
    let name: Name
    var properties: [Property] = []
    var functions: [Function] = []
    var type: ValueType?

    init(_ name: Name, functions: [Function] = []) {
        self.name = name
        self.functions = functions
    }

    var isEmpty: Bool { properties.isEmpty && functions.isEmpty && type == nil }
}

/// The variables of a global or static declaration, made on first use.
final class SharedStorage {
    enum State {
        case waiting, initializing
        case ready(Scope)
    }

    var state = State.waiting
}

final class Property {
    enum Storage {
        /// The field itself: a plain property, or the `_x` of a wrapped one.
        case field(Field)
        case wrapped(Field)
        case projected(Field)
        case computed(VariableDeclaration, builder: NominalType?)
        case shared(VariableDeclaration, SharedStorage)
        /// `@Entry var`, served by the host's `subscript(entry:default:)`.
        case entry(VariableDeclaration)
        case enumCase(EnumCase)
        case host(Vocabulary.Accessors)
    }

    let name: Name
    let owner: NominalType?
    let storage: Storage
    let scope: Scope
    /// The annotation, or what the initial value shows.
    var type: ValueType?

    init(_ name: Name, owner: NominalType?, storage: Storage, type: ValueType?, scope: Scope) {
        self.name = name
        self.owner = owner
        self.storage = storage
        self.type = type
        self.scope = scope
    }

    var isComputed: Bool { if case .computed = storage { true } else { false } }
}

struct Parameter {
    let label: Name?
    let name: Name
    var type: ValueType
    var defaultValue: Expression?
    /// True for a memberwise parameter whose property has a value of its own.
    var isOmissible = false
    var isVariadic = false
    var isInout = false
    var isAutoclosure = false
    var builder: NominalType?

    var isRequired: Bool { defaultValue == nil && !isOmissible && !isVariadic }
}

/// A function, method, initializer or subscript, ready to be matched against a call.
final class Function {
    enum Body {
        case declared(FunctionDeclaration)
        case host(Vocabulary.Accessors)
        case memberwise([Field])
        case enumCase(EnumCase)
        case fromRawValue
    }

    let name: Name
    let owner: NominalType?
    let parameters: [Parameter]
    let body: Body
    /// The names that the body and the default arguments can see. A local function's grows up to its declaration.
    var scope: Scope
    var result: ValueType?
    var generics: [GenericParameter] = []
    var builder: NominalType?
    var isMutating = false
    let hasGenericParameters: Bool

    init(_ name: Name, owner: NominalType?, parameters: [Parameter], body: Body, scope: Scope) {
        self.name = name
        self.owner = owner
        self.parameters = parameters
        self.body = body
        self.scope = scope
        hasGenericParameters = parameters.contains { $0.type.hasParameters }
    }

    var isHosted: Bool { if case .host = body { true } else { false } }

    /// Such as `padding(_:_:)`.
    var labeledName: String {
        let base = name == .initializer ? owner?.qualifiedName ?? name.text : name.text
        return "\(base)(\(parameters.map { "\($0.label?.text ?? "_"):" }.joined()))"
    }
}
