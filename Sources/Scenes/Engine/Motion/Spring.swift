import Foundation

/// A damped spring in closed form: SwiftUI's `Spring` value.
package struct Spring: Hashable, Sendable {
    /// The undamped period, in seconds.
    package var response: Double
    package var dampingRatio: Double
    package var mass = 1.0

    package init(response: Double, dampingRatio: Double) {
        self.response = response
        self.dampingRatio = dampingRatio
    }

    package init(duration: Double = 0.5, bounce: Double = 0) {
        self.init(response: duration, dampingRatio: bounce < 0 ? 1 / max(0, 1 + bounce) : max(0, 1 - bounce))
    }

    package init(mass: Double, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
        let ratio = damping / (2 * (mass * stiffness).squareRoot())
        let period = 2 * .pi / (stiffness / mass).squareRoot()
        self.init(response: period, dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
        self.mass = mass
    }

    package init(settlingDuration: Double, dampingRatio: Double, epsilon: Double = 0.001) {
        let ratio = dampingRatio.clamped(to: 1e-6...1)
        var turns = log(ratio / (epsilon * (1 - ratio * ratio).squareRoot())) / ratio
        if ratio == 1 {
            // Solves (1 + x)·e^(−x) = ε by iteration.
            turns = (0..<60).reduce(1.0) { x, _ in log((1 + x) / epsilon) }
        }
        self.init(response: 2 * .pi * settlingDuration / turns, dampingRatio: ratio)
    }

    var angularFrequency: Double { 2 * .pi / response }
    var decayRate: Double { dampingRatio * angularFrequency }
    /// False for a response or damping that describes no motion; such a spring arrives at once.
    var isPlayable: Bool { response > 0 && response.isFinite && dampingRatio >= 0 && dampingRatio.isFinite }

    package var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
    package var damping: Double { 2 * decayRate * mass }

    /// As SwiftUI reports it, which for an overdamped spring is more than it moves with.
    package var stiffness: Double {
        mass * angularFrequency * angularFrequency * max(1, 2 * dampingRatio * dampingRatio - 1)
    }

    /// Position and velocity at `time`, having left 0 for `target` at `initialVelocity`.
    package func state(target: Double, initialVelocity: Double, time: Double) -> (value: Double, velocity: Double) {
        guard isPlayable else { return (target, 0) }
        let omega = angularFrequency
        let gamma = decayRate
        let u = omega * abs(1 - dampingRatio * dampingRatio).squareRoot()
        let cosine: Double
        let sine: Double
        if dampingRatio > 1 {
            // The decay is folded in so that cosh cannot overflow.
            let slow = exp((u - gamma) * time)
            let fast = exp(-(u + gamma) * time)
            cosine = (slow + fast) / 2
            sine = (slow - fast) / (2 * u)
        } else {
            let decay = exp(-gamma * time)
            cosine = decay * cos(u * time)
            sine = decay * (u == 0 ? time : sin(u * time) / u)
        }
        let value = target - (target * cosine + (gamma * target - initialVelocity) * sine)
        let velocity = initialVelocity * cosine + (omega * omega * target - gamma * initialVelocity) * sine
        return value.isFinite && velocity.isFinite ? (value, velocity) : (target, 0)
    }

    package func settlingDuration(target: [Double] = [1], initialVelocity: [Double] = [0], epsilon: Double = 0.001)
        -> Double
    {
        guard isPlayable else { return 0 }
        guard dampingRatio > 0 else { return .infinity }
        if dampingRatio < 1 {
            let reach = target.magnitude + target.scaled(by: decayRate).minus(initialVelocity).magnitude
            return max(0, log(reach / epsilon) / decayRate)
        }
        func error(atTenth tenth: Int) -> Double {
            zip(target, initialVelocity).map {
                $0 - state(target: $0, initialVelocity: $1, time: Double(tenth) / 10).value
            }
            .magnitude
        }
        // Without oscillation the error has at most one hump, so two falling samples under epsilon stay under it.
        let settled = (0..<10_000).first { error(atTenth: $0) < epsilon && error(atTenth: $0 + 1) < epsilon }
        return settled.map { Double($0) / 10 } ?? .infinity
    }
}
