import Foundation

/// Carries frames from the thread that plays a scene to the one that draws them. It is bounded in bytes.
final class FrameQueue: @unchecked Sendable {
    /// Thrown at the player when the frames are no longer wanted.
    struct Closed: Error {}

    /// Guards everything below.
    private let condition = NSCondition()
    private var waiting: ArraySlice<NumberedFrame> = []
    private var bytes = 0
    private var added = 0
    private var outcome: Result<Playback, any Error>?
    private var isClosed = false

    /// The number of frames, once the scene has been played to its end.
    var total: Int? { condition.withLock { outcome == nil ? nil : added } }

    func add(_ frame: NumberedFrame, _ grant: MemoryBudget.Grant) throws {
        try condition.withLock {
            while bytes > grant.room, !isClosed { condition.wait() }
            guard !isClosed else { throw Closed() }
            var weighed = frame
            weighed.bytes = grant.bytes
            waiting.append(weighed)
            bytes += grant.bytes
            added += 1
            condition.broadcast()
        }
    }

    func finish(_ result: Result<Playback, any Error>) {
        condition.withLock {
            outcome = result
            condition.broadcast()
        }
    }

    /// Nil at the end, or as soon as playing has failed.
    func next() -> NumberedFrame? {
        condition.withLock {
            while waiting.isEmpty, outcome == nil { condition.wait() }
            if case .failure = outcome { return nil }
            guard let first = waiting.popFirst() else { return nil }
            bytes -= first.bytes
            condition.broadcast()
            return first
        }
    }

    /// Stops the player if it is still going, and waits for its result.
    func close() -> Result<Playback, any Error> {
        condition.withLock {
            isClosed = true
            condition.broadcast()
            while true {
                if let outcome { return outcome }
                condition.wait()
            }
        }
    }
}
