import Raster
import Testing

@testable import SceneEngine

struct MotionOracleTests {
    @Test func theOracleIsWhole() {
        #expect(Oracle.groups.count == 21)
        let marked = Oracle.groups.values.flatMap(\.items).filter { $0.quirk.isTrue }.map { $0.id.string }
        #expect(Set(Oracle.quirks).isSubset(of: marked))
    }

    @Test(arguments: Oracle.cases("spring_parameters")) func springParameters(_ test: JSON) {
        let spring = test.input.asSpring
        let actual = [
            "mass": spring.mass, "stiffness": spring.stiffness, "damping": spring.damping, "response": spring.response,
            "duration": spring.response, "dampingRatio": spring.dampingRatio, "bounce": spring.bounce,
            "settlingDuration": spring.settlingDuration(),
        ]
        let names = test.expected.fields.keys.sorted()
        expectClose(
            names.compactMap { actual[$0] }, names.compactMap { test.expected.fields[$0]?.number },
            within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("spring_motion")) func springMotion(_ test: JSON) {
        let input = test.input
        let states = input.times.numbers.map {
            input.spring.asSpring.state(
                target: input.target.number, initialVelocity: input.initialVelocity.number, time: $0)
        }
        for (name, expected) in test.expected.fields {
            expectClose(
                states.map { name == "value" ? $0.value : $0.velocity }, expected.numbers, within: test.tolerance.number
            )
        }
    }

    @Test(arguments: Oracle.cases("spring_settling")) func springSettling(_ test: JSON) {
        let input = test.input
        let (target, velocity) = (input.target.numbers, input.initialVelocity.numbers)
        let duration = input.spring.asSpring.settlingDuration(
            target: target, initialVelocity: velocity.count == target.count ? velocity : target.zeroed,
            epsilon: input.epsilon.number)
        expectClose([duration], test.expected.numbers, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("unit_curve")) func unitCurve(_ test: JSON) {
        let curve = test.input.curve.asCurve
        for (name, expected) in test.expected.fields {
            let actual = test.input.at.numbers.map { name == "value" ? curve.value(at: $0) : curve.velocity(at: $0) }
            expectClose(actual, expected.numbers, within: test.tolerance.number)
        }
    }

    /// SwiftUI shows the integrator's next step, or one more through rounding; we interpolate between steps.
    @Test(arguments: Oracle.cases("animation_progress")) func animationProgress(_ test: JSON) {
        let (step, springs, integratorStep) = (test.input.step.number, SpringTables(), 1.0 / 300)
        var offset = Animated(Point.zero)
        offset.set(
            Point(x: 100, y: 0), animation: test.input.animation.asAnimation, at: .zero, pixel: 1, springs: springs)
        for (index, expected) in test.expected.numbers.enumerated() {
            let time = Double(index) * step
            let near = [-1.0, 0, 1].map { offset.value(at: Instant(seconds: time + $0 * integratorStep)).x / 100 }
            let band = ((near.min() ?? 0) - 2e-4)...((near.max() ?? 0) + 2e-4)
            #expect(band.contains(expected), "sample \(index): \(expected) is outside \(band)")
        }
    }

    @Test(arguments: Oracle.cases("interpolating_spring")) func interpolatingSpring(_ test: JSON) {
        let motion = Motion(
            test.input.animation.asAnimation, change: [100], at: .zero, pixel: 1, springs: SpringTables())
        let progress = test.input.times.numbers.map { 1 + motion.offset(at: Instant(seconds: $0))[0] / 100 }
        expectClose(progress, test.expected.numbers, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("animation_completion")) func animationCompletion(_ test: JSON) throws {
        let stage = try Stage { View.color(.red).offset(Point(x: $0 ? 100 : 0, y: 0)) }
        try stage.set(true, test.input.animation.asAnimation)
        let ends = stage.graph.journal.entries.flatMap { entry -> [Double] in
            if case .animation(let start) = entry.event { [start.logicalEnd.seconds, start.end.seconds] } else { [] }
        }
        let removed = test.expected.removed.number
        expectClose(ends, [test.expected.logical.optional ?? removed, removed], within: test.tolerance.number)
    }

    /// An animation that merges replaces the one before it; one that does not still shows it beneath.
    @Test(arguments: Oracle.cases("animation_merges")) func animationMerges(_ test: JSON) throws {
        let spring = Animation.spring(response: 0.5)
        let named: [String: Animation] = [
            "spring": spring, "smooth": spring, "bouncy": .spring(response: 0.5, dampingRatio: 0.7),
            "easeIn": .curve(.easeIn, duration: 0.35), "linear": .linear(0.35),
            "interpolatingSpring": .interpolatingSpring(Spring(), initialVelocity: 0),
            "interactiveSpring": .spring(Spring(response: 0.15, dampingRatio: 0.86), blendDuration: 0.25),
            "spring.delay(0.1)": .delayed(spring, by: 0.1), "spring.speed(2)": .sped(spring, by: 2),
            "spring.repeatCount(2)": .repeated(spring, count: 2, autoreverses: true),
            "spring.logicallyComplete(after: 0.1)": .logicallyComplete(spring, after: 0.1),
        ]
        let (previous, next) = try (
            #require(named[test.input.previous.string]), #require(named[test.input.next.string])
        )
        let springs = SpringTables()
        var motion = Motion(previous, change: [100], at: .zero, pixel: 1, springs: springs)
        motion.add(next, change: [100], at: Instant(seconds: 0.05), pixel: 1, springs: springs)
        #expect(motion.animationCount == (test.expected.isTrue ? 1 : 2))
    }

    @Test(arguments: Oracle.cases("phase_animator")) func phaseAnimator(_ test: JSON) throws {
        var entered: [(phase: Double, time: Double)] = []
        var now = { 0.0 }
        let stage = try Stage { isOn in
            View(
                PhaseAnimator(
                    count: Int(test.input.phaseCount.number), trigger: test.input.trigger.isTrue ? Watched(isOn) : nil
                ) { phase in
                    if Double(phase) != entered.last?.phase ?? 0 { entered.append((Double(phase), now())) }
                    return View.color(.red).offset(Point(x: Double(phase) * 50, y: 0))
                } animation: { _ in
                    .linear(test.input.duration.number)
                })
        }
        now = { [graph = stage.graph] in graph.now.seconds }
        try stage.set(true, nil)
        try stage.run(until: test.input.observeFor.number)
        #expect(entered.map(\.phase) == test.expected.phase.numbers)
        expectClose(entered.map(\.time), test.expected.at.numbers, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("keyframe_timeline")) func keyframeTimeline(_ test: JSON) {
        let keyframes = test.input.keyframes.items.map { key -> Keyframe in
            if key.has("linear") {
                return .linear(key.linear.numbers, duration: key.duration.number, curve: key.curve.asCurve)
            }
            if key.has("move") { return .move(key.move.numbers) }
            if key.has("springTo") {
                return .spring(
                    key.springTo.numbers, duration: key.duration.optional, spring: key.spring.asSpring,
                    startVelocity: nil)
            }
            return .cubic(
                key.cubic.numbers, duration: key.duration.number,
                startVelocity: key.startVelocity.optional.map { [$0] },
                endVelocity: key.endVelocity.optional.map { [$0] })
        }
        let track = KeyframeTrack(initial: test.input.initial.numbers, keyframes: keyframes)
        let values = test.input.times.numbers.flatMap { track.state(at: $0).value }
        expectClose(
            [track.duration] + values, test.expected.duration.numbers + test.expected.value.numbers,
            within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("transition_delta")) func transitionDelta(_ test: JSON) throws {
        let named: [String: Transition] = [
            "opacity": .opacity, "move(leading)": .move(edge: .leading), "move(trailing)": .move(edge: .trailing),
            "move(top)": .move(edge: .top), "move(bottom)": .move(edge: .bottom), "scale": .scale(),
            "scale(0.5)": .scale(0.5),
            "slide": .slide, "identity": .identity, "offset(30,5)": .offset(Point(x: 30, y: 5)),
            "push(leading)": .push(from: .leading), "blurReplace": .blurReplace(growsAway: false),
        ]
        let inserts = test.input.phase.string == "insert"
        let box = View.color(.red).frame(width: 50, height: 30)
        let view =
            test.input.transition.string == "default"
            ? box : box.transition(try #require(named[test.input.transition.string]))
        let stage = try Stage(isOn: !inserts) { View.zStack(.when($0) { view }).frame(width: 400, height: 200) }
        try stage.set(inserts, .linear(1))
        func attributes() throws -> [Double] {
            let leaf = try #require(try stage.leaves().first)
            return [leaf.box.midX, leaf.box.midY, leaf.opacity, leaf.box.width / 50, leaf.style.blur ?? 0]
        }
        let start = try attributes()
        try stage.run(until: 0.5)
        let expected = ["x", "y", "opacity", "scale", "blur"].map { test.expected.fields[$0]?.number ?? 0 }
        expectClose(try attributes().minus(start).scaled(by: 2), expected, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("blur_replace")) func blurReplace(_ test: JSON) throws {
        let inserts = test.input.phase.string == "insert"
        let view = View.color(.black).frame(width: 100, height: 100).transition(
            .blurReplace(growsAway: test.input.configuration.string == "upUp"))
        let stage = try Stage(isOn: !inserts) { View.zStack(.when($0) { view }).frame(width: 400, height: 200) }
        try stage.set(inserts, .linear(1))
        for (index, progress) in test.input.progress.numbers.enumerated() {
            try stage.run(until: progress)
            let alpha = 1 - Double(try stage.pixels()[200, 100].x) / 255
            expectClose([alpha], [test.expected.alpha.numbers[index]], within: test.tolerance.alpha.number)
            expectClose(
                try stage.leaves().map(\.box.width), [test.expected.width.numbers[index]],
                within: test.tolerance.width.number)
        }
    }
}
