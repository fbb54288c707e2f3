import Raster
import SceneEngine

/// What a pushed page knows of those beneath it.
struct PagesBelow {
    /// The root first.
    let pages: [Page]
    let pop: Action
    /// Takes the pushed page's word on how it arrives.
    fileprivate let arrival: Collector<Arrival>
    /// Points by which a back swipe has drawn the pushed page aside.
    fileprivate let pull: StateCell<Double>
}

/// In a `NavigationView`, a pushed page with no title still has the room of a large one.
package enum KeepsRoomForTitles: SettingKey {
    package static var defaultValue: Bool { false }
}

/// One page, and those that are pushed over it.
struct PageView {
    /// The share of the width that a covered page moves, and the black that it is covered with. Both are recorded.
    static let parallax = 0.3
    private static let dimming = 0.115

    let content: View
    let path: NavigationPath
    /// How many of the path's values the pages up to this one stand for.
    var pathIndex = 0
    var below: PagesBelow?
    /// Set in a column whose links fill the next column.
    var diversion: Collector<Diversion>?
    /// In a split view that has collapsed, the columns to come. The first is pushed while this page's list has a selection.
    var laterColumns: ArraySlice<View> = []

    private struct Parts {
        let page: Collector<Page>
        let scroll: Collector<ScrollUnderBar>
        let arrival: Collector<Arrival>
        let litRow: StateCell<SlotID?>
        let pull: StateCell<Double>

        init(_ context: Context) {
            page = Collector(in: context)
            scroll = Collector(in: context)
            arrival = Collector(in: context)
            litRow = context.state("lit row", initial: nil)
            pull = context.state("back swipe", initial: 0)
        }
    }

    /// The pages, under one bar that stays where it is.
    var stack: View {
        View.reading { context in
            let bars = Collector<StackBars>(in: context)
            let row = View.reading { try $0.gathered(by: bars).view }
            return view.reporting(to: bars).overlay(
                View.zStack(alignment: Alignment(.top), row), alignment: Alignment(.top))
        }
        .restoringSafeArea()
    }

    private var inheritsLargeTitle: Bool { below?.pages.last?.hasLargeTitle ?? true }

    private var view: View {
        .reading { context in
            let parts = Parts(context)
            let link = PageLink(
                page: parts.page, inheritsLargeTitle: inheritsLargeTitle, litRow: parts.litRow, diversion: diversion)
            return View.vStack(content).filling()
                .environment { environment in
                    environment.report(Page.self, to: parts.page)
                    environment.report(ScrollUnderBar.self, to: parts.scroll)
                    environment.values[PageLink.self] = link
                    environment.values[SearchBar.self] = nil
                    if let below { environment.values[DismissAction.self] = below.pop }
                }
                .dressed { try layers($0, parts: parts, in: $1) }
        }
    }

    private func layers(_ content: View, parts: Parts, in context: Context) throws -> View {
        var page = try context.gathered(by: parts.page)
        page.hasLargeTitle = page.hasLargeTitle ?? inheritsLargeTitle
        if below != nil, context.environment.values[KeepsRoomForTitles.self] { page.title = page.title ?? "" }
        if below == nil { page.search = page.search ?? context.environment.values[SearchBar.self] }
        if let below, let source = page.zoomSource { context.announce(to: below.arrival) { $0.zoomSource = source } }
        let pages = (below?.pages ?? []) + [page]
        let fromPath = pathIndex < path.count ? try path.request(pathIndex, pages) : nil
        let wanted = try fromPath ?? page.next ?? columnRequest(for: page)
        if let diversion, let wanted { context.announce(to: diversion) { $0.request = wanted } }
        let request = diversion == nil ? wanted : nil
        context.observe(wanted == nil, initial: false) { _, isUncovered in if isUncovered { parts.litRow.set(nil) } }
        let width = context.graph.window.size.width
        var bar = NavigationBar(page: page, below: below, scroll: parts.scroll, in: context)
        bar.coverage = request == nil ? 0 : 1 - parts.pull.value / width
        bar.nextArrival = parts.arrival
        bar.retreat = (below?.pull.value ?? 0) / width
        context.announce(StackBars.self) { [bar] in $0.bars.append((ViewID(context.slot.number), bar)) }
        let screen = bar.framing(content)
        let swipe = backSwipe(isOffered: !page.hidesBackButton && page.zoomSource == nil, in: context)
        let pushed = request.map { request in
            let next = PageView(
                content: request.content, path: path, pathIndex: pathIndex + (fromPath == nil ? 0 : 1),
                below: PagesBelow(pages: pages, pop: request.pop, arrival: parts.arrival, pull: parts.pull),
                laterColumns: laterColumns.dropFirst())
            let push = Transition.arriving("navigation", as: parts.arrival, dismiss: request.pop) { view, phase in
                view.background(Self.edgeShadow(isInPlace: phase == .identity), alignment: .leading)
                    .offset(Point(x: phase == .identity ? 0 : width, y: 0))
            }
            return (id: request.id, content: next.view.transition(push))
        }
        // The page on top is made first, since how it arrives decides what this one does.
        return View.forEach(pushed.map { [$0] } ?? []).asOneView().dressed { [coverage = bar.coverage] top, context in
            let zooms = try context.gathered(by: parts.arrival).zoomSource != nil
            let shade = View.color(.black).opacity(coverage * (zooms ? 0.15 : Self.dimming)).ignoresSafeArea()
            let covered = screen.transaction(value: Watched(request == nil), { $0.animateScreenChange() }) {
                $0.modifier(Sinking(depth: zooms ? coverage : 0))
                    .background(View.color(.systemBackground).ignoresSafeArea().drawnBySystem())
                    .gesture(swipe).allowsHitTesting(request == nil)
                    .overlay(shade.allowsHitTesting(false).drawnBySystem())
                    .offset(Point(x: zooms ? 0 : -Self.parallax * width * coverage, y: 0))
            }
            return .zStack(covered, top.filling().offset(Point(x: parts.pull.value, y: 0)))
        }
    }

    /// Beside a page that is on its way. One fade plays against the other, so that it shows at neither end.
    private static func edgeShadow(isInPlace: Bool) -> View {
        let fade = GradientStop.spreading([.black.opacity(0), .black.opacity(0.2)])
        return View.shape(
            .rectangle, .gradient(fade, .linear(start: UnitPoint(x: 0, y: 0.5), end: UnitPoint(x: 1, y: 0.5)))
        ).frame(width: 9)
            .offset(Point(x: -9, y: 0)).ignoresSafeArea().allowsHitTesting(false).drawnBySystem()
            .opacity(isInPlace ? 0 : 1).opacity(isInPlace ? 1 : 0)
    }

    private func columnRequest(for page: Page) throws -> Page.Request? {
        guard let nextColumn = laterColumns.first, let selection = page.selection, try !selection.tags.get().isEmpty
        else { return nil }
        return Page.Request(id: ViewID(0), content: nextColumn) { try selection.tags.set([]) }
    }

    /// A drag from the leading edge draws the page aside, and pops it if it is let go past the middle.
    private func backSwipe(isOffered: Bool, in context: Context) -> Gesture {
        let graph = context.graph
        let size = context.graph.window.size
        var swipe = Gesture(.drag(minimumDistance: 10, axes: [.horizontal])) { event in
            guard let below else { return }
            if case .changed(let touch) = event {
                below.pull.set((context.forward * touch.translation.x).clamped(to: 0...size.width))
            }
            guard case .ended(let touch) = event else { return }
            let pops = context.forward * (touch.predictedEnd.x - touch.start.x) > size.width / 2
            try graph.withSystemAnimation(.screenChange) {
                below.pull.set(0)
                if pops { try below.pop() }
            }
        }
        swipe.priority = .high
        swipe.space = .global
        swipe.isScrolling = true
        swipe.startZone = context.laidOut(
            Rect(x: 0, y: 0, width: isOffered && below != nil ? 24 : 0, height: size.height))
        return swipe
    }
}

extension View {
    package static func navigationStack(path: NavigationPath, root: View) -> View {
        PageView(content: root, path: path).stack
    }
}
