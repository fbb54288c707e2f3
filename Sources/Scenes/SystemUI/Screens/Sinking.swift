import Raster
import SceneEngine

/// Shrinks the page that another zooms out of. Layout does not see it, so the source's place stays known.
struct Sinking: ScreenEffect {
    static var attribute: Attribute { .transform }
    /// Recorded.
    private static let leastScale = 0.915

    var components: [Double]

    /// `depth` goes from 0 to 1.
    init(depth: Double) { components = [depth * animatableUnitScale] }

    func paint(_ content: Node, in whole: Rect, with painter: Painter) throws -> [DisplayItem] {
        let depth = (components[0] / animatableUnitScale).clamped(to: 0...1)
        guard depth > 0 else { return try content.paint(painter) }
        let scale = 1 + (Self.leastScale - 1) * depth
        let map = Projection(.scale(x: scale, y: scale)).about(whole.center)
        let sunk = map.bounds(of: whole)
        let page = try painter.transformed(by: map, content.paint)
        let sides = [Edge.leading, .trailing].flatMap { Self.stretch(page, from: sunk, at: $0, toFill: whole) }
        let ends = [Edge.top, .bottom].flatMap { Self.stretch(sides + page, from: sunk, at: $0, toFill: whole) }
        return ends + sides + page
    }

    /// Draws the outermost point of `inner` out to the edge of `outer`. In the recording no margin opens round the page.
    private static func stretch(_ items: [DisplayItem], from inner: Rect, at edge: Edge, toFill outer: Rect)
        -> [DisplayItem]
    {
        let factor = abs(outer[edge] - inner[edge]) + 1
        let pivot = inner[edge] + (edge.isStart ? 1 : -1)
        var strip = outer
        strip[edge.opposite] = pivot
        let growth: Transform = edge.axis == .horizontal ? .scale(x: factor, y: 1) : .scale(x: 1, y: factor)
        return items.transformed(by: Projection(growth).about(Point(x: pivot, y: pivot))).clipped(to: .rect(strip))
    }
}
