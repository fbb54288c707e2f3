import SceneDiagnostics

/// One use of a vocabulary entry. Arguments are matched, typed and defaulted; a variadic one is an array and an
/// `@autoclosure` is a `Callable`.
///
///     let length: Double? = try call["length"]
///     let first: Value = try call[0]
package final class Call {
    package let interpreter: Interpreter
    package let location: SourceLocation
    /// One for each parameter.
    package internal(set) var arguments: [Value]
    /// `self`: a metatype for static members and initializers, and `.void` for functions and mutating methods.
    package let receiverValue: Value
    /// The type that the context wants back, if it is known.
    package internal(set) var expectedType: ValueType?
    /// The arguments as written.
    var written: [Argument] = []
    private let parameters: [Parameter]

    init(
        _ interpreter: Interpreter, receiver: Value, parameters: [Parameter] = [], arguments: [Value] = [],
        at location: SourceLocation
    ) {
        self.interpreter = interpreter
        self.receiverValue = receiver
        self.parameters = parameters
        self.arguments = arguments
        self.location = location
    }

    /// The argument for the parameter with this internal name.
    package subscript<Argument: ValueConvertible>(name: String) -> Argument {
        get throws { try self[position(of: name)] }
    }

    package subscript<Argument: ValueConvertible>(position: Int) -> Argument {
        get throws {
            guard arguments.indices.contains(position) else { throw error("there is no argument \(position)") }
            return try Argument(value: arguments[position], in: interpreter)
        }
    }

    /// An argument, where nothing else tells the compiler which type is wanted.
    package subscript<Argument: ValueConvertible>(name: String, as type: Argument.Type) -> Argument {
        get throws { try self[name] }
    }

    /// Whether the signature has this parameter, for a closure that serves several signatures.
    package func has(_ name: String) -> Bool { parameters.contains { $0.name.text == name } }

    package func receiver<Receiver: ValueConvertible>(as type: Receiver.Type = Receiver.self) throws -> Receiver {
        try Receiver(value: receiverValue, in: interpreter)
    }

    /// Writes to an `inout` argument.
    package func set(_ name: String, to value: some ValueConvertible) throws {
        arguments[try position(of: name)] = value.asValue
    }

    /// A `runtime` error at this call.
    package func error(_ message: String, fix: String? = nil) -> Diagnostic {
        .error(.runtime, message, at: location, fix: fix)
    }

    /// Reports a warning at this call, once.
    package func warn(_ id: Diagnostic.ID, _ message: String, fix: String? = nil) {
        interpreter.log.report(.warning(id, message, at: location, fix: fix))
    }

    /// What the declarations say of the type of the argument written at this position.
    func staticType(ofArgument position: Int) -> ValueType? {
        guard position < written.count, case .deferred(let expression, let scope) = written[position].source else {
            return nil
        }
        return interpreter.staticType(of: expression, in: scope)
    }

    private func position(of name: String) throws -> Int {
        guard let position = parameters.firstIndex(where: { $0.name.text == name }) else {
            throw error("the vocabulary entry has no parameter named '\(name)'")
        }
        return position
    }
}
