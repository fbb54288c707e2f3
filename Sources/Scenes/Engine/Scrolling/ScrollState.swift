import Raster

/// Where a scroll view is, and where it is going.
struct ScrollState {
    /// A place that only a lazy container's guesses have located so far, and that is looked up again on the way there.
    private enum Goal {
        case view(ViewID, anchor: UnitPoint?)
        /// As shares of the limit, for the axes that have one.
        case shares([Axis: Double])
    }

    private(set) var offset: Animated<Point>
    private(set) var isUnderFinger = false
    /// The sum of the corrections that lazy containers have made to the offset.
    private(set) var drift = Point.zero
    /// The numbers of the last requests carried out: from a finger, from the scene's code, and from the system.
    private var handled: [Int?] = [nil, nil, nil]
    /// It ends with the update in which the offset has come to rest. Until then that is nil.
    private var pursuit: (goal: Goal, lastUpdate: Int?)?

    /// How far it could scroll when it was last placed.
    private var limit: Point

    private init(for node: ScrollNode) {
        let anchor = node.settings.initialAnchor
        limit = node.window.limit
        offset = Animated(Point(x: limit.x * anchor.x, y: limit.y * anchor.y))
        pursuit = (.shares([.horizontal: anchor.x, .vertical: anchor.y]), node.context.graph.store.moment.update)
    }

    /// Carries out the new requests, and remembers the result.
    static func advance(_ node: ScrollNode) throws -> ScrollState {
        let context = node.context
        var state = context.recall() ?? ScrollState(for: node)
        try state.pursue(in: node)
        var target = state.keepingToAnchor(in: node)
        let values = context.environment.values
        let requests = [node.fingerRequests.value, values[ScrollRequest.self], values[RevealRequest.self]]
        for (source, request) in requests.enumerated() {
            guard let request, request.number != state.handled[source] else { continue }
            state.handled[source] = request.number
            state.isUnderFinger = source == 0
            target = try state.begin(request.target, from: target, in: node)
            // Scrolling that is not animated stops any that is.
            if context.transaction.animation == nil { state.offset = Animated(target) }
        }
        let rest = node.clamped(target)
        // Content that a finger holds past its end goes back in the first update after the finger has lifted.
        if context.graph.touch.isDown, rest != target { context.expire(at: context.now) }
        context.move(&state.offset, to: context.graph.touch.isDown ? target : rest)
        context.remember(state)
        noteLastingScrollView(at: state.offset.model, in: context)
        return state
    }

    /// Moves the offset along with content that has moved, so that nothing on screen does.
    /// - Parameter context: One in the scroll view's slot.
    static func drift(by distance: Double, along axis: Axis, in context: Context) {
        guard var state: ScrollState = context.recall() else { return }
        var moved = state.offset.model
        moved[axis] += distance
        state.drift[axis] += distance
        state.offset.set(moved, animation: nil, at: context.now, pixel: context.pixel, springs: context.graph.springs)
        context.remember(state)
    }

    /// Its offset. If it rested at its resizing anchor, as a chat does at its last line, that is where the anchor is now.
    private mutating func keepingToAnchor(in node: ScrollNode) -> Point {
        let before = exchange(&limit, with: node.window.limit)
        var target = offset.model
        guard !node.context.graph.touch.isDown || !isUnderFinger else { return target }
        for axis in node.axes {
            let share = node.settings.resizingAnchor[axis]
            if share > 0, abs(target[axis] - before[axis] * share) < 1 { target[axis] = limit[axis] * share }
        }
        return target
    }

    func phase(in context: Context) -> ScrollPhase {
        if offset.isMoving(at: context.now) { return isUnderFinger ? .decelerating : .animating }
        return isUnderFinger && context.graph.touch.isDown ? .interacting : .idle
    }

    private mutating func begin(_ target: ScrollTarget, from current: Point, in node: ScrollNode) throws -> Point {
        let update = node.context.graph.store.moment.update
        pursuit = nil
        switch target {
        case .offset(let point):
            guard !node.context.graph.touch.isDown else { return point }
            var ends: [Axis: Double] = [:]
            for axis in node.axes {
                ends[axis] = point[axis] <= 0 ? 0 : point[axis] >= node.window.limit[axis] ? 1 : nil
            }
            pursuit = (.shares(ends), update)
            return point
        case .view(let id, let anchor):
            guard let point = try Self.locate(.view(id, anchor: anchor), from: current, in: node) else {
                return current
            }
            pursuit = (.view(id, anchor: anchor), update)
            return point
        }
    }

    private mutating func pursue(in node: ScrollNode) throws {
        let context = node.context
        let isMoving = offset.isMoving(at: context.now)
        guard node.children[0].features.contains(.estimated) else { return pursuit = nil }
        let update = context.graph.store.moment.update
        if let (goal, lastUpdate) = pursuit, isMoving || lastUpdate ?? update == update {
            pursuit = (goal, isMoving ? nil : update)
            offset.redirect(to: try Self.locate(goal, from: offset.model, in: node) ?? offset.model, at: context.now)
        } else {
            pursuit = nil
        }
        if isMoving { offset.redirect(to: node.clamped(offset.model), at: context.now) }
    }

    private static func locate(_ goal: Goal, from current: Point, in node: ScrollNode) throws -> Point? {
        var point = current
        switch goal {
        case .shares(let shares):
            for (axis, share) in shares { point[axis] = node.window.limit[axis] * share }
        case .view(let id, let anchor):
            guard let rect = try ScrollTargets(in: node).rect(of: id) else { return nil }
            let window = node.containerSize(node.proposal)
            for axis in node.axes {
                let start = rect[axis.start]
                let end = rect[axis.end] - window[axis]
                point[axis] = anchor.map { start + (end - start) * $0[axis] } ?? min(start, max(current[axis], end))
            }
        }
        return node.clamped(point)
    }

    /// Follows the scroll views that a scene starts with, so that the journal can say when one is replaced. Those in
    /// the rows of a lazy container come and go as a matter of course.
    private static func noteLastingScrollView(at offset: Point, in context: Context) {
        guard let location = context.location, !context.isLeaving, !context.environment.values[IsInLazyContainer.self]
        else { return }
        let graph = context.graph
        let known = graph.firstScrollViews[location]
        if known?.slot == context.slot || known == nil && context.now == .zero {
            graph.firstScrollViews[location] = (context.slot, offset)
        } else if let known, context.home.birth.pass == graph.store.moment.pass,
            !graph.work.facts.contains(where: { if case .scrollView(known.slot) = $0 { true } else { false } })
        {
            graph.record(.scrollReplaced(lostOffset: known.offset, location: location))
            graph.firstScrollViews[location] = (context.slot, offset)
        }
    }
}
