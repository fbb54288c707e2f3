import Raster

/// The size of the nearest scroll view, which is known only during layout.
final class ContainerSize: SettingKey {
    static var defaultValue: ContainerSize? { nil }

    var size: Size?
    var wasRead = false
}

private struct ContainerRelativeFrame: ContentLayout {
    let axes: Set<Axis>
    let alignment: Alignment
    let length: (Double, Axis) throws -> Double

    func size(of content: Node, proposal: Proposal) throws -> Size {
        try frame(for: content).size(of: content, proposal: proposal)
    }

    func place(_ content: Node, in size: Size, proposal: Proposal) throws -> Placement {
        try frame(for: content).place(content, in: size, proposal: proposal)
    }

    func exposesContent(at edge: Edge) -> Bool { !axes.contains(edge.axis) }

    private func frame(for content: Node) throws -> FixedFrame {
        let (container, window) = (content.context.environment.values[ContainerSize.self], content.context.graph.window)
        container?.wasRead = true
        let size = container?.size ?? window.bounds.inset(by: window.safeArea).size
        let lengths = try Axis.allCases.filter(axes.contains).reduce(Proposal.unspecified) {
            $0.with($1, try length(size[$1], $1))
        }
        return FixedFrame(lengths: lengths, alignment: alignment)
    }
}

extension View {
    /// Sizes the view from the nearest scroll view, or else from the window less its safe area.
    package func containerRelativeFrame(
        _ axes: Set<Axis>, alignment: Alignment = .center, length: @escaping (Double, Axis) throws -> Double
    ) -> View {
        layout(ContainerRelativeFrame(axes: axes, alignment: alignment, length: length))
    }
}
