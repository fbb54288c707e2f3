import Foundation
import Raster
import SceneDiagnostics
import Scenes

/// A scene played at 60 Hz, with its views in every frame and its journal: all that the scene rules read.
struct SceneStudy {
    /// The leaves of one frame.
    struct Moment {
        let time: Instant
        /// In paint order.
        let leaves: [ViewRecord]
        private let indices: [SlotID: Int]

        init(_ frame: Frame) {
            time = frame.time
            leaves = frame.views.filter(\.isLeaf)
            indices = Dictionary(leaves.enumerated().map { ($1.slot, $0) }) { first, _ in first }
        }

        func order(of slot: SlotID) -> Int? { indices[slot] }

        subscript(slot: SlotID) -> ViewRecord? { indices[slot].map { leaves[$0] } }

        /// The leaves of one of a container's elements.
        func leaves(in element: SlotID) -> [ViewRecord] {
            leaves.filter { $0.elements.contains { $0.slot == element } }
        }
    }

    /// A tap, press or `set`, and the time up to the next input.
    struct Response {
        let input: Journal.Input
        let span: Range<Instant>
    }

    /// The scene before its script began, which frame 0 may already have left behind.
    let opening: Moment
    let moments: [Moment]
    let playback: Playback
    /// The views that move for ever even under Reduce Motion.
    let restlessUnderReduceMotion: [Journal.AnimationStart]

    /// - Parameter eachFrame: Sees every frame as it is played, for the rules that read pixels.
    init(_ scene: Scene, eachFrame: (NumberedFrame) throws -> Void = { _ in }) throws {
        var (sampling, moments) = (Sampling(), [Moment]())
        (sampling.describesViews, sampling.keepsFrames) = (true, true)
        playback = try scene.play(sampling) { numbered, _ in
            moments.append(Moment(numbered.frame))
            try eachFrame(numbered)
        }
        self.moments = moments
        opening = Moment(playback.opening)
        func restless(in playback: Playback) -> [Journal.AnimationStart] {
            playback.journal.animations.map(\.value).filter {
                $0.isEndless && [.offset, .transform, .frame].contains($0.attribute)
            }
        }
        var calm = scene.muted
        (calm.options.staging.reduceMotion, calm.options.isStrict, sampling.selection) = (true, false, .moment(0))
        restlessUnderReduceMotion =
            restless(in: playback).isEmpty ? [] : (try? calm.play(sampling) { _, _ in }).map(restless) ?? []
    }

    var journal: Journal { playback.journal }

    /// The first frame that shows what happened at `time`.
    func index(at time: Instant) -> Int { min(moments.count - 1, time.roundedUpToTick.units / Instant.unitsPerTick) }

    func moment(before index: Int) -> Moment { index > 0 ? moments[index - 1] : opening }

    var responses: [Response] {
        let inputs = journal.inputs
        return inputs.filter { $0.value.kind != .drag && $0.value.kind != .scroll }.map { input in
            Response(input: input.value, span: input.time..<(inputs.first { $0.time > input.time }?.time ?? .never))
        }
    }

    /// The line of the frontmost view that fills most of a region.
    func location(of region: Rect, atFrame index: Int) -> SourceLocation? {
        guard moments.indices.contains(index) else { return nil }
        let leaves = moments[index].leaves.filter {
            $0.isVisible && $0.visibleBox.intersection(region).area > region.area / 4
        }
        // Where the bare window shows, whatever is moving uncovered it.
        return (leaves.last(where: \.isAnimating) ?? leaves.last ?? moments[index].leaves.last(where: \.isAnimating))?
            .location
    }

    func finding(
        _ rule: Rule, _ message: String, fix: String, at location: SourceLocation?, time: Instant,
        views: [ViewRecord] = []
    ) -> Diagnostic {
        let boxes = views.map(\.box)
        let region = boxes.first.map { boxes.reduce($0) { $0.union($1) } } ?? Rect(origin: .zero, size: playback.size)
        return rule.finding(
            message, fix: fix, at: location ?? views.first?.location, time: time.seconds, frame: index(at: time),
            region: region)
    }

    /// Each rule speaks once of a place.
    func findings(_ thresholds: Thresholds, inPictures seen: [Diagnostic]) -> [Diagnostic] {
        let all =
            timingFindings(thresholds) + transitionFindings + matchedFindings + steadinessFindings(thresholds)
            + costFindings + seen
        var places: Set<[AnyHashable]> = []
        return all.filter { places.insert([$0.id, $0.location]).inserted }.sorted {
            ($0.time ?? 0, $0.id.name) < ($1.time ?? 0, $1.id.name)
        }
    }
}

extension Journal {
    typealias Timed<Value> = (time: Instant, value: Value)

    func entries<Value>(_ pick: (Event) -> Value?) -> [Timed<Value>] {
        entries.compactMap { entry in pick(entry.event).map { (entry.time, $0) } }
    }

    var inputs: [Timed<Input>] { entries { if case .input(let input) = $0 { input } else { nil } } }
    var changes: [Timed<Change>] { entries { if case .change(let change) = $0 { change } else { nil } } }
    var handOvers: [Timed<HandOver>] { entries { if case .handOver(let handOver) = $0 { handOver } else { nil } } }

    /// A button's own dimming is left out: it says nothing of what the tap did.
    var animations: [Timed<AnimationStart>] {
        entries { if case .animation(let start) = $0, !start.isFeedback { start } else { nil } }
    }
}

extension ViewRecord {
    /// How a finding names it.
    var shortName: String { label.map { "\"\($0.prefix(30))\"" } ?? "a \(kind)" }

    var isAnimating: Bool { animations.contains { $0 != .pressRecovery } }
}

extension Rect {
    var area: Double { isEmpty ? 0 : width * height }
}

extension Double {
    /// To three significant digits, or whole if it has more.
    var figure: String { String(format: abs(self) < 999 ? "%.3g" : "%.0f", self) }
}
