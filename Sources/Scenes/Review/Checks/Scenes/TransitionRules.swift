import SceneDiagnostics
import Scenes

/// The rules about views that come and go.
extension SceneStudy {
    var transitionFindings: [Diagnostic] {
        let changes = journal.changes
        let sites = journal.entries { if case .transitionSeen(let site) = $0 { site } else { nil } }
        return changes.compactMap(withoutAnimation) + sites.compactMap { neverRuns($0, changes: changes) }
            + changes.compactMap { identitySwap($0, changes: changes) } + changes.compactMap(removalBehind)
    }

    /// The element's leaves just after it came, or just before it went.
    private func leaves(of change: Journal.Timed<Journal.Change>) -> [ViewRecord] {
        let frame = index(at: change.time)
        return (change.value.direction == .insertion ? moments[frame] : moment(before: frame)).leaves(
            in: change.value.slot)
    }

    private func withoutAnimation(_ change: Journal.Timed<Journal.Change>) -> Diagnostic? {
        guard let transition = change.value.transition, change.value.animation == nil, !transition.contains(".identity")
        else { return nil }
        // What `onAppear` inserts at the very start is part of the first picture.
        let isOpening = change.time == .zero && !journal.inputs.contains { $0.time == .zero }
        let plays = moments[index(at: change.time)].leaves(in: change.value.slot).contains(where: \.isAnimating)
        guard !plays, !isOpening, !leaves(of: change).isEmpty, change.value.isWritten else { return nil }
        return finding(
            .transitionWithoutAnimation,
            "\(transition) does not play, because the view is \(change.value.direction == .insertion ? "inserted" : "removed") with no animation",
            fix: "Make the change inside withAnimation, or put .animation(_:value:) on a view outside the `if`.",
            at: change.value.location, time: change.time, views: leaves(of: change))
    }

    /// Speaks only where the script did what the transition was evidently meant for, and it ran nowhere.
    private func neverRuns(_ seen: Journal.Timed<Journal.TransitionSite>, changes: [Journal.Timed<Journal.Change>])
        -> Diagnostic?
    {
        let site = seen.value
        let own = changes.filter { $0.value.location == site.location }
        func report(_ reason: String, _ fix: String, at time: Instant) -> Diagnostic {
            let views = moments[index(at: time)].leaves(in: site.slot)
            return finding(
                .transitionNeverRuns, "this transition never runs: \(reason)", fix: fix, at: site.location, time: time,
                views: views)
        }
        if site.isOverridden {
            return own.first.map {
                report(
                    "a list animates its rows in its own way", "Remove it, or use a ScrollView with a stack.",
                    at: $0.time)
            }
        }
        guard own.isEmpty else { return nil }
        if site.isInLazyContainer, opening.leaves(in: site.slot).isEmpty,
            let shown = moments.first(where: { !$0.leaves(in: site.slot).isEmpty })
        {
            return report(
                "a lazy row that scrolls into sight is not inserted",
                "Use .scrollTransition, or animate from onAppear.", at: shown.time)
        }
        guard !site.isConditional else { return nil }
        let inside = site.path + "/"
        if changes.contains(where: {
            $0.time == seen.time && $0.value.direction == .insertion && site.path.hasPrefix($0.value.path + "/")
        }) {
            return report(
                "only the root of what is inserted transitions, and this view is inside it",
                "Move it to the view directly inside the `if`.", at: seen.time)
        }
        if let inner = changes.first(where: { $0.value.path.hasPrefix(inside) && $0.value.transition == nil }) {
            return report(
                "it is on the container, which stays while a view inside it comes or goes",
                "Move it to the view inside the `if`.", at: inner.time)
        }
        let animated = moments.first {
            $0.leaves(in: site.slot).contains { leaf in leaf.isAnimating && moments[0][leaf.slot]?.style != leaf.style }
        }
        return animated.map {
            report(
                "the view changes, but is never inserted or removed",
                "Remove it, or give the view an .id that changes.", at: $0.time)
        }
    }

    private func identitySwap(_ removal: Journal.Timed<Journal.Change>, changes: [Journal.Timed<Journal.Change>])
        -> Diagnostic?
    {
        func isPlainFade(_ change: Journal.Change) -> Bool {
            change.transition == nil && change.animation != nil && !change.revives
        }
        guard removal.value.direction == .removal, isPlainFade(removal.value),
            !journal.handOvers.contains(where: { $0.time == removal.time })
        else { return nil }
        let old = leaves(of: removal)
        let twin = changes.first { change in
            guard change.time == removal.time, change.value.direction == .insertion,
                change.value.container == removal.value.container,
                isPlainFade(change.value), case let new = leaves(of: change),
                let (a, b) = zip(old, new).first(where: { _ in true })
            else { return false }
            return new.map(\.kind) == old.map(\.kind) && new.map(\.label) == old.map(\.label)
                && !a.box.intersection(b.box).isEmpty
                && zip(old, new).contains { $0.box != $1.box || $0.style != $1.style }
        }
        return twin.map { twin in
            let sizes = [old[0], leaves(of: twin)[0]].map { "\($0.box.width.figure) × \($0.box.height.figure)" }
            return finding(
                .identitySwap,
                "two views with the same parts cross-fade, from \(sizes[0]) to \(sizes[1]) pt, where one could have changed",
                fix:
                    "Keep one view and put the condition in its modifiers, or ask for the fade with .transition(.opacity).",
                at: twin.value.location, time: removal.time, views: old + leaves(of: twin))
        }
    }

    private func removalBehind(_ change: Journal.Timed<Journal.Change>) -> Diagnostic? {
        guard change.value.direction == .removal else { return nil }
        let frame = index(at: change.time)
        let (before, after) = (moment(before: frame), moments[frame])
        let leaving = after.leaves(in: change.value.slot).filter { $0.isLeaving && $0.isVisible }
        for view in leaving.sorted(by: { $0.visibleBox.area > $1.visibleBox.area }).prefix(3) {
            guard
                let (was, now) = before.order(of: view.slot).flatMap({ was in
                    after.order(of: view.slot).map { (was, $0) }
                })
            else { continue }
            for cover in after.leaves[now...]
            where !cover.isLeaving && cover.kind != "Text" && cover.opacity * (cover.style.color?.alpha ?? 1) > 0.25 {
                let share = cover.visibleBox.intersection(view.visibleBox).area / view.visibleBox.area
                guard let order = before.order(of: cover.slot), order < was, share > 0.2 else { continue }
                return finding(
                    .removalBehind,
                    "a leaving view drops behind \(cover.shortName), which then covers \((100 * share).figure)% of it",
                    fix: "Give the leaving view .zIndex(1).", at: change.value.location, time: change.time,
                    views: leaving)
            }
        }
        return nil
    }
}
