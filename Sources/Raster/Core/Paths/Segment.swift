/// A line or a cubic with both of its ends. Quadratics are raised to cubics.
struct Segment {
    var start: Point
    var control1: Point
    var control2: Point
    var end: Point
    var isLine = false

    /// Caps the work on one curve, however large it is.
    private static let mostSteps = 1024

    static func line(from start: Point, to end: Point) -> Segment {
        Segment(
            start: start, control1: start.towards(end, 1.0 / 3), control2: start.towards(end, 2.0 / 3), end: end,
            isLine: true)
    }

    var element: Path.Element { isLine ? .line(end) : .cubic(end, control1: control1, control2: control2) }
    var isFinite: Bool { start.isFinite && control1.isFinite && control2.isFinite && end.isFinite }

    func point(at t: Double) -> Point { blossom(t, t, t) }

    func part(from low: Double, to high: Double) -> Segment {
        Segment(
            start: blossom(low, low, low), control1: blossom(low, low, high), control2: blossom(low, high, high),
            end: blossom(high, high, high), isLine: isLine)
    }

    /// The number of equal steps in t whose chords stay within `tolerance` of the curve.
    func steps(tolerance: Double) -> Int {
        if isLine { return 1 }
        let first = start.minus(control1.times(2)).plus(control2).length
        let second = control1.minus(control2.times(2)).plus(end).length
        let steps = (0.75 * max(first, second) / tolerance).squareRoot()
        return Int(saturating: steps.rounded(.up)).clamped(to: 1...Self.mostSteps)
    }

    /// Where x or y turns round.
    var turningPoints: [Point] {
        let turns =
            Self.turns(start.x, control1.x, control2.x, end.x) + Self.turns(start.y, control1.y, control2.y, end.y)
        return turns.filter { $0 > 0 && $0 < 1 }.map(point)
    }

    /// The roots of the derivative. The form is stable when the leading coefficient vanishes.
    private static func turns(_ p0: Double, _ p1: Double, _ p2: Double, _ p3: Double) -> [Double] {
        let a = p3 - 3 * p2 + 3 * p1 - p0
        let b = p2 - 2 * p1 + p0
        let c = p1 - p0
        let root = (b * b - a * c).squareRoot()
        let q = -(b + (b < 0 ? -root : root))
        return [q / a, c / q]
    }

    private func blossom(_ t1: Double, _ t2: Double, _ t3: Double) -> Point {
        let a = start.towards(control1, t1)
        let b = control1.towards(control2, t1)
        let c = control2.towards(end, t1)
        return a.towards(b, t2).towards(b.towards(c, t2), t3)
    }
}

/// Connected segments. A closed one includes the line back to its start.
struct Subpath {
    var start: Point
    var segments: [Segment] = []
    var isClosed = false
}

/// A flattened subpath.
struct Polyline {
    var points: [Point]
    var isClosed: Bool
    /// For each point, whether it is the end of a segment and not merely a step along a curve.
    var isCorner: [Bool]
}

extension Path {
    /// Visits the segments in order. `atBreak` follows the last of each subpath, and may also come where there is none.
    @inline(__always) func forEachSegment(_ visit: (Segment) -> Void, atBreak: (_ isClosed: Bool) -> Void) {
        var start = Point.zero
        var pen = start
        for element in elements {
            switch element {
            case .move(let point):
                atBreak(false)
                start = point
                pen = point
            case .line(let point):
                visit(.line(from: pen, to: point))
                pen = point
            case .quad(let point, let control):
                let first = pen.towards(control, 2.0 / 3)
                let second = point.towards(control, 2.0 / 3)
                visit(Segment(start: pen, control1: first, control2: second, end: point))
                pen = point
            case .cubic(let point, let first, let second):
                visit(Segment(start: pen, control1: first, control2: second, end: point))
                pen = point
            case .close:
                if pen != start { visit(.line(from: pen, to: start)) }
                atBreak(true)
                pen = start
            }
        }
        atBreak(false)
    }

    /// The subpaths that have a segment; none if a point is not finite.
    var subpaths: [Subpath] {
        var finished: [Subpath] = []
        var segments: [Segment] = []
        forEachSegment {
            segments.append($0)
        } atBreak: { isClosed in
            guard let start = segments.first?.start else { return }
            finished.append(Subpath(start: start, segments: exchange(&segments, with: []), isClosed: isClosed))
        }
        return finished.allSatisfy { $0.segments.allSatisfy(\.isFinite) } ? finished : []
    }

    func flattened(tolerance: Double) -> [Polyline] {
        subpaths.map { subpath in
            var line = Polyline(points: [subpath.start], isClosed: subpath.isClosed, isCorner: [true])
            let counts = subpath.segments.map { $0.steps(tolerance: tolerance) }
            line.points.reserveCapacity(counts.reduce(1, +))
            line.isCorner.reserveCapacity(line.points.capacity)
            for (segment, steps) in zip(subpath.segments, counts) {
                for step in 1...steps {
                    line.points.append(step == steps ? segment.end : segment.point(at: Double(step) / Double(steps)))
                    line.isCorner.append(step == steps)
                }
            }
            return line
        }
    }
}
