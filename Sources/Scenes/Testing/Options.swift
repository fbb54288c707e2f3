import SceneReview
import Scenes

/// When an assertion writes a golden. Recording always fails the test, so that the result gets looked at.
public enum GoldenRecording: Sendable {
    /// Whenever the scene differs from its golden, or the golden is missing or damaged.
    case all
    /// Whenever the comparison fails.
    case failed
    /// Only if there is no golden yet.
    case missing
    case never

    var mode: RecordMode {
        switch self {
        case .all: .all
        case .failed: .failed
        case .missing: .missing
        case .never: .never
        }
    }
}

/// How closely a scene must follow its golden.
public struct GoldenMatching: Sendable {
    let strictness: Strictness

    /// Every pixel of every frame.
    public static let exact = GoldenMatching(strictness: .exact)

    /// The golden's stored pictures and its whole trace, instead of every frame's pixels.
    /// - Parameters:
    ///   - channel: Levels of 255 by which a channel may differ.
    ///   - pixelShare: The share of a picture's pixels, from 0 to 1, that may differ by more.
    ///   - points: How far a view's place, size or radius may be off.
    public static func tolerant(channel: Int = 0, pixelShare: Double = 0, points: Double = 0) -> GoldenMatching {
        GoldenMatching(
            strictness: .tolerant(Strictness.Tolerance(channel: channel, pixelShare: pixelShare, points: points)))
    }

    /// The trace alone, with places, sizes and radii off by no more than `points`.
    public static func motionOnly(points: Double = 0) -> GoldenMatching {
        GoldenMatching(strictness: .motionOnly(Strictness.Tolerance(points: points)))
    }
}
