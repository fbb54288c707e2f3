import SceneDiagnostics
import SceneSemantics

/// One use of a vocabulary entry. Arguments are matched, typed and defaulted; a variadic one is an array and an
/// `@autoclosure` is a `Callable`. One that the program wrote and the entry never reads is reported.
///
///     let length: Double? = try call["length"]
///     let first: Value = try call[0]
package final class Call {
    package let interpreter: Interpreter
    package private(set) var location: SourceLocation
    /// `self`: a metatype for static members and initializers, and `.void` for functions and mutating methods.
    package private(set) var receiverValue: Value
    private(set) var storedArguments: [Value]
    /// One bit for each argument that has been read.
    private(set) var reads: UInt64 = 0
    private let native: NativeCall

    init(
        _ native: NativeCall, receiver: Value, arguments: [Value], in interpreter: Interpreter,
        at location: SourceLocation
    ) {
        self.native = native
        self.interpreter = interpreter
        self.location = location
        receiverValue = receiver
        storedArguments = arguments
    }

    /// Takes the operands of another use of the same entry, which spares allocating a call and its array.
    @inline(__always) func begin(on receiver: Value, at place: SourceLocation?) {
        receiverValue = receiver
        if let place { location = place }
    }

    @inline(__always) func append(_ argument: consuming Value) { storedArguments.append(argument) }

    /// Lets go of the operands.
    @inline(__always) func end() {
        receiverValue = .void
        reads = 0
        while !storedArguments.isEmpty { storedArguments.removeLast() }
    }

    /// One for each parameter.
    package var arguments: [Value] {
        reads = .max
        return storedArguments
    }

    /// The type of the call's value, with its generic arguments.
    package var resultType: ValueType { native.resultType }

    /// The static type of an argument, which says more than its value does.
    package func type(ofArgument position: Int) -> ValueType {
        position < native.argumentTypes.count ? native.argumentTypes[position] : .unknown
    }

    package func value(at position: Int) throws -> Value {
        guard storedArguments.indices.contains(position) else { throw error("there is no argument \(position)") }
        reads |= 1 << UInt64(position)
        return storedArguments[position]
    }

    /// The argument for the parameter with this internal name.
    package subscript<Argument: ValueConvertible>(name: String) -> Argument {
        get throws { try Argument(value: value(at: position(of: name)), in: interpreter) }
    }

    package subscript<Argument: ValueConvertible>(position: Int) -> Argument {
        get throws { try Argument(value: value(at: position), in: interpreter) }
    }

    /// An argument, where nothing else tells the compiler which type is wanted.
    package subscript<Argument: ValueConvertible>(name: String, as type: Argument.Type) -> Argument {
        get throws { try self[name] }
    }

    /// The commonest kind of argument. Generic code is not specialised for other modules.
    package func number(_ name: String) throws -> Double {
        try Double(value: value(at: position(of: name)), in: interpreter)
    }

    /// Whether the signature has this parameter, for a closure that serves several signatures.
    package func has(_ name: String) -> Bool { native.use.parameterNames.contains(name) }

    /// Says that these arguments cannot matter this time, given the others.
    package func waive(_ names: String...) {
        for position in names.compactMap(native.use.parameterNames.firstIndex) { reads |= 1 << UInt64(position) }
    }

    package func receiver<Receiver: ValueConvertible>(as type: Receiver.Type = Receiver.self) throws
        -> Receiver
    {
        try Receiver(value: receiverValue, in: interpreter)
    }

    /// Writes to an `inout` argument.
    package func set(_ name: String, to value: some ValueConvertible) throws {
        waive(name)
        storedArguments[try position(of: name)] = value.asValue
    }

    /// A `runtime` error at this call.
    package func error(_ message: String, fix: String? = nil) -> Diagnostic {
        .error(.runtime, message, at: location, fix: fix)
    }

    /// Reports a warning at this call, once.
    package func warn(_ id: Diagnostic.ID, _ message: String, fix: String? = nil) {
        interpreter.log.report(.warning(id, message, at: location, fix: fix))
    }

    package func position(of name: String) throws -> Int {
        // Unequal strings are slow to compare.
        let start = name.utf8.first
        guard let position = native.use.parameterNames.firstIndex(where: { $0.utf8.first == start && $0 == name })
        else { throw error("the vocabulary entry has no parameter named '\(name)'") }
        return position
    }
}
