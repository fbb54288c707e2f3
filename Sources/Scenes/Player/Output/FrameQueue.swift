import Foundation
import Raster
import SceneEngine

/// Carries frames from the thread that plays a scene to the one that draws them. It is bounded in bytes.
final class FrameQueue: @unchecked Sendable {
    /// Thrown at the player when the frames are no longer wanted.
    struct Closed: Error {}

    private static let capacity = 16 << 20
    private static let bytesPerItem = 256
    private static let bytesPerView = 1_024

    /// Guards everything below.
    private let condition = NSCondition()
    private var waiting: ArraySlice<(frame: NumberedFrame, bytes: Int)> = []
    private var bytes = 0
    private var added = 0
    private var outcome: Result<Playback, any Error>?
    private var isClosed = false

    /// The number of frames, once the scene has been played to its end.
    var total: Int? { condition.withLock { outcome == nil ? nil : added } }

    func add(_ frame: NumberedFrame) throws {
        let size =
            (Self.count(frame.frame.picture.items) + 1) * Self.bytesPerItem + frame.frame.views.count
            * Self.bytesPerView
        try condition.withLock {
            while bytes > Self.capacity, !isClosed { condition.wait() }
            guard !isClosed else { throw Closed() }
            waiting.append((frame, size))
            (bytes, added) = (bytes + size, added + 1)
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
            return first.frame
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

    private static func count(_ items: [DisplayItem]) -> Int {
        items.reduce(0) { sum, item in
            switch item {
            case .group(let group): sum + 1 + count(group.items)
            case .fill(.path(let path, _), _): sum + 1 + path.elements.count / 4
            case .fill, .stroke, .image, .glyphs, .backdrop: sum + 1
            }
        }
    }
}
