import Raster
import SceneTracking
import Scenes

/// Looks for each of a scene's moving views in the frames of a recording. It holds a few frames of each.
struct ViewMeter {
    /// A frame of the scene, and the recording's screen at that time if it has a frame for it.
    struct Pair {
        let tick: Int
        /// Softened, as `filmed` is.
        let drawn: ColorPlane
        let views: [String: ViewRecord]
        /// The leaves in paint order.
        let painted: [ViewRecord]
        let filmed: (plane: ColorPlane, time: Double, step: Int)?
    }

    /// Ticks on each side of the frame that is measured.
    private static let reach = 8
    /// Ticks for which a view is still measured after it has stopped in the scene.
    private static let afterglow = 15
    private static let mostViews = 12
    /// Square points. The system's smaller parts, such as a switch's knob, look different in each version of iOS.
    private static let smallestSystemPart = 4_000.0

    private let scale: Double
    private var window: [Pair] = []
    private var nextTick = 0
    private(set) var runs: [String: ViewRun] = [:]

    /// - Parameter scale: Pixels for each point.
    init(scale: Double) { self.scale = scale }

    /// The leaves by the ids that a trace gives. One that fills a view with an identifier takes that.
    static func leaves(of records: [ViewRecord]) -> [String: ViewRecord] {
        let states = ViewState.all(in: records)
        var leaves: [String: ViewRecord] = [:]
        for (state, record) in zip(states, records) where record.isLeaf {
            let owners = sequence(first: record.parent) { $0.map { records[$0].parent } }.compactMap { $0 }
            let owner = owners.first { records[$0].identifier != nil && records[$0].box.coincides(with: record.box) }
            let name = owner.map { states[$0].id }.flatMap { leaves[$0] == nil ? $0 : nil }
            leaves[name ?? state.id] = record
        }
        return leaves
    }

    mutating func add(_ pair: Pair) {
        window = window.suffix(2 * Self.reach) + [pair]
        if pair.tick - nextTick >= Self.reach { measureNext() }
    }

    mutating func finish() {
        while nextTick <= window.last?.tick ?? -1 { measureNext() }
    }

    private mutating func measureNext() {
        defer { nextTick += 1 }
        guard let pair = window.first(where: { $0.tick == nextTick }) else { return }
        let active = pair.views.filter { isWorthMeasuring($0.value) && follow($0.key, $0.value) }
            .sorted { ($0.value.visibleBox.area, $0.key) > ($1.value.visibleBox.area, $1.key) }.prefix(Self.mostViews)
        guard pair.filmed != nil, !active.isEmpty else { return }
        let edges = Edge.all(in: pair.drawn, within: pair.drawn.bounds)
        for (id, view) in active {
            if runs[id]?.lastMove == nil {
                time(id, view, in: pair)
            } else if view.opacity > 0.3 {
                locate(id, view, in: pair, among: edges)
            }
        }
    }

    private func isWorthMeasuring(_ view: ViewRecord) -> Bool {
        view.isVisible && view.style.color?.alpha != 0 && view.visibleBox.area * scale * scale > 30
            && !(view.isSystem && view.box.area < Self.smallestSystemPart)
    }

    /// Notes the view's placements, and returns whether it is changing.
    private mutating func follow(_ id: String, _ view: ViewRecord) -> Bool {
        let here = ViewRun.Placement(view)
        let near = window.compactMap { pair in pair.views[id].map { (tick: pair.tick, at: ViewRun.Placement($0)) } }
        let moves = near.contains { here.distance(to: $0.at) > 1 }
        guard moves || view.isAnimating || runs[id]?.lastMove.map({ nextTick - $0 < Self.afterglow }) == true else {
            return false
        }
        var run = runs.removeValue(forKey: id) ?? ViewRun(id: id, mayLookDifferent: view.label != nil)
        for (tick, placement) in near { run.placements[tick] = placement }
        if moves { run.lastMove = nextTick }
        if near.contains(where: { abs(here.turn(to: $0.at)) > 0.01 }) {
            run.freedom = .turn
        } else if run.freedom == .shift, near.contains(where: { here.growth(to: $0.at) > 0.25 }) {
            run.freedom = view.label == nil ? .stretch : .scale
        }
        runs[id] = run
        return true
    }

    private func pixels(of box: Rect) -> Rect {
        Rect(x: box.minX * scale, y: box.minY * scale, width: box.width * scale, height: box.height * scale)
    }

    /// In pixels, where the edges within a view's box are other views': inside a shape's rim, and under what covers it.
    private func foreignAreas(of view: ViewRecord, in pair: Pair) -> [Rect] {
        let covers = pair.painted.drop { $0.slot != view.slot }.dropFirst().filter {
            $0.kind == "Color" && $0.opacity == 1 && $0.style.color?.alpha == 1 && $0.style.transform == nil
                && $0.style.cornerRadius == nil
        }
        let covered = covers.map { pixels(of: $0.visibleBox).insetBy(dx: -1.5, dy: -1.5) }
        let isUpright = view.style.transform.map { $0.m12 == 0 && $0.m21 == 0 && $0.m13 == 0 && $0.m23 == 0 } ?? true
        guard view.label == nil, isUpright else { return covered }
        // A colour that reaches beyond the screen has no rim there.
        let isPlain = view.kind == "Color" && view.style.transform == nil && view.style.cornerRadius == nil
        let box = pixels(of: isPlain ? view.box : view.visibleBox)
        let rim = isPlain ? Size(width: 4, height: 4) : Size(width: box.width / 5, height: box.height / 5)
        return covered + [box.insetBy(dx: rim.width, dy: rim.height)]
    }

    private mutating func locate(_ id: String, _ view: ViewRecord, in pair: Pair, among edges: [Edge]) {
        let box = pixels(of: view.visibleBox).insetBy(dx: -1.5, dy: -1.5)
        let others = foreignAreas(of: view, in: pair)
        guard let filmed = pair.filmed, let run = runs[id],
            let template = EdgeTemplate(edges.filter { $0.lies(in: box) && !others.contains(where: $0.lies) })
        else { return }
        let zoom = Float(scale)
        var fix = ViewRun.Fix(
            tick: pair.tick, time: filmed.time, step: filmed.step, centre: template.centre / zoom,
            half: template.half / zoom)
        func expected(framesLater: Double) -> Pose {
            Pose().adding(run.expectedPose(of: fix, at: filmed.time + framesLater / 60), times: zoom)
        }
        var seen = template.find(in: filmed.plane, freedom: run.freedom, guesses: [expected(framesLater: 0)], reach: 0)
        // Further off there may be another view like it, so that is believed only if it is clearly more alike.
        if seen.likeness < 0.9 {
            let guesses =
                [0, -1, 1, -3, 3].map(expected) + run.fixes.suffix(1).map { Pose().adding($0.pose, times: zoom) }
            let further = template.find(in: filmed.plane, freedom: run.freedom, guesses: guesses, reach: 24)
            if further.likeness > seen.likeness + 0.12 { seen = further }
        }
        // Part of a stand-in may fit part of the real symbol, in the wrong place.
        guard seen.isSure, seen.likeness > 0.75 || view.kind != "Image" else {
            runs[id]?.missCount += 1
            return
        }
        fix.pose = Pose().adding(seen.pose, times: 1 / zoom)
        runs[id]?.fixes.append(fix)
    }

    /// Finds the frame of the scene in which the view looks most as the recording has it.
    private mutating func time(_ id: String, _ view: ViewRecord, in pair: Pair) {
        let box = pixels(of: view.visibleBox)
        guard let filmed = pair.filmed, let own = window.firstIndex(where: { $0.tick == pair.tick }),
            own > 0, own + 1 < window.count
        else { return }
        let speed = [-1, 1].map { window[own + $0].drawn.distance(to: pair.drawn, in: box).squareRoot() }.min() ?? 0
        let distances = window.map { $0.drawn.distance(to: filmed.plane, in: box) }
        let nearestFirst = window.indices.sorted { abs($0 - own) < abs($1 - own) }
        guard speed > 1.5, let best = nearestFirst.min(by: { distances[$0] < distances[$1] }) else { return }
        var tick = Double(window[best].tick)
        if best > 0, best + 1 < window.count {
            let bend = distances[best - 1] + distances[best + 1] - 2 * distances[best]
            tick += (distances[best - 1] - distances[best + 1]) / max(2 * bend, 1e-9)
        }
        runs[id]?.leads.append(
            ViewRun.Lead(time: filmed.time, step: filmed.step, frames: tick - filmed.time * 60, speed: speed))
    }
}
