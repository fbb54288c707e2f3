import Raster
import SceneEngine

/// An alert or a confirmation dialog. Any of its buttons closes it.
package struct Dialog {
    package enum Kind: Hashable, Sendable {
        case alert, confirmation
    }

    /// The older `Alert` and `ActionSheet` have only the buttons that they are given.
    package var addsCancel = true
    private let kind: Kind
    private let title: Text?
    private let message: View
    private let actions: View
    private let close: Action

    /// - Parameter title: Nil where it is hidden.
    package init(_ kind: Kind, title: Text?, message: View, actions: View, close: @escaping Action) {
        self.kind = kind
        self.title = title
        self.message = message
        self.actions = actions
        self.close = close
    }

    package func presented(from presenter: View, isShown: Bool) -> View {
        .reading { context in
            guard kind == .confirmation, context.look.usesGlass || context.graph.window.isTablet else {
                return presenter.presenting {
                    isShown ? (ViewID(0), kind == .alert ? alert(in: $0) : actionSheet(in: $0)) : nil
                }
            }
            let column = View.vStack(spacing: 0, heading(in: context), buttons(in: context) { $0 != .cancel })
            return presenter.popover(column.frame(width: 238), isShown: isShown, close: close)
        }
    }

    private func alert(in context: Context) -> View {
        let figures = context.look.panels
        let panel = View.vStack(spacing: 0, heading(in: context), buttons(in: context) { _ in true })
            .frame(width: figures.alertWidth).withPanelGround(radius: figures.alertRadius, in: context)
        // It shrinks into place as it arrives, and only fades as it leaves.
        let pop = Transition.effect(name: "alert") { view, phase in
            let scale = phase == .willAppear ? 1.2 : 1
            return view.scaleEffect(x: scale, y: scale).opacity(phase == .identity ? 1 : 0).fillingWindow()
        }
        let centred = panel.fixedSize([.vertical]).avoidingKeyboard().filling().withSafeArea(
            context.graph.window.safeArea)
        return .list([dimming(onTap: {}), centred.fillingWindow().transition(Self.animated(pop))]).zIndex(2)
    }

    private func actionSheet(in context: Context) -> View {
        let window = context.graph.window
        let radius = context.look.panels.alertRadius
        let choices = View.vStack(spacing: 0, heading(in: context), buttons(in: context) { $0 != .cancel })
        let panels = View.vStack(
            spacing: 8, choices.withPanelGround(radius: radius, in: context),
            buttons(in: context) { $0 == .cancel }.withPanelGround(radius: radius, in: context))
        let rise = Transition.effect(name: "sheet") { view, phase in
            view.visualEffect { view, geometry in
                view.offset(Point(x: 0, y: phase == .identity ? 0 : geometry.size.height))
            }
            .filling(alignment: Alignment(.bottom)).fillingWindow()
        }
        let placed = panels.frame(width: min(window.size.width, window.size.height) - 16).fixedSize([.vertical])
            .padding(EdgeInsets(bottom: max(window.safeArea.bottom, 8)))
        return .list([dimming(onTap: close), placed.transition(Self.animated(rise))]).zIndex(2)
    }

    private static func animated(_ transition: Transition) -> Transition {
        .animated(transition, .spring(response: 0.276), isSystem: true)
    }

    private func dimming(onTap: @escaping Action) -> View {
        View.color(DynamicColor(0, alpha: 0.2, darkAlpha: 0.48)).drawnBySystem().gesture(.dismissing(onTap))
            .fillingWindow()
            .transition(Self.animated(.opacity))
    }

    private func heading(in context: Context) -> View {
        let usesGlass = context.look.usesGlass
        let isQuiet = kind == .confirmation && !usesGlass
        let lines = View.list([
            title.map { View($0).font(isQuiet ? Font(size: 13, weight: 600) : Font(.headline)) } ?? .empty,
            message.font(Font(usesGlass ? .subheadline : .footnote)),
        ])
        let insets =
            usesGlass
            ? EdgeInsets(top: 22, leading: 28.5, bottom: 10, trailing: 28.5)
            : EdgeInsets(top: isQuiet ? 14 : 19.5, leading: 16, bottom: isQuiet ? 14 : 20, trailing: 16)
        return lines.foregroundStyle([isQuiet ? .secondary : .primary])
            .environment { $0.paragraph.alignment = usesGlass ? .leading : .center }
            .withElements { elements, _ in
                .when(!elements.isEmpty) {
                    View.vStack(
                        alignment: usesGlass ? .leading : nil, spacing: usesGlass ? 9 : 4, .list(elements.map(\.view))
                    )
                    .filling([.horizontal], alignment: usesGlass ? .leading : .center).padding(insets)
                }
            }
    }

    /// The system adds "OK" where there is no button, and "Cancel" where there is no other way out.
    private func buttons(in context: Context, where isWanted: @escaping (Button.Role?) -> Bool) -> View {
        let usesGlass = context.look.usesGlass
        let all = actions.mapElements { elements, context in
            let roles = elements.compactMap { $0.traits.values[ButtonTrait.self] }.map(\.role)
            let needsCancel =
                addsCancel && !roles.contains(.cancel) && (kind == .confirmation || roles.contains(.destructive))
            let extra: View =
                needsCancel
                ? View(Button(role: .cancel, label: .text("Cancel")) {})
                : roles.isEmpty ? View(Button(label: .text("OK")) {}) : .empty
            return try (elements + extra.resolve(in: context.part(of: Dialog.self))).compactMap { element in
                guard let button = element.traits.values[ButtonTrait.self] else {
                    let insets = EdgeInsets(
                        leading: usesGlass ? 0 : 16, bottom: usesGlass ? 0 : 12, trailing: usesGlass ? 0 : 16)
                    return kind == .alert ? element.dressed(in: context) { $0.padding(insets) } : nil
                }
                var tap = Gesture.dismissing(close)
                tap.priority = .simultaneous
                return isWanted(button.role) ? element.dressed(in: context) { [tap] in $0.gesture(tap) } : nil
            }
        }
        .environment { environment in
            environment.values[ButtonStyle.self] = ButtonStyle { button in .reading { dress(button, in: $0) } }
            environment.values[LabelStyle.self] = .titleOnly
            environment.values[TextFieldStyle.self] = .roundedBorder
        }
        let layout = DialogLayout(spacing: usesGlass ? 8.5 : 0, pairs: kind == .alert)
        return View(Container("Actions", layout: layout, content: all)).padding(EdgeInsets(usesGlass ? 13.5 : 0))
    }

    private func dress(_ button: ButtonStyle.Configuration, in context: Context) -> View {
        let isCancel = button.role == .cancel
        let usual: Style = context.look.usesGlass ? isCancel ? .color(.white) : .primary : .tint
        let ink =
            !context.environment.isEnabled ? .color(.tertiaryLabel) : button.role == .destructive ? .color(.red) : usual
        let isLarge = kind == .confirmation && !context.look.usesGlass
        let label = button.label.font(
            Font(size: isLarge ? 20 : 17, weight: isCancel ? 600 : context.look.usesGlass ? 500 : 400)
        )
        .foregroundStyle([ink]).padding(horizontal: 12, vertical: 8).filling([.horizontal])
        guard !context.look.usesGlass else {
            return label.frame(heights: .init(minimum: 46.5))
                .background(isCancel ? .tint : .color(.tertiaryFill), in: .capsule(.continuous)).opacity(
                    button.isPressed ? 0.7 : 1)
        }
        // The rules lie just outside, so that the panel's clip hides those at its edges.
        let rule = View.color(.separator).drawnBySystem()
        let pixel = context.pixel
        return label.frame(heights: .init(minimum: isLarge ? 57 : 44)).background(
            .color(button.isPressed ? .fill : .clear)
        )
        .overlay(rule.frame(height: pixel).offset(Point(x: 0, y: -pixel)), alignment: Alignment(.top))
        .overlay(rule.frame(width: pixel).offset(Point(x: -pixel, y: 0)), alignment: .leading)
    }
}

/// Fields first, then buttons with the cancelling one last. Two short buttons stand side by side, that one first.
private struct DialogLayout: Layout {
    let spacing: Double
    let pairs: Bool

    func size(of children: [Node], proposal: Proposal) throws -> Size {
        let bottoms = try arrange(children, in: proposal.filled, proposal: proposal).map {
            try $0.origin.y + $0.node.size($0.proposal).height
        }
        return Size(width: proposal.filled.width, height: bottoms.max() ?? 0)
    }

    func arrange(_ children: [Node], in size: Size, proposal: Proposal) throws -> [Placement] {
        func trait(_ node: Node) -> ButtonTrait? { node.traits.values[ButtonTrait.self] }
        let cancelling = children.filter { trait($0)?.role == .cancel }
        let others = children.filter { trait($0) != nil && trait($0)?.role != .cancel }
        let half = (size.width - spacing) / 2
        let isPair =
            try pairs && cancelling.count + others.count == 2
            && (cancelling + others).allSatisfy { try $0.size(.unspecified).width <= half }
        let rows =
            children.filter { trait($0) == nil }.map { [$0] }
            + (isPair ? [cancelling + others] : (others + cancelling).map { [$0] })
        var y = 0.0
        return try rows.flatMap { row in
            let offer = Proposal(width: row.count == 2 ? half : size.width, height: nil)
            let top = exchange(&y, with: try y + spacing + (row.map { try $0.size(offer).height }.max() ?? 0))
            return row.enumerated().map {
                Placement($1, origin: Point(x: Double($0) * (half + spacing), y: top), proposal: offer)
            }
        }
    }
}
