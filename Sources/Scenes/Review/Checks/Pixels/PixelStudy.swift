import Raster
import SceneDiagnostics

/// One frame, as the pixel rules see it.
struct Sample {
    let index: Int
    /// Seconds on the file's clock.
    let time: Double
    let grid: Grid
}

/// A frame that visibly differs from the last such frame.
struct Step {
    let sample: Sample
    let change: Grid.Change
    /// The index of the last such frame.
    let previousIndex: Int
    /// Seconds for which that frame stayed on the screen.
    let interval: Double

    /// The cells that clearly changed.
    var cells: [Int] { change.energy.indices.filter { change.energy[$0] > 1 } }
}

/// Applies the rules that need only pixels to a stream of frames, of which it keeps a bounded number.
struct PixelStudy {
    /// The share of pixels that must change for a frame to be a new one.
    private static let leastChange = 0.0003

    private var flashes: FlashRule
    private var photosensitivity: PhotosensitiveRule
    private var timing: (latency: LatencyRule, hitches: HitchRule, shifts: ShiftRule)?
    private var shown: Sample?
    private var stepCount = 0

    /// - Parameter capture: Nil for a scene, whose journal tells of latency, hitches and shifts exactly.
    init(thresholds: Thresholds, capture: CaptureSettings?) {
        let stretch = capture?.motionStretch ?? 1
        flashes = FlashRule(limit: thresholds.flash, stretch: stretch)
        photosensitivity = PhotosensitiveRule(stretch: stretch)
        timing = capture.map {
            (
                LatencyRule(limit: thresholds.latencyFrames, capture: $0),
                HitchRule(limit: thresholds.hitchRate, capture: $0),
                ShiftRule(limit: thresholds.layoutShift, capture: $0)
            )
        }
    }

    mutating func add(_ sample: Sample) {
        guard let old = shown else {
            shown = sample
            flashes.add(sample)
            return photosensitivity.add(sample)
        }
        timing?.latency.pass(sample.time)
        let change = sample.grid.change(from: old.grid)
        guard change.share >= Self.leastChange else { return }
        let step = Step(sample: sample, change: change, previousIndex: old.index, interval: sample.time - old.time)
        (shown, stepCount) = (sample, stepCount + 1)
        flashes.add(sample)
        photosensitivity.add(sample)
        timing?.latency.add(step)
        timing?.hitches.add(step)
        timing?.shifts.add(step)
    }

    mutating func finish() -> (findings: [Diagnostic], flashes: [Flash], unchecked: [String]) {
        let seen = flashes.finish()
        var findings = photosensitivity.findings
        var unchecked = stepCount == 0 ? ["any transition, since nothing moved"] : []
        if var timing {
            let latency = timing.latency.finish()
            findings += Flash.findings(of: seen) + latency.findings + timing.hitches.finish() + timing.shifts.finish()
            unchecked += latency.unchecked
        }
        return (findings.sorted { ($0.time ?? 0, $0.id.name) < ($1.time ?? 0, $1.id.name) }, seen, unchecked)
    }
}
