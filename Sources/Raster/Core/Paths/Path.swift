/// Lines and Bézier curves, in any number of subpaths. A path with a NaN or infinite point draws nothing.
public struct Path: Sendable, Hashable {
    public enum Element: Sendable, Hashable {
        case move(Point)
        case line(Point)
        case quad(Point, control: Point)
        case cubic(Point, control1: Point, control2: Point)
        case close
    }

    public var elements: [Element]

    public init(elements: [Element] = []) { self.elements = elements }

    /// Where the next segment would start; nil in an empty path.
    public var currentPoint: Point? {
        var isClosed = false
        for element in elements.reversed() {
            switch element {
            case .move(let point): return point
            case .line(let point), .quad(let point, _), .cubic(let point, _, _): if !isClosed { return point }
            case .close: isClosed = true
            }
        }
        return nil
    }

    /// The smallest rectangle around the curves; control points may lie outside it.
    public var bounds: Rect {
        if let ellipseBounds { return ellipseBounds }
        var low = Point(x: .infinity, y: .infinity)
        var high = Point(x: -.infinity, y: -.infinity)
        var isFinite = true
        func include(_ point: Point) {
            low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
            high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
        }
        func holds(_ point: Point) -> Bool {
            point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y
        }
        forEachSegment { segment in
            isFinite = isFinite && segment.isFinite
            include(segment.start)
            include(segment.end)
            // A curve stays within its control points.
            if segment.isLine || holds(segment.control1) && holds(segment.control2) { return }
            segment.turningPoints.forEach(include)
        } atBreak: { _ in
        }
        return isFinite && low.x <= high.x ? Rect(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y) : .zero
    }

    /// The rectangle around all points, control points included: quicker than `bounds`. Empty if one is not finite.
    var controlBounds: Rect {
        var low = SIMD2<Double>(repeating: .infinity)
        var high = SIMD2<Double>(repeating: -.infinity)
        var isFinite = true
        func add(_ point: Point) {
            low = SIMD2(min(low.x, point.x), min(low.y, point.y))
            high = SIMD2(max(high.x, point.x), max(high.y, point.y))
            isFinite = isFinite && point.isFinite
        }
        // A path that does not begin with a move starts at the origin.
        if case .move? = elements.first {} else { add(.zero) }
        for element in elements {
            switch element {
            case .move(let point), .line(let point): add(point)
            case .quad(let point, let control):
                add(point)
                add(control)
            case .cubic(let point, let first, let second):
                add(point)
                add(first)
                add(second)
            case .close: break
            }
        }
        return isFinite ? Rect(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y) : .zero
    }

    public mutating func move(to point: Point) { elements.append(.move(point)) }

    /// Adds a line, or starts an empty path at `point`.
    public mutating func addLine(to point: Point) { elements.append(elements.isEmpty ? .move(point) : .line(point)) }

    public mutating func addQuadCurve(to point: Point, control: Point) {
        elements.append(elements.isEmpty ? .move(point) : .quad(point, control: control))
    }

    public mutating func addCurve(to point: Point, control1: Point, control2: Point) {
        elements.append(elements.isEmpty ? .move(point) : .cubic(point, control1: control1, control2: control2))
    }

    public mutating func closeSubpath() {
        if let last = elements.last, last != .close { elements.append(.close) }
    }

    public mutating func append(_ other: Path) { elements += other.elements }

    public func applying(_ transform: Transform) -> Path {
        let map = transform.apply
        return Path(
            elements: elements.map { element in
                switch element {
                case .move(let point): .move(map(point))
                case .line(let point): .line(map(point))
                case .quad(let point, let control): .quad(map(point), control: map(control))
                case .cubic(let point, let first, let second):
                    .cubic(map(point), control1: map(first), control2: map(second))
                case .close: .close
                }
            })
    }

    /// Whether filling the path would cover `point`.
    public func contains(_ point: Point, rule: FillRule = .nonZero) -> Bool {
        let lines = flattened(tolerance: Self.defaultTolerance)
        return rule.encloses(winding: lines.reduce(0) { $0 + $1.points.winding(around: point) })
    }

    /// How far a polyline may stray from its curve, in the path's units, where the final scale is unknown.
    static let defaultTolerance = 0.002
}
