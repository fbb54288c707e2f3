import SceneDiagnostics
import Scenes

/// The notes about motion that costs more than it gives.
extension SceneStudy {
    var costFindings: [Diagnostic] {
        let restless = restlessUnderReduceMotion.prefix(1).map { start in
            finding(
                .ignoresReduceMotion, "this moves for ever, even under Reduce Motion",
                fix: "Read accessibilityReduceMotion from the environment, and keep still when it is on.",
                at: start.location, time: .zero)
        }
        return restless + responses.compactMap(tinyChange) + (heavyEffects.map { [$0] } ?? [])
    }

    private func tinyChange(in response: Response) -> Diagnostic? {
        let started = journal.animations.filter { response.span.contains($0.time) }.map(\.value)
        guard let first = started.first,
            started.allSatisfy({
                [.opacity, .offset, .frame, .style].contains($0.attribute)
                    && $0.end <= min(response.span.upperBound, playback.duration)
            })
        else { return nil }
        let frame = index(at: response.span.lowerBound)
        let before = moment(before: frame)
        var (distance, tone) = (0.0, 0.0)
        for moment in moments[frame...] where response.span.contains(moment.time) {
            guard moment.leaves.count == before.leaves.count else { return nil }
            for view in moment.leaves where view.isAnimating {
                guard let old = before[view.slot], old.label == view.label else { return nil }
                distance = max(
                    distance, abs(view.box.minX - old.box.minX), abs(view.box.minY - old.box.minY),
                    abs(view.box.maxX - old.box.maxX), abs(view.box.maxY - old.box.maxY))
                tone = max(tone, abs(view.opacity - old.opacity))
                if let (a, b) = view.style.color.flatMap({ a in old.style.color.map { (a, $0) } }) {
                    tone = max(
                        tone, abs(a.red - b.red), abs(a.green - b.green), abs(a.blue - b.blue), abs(a.alpha - b.alpha))
                }
            }
        }
        guard distance < 1, tone < 0.03, distance + tone > 0 else { return nil }
        return finding(
            .tinyChange,
            "this animation moves \(distance.figure) pt and changes tone by \((100 * tone).figure)%, which is too little to see",
            fix: "Make the change larger, or do not animate it.", at: first.location, time: response.span.lowerBound)
    }

    /// Counts the screens' worth of area that moving views blur, shade or blend in the worst frame.
    private var heavyEffects: Diagnostic? {
        let screen = playback.size.width * playback.size.height
        func cost(_ view: ViewRecord) -> Double {
            let passes =
                (view.style.blur == nil ? 0 : 3.0) + (view.style.shadow == nil ? 0 : 1.5) + (view.opacity < 1 ? 0.5 : 0)
            return view.isAnimating && view.isVisible ? passes * view.visibleBox.area / screen : 0
        }
        let costs = moments.map { $0.leaves.map(cost).reduce(0, +) }
        guard let worst = costs.indices.max(by: { costs[$0] < costs[$1] }), costs[worst] > 2.5,
            let view = moments[worst].leaves.max(by: { cost($0) < cost($1) })
        else { return nil }
        return finding(
            .heavyEffects,
            "blurs, shadows and blending on moving views cost about \(costs[worst].figure) passes over the screen in one frame",
            fix: "Put one shadow on a compositing group, and keep blurs off what moves.", at: nil,
            time: moments[worst].time, views: [view])
    }
}
