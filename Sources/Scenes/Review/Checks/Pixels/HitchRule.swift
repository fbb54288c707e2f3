import Raster
import SceneDiagnostics

/// Finds frames that stay too long in the midst of motion. It speaks once of each stretch of motion.
struct HitchRule {
    private struct Hitch {
        let lost: Double
        let time: Double
        let frame: Int
        let region: Rect
    }

    /// The steps on each side of a gap that must show steady motion.
    private static let reach = 3
    /// Seconds. A longer gap is a rest between two motions.
    private static let longestGap = 0.6
    /// The share of pixels that must change in each step, which a pointer or a caret does not reach.
    private static let leastShare = 0.01

    private let limit: Double
    private let capture: CaptureSettings
    private var window: [Step] = []
    private var hitches: [Hitch] = []
    /// Seconds of the current stretch of motion, at its true speed.
    private var moving = 0.0
    private var findings: [Diagnostic] = []

    /// - Parameter limit: Milliseconds lost for each second of motion.
    init(limit: Double, capture: CaptureSettings) { (self.limit, self.capture) = (limit, capture) }

    mutating func add(_ step: Step) {
        window = window.suffix(2 * Self.reach) + [step]
        guard window.count > 2 * Self.reach else { return }
        let interval = window[Self.reach].interval / capture.cameraSlowdown
        if let hitch = hitchInMiddle {
            hitches.append(hitch)
            moving += hitch.lost + (interval - hitch.lost) / capture.slowAnimations
        } else if interval > 0.1 {
            close()
        } else {
            moving += interval / capture.slowAnimations
        }
    }

    mutating func finish() -> [Diagnostic] {
        moving += window.suffix(Self.reach).map(\.interval).prefix { $0 < 0.1 }.reduce(0, +) / capture.motionStretch
        close()
        return findings
    }

    private var hitchInMiddle: Hitch? {
        let (before, step, after) = (window[Self.reach - 1], window[Self.reach], window[Self.reach + 1])
        let intervals = window.map { $0.interval / capture.cameraSlowdown }
        // The recording's own pace, which may be under 60 Hz.
        let period = max(1.0 / 60, intervals.sorted()[Self.reach])
        // A frame that is stamped late, and followed early, was not late on the screen.
        let jitter = [-1, 1].map { max(0, period - intervals[Self.reach + $0]) }.reduce(0, +)
        let lost = intervals[Self.reach] - period
        guard lost - jitter > 0.6 * period, lost < Self.longestGap, period < 0.06,
            [-1, 1].allSatisfy({ intervals[Self.reach + $0] < 2.5 * period }),
            [before, step, after].allSatisfy({ $0.change.share >= Self.leastShare })
        else { return nil }
        // A motion that has slowed to its end may rest before the next begins.
        let strength = [before, after].map { $0.change.energy.reduce(0, +) }
        guard strength[0] > strength[1] / 3 else { return nil }
        let (earlier, later) = (Set(before.cells), step.cells)
        guard later.count(where: earlier.contains) * 4 >= min(earlier.count, later.count) else { return nil }
        let repeats = step.sample.index > step.previousIndex + 1
        let frames = Double(step.sample.index - step.previousIndex)
        return Hitch(
            lost: lost, time: step.sample.time - step.interval * (frames - 1) / frames,
            frame: repeats ? step.previousIndex + 1 : step.sample.index, region: step.sample.grid.region(of: later))
    }

    private mutating func close() {
        defer { (hitches, moving) = ([], 0) }
        let tally = HitchTally(losses: hitches.map(\.lost), secondsOfMotion: moving)
        guard let worst = hitches.max(by: { $0.lost < $1.lost }), tally.rate > limit else { return }
        findings.append(
            Rule.hitch.finding(
                tally.message, fix: HitchTally.fix + " A recorder can drop frames too, so record it twice.", at: nil,
                time: worst.time, frame: worst.frame, region: worst.region))
    }
}

/// Hitches as Apple counts them.
struct HitchTally {
    static let fix = "Move the work off the main thread, or do it before the animation begins."

    /// The seconds by which each late frame was late.
    let losses: [Double]
    let secondsOfMotion: Double

    /// Milliseconds lost for each second of motion.
    var rate: Double {
        let lost = losses.reduce(0, +)
        return lost > 0 ? 1000 * lost / max(secondsOfMotion, lost) : 0
    }

    var message: String {
        let grade = rate > 50 ? "beyond critical" : rate > 25 ? "critical" : rate > 10 ? "a warning" : "good"
        return "motion stalls \(losses.count == 1 ? "once" : "\(losses.count) times"), at worst for "
            + "\((1000 * (losses.max() ?? 0)).figure) ms: \(rate.rounded().brief) ms a second, which is \(grade) on Apple's scale"
    }
}
