import Raster
import SceneDiagnostics

/// What happened while a scene played. The engine records, and never judges.
package struct Journal: Sendable {
    package struct Entry: Sendable {
        package let time: Instant
        package let event: Event
    }

    package enum Event: Sendable {
        case input(Input)
        case stateWrite(name: String, animation: Animation?, location: SourceLocation?)
        case change(Change)
        case handOver(HandOver)
        case animation(AnimationStart)
        /// Keyframes or a symbol effect, which keep their own clock.
        case clockedMotion(name: String, end: Instant, location: SourceLocation?)
        /// The main thread is blocked, so frames repeat.
        case stall(until: Instant, location: SourceLocation?)
    }

    /// A step of the script.
    package struct Input: Sendable {
        package enum Kind: String, Sendable {
            case tap, press, drag, scroll, set, type
        }

        package let kind: Kind
        package let target: String
        /// Where the finger came down, in window space.
        package let point: Point?
        package let location: SourceLocation?

        package init(kind: Kind, target: String, point: Point?, location: SourceLocation?) {
            (self.kind, self.target, self.point, self.location) = (kind, target, point, location)
        }
    }

    /// An element joined or left its container.
    package struct Change: Sendable {
        package enum Direction: Sendable {
            case insertion, removal
        }

        package let direction: Direction
        package let slot: SlotID
        package let container: SlotID
        package let path: String
        /// Nil where none was written, which means a fade.
        package let transition: String?
        /// Nil means that only a transition with an animation of its own plays.
        package let animation: Animation?
        package let zIndex: Double
        /// Whether a view that was still leaving turned round.
        package let revives: Bool
        package let location: SourceLocation?
    }

    /// The source of a matched geometry group changed.
    package struct HandOver: Sendable {
        package let id: String
        package let from: SlotID
        package let to: SlotID
        package let fromSize: Size
        package let toSize: Size
        /// Nil means that nothing flew.
        package let animation: Animation?
        package let location: SourceLocation?
    }

    package struct AnimationStart: Sendable {
        package let attribute: Attribute
        package let animation: Animation
        package let slot: SlotID
        package let logicalEnd: Instant
        package let end: Instant
        package let isEndless: Bool
        package let location: SourceLocation?
    }

    package var entries: [Entry] = []
}
