import Raster
import SceneDiagnostics
import SceneEngine
import SceneRuntime
import SceneSwiftUI

/// Runs the clock: ticks the view graph, fires timers, and samples frames on the way.
final class Director {
    /// Unwinds the script when the duration that was asked for is up.
    struct TimeIsUp: Error {}

    private static let longestScene = Instant(seconds: 3_600)
    private static let longestSettle = 10.0
    /// For script steps and timers at one instant.
    private static let mostEventsAtOnce = 10_000

    let graph: ViewGraph
    let interpreter: Interpreter
    /// Whether the script's last step was `wait`.
    var endsInWait = false
    /// Where the finger that `touchDown` put down began.
    var finger: Point?
    var hasHadInput = false
    /// True while the script's own code runs, and not while the code that its steps set off does.
    private(set) var isInScript = false
    private let sampling: Sampling
    private let end: Instant?
    private let emit: (NumberedFrame) throws -> Void
    private var nextFrame = 0
    private var emitted = 0
    private var neverSettles = false
    private var eventsAtThisInstant = 0
    /// A stall that a body asked for, which begins once the update is over.
    private var owedStall = 0.0
    private var clock: VirtualClock { interpreter.clock }

    init(
        graph: ViewGraph, interpreter: Interpreter, sampling: Sampling, duration: Double?,
        emit: @escaping (NumberedFrame) throws -> Void
    ) {
        self.graph = graph
        self.interpreter = interpreter
        self.sampling = sampling
        self.emit = emit
        end = duration.map(Instant.init(seconds:))
        if case .frames(let range) = sampling.selection { nextFrame = range.lowerBound }
    }

    func start() throws {
        graph.willRun = interpreter.resetBudget
        clock.afterEvent = { [unowned self] in
            try countEvent()
            try graph.flush()
        }
        clock.onEndlessChain = { [unowned self] in
            graph.report(
                .warning(
                    .init("endless-updates"), "each update queues work that causes the next, so the scene never rests",
                    at: interpreter.currentLocation,
                    fix: "Start the work in task or onAppear, or add a condition that ends the cycle."))
        }
        clock.stall = { [unowned self] in try stall(for: Instant(units: $0).seconds) }
        try graph.start()
        try runDueEvents()
    }

    /// Plays the script to its end, and emits the last frames.
    func perform(_ override: SceneOptions.Script?, or own: Callable?) throws {
        let isWritten =
            switch override {
            case .source, .steps, .interactive: true
            case .taps, .everyControl, .firstControl: false
            case nil: own != nil
            }
        do {
            switch override {
            case .source(let text): try runScript(interpreter.compile(SourceFile(path: "--script", text: text)))
            case .steps(let steps): for step in steps { try step.perform(self) }
            case .taps(let names): for name in names { try leadIn { try tap(.text(name, index: nil), at: nil) } }
            case .everyControl: try explore(isBrief: false)
            case .firstControl: try explore(isBrief: true)
            case .interactive(let body): return try body(Performer(director: self))
            case nil: try own.map(runScript)
            }
            if !endsInWait, end == nil { try settle(at: nil) }
            if !isWritten || graph.now == .zero, end == nil { try Ending(director: self).play() }
            if let end { try run(until: end) }
            if case .moment(let time) = sampling.selection { try runOn(to: time) }
        } catch is TimeIsUp {}
        try runDueEvents()
        try emitFrames(before: Instant(units: graph.now.units + 1))
        guard emitted == 0 else { return }
        throw Diagnostic.error(
            .usage, "the scene ends at \(graph.now.seconds) s, before the first frame that was asked for",
            fix: "Make it longer with --duration.")
    }

    private func explore(isBrief: Bool) throws {
        var exploration = Exploration(director: self, isBrief: isBrief)
        try exploration.run()
    }

    private func runOn(to seconds: Double) throws {
        if seconds > graph.now.seconds + 1, !graph.hasEndlessMotion {
            let message =
                "the scene ends at \(Float(graph.now.seconds)) s, so the frame at \(seconds) s shows it at rest"
            graph.report(
                Diagnostic(.init("past-the-end"), .note, message, fix: "Times are in seconds, unless they end in ms."))
        }
        try run(until: Instant(seconds: seconds))
    }

    private func runScript(_ script: Callable) throws {
        isInScript = true
        defer { isInScript = false }
        try script()
    }

    func outsideScript(_ step: () throws -> Void) rethrows {
        isInScript = false
        defer { isInScript = true }
        try step()
    }

    func leadIn(_ step: () throws -> Void) throws {
        try settle(at: nil)
        try run(until: graph.now.adding(seconds: 0.1))
        try step()
    }

    func settle(at location: SourceLocation?) throws {
        // Between the taps of a command line, a scene that is known never to settle is not waited for in full again.
        let limit = graph.now.adding(seconds: neverSettles && location == nil ? 1 : Self.longestSettle)
        try run(until: graph.now.roundedUpToTick)
        while !graph.isSettled || clock.hasPendingOneShot {
            guard graph.now < limit else {
                neverSettles = true
                let fix = "End the script with wait(…), or pass --duration."
                return graph.report(
                    .warning(.init("never-settles"), "the scene was still busy after 10 s", at: location, fix: fix))
            }
            try run(until: graph.now.nextTick)
        }
    }

    func run(until wanted: Instant) throws {
        let target = min(wanted, end ?? .never)
        try checkLength(target)
        try graph.withTransaction(Transaction()) {
            try runDueEvents()
            while graph.now < target {
                let next = min(graph.now.nextTick, target, clock.nextDueTime.map(Instant.init(units:)) ?? .never)
                try emitFrames(before: next)
                move(to: next)
                if next == next.roundedUpToTick { try graph.tick() }
                try runDueEvents()
            }
        }
        if target < wanted { throw TimeIsUp() }
    }

    /// Blocks the simulated main thread: time passes, and the frames repeat.
    func stall(for seconds: Double) throws {
        guard !graph.isUpdating else { return owedStall += interpreter.isSpeculating ? 0 : seconds }
        let target = min(graph.now.adding(seconds: seconds), end ?? .never)
        try checkLength(target)
        graph.record(.stall(until: target, location: interpreter.currentLocation))
        try emitFrames(before: target, frozenAt: graph.now)
        move(to: target)
    }

    /// Applies waiting changes, and runs the timers that are due.
    func runDueEvents() throws {
        try graph.flush()
        // With nothing else pending, what is due belongs to a timer that repeats, which nobody should wait for.
        var transaction = Transaction()
        transaction.isEndless = !clock.hasPendingOneShot
        try graph.withTransaction(transaction) { try clock.runDueEvents() }
        if owedStall > 0 { try stall(for: exchange(&owedStall, with: 0)) }
    }

    func countEvent() throws {
        eventsAtThisInstant += 1
        guard eventsAtThisInstant > Self.mostEventsAtOnce else { return }
        throw Diagnostic.error(
            .limit, "more than \(Self.mostEventsAtOnce) things happen without time passing",
            at: interpreter.currentLocation)
    }

    private func move(to time: Instant) {
        if time > graph.now { eventsAtThisInstant = 0 }
        graph.advance(to: time)
        clock.skip(to: time.units)
    }

    private func checkLength(_ time: Instant) throws {
        let location = end == nil ? interpreter.currentLocation : nil
        guard time <= Self.longestScene else {
            throw Diagnostic.error(.limit, "a scene cannot last more than an hour", at: location)
        }
        var last = Int.max
        if case .frames(let range) = sampling.selection { last = range.upperBound }
        if case .moment = sampling.selection { last = 0 }
        let first = nextFrame - emitted
        guard last - first >= Sampling.mostFrames, sampling.time(ofFrame: first + Sampling.mostFrames) <= time else {
            return
        }
        throw Diagnostic.error(
            .limit, "that would be more than \(Sampling.mostFrames) frames", at: location,
            fix: "Lower --slow or --fps, or pick some with --frames.")
    }

    func sample(at time: Instant, describingViews: Bool = false) throws -> Frame {
        let describes = describingViews || sampling.describesViews
        return try interpreter.speculate {
            try clock.reading(time.units) { try graph.frame(at: time, describingViews: describes) }
        }
    }

    /// A frame outside the sampling, with its images decoded and its size held to the limits.
    func admittedSample(at time: Instant) throws -> Frame {
        let frame = try sample(at: time)
        try emit(NumberedFrame(index: 0, frame: frame))
        return frame
    }

    private func emitFrames(before limit: Instant, frozenAt: Instant? = nil) throws {
        while let (index, time) = upcomingFrame, time < limit {
            var frame = try sample(at: frozenAt ?? time)
            frame.time = time
            try emit(NumberedFrame(index: index, frame: frame, followsInput: hasHadInput))
            nextFrame += 1
            emitted += 1
        }
    }

    private var upcomingFrame: (index: Int, time: Instant)? {
        switch sampling.selection {
        case .all: (nextFrame, sampling.time(ofFrame: nextFrame))
        case .frames(let range): range.contains(nextFrame) ? (nextFrame, sampling.time(ofFrame: nextFrame)) : nil
        case .moment(let seconds):
            emitted == 0
                ? (
                    Int((seconds * sampling.fps * sampling.slow).rounded().clamped(to: 0...1e15)),
                    Instant(seconds: seconds)
                ) : nil
        }
    }
}
