/// The animations running on one attribute. The attribute shows its model value plus `offset(at:)`.
package struct Motion {
    /// An animation playing on top of those before it.
    private struct Layer {
        var animation: Animation
        var timeline: Timeline
        var start: Instant
        /// Where it leads, relative to where the motion began.
        var target: [Double]
    }

    /// A plain spring, which has taken over all that ran before it.
    private struct Merged {
        var table: SteppedSpring
        var start: Instant
        var end: Instant
        var target: [Double]
        /// The starting distance from the target, velocity and acceleration.
        var state: [[Double]]

        func value(at time: Instant, _ field: (SteppedSpring.Weights) -> SIMD3<Double>) -> [Double] {
            guard time < end else { return target.zeroed }
            let weights = field(table.weights(at: time.seconds(since: start)))
            return target.indices.map { state[0][$0] * weights.x + state[1][$0] * weights.y + state[2][$0] * weights.z }
        }
    }

    private var merged: Merged?
    private var layers: [Layer] = []
    /// The sum of the animated changes.
    private var change: [Double]
    /// The newest animation. Everything ends when it does.
    package private(set) var animation: Animation
    package private(set) var end = Instant.zero
    package private(set) var logicalEnd = Instant.zero

    package init(_ animation: Animation, change: [Double], at now: Instant, pixel: Double?, springs: SpringTables) {
        self.change = change.zeroed
        self.animation = animation
        add(animation, change: change, at: now, pixel: pixel, springs: springs)
    }

    /// How many animations are playing on top of each other.
    var animationCount: Int { layers.count + (merged == nil ? 0 : 1) }

    package func offset(at time: Instant) -> [Double] {
        time >= end ? change.zeroed : position(at: time).minus(change)
    }

    /// `model` plus the offset. Thousands of views may ask for it in every frame, so it makes only one array.
    func applied(to model: [Double], at time: Instant) -> [Double] {
        var values = position(at: time)
        for index in values.indices { values[index] = model[index] + (values[index] - change[index]) }
        return values
    }

    /// One animation of up to four components, which is most motion. It can be read without following any array.
    struct Lone {
        fileprivate let timeline: Timeline
        fileprivate let start: Instant
        fileprivate let change: SIMD4<Double>

        func apply(to values: inout [Double], at time: Instant) {
            let offset = change * timeline.progress(at: time.seconds(since: start)) - change
            for index in values.indices { values[index] += offset[index] }
        }
    }

    var lone: Lone? {
        guard merged == nil, layers.count == 1, change.count <= 4, layers[0].target == change else { return nil }
        var lanes = SIMD4<Double>()
        for index in change.indices { lanes[index] = change[index] }
        return Lone(timeline: layers[0].timeline, start: layers[0].start, change: lanes)
    }

    /// Interrupts the motion with a further change.
    package mutating func add(
        _ next: Animation, change step: [Double], at now: Instant, pixel: Double?, springs: SpringTables
    ) {
        let target = change.plus(step)
        if case .spring(let spring, let blendDuration) = next, spring.isPlayable {
            var parameters = SteppedSpring.Parameters(spring: spring)
            if blendDuration > 0, case .spring(let old, _) = animation, old.isPlayable, old.response != spring.response
            {
                parameters.blendedResponse = old.response
                parameters.blendDuration = blendDuration
            }
            let table = springs.table(for: parameters)
            let state = [position(at: now).minus(target)] + momentum(at: now)
            end = now.adding(seconds: table.duration(from: state, change: target.magnitude, pixel: pixel))
            logicalEnd = min(end, now.adding(seconds: spring.response))
            merged = Merged(table: table, start: now, end: end, target: target, state: state)
            layers = []
        } else {
            // Several changes in one update are one change.
            if let last = layers.last, last.start == now, last.animation == next { layers.removeLast() }
            dropHiddenLayers(at: now)
            let reach = target.minus(position(at: now)).magnitude
            let timeline = Timeline(next, change: reach, pixel: pixel, springs: springs)
            layers.append(Layer(animation: next, timeline: timeline, start: now, target: target))
            end = now.adding(seconds: timeline.duration)
            logicalEnd = now.adding(seconds: timeline.logicalDuration)
        }
        change = target
        animation = next
    }

    /// Multiplies each component of the offset, at all times.
    mutating func stretch(by factors: [Double]) {
        func stretched(_ values: [Double]) -> [Double] { zip(values, factors).map(*) }
        change = stretched(change)
        for index in layers.indices { layers[index].target = stretched(layers[index].target) }
        guard var spring = merged else { return }
        spring.target = stretched(spring.target)
        spring.state = spring.state.map(stretched)
        merged = spring
    }

    private func position(at time: Instant) -> [Double] {
        var position = merged?.value(at: time) { $0.distance } ?? change.zeroed
        if let target = merged?.target {
            for index in position.indices { position[index] += target[index] }
        }
        for layer in layers {
            let progress = layer.timeline.progress(at: time.seconds(since: layer.start))
            for index in position.indices { position[index] += (layer.target[index] - position[index]) * progress }
        }
        return position
    }

    /// Velocity and acceleration. Only the `.spring` family reports any.
    private func momentum(at time: Instant) -> [[Double]] {
        guard let last = layers.last else {
            return [merged?.value(at: time, \.velocity), merged?.value(at: time, \.acceleration)].map {
                $0 ?? change.zeroed
            }
        }
        guard last.animation.base.merges else { return [change.zeroed, change.zeroed] }
        let step = 1 / SteppedSpring.stepsPerSecond
        return [position(at: time.adding(seconds: step)).minus(position(at: time)).scaled(by: 1 / step), change.zeroed]
    }

    /// A finished layer hides all beneath it.
    private mutating func dropHiddenLayers(at now: Instant) {
        guard let index = layers.lastIndex(where: { now.seconds(since: $0.start) >= $0.timeline.duration }) else {
            return
        }
        layers.removeFirst(index)
        merged = nil
    }
}
