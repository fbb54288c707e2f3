import Raster

/// A value whose changes can be animated, component by component.
package protocol Interpolatable {
    /// The name that reports give to an attribute of this type.
    static var attribute: Attribute { get }
    /// Setting them keeps whatever else the value holds.
    var components: [Double] { get set }
    /// Whether the components of the two values mean the same things.
    func canInterpolate(from other: Self) -> Bool
}

extension Interpolatable {
    package func canInterpolate(from other: Self) -> Bool { true }
}

/// What an animation moves.
package enum Attribute: String, Sendable {
    case frame, offset, transform, opacity, style, shape, filter, content, data

    /// Springs on these end once less than a pixel is left to see.
    var isPosition: Bool { self == .frame || self == .offset }
}

/// SwiftUI multiplies angles, unit points and colours by this before animating them, which decides when springs end.
package let animatableUnitScale = 128.0

/// Keeps an animated value small, and cheap to copy.
private final class SharedMotion {
    private let lone: Motion.Lone?
    let value: Motion

    init(_ value: Motion) {
        self.value = value
        lone = value.lone
    }

    /// Called through the box, the motion is not copied.
    @inline(never) func applied(to model: [Double], at time: Instant) -> [Double] {
        guard let lone else { return value.applied(to: model, at: time) }
        var values = model
        lone.apply(to: &values, at: time)
        return values
    }
}

/// An attribute's model value and the motion that leads to it.
package struct Animated<Value: Interpolatable> {
    package private(set) var model: Value
    private var shared: SharedMotion?
    private var end = Instant.zero

    package private(set) var motion: Motion? {
        get { shared?.value }
        set {
            shared = newValue.map(SharedMotion.init)
            end = newValue?.end ?? .zero
        }
    }

    package init(_ model: Value) { self.model = model }

    package func isMoving(at time: Instant) -> Bool { time < end }

    /// The end of the motion, if there is one.
    var motionEnd: Instant? { shared == nil ? nil : end }

    package func value(at time: Instant) -> Value {
        guard time < end, let shared else { return model }
        var value = model
        value.components = shared.applied(to: model.components, at: time)
        return value
    }

    /// Returns whether an animation began. A change without one shifts a running motion and does not cancel it.
    @discardableResult
    package mutating func set(
        _ value: Value, animation: Animation?, at now: Instant, pixel: Double, springs: SpringTables
    ) -> Bool {
        let old = model
        model = value
        if !isMoving(at: now) {
            shared = nil
            end = .zero
        }
        guard animation != nil || shared != nil else { return false }
        let from = old.components
        let to = value.components
        let change = to.minus(from)
        guard from.count == to.count, value.canInterpolate(from: old), change.magnitude.isFinite else {
            motion = nil
            return false
        }
        guard let animation, change.magnitude > 1e-9 else { return false }
        let limit = Value.attribute.isPosition ? pixel : nil
        if shared == nil {
            motion = Motion(animation, change: change, at: now, pixel: limit, springs: springs)
        } else {
            motion?.add(animation, change: change, at: now, pixel: limit, springs: springs)
        }
        return true
    }

    /// Changes where a running motion leads, without a jump and without making it any longer.
    mutating func redirect(to value: Value, at now: Instant) {
        let shown = self.value(at: now).components
        let before = shown.minus(model.components)
        let after = shown.minus(value.components)
        model = value
        guard isMoving(at: now) else { return }
        // With next to nothing left of the motion, there is nothing to stretch.
        motion?.stretch(by: zip(before, after).map { abs($0) > 1 ? $1 / $0 : 1 })
    }
}

extension Rect: Interpolatable {
    package static var attribute: Attribute { .frame }

    package var components: [Double] {
        get { [origin.x, origin.y, size.width, size.height] }
        set { self = Rect(x: newValue[0], y: newValue[1], width: max(0, newValue[2]), height: max(0, newValue[3])) }
    }
}

extension Point: Interpolatable {
    package static var attribute: Attribute { .offset }

    package var components: [Double] {
        get { [x, y] }
        set { self = Point(x: newValue[0], y: newValue[1]) }
    }
}

/// The `animatableData` of a view or modifier.
package struct AnimatableData: Interpolatable {
    package static var attribute: Attribute { .data }

    package var components: [Double]
}
