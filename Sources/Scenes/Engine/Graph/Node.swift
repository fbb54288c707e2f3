import Raster

/// One element, or one modifier on it, for the length of one update: it is measured, placed, and then painted at any
/// number of moments. As it stands a node passes everything on to its first child.
package class Node {
    package let context: Context
    package var children: [Node]
    /// For the outermost node of an element, what the element tells its container.
    package internal(set) var traits = Traits()
    /// In layout space: the window's coordinates before any effect or scrolling.
    package private(set) var frame = Rect.zero
    package private(set) var proposal = Proposal.unspecified
    /// Whether an `alignmentGuide` is set here or beneath.
    var hasExplicitGuides: Bool
    private var sizes: [(proposal: Proposal, size: Size)] = []
    private var presentedFrame: Animated<Rect>?

    init(context: Context, children: [Node] = []) {
        self.context = context
        self.children = children
        self.hasExplicitGuides = children.contains { $0.hasExplicitGuides }
    }

    // MARK: Layout

    package func measure(_ proposal: Proposal) throws -> Size { try children.first?.size(proposal) ?? .zero }

    /// Where the children go, relative to this node's origin, given the size that it chose.
    package func arrange(in size: Size, proposal: Proposal) throws -> [Placement] {
        children.map { Placement($0, origin: .zero, proposal: proposal) }
    }

    package func placeChildren(at site: Site) throws {
        for placement in try arrange(in: frame.size, proposal: proposal) {
            try placement.node.place(origin: frame.origin + placement.origin, proposal: placement.proposal, at: site)
        }
    }

    /// The position of an alignment guide, if this node or one beneath it sets it.
    package func explicitGuide(_ guide: AlignmentGuide, _ proposal: Proposal) throws -> Double? {
        guard hasExplicitGuides || guide.isBaseline else { return nil }
        let values = try arrange(in: size(proposal), proposal: proposal).compactMap { placement in
            try placement.node.explicitGuide(guide, placement.proposal).map { $0 + placement.origin[guide.axis] }
        }
        return guide.combine(values)
    }

    /// What borders this edge, which decides the default gap beside it.
    package func border(at edge: Edge) -> Border { children.first?.border(at: edge) ?? .view }

    /// Whether a `frame` with both sides given decides this node's size.
    var hasFixedFrame: Bool { children.first?.hasFixedFrame ?? false }

    package var intrinsicPriority: Double { children.first?.intrinsicPriority ?? 0 }

    package final var layoutPriority: Double { traits.layoutPriority ?? intrinsicPriority }

    package final func size(_ proposal: Proposal) throws -> Size {
        for entry in sizes where entry.proposal == proposal { return entry.size }
        let measured = try measure(proposal)
        let size = Size(width: measured.width.asLength, height: measured.height.asLength)
        sizes.append((proposal, size))
        return size
    }

    final func forgetSizes() {
        sizes = []
        for child in children { child.forgetSizes() }
    }

    package final func guide(_ guide: AlignmentGuide, _ proposal: Proposal) throws -> Double {
        let value = try explicitGuide(guide, proposal) ?? guide.defaultValue(in: Dimensions(self, proposal))
        return value.isFinite ? value : 0
    }

    package final func place(origin: Point, proposal: Proposal, at site: Site) throws {
        let size = try size(proposal)
        self.proposal = proposal
        frame = Rect(
            x: origin.x.asFinite, y: origin.y.asFinite, width: size.width.asFinite, height: size.height.asFinite)
        try placeChildren(at: site)
    }

    /// Proposes the size of `bounds` and aligns this node in it.
    package final func place(in bounds: Rect, alignment: Alignment, at site: Site) throws {
        let placement = try Placement(self, alignedIn: bounds.size, alignment, proposal: Proposal(bounds.size))
        try place(origin: bounds.origin + placement.origin, proposal: placement.proposal, at: site)
    }

    // MARK: Painting

    /// For nodes that draw, clip or transform: animates this node's own rectangle to its place.
    package final func animateFrame(at site: Site) { presentedFrame = context.animate(to: site.local(frame)) }

    /// The rectangle as drawn at `time`, in the coordinates of the nearest geometry root.
    package final func rect(at time: Instant) -> Rect { presentedFrame?.value(at: time) ?? .zero }

    final var frameMotion: Motion? { presentedFrame?.motion }

    package func paint(_ painter: Painter) throws -> [DisplayItem] {
        children.count == 1 ? try children[0].paint(painter) : try children.flatMap { try $0.paint(painter) }
    }
}

extension Double {
    /// NaN and negative lengths count as zero.
    package var asLength: Double { self > 0 ? self : 0 }

    /// NaN counts as zero, and infinity as a distance far off any screen.
    package var asFinite: Double { isNaN ? 0 : clamped(to: -1e9...1e9) }
}
