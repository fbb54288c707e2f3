import SceneDiagnostics

/// Measures from each tap to the first frame that changes.
struct LatencyRule {
    /// A change that comes more seconds than this after an input is taken to have another cause.
    static let longest = 2.0

    private let limit: Double
    private let slowdown: Double
    private var waiting: ArraySlice<Double>
    private var findings: [Diagnostic] = []
    private var unchecked: [String]
    private var end = 0.0

    /// - Parameter limit: Frames at 60 Hz.
    init(limit: Double, capture: CaptureSettings) {
        (self.limit, slowdown, waiting) = (limit, capture.cameraSlowdown, capture.taps.sorted()[...])
        unchecked = capture.taps.isEmpty ? ["latency, which needs the time of a tap (--tap-at)"] : []
    }

    /// Notes that the recording lasts at least until `time`.
    mutating func pass(_ time: Double) { end = time }

    mutating func add(_ step: Step) {
        let time = step.sample.time
        while let tap = waiting.first, tap <= time + 1e-3 {
            waiting.removeFirst()
            let (delay, stillness) = ((time - tap) / slowdown, (tap - time + step.interval) / slowdown)
            if delay > Self.longest || waiting.first.map({ $0 < time - 1e-3 && $0 > tap }) == true {
                skip(tap, "nothing changed after it")
            } else if step.previousIndex > 0, stillness < 0.04, step.interval / slowdown < 0.04 {
                skip(tap, "the picture was already moving")
            } else if delay * 60 > limit + 0.1 {
                findings.append(
                    Rule.latency.finding(
                        "nothing shows for \((delay * 60).rounded().brief) frames (\((delay * 1000).figure) ms) after the tap at \(tap.brief) s",
                        fix: "Start some motion at once, and do the slow work or the delay after it.", at: nil,
                        time: time, frame: step.sample.index, region: step.sample.grid.region(of: step.cells)))
            }
        }
    }

    mutating func finish() -> (findings: [Diagnostic], unchecked: [String]) {
        for tap in waiting { skip(tap, tap > end ? "the recording ends before it" : "nothing changed after it") }
        return (findings, unchecked)
    }

    private mutating func skip(_ tap: Double, _ reason: String) {
        unchecked.append("the latency of the tap at \(tap.brief) s, since \(reason)")
    }
}
