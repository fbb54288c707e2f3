import Raster

/// Places those of a lazy container's rows that are in sight, and notices when it needs others.
final class LazyNode: MembersNode {
    private struct Arrangement {
        let size: Size
        let proposal: Proposal
        let containerSize: Size?
        let lines: LineStack
        let placements: [Placement]
    }

    private let container: LazyContainer
    private let prospect: Prospect
    private let content: LazyContent
    private var arrangement: Arrangement?

    init(_ container: LazyContainer, prospect: Prospect, members: [Member], content: LazyContent, context: Context) {
        self.container = container
        self.prospect = prospect
        self.content = content
        super.init(members: members, context: context)
        if !content.runs.isEmpty { features.insert(.estimated) }
    }

    private var axis: Axis { container.axis }

    // MARK: Measuring

    override func measure(_ proposal: Proposal) throws -> Size {
        try lines(across: proposal[axis.other]).size(usualSpacing: prospect.lastSpacing)
    }

    override func arrange(in size: Size, proposal: Proposal) throws -> [Placement] {
        try arrangement(in: size, proposal: proposal).placements
    }

    override func border(at edge: Edge) -> Border {
        guard edge.axis == context.stackAxis else { return Border(shared: children.map { $0.border(at: edge) }) }
        return (edge.isStart ? children.first : children.last)?.border(at: edge) ?? .view
    }

    override var hasFixedFrame: Bool { false }

    override var intrinsicPriority: Double { 0 }

    private func lines(across: Double?) throws -> LineStack {
        var lines = LineStack(container, across: across)
        for piece in content.pieces {
            switch piece {
            case .member(let member): try lines.add(member.node)
            case .gap(let run, let rows): lines.addGap(rows, of: content.runs[run])
            }
        }
        return lines
    }

    /// A stack that was offered no width offers its rows the one that it chose.
    private func across(in size: Size, proposal: Proposal) -> Double? {
        if case .stack = container.lines { proposal[axis.other] ?? size[axis.other] } else { proposal[axis.other] }
    }

    private func arrangement(in size: Size, proposal: Proposal) throws -> Arrangement {
        let containerSize = context.graph.containerSize
        if let kept = arrangement, kept.size == size, kept.proposal == proposal, kept.containerSize == containerSize {
            return kept
        }
        let made = try answering {
            let lines = try lines(across: across(in: size, proposal: proposal))
            return Arrangement(
                size: size, proposal: proposal, containerSize: containerSize, lines: lines,
                placements: try lines.placements(in: size))
        }
        arrangement = made
        return made
    }

    // MARK: Placing

    override func placeChildren(at site: Site) throws {
        let arrangement = try arrangement(in: frame.size, proposal: proposal)
        var visible = site.viewpoint.visible.offset(by: .zero - frame.origin)
        if !context.isLeaving { visible.origin[axis] += keepUp(with: visible, lines: arrangement.lines, at: site) }
        let shown = try pinning(arrangement.placements, at: site).filter { placement in
            let row = Rect(origin: placement.origin, size: try placement.node.size(placement.proposal))
            return row.maxX >= visible.minX && row.minX <= visible.maxX && row.maxY >= visible.minY
                && row.minY <= visible.maxY
        }
        guard !container.pinned.isEmpty, site.scroller != nil else { return try placeMembers(shown, at: site) }
        try placeMembers(shown, at: site) { [container] in container.pinned.contains($0.traits.sectionRole) ? 1 : nil }
    }

    private func pinning(_ placements: [Placement], at site: Site) throws -> [Placement] {
        guard !container.pinned.isEmpty, let window = site.viewpoint.spaces[.scrollView],
            let toLayout = site.viewpoint.transform.inverted()
        else { return placements }
        var pinned = placements
        if container.pinned.contains(.header) {
            try pinHeaders(of: &pinned, to: toLayout.apply(to: window.origin)[axis] - frame.origin[axis])
        }
        if container.pinned.contains(.footer) {
            let corner = toLayout.apply(to: Point(x: window.maxX, y: window.maxY))
            try pinFooters(of: &pinned, to: corner[axis] - frame.origin[axis])
        }
        return pinned
    }

    private func pinHeaders(of placements: inout [Placement], to edge: Double) throws {
        var sectionEnd = frame.size[axis]
        for index in placements.indices.reversed() where placements[index].node.traits.sectionRole == .header {
            let header = placements[index]
            placements[index].origin[axis] = max(
                header.origin[axis], min(edge, try sectionEnd - header.node.size(header.proposal)[axis]))
            sectionEnd = header.origin[axis]
        }
    }

    private func pinFooters(of placements: inout [Placement], to edge: Double) throws {
        var sectionStart = 0.0
        for index in placements.indices where placements[index].node.traits.sectionRole == .footer {
            let footer = placements[index]
            let length = try footer.node.size(footer.proposal)[axis]
            placements[index].origin[axis] = min(footer.origin[axis], max(edge - length, sectionStart))
            sectionStart = footer.origin[axis] + length
        }
    }

    /// Has the container made again if other rows are needed, or the rows have taught it something. Returns how far
    /// the scroll view has been moved so that what was in sight stays put.
    private func keepUp(with visible: Rect, lines: LineStack, at site: Site) -> Double {
        guard !content.runs.isEmpty else { return 0 }
        let drift = site.scroller == nil ? 0 : drift(in: lines)
        let start = (visible.origin[axis] + drift).asFinite
        let stretch = start...(start + visible.size[axis].asLength.asFinite)
        let across = across(in: frame.size, proposal: proposal)
        let hasLearnt = recordRows(in: lines)
        let isCovered = !content.pieces.indices.contains { isGap($0) && overlaps(lines.span(ofPiece: $0), stretch) }
        if !hasLearnt, isCovered, drift == 0, across == prospect.across, site.containerSize == prospect.containerSize {
            return 0
        }
        var next = prospect
        next.cover(stretch)
        next.across = across
        next.containerSize = site.containerSize
        next.anchor = anchor(in: stretch, lines: lines)
        next.lastSpacing = lines.lastSpacing ?? prospect.lastSpacing
        context.remember(next, isLasting: true)
        context.graph.work.invalidate(maker)
        context.needAnotherPass()
        if drift != 0, let scroller = site.scroller {
            ScrollState.drift(by: drift, along: axis, in: context.visiting(scroller))
        }
        return drift
    }

    private func recordRows(in lines: LineStack) -> Bool {
        var hasLearnt = false
        for run in content.runs {
            var ledger = run.ledger
            guard ledger.record(lines.entries(of: run), trackLengths: lines.trackLengths) else { continue }
            run.source.context.remember(ledger, isLasting: true)
            hasLearnt = true
        }
        return hasLearnt
    }

    private func isGap(_ piece: Int) -> Bool { element(ofPiece: piece) == nil }

    private func element(ofPiece index: Int) -> SlotID? {
        if case .member(let member) = content.pieces[index] { member.element.slot } else { nil }
    }

    private func overlaps(_ span: (start: Double, length: Double), _ stretch: ClosedRange<Double>) -> Bool {
        span.start <= stretch.upperBound && span.start + span.length >= stretch.lowerBound
    }

    private func anchor(in stretch: ClosedRange<Double>, lines: LineStack) -> Prospect.Anchor? {
        // From the start on, everything in sight is where it belongs.
        guard stretch.lowerBound > 0 else { return nil }
        let update = context.graph.store.moment.update
        if let piece = content.pieces.indices.first(where: { !isGap($0) && overlaps(lines.span(ofPiece: $0), stretch) })
        {
            return Prospect.Anchor(
                element: element(ofPiece: piece), position: lines.span(ofPiece: piece).start, update: update)
        }
        return stretch.upperBound > frame.size[axis]
            ? Prospect.Anchor(element: nil, position: frame.size[axis], update: update) : nil
    }

    /// How far the anchor has moved since the pass before.
    private func drift(in lines: LineStack) -> Double {
        guard let anchor = prospect.anchor, anchor.update == context.graph.store.moment.update else { return 0 }
        let position =
            anchor.element == nil
            ? frame.size[axis]
            : content.pieces.indices.first { element(ofPiece: $0) == anchor.element }.map {
                lines.span(ofPiece: $0).start
            }
        let drift = (position ?? anchor.position) - anchor.position
        return abs(drift) > 1e-6 ? drift : 0
    }

    // MARK: Rows that are not made

    /// Where a view that has not been made would be.
    /// - Parameter looksInside: Whether to search the rows' content as well as their ids.
    func estimatedRect(of id: ViewID, proposal: Proposal, looksInside: Bool) throws -> Rect? {
        try firstResult(inGapsAt: proposal) { run, rows, _, _ in
            try run.source.find(id, in: rows, looksInside: looksInside)
        }?.rect
    }

    /// The row that would start nearest to `position`, if that lies among those that are not made.
    func estimatedRow(near position: Double, proposal: Proposal) throws -> (id: ViewID, rect: Rect)? {
        try firstResult(inGapsAt: proposal) { run, rows, span, columns in
            guard overlaps(span, position...position) else { return nil }
            let half = (run.ledger.estimate?.length ?? 0) * Double(columns) / 2
            let passed = run.ledger.count(of: rows, within: position - span.start + half, columns: columns)
            return DeferredRows.Find(row: min(rows.lowerBound + passed, rows.upperBound - 1))
        }
    }

    private func firstResult(
        inGapsAt proposal: Proposal,
        search: (LazyContent.Run, Range<Int>, _ span: (start: Double, length: Double), _ columns: Int) throws ->
            DeferredRows.Find?
    ) throws -> (id: ViewID, rect: Rect)? {
        let size = try size(proposal)
        let lines = try arrangement(in: size, proposal: proposal).lines
        for (index, piece) in content.pieces.enumerated() {
            guard case .gap(let number, let rows) = piece else { continue }
            let run = content.runs[number]
            let span = lines.span(ofPiece: index)
            guard let find = try search(run, rows, span, lines.columns) else { continue }
            // Until the ledger has an estimate, the gap's own length is all there is to go by.
            let isKnown = run.ledger.estimate != nil
            let each = span.length / Double(rows.count)
            let before =
                isKnown
                ? run.ledger.extent(of: rows.lowerBound..<find.row).length : each * Double(find.row - rows.lowerBound)
            let length = isKnown ? run.ledger.extent(of: find.row..<find.row + 1).length : each
            var rect = Rect(origin: .zero, size: size)
            rect.origin[axis] = span.start + before + length * find.start
            rect.size[axis] = length * find.length
            return (try run.source.rows.id(find.row), rect)
        }
        return nil
    }
}
