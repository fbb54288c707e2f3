// Dispatch's timers, on the scene's clock.

enum DispatchSource {
    static func makeTimerSource(flags: Any = [], queue: DispatchQueue? = nil) -> DispatchSourceTimer {
        DispatchSourceTimer(queue: queue ?? .global())
    }
}

final class DispatchSourceTimer {
    private let queue: DispatchQueue
    private var handler: (() -> Void)?
    private var cancelHandler: (() -> Void)?
    private var deadline: DispatchTime?
    private var interval: Duration?
    private var pending: DispatchWorkItem?
    private var isRunning = false
    private(set) var isCancelled = false

    package init(queue: DispatchQueue) { self.queue = queue }

    func setEventHandler(handler: (() -> Void)?) { self.handler = handler }
    func setCancelHandler(handler: (() -> Void)?) { cancelHandler = handler }

    func schedule(deadline: DispatchTime, repeating interval: Duration? = nil, leeway: Any? = nil) {
        self.deadline = deadline
        self.interval = interval
        arm()
    }

    func schedule(deadline: DispatchTime, repeating seconds: Double, leeway: Any? = nil) {
        schedule(deadline: deadline, repeating: seconds.isFinite ? Duration.seconds(seconds) : nil)
    }

    func activate() { resume() }

    func resume() {
        isRunning = true
        arm()
    }

    func suspend() {
        isRunning = false
        arm()
    }

    func cancel() {
        guard !isCancelled else { return }
        isCancelled = true
        arm()
        if let cancelHandler { queue.async(execute: cancelHandler) }
    }

    private func arm() {
        pending?.cancel()
        guard isRunning, !isCancelled, let deadline else { return }
        let work = DispatchWorkItem { [weak self] in self?.fire() }
        pending = work
        queue.asyncAfter(deadline: deadline, execute: work)
    }

    private func fire() {
        deadline = interval.map { DispatchTime.now() + max($0, .milliseconds(1)) }
        arm()
        handler?()
    }
}
