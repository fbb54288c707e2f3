import SceneDiagnostics
import Scenes

/// The rules about `matchedGeometryEffect`.
extension SceneStudy {
    var matchedFindings: [Diagnostic] { duplicates + otherNamespaces + journal.handOvers.compactMap(flight) }

    private func views(changingAt time: Instant) -> [ViewRecord] {
        let frame = index(at: time)
        return moments[frame].leaves.filter { moment(before: frame)[$0.slot] == nil }
    }

    private var duplicates: [Diagnostic] {
        playback.diagnostics.filter { $0.id.name == Rule.matchedDuplicate.rawValue }.map { warning in
            let time = Instant(seconds: warning.time ?? 0)
            return finding(
                .matchedDuplicate, warning.message, fix: warning.fix ?? "", at: warning.location, time: time,
                views: views(changingAt: time))
        }
    }

    /// Within one namespace, an id that leaves and arrives at once keeps its group, and so neither ends nor begins one.
    private var otherNamespaces: [Diagnostic] {
        let groups = journal.entries { event in
            if case .matchedGroup(let id, let namespace, let begins, let location) = event {
                (id: id, namespace: namespace, begins: begins, location: location)
            } else {
                nil
            }
        }
        let ended = Dictionary(grouping: groups.filter { !$0.value.begins }, by: \.time)
        return groups.filter { begun in
            begun.value.begins
                && ended[begun.time, default: []].contains {
                    $0.value.id == begun.value.id && $0.value.namespace != begun.value.namespace
                }
        }
        .map { begun in
            finding(
                .matchedUnpaired,
                "the id \(begun.value.id) leaves one namespace and arrives in another, so nothing flies",
                fix: "Declare one @Namespace in a view that stays, and pass it to both.", at: begun.value.location,
                time: begun.time,
                views: views(changingAt: begun.time))
        }
    }

    private func flight(_ entry: Journal.Timed<Journal.HandOver>) -> Diagnostic? {
        let (handOver, from, to) = (entry.value, entry.value.fromSize, entry.value.toSize)
        let sizes = "\(from.width.figure) × \(from.height.figure) to \(to.width.figure) × \(to.height.figure) pt"
        func report(_ rule: Rule, _ message: String, _ fix: String) -> Diagnostic {
            finding(
                rule, message, fix: fix, at: handOver.location, time: entry.time, views: views(changingAt: entry.time))
        }
        guard handOver.animation != nil else {
            return report(
                .matchedUnpaired, "the id \(handOver.id) passes to another view, and nothing flies",
                "Make the change inside withAnimation, and do not give the old view .transition(.identity).")
        }
        if handOver.hasFixedFrame, max(abs(from.width - to.width), abs(from.height - to.height)) > 2 {
            return report(
                .matchedFixedFrame,
                "the view should grow from \(sizes) in flight, but a fixed frame inside the effect holds its size",
                "Write .matchedGeometryEffect before .frame.")
        }
        let stretch = from.width / from.height / (to.width / to.height)
        guard stretch.isFinite, stretch > 0, max(stretch, 1 / stretch) > 1.5 else { return nil }
        return report(
            .matchedAspectRatio, "the shape changes in flight, from \(sizes)",
            "Keep one aspect ratio at both ends, or fade and scale instead.")
    }
}
