import Raster
import SceneDiagnostics
import SceneTracking
import Scenes

/// A scene laid over a recording of the real thing.
package struct Comparison {
    /// The scene and the recording's screen at one moment.
    struct Tile {
        let time: Double
        let drawn: PixelBuffer
        let filmed: PixelBuffer
    }

    private static let tileCount = 8

    let sceneName: String
    let recordingName: String
    private(set) var alignment: Result<Alignment, AlignmentFailure>
    /// Those that differ come first.
    private(set) var views: [ViewError] = []
    private(set) var tiles: [Tile] = []
    package let diagnostics: [Diagnostic]
    /// The pictures and recordings that it was made from.
    package let inputs: [String]

    /// - Parameter offset: The recording's time at the scene's 0. By default it is found.
    package init(_ footage: Footage, with recording: Recording, offset: Double?) throws {
        sceneName = footage.name
        recordingName = Files.name(of: recording.path)
        let outline = try MotionOutline(footage)
        diagnostics = outline.playback?.diagnostics ?? []
        inputs = recording.files + (outline.playback?.imageFiles ?? [])
        alignment = try Aligner(footage: footage, outline: outline, recording: recording, offset: offset).align()
        guard case .success(var aligned) = alignment, case .scene = footage else { return }
        let runs = try measure(footage.replayed, outline: outline, in: recording, alignment: aligned)
        var delays = aligned.steps.map { _ in 0.0 }
        for step in delays.indices where offset == nil && aligned.steps[step].isFound {
            delays[step] = Self.delay(ofStep: step, in: runs, besides: delays)
            aligned.steps[step].offset += delays[step]
        }
        alignment = .success(aligned)
        views = runs.compactMap { ViewError($0, delays: delays) }.sorted {
            ($0.verdict == .matches ? 0 : 1, $0.rmsPoints, $0.id) > (
                $1.verdict == .matches ? 0 : 1, $1.rmsPoints, $1.id
            )
        }
    }

    package var matches: Bool { mismatch == nil }

    /// Why it does not match.
    var mismatch: String? {
        switch alignment {
        case .failure(let failure): return failure.message
        case .success(let alignment):
            if let lost = alignment.steps.first(where: { !$0.isFound }) {
                return "the scene's motion at \(lost.start.brief) s is not in the recording"
            }
            let wrong = views.count { $0.verdict == .differs || $0.verdict == .absent }
            if wrong > 0 {
                return "\(wrong) of \(views.count.counted("moving view")) \(wrong == 1 ? "differs" : "differ")"
            }
            return views.contains { $0.verdict == .matches } ? nil : "no moving view could be measured"
        }
    }

    private mutating func measure(
        _ scene: Footage, outline: MotionOutline, in recording: Recording, alignment: Alignment
    )
        throws -> [ViewRun]
    {
        let bench = try Bench(size: outline.size, recording: recording, screen: alignment.screen)
        var cursor = try FilmCursor(recording, longestSide: bench.filmSide)
        var meter = ViewMeter(scale: bench.scale)
        var wanted = FrameChoice(motion: outline.motion).spread(count: Self.tileCount, marked: [])[...]
        var sampling = Sampling()
        sampling.describesViews = true
        _ = try scene.play(sampling) { shot in
            let drawn = bench.plane(of: shot.picture)
            let step = alignment.stepIndex(at: shot.time)
            let witness = try alignment.recordingTime(at: shot.time).flatMap { try cursor.witness(at: $0) }
            let filmed = witness.map {
                (
                    plane: bench.plane(of: alignment.screen, in: ColorPlane($0.pixels)),
                    time: $0.time - alignment.steps[step].offset
                )
            }
            if let filmed, let next = wanted.first, shot.index >= next {
                wanted.removeFirst()
                tiles.append(Tile(time: shot.time, drawn: drawn.buffer, filmed: filmed.plane.buffer))
            }
            meter.add(
                ViewMeter.Pair(
                    tick: shot.index, drawn: drawn.softened(), views: ViewMeter.leaves(of: shot.views),
                    painted: shot.views.filter(\.isLeaf),
                    filmed: alignment.steps[step].isFound ? filmed.map { ($0.plane.softened(), $0.time, step) } : nil))
        }
        meter.finish()
        var runs = meter.runs.values.sorted { $0.id < $1.id }
        for index in runs.indices { runs[index].dropFixesAfterRest() }
        return runs
    }

    /// The seconds by which a step is best moved, now that its views have been measured.
    private static func delay(ofStep step: Int, in runs: [ViewRun], besides others: [Double]) -> Double {
        let moving = runs.filter { $0.fixes.count { $0.step == step } > max(3, $0.missCount) }
        guard !moving.isEmpty else {
            let leads = runs.flatMap(\.clearLeads).filter { $0.step == step }
            let weights = leads.map { $0.speed * $0.speed }
            return -zip(leads, weights).reduce(0) { $0 + $1.0.frames * $1.1 } / max(weights.reduce(0, +), 1e-9) / 60
        }
        func cost(_ delay: Double) -> Double {
            var delays = others
            delays[step] = delay
            // Beyond a point, a miss counts only in proportion, so that a false sighting cannot steer it.
            let squares: [Double] = moving.flatMap { $0.errors(delays: delays) }.map { Double($0.dot($0)) }
            return squares.reduce(0) { (sum: Double, square: Double) in sum + (1 + square).squareRoot() - 1 }
        }
        let delay = [1.0 / 120, 1.0 / 480, 1.0 / 1920].reduce(0) { best, pitch in
            let tried = [0, -1, 1, -2, 2, -3, 3].map { best + $0 * pitch }.map { (delay: $0, cost: cost($0)) }
            return tried.min { $0.cost < $1.cost }?.delay ?? best
        }
        // Views that are wrong at any time say nothing of the time.
        return cost(delay) < 0.8 * cost(0) ? delay : 0
    }
}
