import Raster

/// What a swipe from one side of a list's row uncovers.
package struct SwipeActions {
    let buttons: View
    /// Whether a long swipe triggers the first button.
    let allowsFullSwipe: Bool

    package init(buttons: View, allowsFullSwipe: Bool) {
        (self.buttons, self.allowsFullSwipe) = (buttons, allowsFullSwipe)
    }

    package static func delete(_ action: @escaping Action) -> SwipeActions {
        SwipeActions(
            buttons: View(Button(role: .destructive, label: .text("Delete"), action: action)), allowsFullSwipe: true)
    }
}

/// The buttons of one side, as they turn out once they are resolved.
private final class Uncovered {
    var triggers: [Action] = []
}

extension View {
    private static let swipeButtonWidth = 74.0

    /// The row follows a finger sideways, and rests open or closed.
    func swipeable(_ sides: [Edge: SwipeActions]) -> View {
        guard !sides.isEmpty else { return self }
        return .reading { context in
            let (rest, pull) = (context.state("rest", initial: 0.0), context.state("pull", initial: 0.0))
            let (graph, uncovered) = (context.graph, [Edge.leading: Uncovered(), .trailing: Uncovered()])
            func side(at offset: Double) -> Edge { offset > 0 ? .leading : .trailing }
            func settle(at offset: Double, then action: Action = {}) throws {
                try graph.withAnimation(.control) {
                    (_, _) = (rest.set(offset), pull.set(0))
                    try action()
                }
            }
            let drag = Gesture(.drag(minimumDistance: 10, axes: [.horizontal])) { event in
                if case .changed(let touch) = event { pull.set(touch.translation.x) }
                guard case .ended(let touch) = event else { return }
                let (reached, aim) = (
                    rest.value + touch.translation.x, rest.value + touch.predictedEnd.x - touch.start.x
                )
                let triggers = uncovered[side(at: reached)]?.triggers ?? []
                if sides[side(at: reached)]?.allowsFullSwipe == true, abs(reached) > 0.55 * graph.window.size.width {
                    return try settle(at: 0, then: triggers.first ?? {})
                }
                let open = Self.swipeButtonWidth * Double(triggers.count) * (reached > 0 ? 1 : -1)
                try settle(at: aim / open > 0.5 ? open : 0)
            }
            let offset = sides[side(at: rest.value + pull.value)] == nil ? 0 : rest.value + pull.value
            let strips = [Edge.leading, .trailing].map { edge in
                guard let buttons = sides[edge]?.buttons, let found = uncovered[edge] else { return View.empty }
                return buttons.asSwipeButtons(at: edge, noting: found) { try settle(at: 0, then: $0) }
                    .frame(width: side(at: offset) == edge ? abs(offset) : 0).clipShape(.rectangle)
                    .filling(alignment: Alignment(UnitPoint(x: edge == .leading ? 0 : 1, y: 0.5)))
            }
            return self.offset(Point(x: offset, y: 0)).background(.zStack(.list(strips))).clipShape(.rectangle).gesture(
                drag)
        }
    }

    /// The first button is the outermost.
    private func asSwipeButtons(at edge: Edge, noting found: Uncovered, perform: @escaping (Action) throws -> Void)
        -> View
    {
        var style = ButtonStyle { button in
            found.triggers.append(button.trigger)
            return .reading { context in
                let fill = context.environment.tint ?? .color(button.role == .destructive ? .red : .gray)
                return button.label.font(Font(.subheadline)).foregroundStyle([.color(.white)]).fixedSize()
                    .frame(widths: .init(minimum: 0, maximum: .infinity)).filling().background(.shape(.rectangle, fill))
                    .clipShape(.rectangle).gesture(.tap { _ in try perform(button.trigger) })
            }
        }
        style.handlesTouches = true
        return environment {
            ($0.values[ButtonStyle.self], $0.values[LabelStyle.self], $0.tint) = (style, .iconOnly, nil)
        }
        .withElements { elements, _ in
            .hStack(spacing: 0, .list((edge == .leading ? elements : elements.reversed()).map(\.view)))
        }
    }
}
