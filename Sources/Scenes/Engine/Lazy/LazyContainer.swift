package enum IsInLazyContainer: SettingKey {
    package static var defaultValue: Bool { false }
}

/// A lazy stack, a lazy grid or a list. Of each `ForEach` in it, it makes only the rows near the screen, and takes the
/// others to be as long as they were when last seen, or else as the average of those that it has seen.
///
/// Which rows are near is known only once the container has been placed. So it makes the rows for the stretch that it
/// last found in sight, with a margin, and asks for another pass when it finds that stretch no longer covered.
package struct LazyContainer: Primitive {
    package enum Lines {
        case stack(alignment: AlignmentGuide?, spacing: Double?)
        case grid([GridItem], alignment: AlignmentGuide?, spacing: Double?)
    }

    /// Puts a list's cell around an element. It takes the traits of the neighbours, and a context of the element's own.
    package typealias Dress = (_ element: Element, _ previous: Traits?, _ next: Traits?, Context) throws -> Element

    package let name: String
    let axis: Axis
    let lines: Lines
    /// The parts of sections that stay in sight while their section is.
    let pinned: Set<SectionRole>
    let dress: Dress?
    private let content: View

    package init(
        _ name: String, axis: Axis, lines: Lines, pinned: Set<SectionRole> = [], content: View, dress: Dress? = nil
    ) {
        self.name = name
        self.axis = axis
        self.lines = lines
        self.pinned = pinned
        self.dress = dress
        self.content = content.environment { $0.values[IsInLazyContainer.self] = true }
    }

    package func makeNode(in outer: Context) throws -> Node {
        var context = outer
        context.stackAxis = if case .stack = lines { axis } else { nil }
        var inner = context
        inner.defersRows = true
        let elements = try content.resolveIfChanged(in: inner)
        let prospect = context.recall() ?? Prospect(along: axis, in: context.graph.window)
        var walk = RowWalk(self, prospect: prospect, context: context)
        try context.graph.withContainerSize(prospect.containerSize) { try walk.cover(elements) }
        return try LazyNode(self, prospect: prospect, members: walk.finish(), content: walk.content, context: context)
    }
}
