import Raster
import SceneEngine

/// Closes the sheet, menu or page that a view is in.
package enum DismissAction: SettingKey {
    package static var defaultValue: Action? { nil }
}

extension Animation {
    /// UIKit's system spring, which recordings of pushes, sheets and zooms fit.
    static let screenChange = Animation.spring(response: 0.344)
    /// As recorded, a bar's titles follow their pages by a hundredth of a second.
    static let barChange = Animation.delayed(screenChange, by: 0.01)
}

extension Transaction {
    /// Screens change with an animation of their own, unless the transaction forbids any.
    mutating func animateScreenChange(with animation: Animation = .screenChange) {
        useSystemAnimation(disablesAnimations ? nil : animation)
    }
}

extension Transition {
    static func screenChange(_ inner: Transition) -> Transition { .animated(inner, .screenChange, isSystem: true) }
}

/// What the views of one screen ask to show above it.
private struct Presentations: Announced {
    var layers: [(id: ViewID, content: View, isSheet: Bool)] = []
}

/// How far a sheet has pushed back the screen that presents it, from 0 to 1.
struct Recess: Announced {
    var depth: Double?
}

enum RecessCollector: SettingKey {
    static var defaultValue: Collector<Recess>? { nil }
}

extension View {
    /// Makes this view the whole of a window.
    package func asRootScreen() -> View {
        avoidingKeyboard().hostingPresentations(isRoot: true).hostingKeyboard().hostingZooms().owningEditMode()
            .followingLayoutDirection()
    }

    /// Makes this view a screen, above which sheets, covers and menus can be shown.
    func hostingPresentations(isRoot: Bool) -> View {
        .reading { context in
            let collector = Collector<Presentations>(in: context)
            let recess = Collector<Recess>(in: context)
            let screen = reporting(to: collector).environment { $0.values[RecessCollector.self] = recess }.asOneView()
            return screen.dressed { screen, context in
                guard context.look.sheets.presenterScale < 1 else { return screen }
                let depth = try context.gathered(by: recess).depth
                return screen.transaction(value: Watched(depth == nil), { $0.animateScreenChange() }) {
                    $0.modifier(Receding(depth: depth ?? 0, isRoot: isRoot, in: context))
                }
            }
            .overlay(.reading { try Self.layers($0.gathered(by: collector), in: $0) })
        }
    }

    /// A screen shows one sheet at a time, and the next waits until that one has gone.
    private static func layers(_ wanted: Presentations, in context: Context) -> View {
        let shown = context.state("sheet", initial: ViewID?.none)
        let admitted = shown.value ?? wanted.layers.first(where: \.isSheet)?.id
        return .forEach(
            wanted.layers.compactMap { id, content, isSheet in
                guard isSheet else { return (id, content) }
                return id == admitted
                    ? (id, content.onLifetime(appear: { shown.set(id) }, disappear: { shown.set(nil) })) : nil
            })
    }

    /// Shows `layer`, if there is one, over the whole window. Its root's transition plays under the system's spring.
    func presenting(isSheet: Bool = false, _ layer: @escaping (Context) throws -> (id: ViewID, content: View)?) -> View
    {
        .reading { context in
            if let (id, content) = try layer(context), !context.isLeaving {
                let environment = context.environment.presented
                let shown = content.followingLayoutDirection().environment { $0 = environment }
                context.announce(Presentations.self) {
                    $0.layers.append((ViewID([ViewID(context.slot.number), id]), shown, isSheet))
                }
            }
            return self
        }
    }

    /// Gives `body` this view's rectangle in the window, as it is laid out, for as long as `isWanted`.
    func anchoring(while isWanted: Bool, _ body: @escaping (View, Rect?) -> View) -> View {
        .reading { context in
            let anchor = context.state("anchor", initial: Rect?.none)
            let watched = onLayoutChange(of: { isWanted ? $1.frame(in: .global) : nil }, perform: { anchor.set($1) })
            return body(watched, isWanted ? anchor.value.map(context.laidOut) : nil)
        }
    }
}

extension Environment {
    /// What a sheet or a menu inherits from the view that presents it.
    fileprivate var presented: Environment {
        var inner = self
        let fresh = Environment()
        inner.foreground = fresh.foreground
        inner.background = fresh.background
        inner.text = fresh.text
        inner.paragraph = fresh.paragraph
        inner.isEnabled = fresh.isEnabled
        inner.values[Surround.self] = .none
        inner.values[ImageScale.self] = .medium
        inner.values[IsInLazyContainer.self] = false
        inner.values[IsInTabs.self] = false
        inner.values[PageLink.self] = nil
        inner.values[SearchBar.self] = nil
        inner.report(Page.self, to: nil)
        inner.report(ScrollUnderBar.self, to: nil)
        return inner
    }
}

/// Up to iOS 18, the screen behind a tall sheet shrinks into a card of its own, on black.
private struct Receding: DrawingEffect {
    static var attribute: Attribute { .transform }

    var components: [Double]
    private let isRoot: Bool
    private let window: Window
    private let figures: Look.Sheets
    private let ground: Color

    init(depth: Double, isRoot: Bool, in context: Context) {
        components = [depth * animatableUnitScale]
        self.isRoot = isRoot
        window = context.graph.window
        figures = context.look.sheets
        ground = window.background.resolved(in: context.environment)
    }

    func paint(_ content: Node, with painter: Painter) throws -> [DisplayItem] {
        let depth = (components[0] / animatableUnitScale).clamped(to: 0...1)
        guard depth > 0 else { return try content.paint(painter) }
        let scale = 1 + (figures.presenterScale - 1) * depth
        // Either way, its top ends just above the sheet's.
        let top = isRoot ? 0 : window.sheetTop(figures)
        let drop = (window.sheetTop(figures) - figures.topGap - top) * depth
        let map = Projection(.scale(x: scale, y: scale)).about(Point(x: window.bounds.midX, y: top)).then(
            .translation(Point(x: 0, y: drop)))
        guard isRoot else { return try painter.transformed(by: map, content.paint) }
        let radius = window.cornerRadius + (figures.radius - window.cornerRadius) * depth
        let card = Outline.roundedRect(
            RoundedRect(rect: window.bounds, radii: CornerRadii(all: radius), style: .continuous))
        return try [.fill(.rect(window.bounds), .color(.black))]
            + painter.transformed(by: map) {
                try ([.fill(.rect(window.bounds), .color(ground))] + content.paint($0)).clipped(to: card)
            }
    }
}
