import Raster

/// A shape that is known only once its view has been placed.
package struct ContextualShape {
    let name: String
    /// Also takes the distances from the view's edges to those of the nearest `containerShape`.
    let resolve: (Environment, EdgeInsets) -> Shape

    package init(name: String, resolve: @escaping (Environment, EdgeInsets) -> Shape) {
        self.name = name
        self.resolve = resolve
    }

    /// The container's shape, with each corner's radius less by the view's distance from that corner.
    package static var containerRelative: ContextualShape {
        ContextualShape(name: "ContainerRelativeShape") { environment, margins in
            let container = environment.values[ContainerShape.self]
            guard case .rounded(let radii, let style) = container else { return container }
            let inner = CornerRadii(
                topLeft: (radii.topLeft - max(margins.top, margins.leading)).asLength,
                topRight: (radii.topRight - max(margins.top, margins.trailing)).asLength,
                bottomRight: (radii.bottomRight - max(margins.bottom, margins.trailing)).asLength,
                bottomLeft: (radii.bottomLeft - max(margins.bottom, margins.leading)).asLength)
            return .rounded(inner, style)
        }
    }
}

private enum ContainerShape: SettingKey {
    static var defaultValue: Shape { .rectangle }
    /// The name of the container's coordinate space.
    static var space: ViewID { ViewID("\0container") }
}

extension Site {
    /// From the edges of `frame` to those of the nearest container, in the window's points.
    func containerMargins(of frame: Rect) -> EdgeInsets {
        guard let container = viewpoint.spaces[.named(ContainerShape.space)] else { return EdgeInsets() }
        let own = viewpoint.transform.bounds(of: frame)
        return EdgeInsets(
            top: own.minY - container.minY, leading: own.minX - container.minX, bottom: container.maxY - own.maxY,
            trailing: container.maxX - own.maxX)
    }
}

extension View {
    package func containerShape(_ shape: Shape) -> View {
        environment { $0.values[ContainerShape.self] = shape }.coordinateSpace(ContainerShape.space)
    }
}
