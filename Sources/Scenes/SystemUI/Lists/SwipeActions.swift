import Raster
import SceneEngine

/// What a swipe from one side of a list's row uncovers.
package struct SwipeActions {
    let buttons: View
    /// Whether a long swipe triggers the first button.
    let allowsFullSwipe: Bool

    package init(buttons: View, allowsFullSwipe: Bool) {
        self.buttons = buttons
        self.allowsFullSwipe = allowsFullSwipe
    }

    package static func delete(_ action: @escaping Action) -> SwipeActions {
        SwipeActions(
            buttons: View(Button(role: .destructive, label: .text("Delete"), action: action)), allowsFullSwipe: true)
    }
}

/// How far a row is swiped: where it rests, and what a finger adds to that.
struct SwipeState {
    let context: Context
    fileprivate let rest: StateCell<Double>
    fileprivate let pull: StateCell<Double>

    init(in context: Context) {
        self.context = context
        rest = context.state("rest", initial: 0)
        pull = context.state("pull", initial: 0)
    }

    func uncoverOneButton() { context.graph.withSystemAnimation(.control) { rest.set(-View.swipeButtonWidth) } }
}

/// The buttons of each side, as they turn out once they are resolved.
private struct Uncovered: Announced {
    var triggers: [Edge: [Action]] = [:]
}

extension View {
    fileprivate static let swipeButtonWidth = 74.0

    /// The row follows a finger sideways, and rests open or closed.
    func swipeable(_ sides: [Edge: SwipeActions], state: SwipeState) -> View {
        guard !sides.isEmpty else { return self }
        return .reading { context in
            let rest = state.rest
            let pull = state.pull
            let graph = context.graph
            let uncovered = Collector<Uncovered>(in: context)
            func side(at offset: Double) -> Edge { offset > 0 ? .leading : .trailing }
            func settle(at offset: Double, then action: Action = {}) throws {
                try graph.withSystemAnimation(.control) {
                    rest.set(offset)
                    pull.set(0)
                    try action()
                }
            }
            let drag = Gesture(.drag(minimumDistance: 10, axes: [.horizontal])) { event in
                if case .changed(let touch) = event { pull.set(touch.translation.x) }
                guard case .ended(let touch) = event else { return }
                let reached = rest.value + touch.translation.x
                let aim = rest.value + touch.predictedEnd.x - touch.start.x
                let triggers = try graph.gathered(by: uncovered).triggers[side(at: reached)] ?? []
                if sides[side(at: reached)]?.allowsFullSwipe == true, abs(reached) > 0.55 * graph.window.size.width {
                    return try settle(at: 0, then: triggers.first ?? {})
                }
                let open = Self.swipeButtonWidth * Double(triggers.count) * (reached > 0 ? 1 : -1)
                try settle(at: aim / open > 0.5 ? open : 0)
            }
            let offset = sides[side(at: rest.value + pull.value)] == nil ? 0 : rest.value + pull.value
            let strips = [Edge.leading, .trailing].map { edge in
                guard let buttons = sides[edge]?.buttons else { return View.empty }
                return buttons.asSwipeButtons(at: edge, reportingTo: uncovered) { try settle(at: 0, then: $0) }
                    .frame(width: side(at: offset) == edge ? abs(offset) : 0).clipShape(.rectangle)
                    .filling(alignment: Alignment(UnitPoint(x: edge == .leading ? 0 : 1, y: 0.5)))
            }
            return self.offset(Point(x: offset, y: 0)).background(.zStack(.list(strips))).clipShape(.rectangle).gesture(
                drag)
        }
    }

    /// The first button is the outermost.
    private func asSwipeButtons(
        at edge: Edge, reportingTo uncovered: Collector<Uncovered>, perform: @escaping (Action) throws -> Void
    )
        -> View
    {
        var style = ButtonStyle { button in
            .reading { context in
                let graph = context.graph
                func trigger() throws {
                    try button.trigger()
                    guard button.role == .destructive else { return }
                    graph.enqueue {
                        // A row that has been removed announces nothing.
                        guard try graph.gathered(by: uncovered).triggers[edge] != nil else { return }
                        graph.record(.pitfall(.destructiveSwipeKeepsRow, location: context.location))
                    }
                }
                context.announce(Uncovered.self) { $0.triggers[edge, default: []].append(trigger) }
                let fill = context.environment.tint ?? .color(button.role == .destructive ? .red : .gray)
                let ground =
                    context.look.usesGlass
                    ? View.shape(.capsule(.continuous), fill).frame(heights: .init(maximum: 44)).padding(EdgeInsets(4))
                    : .shape(.rectangle, fill)
                return button.label.font(Font(.subheadline)).foregroundStyle([.color(.white)]).fixedSize()
                    .frame(widths: .init(minimum: 0, maximum: .infinity)).filling().background(ground)
                    .clipShape(.rectangle).gesture(.tap { _ in try perform(trigger) })
            }
        }
        style.handlesTouches = true
        return environment {
            $0.values[ButtonStyle.self] = style
            $0.values[LabelStyle.self] = .iconOnly
            $0.tint = nil
            $0.report(Uncovered.self, to: uncovered)
        }
        .withElements { elements, _ in
            .hStack(spacing: 0, .list((edge == .leading ? elements : elements.reversed()).map(\.view)))
        }
    }
}
