import Raster

/// The part of the screen that content keeps to, in layout space.
package struct SafeArea {
    package var inner: Rect
    /// How far a view may reach when it ignores the safe area.
    package var outer: Rect

    /// How far `frame` can grow at each of `edges`: only an edge that touches the safe boundary does.
    package func insets(around frame: Rect, edges: Set<Edge> = Set(Edge.allCases)) -> EdgeInsets {
        var insets = EdgeInsets()
        for edge in edges {
            let outward = edge.isStart ? -1.0 : 1.0
            guard (frame[edge] - inner[edge]) * outward > -0.5 else { continue }
            insets[edge] = ((outer[edge] - frame[edge]) * outward).asLength
        }
        return insets
    }

    package func expanding(_ frame: Rect, edges: Set<Edge> = Set(Edge.allCases)) -> Rect {
        frame.outset(by: insets(around: frame, edges: edges))
    }
}

package enum CoordinateSpace: Hashable {
    case global
    case local
    case named(ViewID)
    /// The nearest scroll view.
    case scrollView
}

/// What a node inherits from its ancestors when it is placed.
package struct Site {
    /// The origin of the nearest geometry root. Leaves animate their rectangles relative to it.
    package var rootOrigin = Point.zero
    /// From layout space to the window, through the effects' model values.
    package var transform = Projection.identity
    package var safeArea: SafeArea
    /// What the window or the nearest scroll view shows.
    package var visible: Rect
    /// The grid that rectangles are rounded to, in points; nil while they are in flight.
    package var pixel: Double?
    /// The window rectangles of the coordinate spaces around this place.
    package var spaces: [CoordinateSpace: Rect] = [:]

    init(window: Window) {
        safeArea = SafeArea(inner: window.bounds.inset(by: window.safeArea), outer: window.bounds)
        visible = window.bounds
        pixel = 1 / window.scale
        spaces[.global] = window.bounds
    }

    package func snapped(_ rect: Rect) -> Rect {
        guard let pixel else { return rect }
        // Halves go up whatever their sign or rounding error, so that a rectangle keeps its size wherever it lies.
        func snap(_ value: Double) -> Double { (value / pixel + 0.500001).rounded(.down) * pixel }
        let origin = Point(x: snap(rect.minX), y: snap(rect.minY))
        return Rect(origin: origin, size: Size(width: snap(rect.maxX) - origin.x, height: snap(rect.maxY) - origin.y))
    }

    /// A frame as its node draws it.
    package func local(_ frame: Rect) -> Rect { snapped(frame).offset(by: .zero - rootOrigin) }

    /// The site inside a node that moves its content as one, and maps it by `effect` about its own origin.
    package func rooted(at frame: Rect, effect: Projection = .identity) -> Site {
        var site = self
        site.rootOrigin = snapped(frame).origin
        guard effect != .identity else { return site }
        let placed = effect.about(site.rootOrigin)
        site.transform = placed.then(transform)
        site.visible = placed.inverted()?.bounds(of: visible) ?? visible
        return site
    }
}

/// What a `GeometryReader` tells its content.
package struct Geometry: Equatable {
    package let size: Size
    package let safeAreaInsets: EdgeInsets
    private let globalFrame: Rect
    private let spaces: [CoordinateSpace: Rect]

    package init(frame: Rect, at site: Site) {
        size = frame.size
        safeAreaInsets = site.safeArea.insets(around: frame)
        globalFrame = site.transform.bounds(of: frame)
        spaces = site.spaces
    }

    /// A space that does not exist counts as the global one, as in SwiftUI.
    package func frame(in space: CoordinateSpace) -> Rect {
        space == .local
            ? Rect(origin: .zero, size: size) : globalFrame.offset(by: .zero - (spaces[space]?.origin ?? .zero))
    }

    /// A point of the window, in this view's coordinates.
    package func local(_ point: Point) -> Point { point - globalFrame.origin }

    /// The rectangle of another space, in this view's coordinates.
    package func bounds(of space: CoordinateSpace) -> Rect? { spaces[space]?.offset(by: .zero - globalFrame.origin) }
}
