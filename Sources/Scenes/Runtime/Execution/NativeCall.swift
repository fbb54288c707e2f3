import SceneDiagnostics
import SceneSemantics

/// One use of one of the host's entries.
final class NativeCall {
    let use: NativeUse
    let accessors: Vocabulary.Accessors
    let argumentTypes: [ValueType]
    let resultType: ValueType
    private let name: String
    private let isMutating: Bool
    private let isInProgram: Bool
    private let resultIsFloat: Bool
    private let location: SourceLocation
    private let machine: Machine
    /// One bit for each argument that was written and that the entry must read.
    private var expectedReads: UInt64

    init(
        _ use: NativeUse, argumentTypes: [ValueType], resultType: ValueType, in machine: Machine,
        at location: SourceLocation
    ) {
        let entry = machine.program.interface.entries[use.entry]
        self.use = use
        self.argumentTypes = Array(argumentTypes.dropFirst(use.hasReceiver ? 1 : 0))
        self.resultType = resultType
        self.machine = machine
        self.location = location
        accessors = machine.interpreter.vocabulary.accessors[use.entry]
        name = entry.kind == .initializer ? entry.owner : entry.name
        isMutating = accessors.mutate != nil && (use.kind == .set || entry.kind == .mutatingMethod)
        isInProgram = location.isInProgram
        resultIsFloat = resultType.unwrapped.role == .float
        expectedReads = use.written.reduce(0) { $0 | 1 << UInt64($1.index) }
    }

    func makeCall(receiver: Value, arguments: [Value] = []) -> Call {
        if isInProgram { machine.currentLocation = location }
        return Call(
            self, receiver: receiver, arguments: arguments, in: machine.interpreter, at: machine.currentLocation)
    }

    func call(_ values: inout [Value]) throws -> Value {
        var receiver = use.hasReceiver ? values.removeFirst().bare : .void
        defer { if use.hasReceiver { values.insert(receiver, at: 0) } }
        var call = makeCall(receiver: isMutating ? .void : receiver, arguments: exchange(&values, with: []))
        defer { values = call.storedArguments }
        return try complete(&call, on: &receiver)
    }

    /// Runs a call that has been given its arguments, and that holds no receiver yet.
    fileprivate func run(prepared call: inout Call, on receiver: inout Value) throws -> Value {
        if isInProgram { machine.currentLocation = location }
        call.begin(on: isMutating ? .void : receiver, at: isInProgram ? nil : machine.currentLocation)
        return try complete(&call, on: &receiver)
    }

    fileprivate func emptyCall() -> Call {
        Call(self, receiver: .void, arguments: [], in: machine.interpreter, at: location)
    }

    private func complete(_ call: inout Call, on receiver: inout Value) throws -> Value {
        let result: Value
        do {
            result = try run(call, on: &receiver)
        } catch let fault as Diagnostic where fault.id == .absentCode {
            guard let standIn = ([receiver] + call.storedArguments).lazy.compactMap(\.containedStandIn).first else {
                throw fault
            }
            let kept = machine.interpreter.hooks.skippedCall?(receiver)
            return kept ?? machine.interpreter.standIns.value(of: standIn, as: resultType)
        }
        // An entry that keeps the call may read the rest later.
        if expectedReads & ~call.reads != 0, isKnownUniquelyReferenced(&call) { reportUnread(by: call) }
        if case .host(let host) = result { try machine.interpreter.limitParts(host.partCount, of: host.typeName) }
        if resultIsFloat, case .double(let number) = result { return .float(Float(number)) }
        return result
    }

    @inline(__always) private func run(_ call: Call, on receiver: inout Value) throws -> Value {
        if isMutating, let mutate = accessors.mutate { return try mutate(&receiver, call) }
        guard use.kind == .set else { return try accessors.get?(call) ?? .void }
        try accessors.nonmutatingSet?(call)
        return .void
    }

    private func reportUnread(by call: Call) {
        for (index, label) in use.written
        where call.reads & 1 << UInt64(index) == 0 && !call.storedArguments[index].isNil {
            call.warn(.unsupportedAPI, "the argument '\(label)' of '\(name)' is not supported, and is ignored")
            expectedReads &= ~(1 << UInt64(index))
        }
    }
}

/// A call of one of the host's entries that hands nothing back.
final class NativeCallNode: Node {
    private let native: NativeCall
    private let receiver: Node?
    private let arguments: [Node]
    private let borrowed: ContiguousArray<Borrowed<Node>>
    private let shortcut: ((any HostValue) -> Value?)?
    /// The last call, unless the entry kept it or it is still running.
    private var spare: Call?

    /// - Parameter operands: The receiver, if the entry has one, then the arguments.
    init(_ native: NativeCall, operands: [Node], in machine: Machine, at location: SourceLocation) {
        self.native = native
        receiver = native.use.hasReceiver ? operands.first : nil
        arguments = Array(operands.dropFirst(native.use.hasReceiver ? 1 : 0))
        borrowed = ContiguousArray(arguments.map(Borrowed.init))
        shortcut = native.use.kind == .set ? nil : native.accessors.shortcut
        super.init(in: machine, at: location)
    }

    override func value(_ frame: Frame) throws -> Value {
        do {
            var subject = try receiver?.value(frame).bare ?? .void
            if let shortcut, case .host(let host) = subject, let result = shortcut(host) { return result }
            var call = spare.take() ?? native.emptyCall()
            for node in borrowed { call.append(try node.use { try $0.value(frame) }) }
            let result = try native.run(prepared: &call, on: &subject)
            if isKnownUniquelyReferenced(&call) {
                call.end()
                spare = call
            }
            return result
        } catch {
            throw error.placed(at: location)
        }
    }
}

/// An expression that always has the same value, which is worked out when first needed.
final class OnceNode: Node {
    private let source: Node
    private var known: Value?

    init(_ source: Node) {
        self.source = source
        super.init(in: source.machine, at: source.location)
    }

    override func value(_ frame: Frame) throws -> Value {
        if let known { return known }
        let value = try source.value(frame)
        known = value
        return value
    }
}

extension Value {
    /// Itself, or one of an array's elements.
    fileprivate var containedStandIn: StandIn? {
        guard case .array(let elements) = self else { return standIn }
        return elements.lazy.compactMap(\.standIn).first
    }
}
