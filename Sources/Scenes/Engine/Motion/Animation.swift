import Foundation

/// How a change unfolds in time: SwiftUI's `Animation`.
package indirect enum Animation: Hashable, Sendable {
    case curve(UnitCurve, duration: Double)
    /// The `.spring` family, which is stepped and takes over from whatever was running.
    case spring(Spring, blendDuration: Double)
    /// `initialVelocity` is in whole changes per second.
    case interpolatingSpring(Spring, initialVelocity: Double)
    /// A `CustomAnimation`: its progress at each `sampleInterval` from 0. Never empty.
    case sampled(name: String, progress: [Double])
    case delayed(Animation, by: Double)
    case sped(Animation, by: Double)
    /// `count` is in one-way passes; nil repeats for ever.
    case repeated(Animation, count: Int?, autoreverses: Bool)
    case logicallyComplete(Animation, after: Double)

    package static let `default` = spring(Spring(), blendDuration: 0)
    package static let sampleInterval = 1.0 / 120
    package static let defaultCurveDuration = 0.35

    package static func linear(_ duration: Double) -> Animation { .curve(.linear, duration: duration) }

    package static func spring(response: Double, dampingRatio: Double = 1) -> Animation {
        .spring(Spring(response: response, dampingRatio: dampingRatio), blendDuration: 0)
    }

    /// Whether this animation takes over a running one's position and velocity, rather than playing on top of it.
    package var merges: Bool {
        if case .spring = self { true } else { false }
    }

    /// Seconds before it first moves.
    package var delay: Double {
        switch self {
        case .curve, .spring, .interpolatingSpring, .sampled: 0
        case .delayed(let inner, let seconds): inner.delay + seconds
        case .sped(let inner, let speed): inner.delay / speed
        case .repeated(let inner, _, _), .logicallyComplete(let inner, _): inner.delay
        }
    }

    /// The animation beneath any delay, speed and repetition.
    package var base: Animation {
        switch self {
        case .curve, .spring, .interpolatingSpring, .sampled: self
        case .delayed(let inner, _), .sped(let inner, _), .repeated(let inner, _, _), .logicallyComplete(let inner, _):
            inner.base
        }
    }
}

extension Animation: CustomStringConvertible {
    /// Close to how the animation is written in Swift.
    package var description: String {
        func number(_ value: Double) -> String { String(format: "%g", value) }
        func parameters(_ spring: Spring) -> String {
            "response: \(number(spring.response)), dampingFraction: \(number(spring.dampingRatio))"
        }
        switch self {
        case .curve(let curve, let duration):
            let names: [UnitCurve: String] = [
                .linear: "linear", .easeIn: "easeIn", .easeOut: "easeOut", .easeInOut: "easeInOut",
            ]
            return ".\(names[curve] ?? "timingCurve")(duration: \(number(duration)))"
        case .spring(let spring, _): return ".spring(\(parameters(spring)))"
        case .interpolatingSpring(let spring, _): return ".interpolatingSpring(\(parameters(spring)))"
        case .sampled(let name, _): return name
        case .delayed(let inner, let delay): return "\(inner).delay(\(number(delay)))"
        case .sped(let inner, let speed): return "\(inner).speed(\(number(speed)))"
        case .repeated(let inner, let count, _):
            return "\(inner).\(count.map { "repeatCount(\($0))" } ?? "repeatForever()")"
        case .logicallyComplete(let inner, let time): return "\(inner).logicallyComplete(after: \(number(time)))"
        }
    }
}
