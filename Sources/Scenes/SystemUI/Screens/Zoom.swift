import Foundation
import Raster
import SceneEngine

/// How a page or a sheet asks to arrive.
struct Arrival: Announced {
    var zoomSource: MatchedGeometry.Key?
    /// What the zoom ends as, in a view that fills the window. Nil for the whole page.
    var card: (rect: Rect, radius: Double)?
    /// Whether it only fades, as a popover does.
    var fades = false
}

private struct ZoomSources: Announced {
    /// Each with its rectangle in the window.
    var all: [MatchedGeometry.Key: (frame: Rect, view: View)] = [:]
}

private struct ZoomRegistry: SettingKey, Equatable {
    let sources: Collector<ZoomSources>
    /// The sources that have turned into pages, and whose places are empty.
    let lifted: StateCell<Set<MatchedGeometry.Key>>

    static var defaultValue: ZoomRegistry? { nil }

    static func == (a: ZoomRegistry, b: ZoomRegistry) -> Bool { a.sources == b.sources }
}

extension Transition {
    /// Plays `usual` under the system's spring, unless the view has asked for something else.
    static func arriving(
        _ name: String, as collector: Collector<Arrival>, dismiss: @escaping Action,
        usual: @escaping (View, Phase) -> View
    ) -> Transition {
        let effect = Transition.effect(name: name) { view, phase in
            view.dressed { view, context in
                // A view that is leaving announces nothing, and goes the way that it came.
                let arrival = try context.isLeaving ? context.recall() ?? Arrival() : context.gathered(by: collector)
                context.remember(arrival)
                guard let key = arrival.zoomSource, let registry = context.environment.values[ZoomRegistry.self] else {
                    return arrival.fades ? view.opacity(phase == .identity ? 1 : 0) : usual(view, phase)
                }
                let zoom = Zoom(
                    key: key, registry: registry, card: arrival.card, isOpen: phase == .identity, dismiss: dismiss)
                return view.visualEffect { view, geometry in .reading { try zoom.apply(to: view, at: geometry, in: $0) }
                }
            }
        }
        return .screenChange(effect)
    }
}

/// The source lifts and grows into the page, pinned to its top. It fades out as the page fades in under it.
private struct Zoom {
    /// Progress is animated as this many points, so that the spring ends when a position's would.
    private static let span = 100.0

    let key: MatchedGeometry.Key
    let registry: ZoomRegistry
    let card: (rect: Rect, radius: Double)?
    let isOpen: Bool
    let dismiss: Action

    func apply(to page: View, at geometry: Geometry, in context: Context) throws -> View {
        let pull = context.state("pull", initial: Point.zero)
        let whole = card?.rect ?? Rect(origin: .zero, size: geometry.size).outset(by: geometry.safeAreaInsets)
        let source = try context.gathered(by: registry.sources).all[key]
        let origin = context.laidOut(geometry.frame(in: .global)).origin
        // With no source in sight, it grows from the middle.
        let start =
            source.map { context.laidOut($0.frame).offset(by: .zero - origin) }
            ?? whole.insetBy(dx: whole.width / 4, dy: whole.height / 4)
        let endRadius = card?.radius ?? context.graph.window.cornerRadius
        let zoomed = View.animating([isOpen ? Self.span : 0, pull.value.x, pull.value.y]) { values in
            let progress = values[0] / Self.span
            let drag = Point(x: values[1], y: values[2])
            let shrink = 0.2 * min(1, [drag.x, drag.y].magnitude / 400)
            let end = whole.insetBy(dx: shrink * whole.width, dy: shrink * whole.height).offset(
                by: Point(x: drag.x / 2, y: drag.y / 2))
            let rect = Self.rect(from: start, to: end, at: progress)
            let isAtRest = rect == whole || progress == 1 && drag == .zero
            let scale = max(rect.width / max(whole.width, 1), 1e-3)
            let radius = isAtRest ? 0 : (8 + (endRadius - 8) * progress * progress) / scale
            let window = Rect(origin: whole.origin, size: Size(width: whole.width, height: rect.height / scale))
            let growth = whole.width / max(start.width, 1)
            let opacities = Self.opacities(at: progress)
            let lifted = View.when(opacities.source > 0) {
                (source?.view ?? .empty).frame(width: start.width, height: start.height).compositingGroup()
                    .opacity(opacities.source).scaleEffect(x: growth, y: growth, anchor: .topLeading)
                    .offset(whole.origin).allowsHitTesting(false)
            }
            let outline = Outline.roundedRect(
                RoundedRect(rect: window, radii: CornerRadii(all: radius), style: .continuous))
            let shadow = View.when(!isAtRest) {
                let height = progress.clamped(to: 0...1)
                return Self.shadow(
                    around: window, radius: radius, opacity: 0.4 * height, blur: (4 + 40 * height * height) / scale)
            }
            return page.compositingGroup().opacity(opacities.page).overlay(lifted, alignment: .topLeading)
                .clipShape(isAtRest ? .inset(.rectangle, by: -1e4) : .path(outline.path))
                .background(shadow, alignment: .topLeading)
                .scaleEffect(x: scale, y: scale, anchor: .topLeading)
                .offset(rect.origin - Point(x: whole.minX * scale, y: whole.minY * scale))
                .transaction { $0.animation = nil }
        }
        let lifted = registry.lifted
        return zoomed.gesture(dismissal(pull: pull, in: context))
            .onLifetime(
                appear: { lifted.set(lifted.value.union([key])) },
                disappear: { lifted.set(lifted.value.subtracting([key])) })
    }

    /// Fitted to a recording, as the shadow's figures are.
    private static func opacities(at progress: Double) -> (page: Double, source: Double) {
        (1 - pow((1 - progress / 0.7).clamped(to: 0...1), 1.7), ((0.62 - progress) / 0.52).clamped(to: 0...1))
    }

    /// None of it shows through the card.
    private static func shadow(around card: Rect, radius: Double, opacity: Double, blur: Double) -> View {
        let box = Rect(origin: .zero, size: card.size)
        let hole = Outline.roundedRect(RoundedRect(rect: box, radii: CornerRadii(all: radius), style: .continuous))
        var surround = Outline.rect(box.insetBy(dx: -4 * blur, dy: -4 * blur)).path
        surround.elements += hole.path.elements
        return View.shape(.rounded(radius), .color(.black.opacity(opacity))).blur(radius: blur)
            .offset(Point(x: 0, y: blur / 8)).clipShape(.evenOdd(.path(surround))).frame(
                width: card.width, height: card.height
            ).offset(card.origin)
            .allowsHitTesting(false).drawnBySystem()
    }

    /// The centre, the width and the aspect ratio follow the spring, so the height lags behind.
    private static func rect(from start: Rect, to end: Rect, at progress: Double) -> Rect {
        guard progress != 1 else { return end }
        func mixed(_ part: (Rect) -> Double) -> Double { part(start) + (part(end) - part(start)) * progress }
        let width = mixed(\.width).asLength
        let height = (width * mixed { $0.height / max($0.width, 1) }).asLength
        return Rect(x: mixed(\.midX) - width / 2, y: mixed(\.midY) - height / 2, width: width, height: height)
    }

    /// A drag down or towards the trailing edge shrinks the page, and sends it back into its source.
    private func dismissal(pull: StateCell<Point>, in context: Context) -> Gesture {
        func distance(_ way: Point) -> Point { Point(x: max(0, context.forward * way.x), y: max(0, way.y)) }
        var drag = Gesture(.drag(minimumDistance: 10)) { event in
            if case .changed(let touch) = event { pull.set(distance(touch.translation)) }
            guard case .ended(let touch) = event else { return }
            let aim = distance(touch.predictedEnd - touch.start)
            if max(aim.x, aim.y) > 120 { return try dismiss() }
            context.graph.withSystemAnimation(.screenChange) { pull.set(.zero) }
        }
        drag.space = .global
        drag.isScrolling = true
        drag.takesPullDown = true
        return drag
    }
}

extension View {
    /// Lets the pages and sheets in this window find the views that they zoom out of.
    func hostingZooms() -> View {
        .reading { context in
            let registry = ZoomRegistry(sources: Collector(in: context), lifted: context.state("lifted", initial: []))
            return environment { $0.values[ZoomRegistry.self] = registry }
        }
    }

    package func zoomSource(_ key: MatchedGeometry.Key) -> View {
        .reading { context in
            guard let registry = context.environment.values[ZoomRegistry.self] else { return self }
            let copy = environment { [own = context.environment] in $0 = own }.drawnBySystem()
            return unanimated { $0.opacity(registry.lifted.value.contains(key) ? 0 : 1) }.onPlacement { node, site in
                let frame = Geometry(frame: node.frame, at: site).frame(in: .global)
                node.context.announce(to: registry.sources) { $0.all[key] = (frame, copy) }
            }
        }
    }

    /// For the page that this view is on, or else for its sheet.
    package func zooming(from key: MatchedGeometry.Key?) -> View {
        .reading { context in
            context.environment.values[PageLink.self] == nil
                ? announcing(SheetSettings.self) { $0.zoomSource = key } : onPage { $0.zoomSource = key }
        }
    }
}
