import Raster

/// What views ask of the navigation bar or tab bar around them.
package struct BarAppearance {
    package var isHidden = false
    package var background: Style?
    package var colorScheme: ColorScheme?
}

/// One page of a navigation stack. The views on it fill it in as they are resolved.
package final class Page: SettingKey {
    package enum BarPlace: Hashable, Sendable {
        case leading, principal, trailing, bottom
    }

    /// A page that a view asks to have on top.
    package struct Request {
        let id: ViewID
        let content: View
        let pop: Action

        package init(id: ViewID, content: View, pop: @escaping Action) {
            (self.id, self.content, self.pop) = (id, content, pop)
        }
    }

    package static var defaultValue: Page? { nil }

    package var title: String?
    package var hasLargeTitle: Bool?
    package var bar = BarAppearance()
    package var hidesBackButton = false
    package var items: [(place: BarPlace, content: View)] = []
    package var next: Request?
    /// The id of the `matchedTransitionSource` that this page zooms out of.
    package var zoomSource: ViewID?
    /// The window rectangles of this page's zoom sources.
    package var sourceFrames: [ViewID: Rect] = [:]
    /// Points by which the content under the bar has scrolled. It is known once that has been placed.
    var scrolled = 0.0
}

/// Pushes the pages that stand for a path's values, one after another.
package struct NavigationPath {
    let count: Int
    let request: (_ index: Int) throws -> Page.Request?

    package init(count: Int, request: @escaping (_ index: Int) throws -> Page.Request?) {
        (self.count, self.request) = (count, request)
    }
}

private struct PageView {
    let content: View
    let path: NavigationPath
    /// How many of the path's values the pages up to this one stand for.
    let pathIndex: Int
    let below: (page: Page, pop: Action)?
    let page = Page()

    var view: View {
        View.vStack(content).filling()
            .environment { values in
                values.values[Page.self] = page
                if let below { values.values[DismissAction.self] = below.pop }
            }
            .dressed(layers)
    }

    private func layers(_ content: View, in context: Context) throws -> View {
        page.hasLargeTitle = page.hasLargeTitle ?? below?.page.hasLargeTitle ?? true
        let fromPath = pathIndex < path.count ? try path.request(pathIndex) : nil
        let request = fromPath ?? page.next
        let next = request.map { request in
            PageView(
                content: request.content, path: path, pathIndex: pathIndex + (fromPath == nil ? 0 : 1),
                below: (page, request.pop))
        }
        let width = context.graph.window.size.width
        let toolbar = View.hStack(.list(page.items.filter { $0.place == .bottom }.map(\.content))).padding(
            EdgeInsets(16))
        let screen = content.safeAreaInset(edge: .top, spacing: 0, bar: NavigationBar(page: page, below: below).view)
            .safeAreaInset(
                edge: .bottom, spacing: 0, bar: .when(page.items.contains { $0.place == .bottom }) { toolbar }
            )
            .background(View.color(.systemBackground).ignoresSafeArea()).allowsHitTesting(next == nil)
        // The page on top is resolved first, since how it arrives decides what this one does.
        let top = View.forEach(
            zip([request].compactMap { $0 }, [next].compactMap { $0 }).map {
                ($0.id, $1.view.transition($1.transition(width: width)))
            })
        return top.asOneView().dressed { top, _ in
            let shift = next != nil && next?.page.zoomSource == nil ? -width / 3 : 0
            let covered = screen.transaction(value: Watched(next == nil), { $0.animateScreenChange() }) {
                $0.overlay(View.color(.black).opacity(next == nil ? 0 : 0.09).ignoresSafeArea().allowsHitTesting(false))
                    .offset(Point(x: shift, y: 0))
            }
            return .zStack(covered, top.filling())
        }
    }

    private func transition(width: Double) -> Transition {
        let effect = Transition.effect(name: "navigation") { view, phase in
            view.dressed { view, _ in
                guard let id = page.zoomSource, let below else {
                    return view.offset(Point(x: phase == .identity ? 0 : width, y: 0))
                }
                return view.visualEffect { view, geometry in
                    let (own, isAway) = (geometry.frame(in: .global), phase != .identity)
                    let source = isAway ? below.page.sourceFrames[id] ?? own : own
                    let scale = own.width > 0 ? source.width / own.width : 1
                    // The page is cropped to the source's shape as it shrinks into it.
                    let crop = isAway ? (own.height - source.height / scale) / 2 : -own.minY
                    let window = View.shape(.rounded(isAway ? 14 / scale : 0), .color(.black)).padding(
                        EdgeInsets(top: crop, bottom: crop))
                    return view.mask(window).scaleEffect(x: scale, y: scale).offset(source.center - own.center).opacity(
                        isAway ? 0 : 1)
                }
            }
        }
        return .screenChange(effect)
    }
}

extension View {
    package static func navigationStack(path: NavigationPath, root: View) -> View {
        .reading { _ in PageView(content: root, path: path, pathIndex: 0, below: nil).view.restoringSafeArea() }
    }

    /// Lets this view fill in the page that it is on. Outside a navigation stack there is none, and nothing happens.
    package func onPage(_ change: @escaping (Page, Context) throws -> Void) -> View {
        .reading { context in
            if let page = context.environment.values[Page.self], !context.isLeaving { try change(page, context) }
            return self
        }
    }

    /// A button that, in a list, fills its row and shows a chevron.
    package static func navigationLink(label: View, action: @escaping (Context) throws -> Void) -> View {
        .reading { context in
            guard context.environment.values[IsInList.self] else {
                return View(Button(label: label) { try action(context) })
            }
            let chevron = View.symbol("chevron.right").font(Font(size: 13, weight: 600)).foregroundStyle([
                .color(.tertiaryLabel)
            ])
            return View(Button(label: .hStack(label, View(Spacer()), chevron)) { try action(context) })
                .environment { $0.values[ButtonStyle.self] = .plain }
        }
    }
}
