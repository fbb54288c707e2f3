import SceneDiagnostics

/// The names that code can see. Declaring one puts a link in front of the list, so closures capture by copying this.
struct Scope {
    var variables: Variable?
    var frame: Frame

    func variable(named name: Name) -> Variable? {
        var candidate = variables
        while let variable = candidate, variable.name.id != name.id { candidate = variable.next }
        return candidate
    }

    @discardableResult
    mutating func add(_ name: Name, _ value: Value, type: ValueType? = nil, isConstant: Bool = true) -> Variable {
        let variable = Variable(name, value, type: type, isConstant: isConstant)
        variable.next = variables
        variables = variable
        return variable
    }
}

/// What a running function knows besides its variables.
struct Frame {
    /// The type whose declaration or extension holds the code.
    let owner: NominalType?
    /// Nil in the vocabulary's signatures.
    let file: SourceFile?
    var requirements: [GenericRequirement] = []
    var selfVariable: Variable?
    var isInitializer = false
    var isSubscript = false
    var resultType: ValueType?
}

final class Variable {
    enum Behavior {
        case stored
        /// Computed, observed or wrapped: each use makes a place.
        case indirect(() throws -> Place)
        case functions(Overloads)
    }

    let name: Name
    var value: Value
    var type: ValueType?
    var isConstant: Bool
    var behavior = Behavior.stored
    var next: Variable?
    /// The speculation during which the value was last saved.
    var savedEpoch = 0

    init(_ name: Name, _ value: Value, type: ValueType? = nil, isConstant: Bool = false) {
        self.name = name
        self.value = value
        self.type = type
        self.isConstant = isConstant
    }
}

struct Closure {
    let syntax: ClosureSyntax
    let scope: Scope
    let interpreter: Interpreter
    var parameterTypes: [ValueType] = []
    var resultType: ValueType?
    var builder: NominalType?
}

/// An error that interpreted code threw. Only the thread that runs the interpreter touches it.
struct ThrownError: Error, @unchecked Sendable {
    let value: Value
    /// What to report if nothing catches it.
    let diagnostic: Diagnostic
}

/// Abandons an optional chain at a nil.
struct BrokenChain: Error {}
