import SceneDiagnostics
import SceneSemantics

/// An argument of a call: a value, or a place that is lent to the callee.
struct ArgumentNode {
    let node: Node
    var place: Place?
}

/// What can be called with an array of arguments, in which it leaves what it changed.
enum Target {
    case function(Function)
    case native(NativeCall)
    case value(Node)

    func call(_ arguments: inout [Value], _ frame: Frame) throws -> Value {
        switch self {
        case .function(let function): try function.invoke(&arguments)
        case .native(let native): try native.call(&arguments)
        case .value(let node): try (node.convert(node.value(frame)) as Callable).rethrowing(mutating: &arguments)
        }
    }
}

/// A call of a known function, whose arguments go straight into its frame. At most one of them is `inout`.
final class DirectCallNode: Node {
    private let function: Function
    private let arguments: [ArgumentNode]
    /// Nil for the one that is a place.
    private let values: ContiguousArray<Borrowed<Node>?>
    private let place: Place?
    private let placeIndex: Int
    private let resultType: ValueType
    /// Whether it leaves the program for a library, whose errors are then placed here.
    private let entersLibrary: Bool

    init(_ function: Function, _ arguments: [ArgumentNode], giving resultType: ValueType, at location: SourceLocation) {
        self.resultType = resultType
        self.function = function
        self.arguments = arguments
        values = ContiguousArray(arguments.map { $0.place == nil ? Borrowed($0.node) : nil })
        placeIndex = arguments.firstIndex { $0.place != nil } ?? 0
        place = arguments.lazy.compactMap(\.place).first
        entersLibrary = location.isInProgram && !function.code.location.isInProgram
        super.init(in: function.machine, at: location)
    }

    override func value(_ frame: Frame) throws -> Value {
        do {
            try place?.open(frame)
            let callee = try function.enter()
            defer { function.leave(callee) }
            for index in 0..<min(values.count, function.parameterCount) {
                if let node = values[index] { callee[index] = try node.use { try $0.value(frame) } }
            }
            if entersLibrary { machine.currentLocation = location }
            guard let place else { return try function.run(callee) }
            return try lend(place, to: callee, from: frame)
        } catch {
            // What was lent to the callee is lost.
            guard place == nil else { throw error.placed(at: location) }
            return try machine.interpreter.standIns.recovering(from: error, as: resultType, at: location)
        }
    }

    private func lend(_ place: Place, to callee: Frame, from frame: Frame) throws -> Value {
        callee[placeIndex] = try place.take(frame, isBrief: false)
        let result: Value
        do {
            result = try function.run(callee)
        } catch let thrown as ThrownError {
            try place.finish(frame, with: (callee + placeIndex).take())
            throw thrown
        }
        try place.finish(frame, with: (callee + placeIndex).take())
        return result
    }
}

/// Any other call.
final class CallNode: Node {
    private let target: Target
    private let arguments: [ArgumentNode]
    private let places: [(index: Int, place: Place)]
    /// Whether no code of the program can run during it.
    private let isBrief: Bool

    init(_ target: Target, _ arguments: [ArgumentNode], isBrief: Bool, in machine: Machine, at location: SourceLocation)
    {
        self.target = target
        self.arguments = arguments
        places = arguments.enumerated().compactMap { index, argument in argument.place.map { (index, $0) } }
        self.isBrief = isBrief && places.count == 1
        super.init(in: machine, at: location)
    }

    override func value(_ frame: Frame) throws -> Value {
        do {
            // `handler?(…)` evaluates no argument if there is no handler.
            var callable: Callable?
            if case .value(let node) = target { callable = try node.convert(node.value(frame)) as Callable }
            var values: [Value] = []
            values.reserveCapacity(arguments.count)
            for argument in arguments {
                try argument.place?.open(frame)
                values.append(argument.place == nil ? try argument.node.value(frame) : .void)
            }
            guard places.isEmpty else { return try lendingPlaces(&values, to: callable, frame) }
            if let callable { return try callable.rethrowing(mutating: &values) }
            return try target.call(&values, frame)
        } catch {
            throw error.placed(at: location)
        }
    }

    private func lendingPlaces(_ values: inout [Value], to callable: Callable?, _ frame: Frame) throws -> Value {
        // Two places may be one, as in `swap(&a[i], &a[j])`.
        for (index, place) in places {
            values[index] =
                try places.count == 1 || place.isVariable ? place.take(frame, isBrief: isBrief) : place.read(frame)
        }
        let outcome = Result { try callable?.rethrowing(mutating: &values) ?? target.call(&values, frame) }
        if case .failure(let error) = outcome, !(error is ThrownError) { throw error }
        for (index, place) in places { try place.finish(frame, with: exchange(&values[index], with: .void)) }
        return try outcome.get()
    }
}
