import SceneDiagnostics
import SceneRuntime

/// The child tasks of a `withTaskGroup`. As a sequence it gives their results in the order in which they end.
private final class TaskGroupValue: HostType, HostSequence {
    static let typeName = "TaskGroup"
    var pending: [SceneTask] = []
    var isCancelled = false
    private var finished: [SceneTask] = []
    private var arrival: SceneTask?

    func add(_ body: Callable, on clock: VirtualClock) {
        weak var child: SceneTask?
        let task = clock.startTask { [self] in
            defer {
                finished += child.map { [$0] } ?? []
                arrival?.finish(with: .success(.void))
            }
            return try body.rethrowing()
        }
        child = task
        if isCancelled { task.cancel() }
        pending.append(task)
    }

    func next(on clock: VirtualClock) throws -> Value? {
        guard !pending.isEmpty else { return nil }
        if finished.isEmpty {
            let signal = SceneTask(clock: clock)
            arrival = signal
            _ = try clock.value(of: signal)
        }
        guard !finished.isEmpty else { return nil }
        let task = finished.removeFirst()
        pending.removeAll { $0 === task }
        return try clock.value(of: task)
    }

    func makeIterator(in interpreter: Interpreter) -> () throws -> Value? { { try self.next(on: interpreter.clock) } }
}

private struct Continuation: HostType {
    static let typeName = "CheckedContinuation"
    let result: SceneTask
}

extension Vocabulary {
    func addTasks() {
        type("Task<Success, Failure>")
        type("CancellationError", conforms: ["Error"])
        initializer("CancellationError()") { _ in TaskCancellation() }
        addTokens("TaskPriority", "high medium low userInitiated utility background")
        let operation = "priority _: TaskPriority? = nil, operation: () -> Success"
        func start(_ call: Call) throws -> SceneTask {
            call.interpreter.clock.startTask(try call["operation", as: Callable.self])
        }
        initializer("Task(\(operation))", start)
        staticMethod("Task.detached(\(operation)) -> Task<Success, Failure>", start)
        func sleep(_ seconds: Double, _ call: Call) throws {
            try call.interpreter.clock.sleep(for: VirtualClock.ticks(seconds: seconds), at: call.location)
        }
        for label in ["nanoseconds", "_"] {
            staticMethod("Task.sleep(\(label) count: UInt64)") { try sleep($0["count", as: Double.self] / 1e9, $0) }
        }
        staticMethod(
            "Task.sleep(for duration: Duration, tolerance _: Duration? = nil, clock _: ContinuousClock? = nil)"
        ) {
            try sleep($0["duration", as: DurationValue.self].seconds, $0)
        }
        staticMethod(
            "Task.sleep(until instant: DispatchTime, tolerance _: Duration? = nil, clock _: ContinuousClock? = nil)"
        ) {
            try sleep($0["instant", as: DispatchTimeValue.self].seconds - $0.interpreter.clock.seconds, $0)
        }
        staticMethod("Task.yield()") { call in
            guard call.interpreter.clock.currentTask?.isCancelled == false else { return }
            do { try sleep(0, call) } catch is ThrownError { return }
        }
        staticProperty("Task.isCancelled: Bool") { $0.interpreter.clock.currentTask?.isCancelled ?? false }
        staticMethod("Task.checkCancellation()") { call in
            guard call.interpreter.clock.currentTask?.isCancelled == true else { return }
            throw call.interpreter.thrownError(TaskCancellation().asValue, at: call.location)
        }
        method("Task.cancel()") { try $0.receiver(as: SceneTask.self).cancel() }
        property("Task.isCancelled: Bool") { try $0.receiver(as: SceneTask.self).isCancelled }
        property("Task.value: Success") { try $0.interpreter.clock.value(of: $0.receiver()) }
        for signature in ["run(body: () -> T) -> T", "assumeIsolated(_ body: () -> T) -> T"] {
            staticMethod("MainActor.\(signature)") { try $0["body", as: Callable.self].rethrowing() }
        }
        addTaskGroups()
        addContinuations()
        addTaskContext()
    }

    private func addTaskContext() {
        function("withTaskCancellationHandler(operation: () -> T, onCancel handler: () -> Void) -> T") { call in
            let handler: Callable = try call["handler"]
            let task = call.interpreter.clock.currentTask
            if task?.isCancelled == true { _ = try handler() }
            task?.cancellationHandlers.append(handler)
            defer { _ = task?.cancellationHandlers.popLast() }
            return try call["operation", as: Callable.self].rethrowing()
        }
        func key(_ call: Call) throws -> ObjectIdentifier {
            let wrapper: Value = try call["wrapper"]
            guard case .object(let object) = wrapper.bare else {
                throw call.interpreter.mismatch(wrapper, expected: "TaskLocal")
            }
            return ObjectIdentifier(object)
        }
        hidden {
            function("taskBinding(of wrapper: Any) -> Any?") { call -> Value in
                try call.interpreter.clock.taskBindings[key(call)] ?? .nil
            }
            function("setTaskBinding(_ value: Any?, of wrapper: Any)") { call -> Void in
                call.interpreter.clock.taskBindings[try key(call)] = try call["value", as: Value.self]
            }
        }
    }

    private func addTaskGroups() {
        type("TaskGroup<Element>", conforms: ["Sequence"])
        alias("ThrowingTaskGroup", "TaskGroup")
        func drain(_ group: TaskGroupValue, _ call: Call) throws {
            while try group.next(on: call.interpreter.clock) != nil {}
        }
        for name in ["withTaskGroup", "withThrowingTaskGroup"] {
            function("\(name)(of _: U.Type? = nil, returning _: T.Type? = nil, body: (TaskGroup<U>) -> T) -> T") {
                call in
                let group = TaskGroupValue()
                let result = try call["body", as: Callable.self].rethrowing(group.asValue)
                try drain(group, call)
                return result
            }
        }
        method("TaskGroup.addTask(priority _: TaskPriority? = nil, operation: () -> Element)") {
            try $0.receiver(as: TaskGroupValue.self).add($0["operation"], on: $0.interpreter.clock)
        }
        method("TaskGroup.next() -> Element?") {
            Value.optional(try $0.receiver(as: TaskGroupValue.self).next(on: $0.interpreter.clock))
        }
        method("TaskGroup.waitForAll()") { try drain($0.receiver(), $0) }
        method("TaskGroup.cancelAll()") { call in
            let group: TaskGroupValue = try call.receiver()
            group.isCancelled = true
            for task in group.pending { task.cancel() }
        }
        property("TaskGroup.isEmpty: Bool") { try $0.receiver(as: TaskGroupValue.self).pending.isEmpty }
        property("TaskGroup.isCancelled: Bool") {
            try $0.receiver(as: TaskGroupValue.self).isCancelled
                || $0.interpreter.clock.currentTask?.isCancelled == true
        }
    }

    private func addContinuations() {
        type("CheckedContinuation<Success, Failure>")
        alias("UnsafeContinuation", "CheckedContinuation")
        for kind in ["Checked", "CheckedThrowing", "Unsafe", "UnsafeThrowing"] {
            function("with\(kind)Continuation(_ body: (CheckedContinuation<T, Error>) -> Void) -> T") { call in
                let continuation = Continuation(result: SceneTask(clock: call.interpreter.clock))
                try call["body", as: Callable.self](continuation)
                return try call.interpreter.clock.value(of: continuation.result)
            }
        }
        method("CheckedContinuation.resume(returning value: Success = ())") {
            try $0.receiver(as: Continuation.self).result.finish(with: .success($0["value"]))
        }
        method("CheckedContinuation.resume(throwing error: Any)") { call in
            let error = call.interpreter.thrownError(try call["error"], at: call.location)
            try call.receiver(as: Continuation.self).result.finish(with: .failure(error))
        }
    }
}
