import Raster
import SceneDiagnostics
import Scenes

/// The rules about things that jump, blink, or are not where they seem to be.
extension SceneStudy {
    /// Seconds after a transition during which a jump still spoils it.
    private static let afterglow = 0.25

    func steadinessFindings(_ thresholds: Thresholds) -> [Diagnostic] {
        layoutShifts(over: thresholds.layoutShift) + blinks + scrollResets + unseenTakers + unseenControls
            + digitJitters
    }

    /// A jump comes with a write to state, and is far larger than the view's steps just before and after.
    private func layoutShifts(over limit: Double) -> [Diagnostic] {
        let writes = journal.entries { if case .stateWrite = $0 { true } else { nil } }
        let transitions = journal.animations.filter { !$0.value.isEndless }
        let fingers = journal.inputs.filter { $0.value.kind == .drag || $0.value.kind == .scroll }.map(\.time)
        func step(of slot: SlotID, into frame: Int) -> Double {
            guard moments.indices.contains(frame), let old = moment(before: frame)[slot], let new = moments[frame][slot]
            else { return 0 }
            // An edge that stays put means that the view grew, and did not move.
            let x = min(
                abs(new.box.minX - old.box.minX), abs(new.box.midX - old.box.midX), abs(new.box.maxX - old.box.maxX))
            return max(
                x,
                min(
                    abs(new.box.minY - old.box.minY), abs(new.box.midY - old.box.midY), abs(new.box.maxY - old.box.maxY)
                ))
        }
        return Set(writes.map { index(at: $0.time) }).sorted().compactMap { frame in
            let (now, before) = (moments[frame], moment(before: frame))
            let isInTransition = transitions.contains {
                $0.time <= now.time && now.time.seconds(since: $0.value.end) <= Self.afterglow
            }
            let followsFinger = fingers.contains { start in
                start <= now.time
                    && !responses.contains { start < $0.span.lowerBound && $0.span.lowerBound <= now.time }
            }
            guard isInTransition, !followsFinger else { return nil }
            let jumpers = now.leaves.filter { view in
                let jump = step(of: view.slot, into: frame)
                return jump > limit && view.isVisible && view.opacity > 0.3
                    && before[view.slot].map { $0.isVisible && $0.opacity > 0.3 } == true
                    && max(step(of: view.slot, into: frame - 1), step(of: view.slot, into: frame + 1)) < jump / 4
            }
            guard let largest = jumpers.max(by: { $0.box.area < $1.box.area }) else { return nil }
            return finding(
                .layoutShift,
                "\(largest.shortName) jumps \(step(of: largest.slot, into: frame).figure) pt with no animation, during or just after a transition",
                fix: "Keep room for what arrives late with a fixed frame, or animate the change.", at: largest.location,
                time: now.time, views: jumpers)
        }
    }

    private var blinks: [Diagnostic] {
        moments.indices.dropLast().flatMap { frame in
            moments[frame].leaves.filter { view in
                view.opacity * (view.style.color?.alpha ?? 1) > 0.3 && view.visibleBox.area > 400 && frame > 0
                    && moments[frame - 1][view.slot] == nil && moments[frame + 1][view.slot] == nil
            }
            .map { view in
                finding(
                    .flash, "\(view.shortName) shows for a single frame",
                    fix: "Start from the final state, or keep the placeholder until it can fade.", at: nil,
                    time: moments[frame].time, views: [view])
            }
        }
    }

    private var scrollResets: [Diagnostic] {
        journal.entries {
            if case .scrollReplaced(let offset, let location) = $0 {
                (max(abs(offset.x), abs(offset.y)), location)
            } else {
                nil
            }
        }
        .filter { $0.value.0 > 20 }
        .map { entry in
            finding(
                .scrollReset, "this scroll view is made anew, and loses its place \(entry.value.0.figure) pt along",
                fix: "Keep it in the tree under what covers it, with an id that does not change.", at: entry.value.1,
                time: entry.time)
        }
    }

    private var unseenTakers: [Diagnostic] {
        journal.inputs.compactMap { entry in
            entry.value.unseenTaker.map { taker in
                finding(
                    .invisibleTapTarget,
                    "the touch meant for \"\(entry.value.target)\" is taken by \(taker.shortName), which cannot be seen there",
                    fix: "Give that view .allowsHitTesting(false), or a .contentShape that matches its clip.", at: nil,
                    time: entry.time, views: [taker])
            }
        }
    }

    /// A delay holds back only the drawing: the control is there, and takes taps, from the start.
    private var unseenControls: [Diagnostic] {
        var waits: [SlotID: (first: Int, count: Int)] = [:]
        for (frame, moment) in moments.enumerated() {
            for view in moment.leaves
            where view.isTappable && view.isAnimating && view.opacity == 0 && !view.visibleBox.isEmpty {
                waits[view.slot, default: (frame, 0)].count += 1
            }
        }
        return waits.filter { $0.value.count > 18 }.sorted { $0.key < $1.key }.compactMap { slot, wait in
            guard let view = moments[wait.first][slot], moments.last?[slot]?.isVisible == true else { return nil }
            return finding(
                .invisibleTapTarget,
                "\(view.shortName) can be tapped for \((Double(wait.count) / 60).figure) s before it starts to show",
                fix: "Delay the change of state instead of the animation.", at: nil, time: moments[wait.first].time,
                views: [view])
        }
    }

    private var digitJitters: [Diagnostic] {
        var wobbles: [SlotID: [(frame: Int, change: Double)]] = [:]
        for frame in moments.indices.dropFirst() {
            for view in moments[frame].leaves where view.kind == "Text" {
                guard let old = moments[frame - 1][view.slot],
                    let (was, now) = old.label.flatMap({ was in view.label.map { (was, $0) } }), was != now,
                    was.count == now.count, zip(was, now).allSatisfy({ $0 == $1 || $0.isNumber && $1.isNumber }),
                    abs(view.box.width - old.box.width) > 0.5
                else { continue }
                wobbles[view.slot, default: []].append((frame, view.box.width - old.box.width))
            }
        }
        return wobbles.sorted { $0.key < $1.key }.compactMap { slot, steps in
            guard steps.count >= 3, steps.contains(where: { $0.change < 0 }), steps.contains(where: { $0.change > 0 }),
                let view = moments[steps[0].frame][slot]
            else { return nil }
            return finding(
                .digitJitter,
                "the width of \(view.shortName) wobbles by up to \((steps.map { abs($0.change) }.max() ?? 0).figure) pt as its digits change",
                fix: "Add .monospacedDigit().", at: nil, time: moments[steps[0].frame].time, views: [view])
        }
    }
}
