extension Path {
    /// The length of a quarter circle's control arms, in radii.
    static let kappa = 0.552_284_749_830_793_4

    /// Starts at the top left and runs clockwise.
    public init(rect: Rect) {
        let corners = rect.corners
        self.init(elements: [.move(corners[0]), .line(corners[1]), .line(corners[2]), .line(corners[3]), .close])
    }

    /// Starts at the middle of the right side and runs clockwise.
    public init(ellipseIn rect: Rect) {
        let center = rect.center
        let right = Point(x: rect.width / 2, y: 0)
        let down = Point(x: 0, y: rect.height / 2)
        let left = right.times(-1)
        let up = down.times(-1)
        func quarter(_ from: Point, _ to: Point) -> Element {
            .cubic(
                center.plus(to), control1: center.plus(from).plus(to.times(Self.kappa)),
                control2: center.plus(to).plus(from.times(Self.kappa)))
        }
        self.init(elements: [
            .move(center.plus(right)), quarter(right, down), quarter(down, left), quarter(left, up), quarter(up, right),
            .close,
        ])
    }

    /// The rectangle, if this is the path that `init(ellipseIn:)` makes of it.
    package var ellipseBounds: Rect? {
        guard elements.count == 6, case .move(let right) = elements[0], case .cubic(let bottom, _, _) = elements[1],
            case .cubic(let left, _, _) = elements[2], case .cubic(let top, _, _) = elements[3],
            case .close = elements[5],
            left.x < right.x, top.y < bottom.y
        else { return nil }
        let rect = Rect(minX: left.x, minY: top.y, maxX: right.x, maxY: bottom.y)
        func isNear(_ point: Point, _ step: Point) -> Bool {
            abs(point.x - rect.midX - step.x) + abs(point.y - rect.midY - step.y) < 1e-9
        }
        var from = Point(x: rect.width / 2, y: 0)
        var to = Point(x: 0, y: rect.height / 2)
        guard isNear(right, from) else { return nil }
        for index in 1...4 {
            guard case .cubic(let end, let first, let second) = elements[index], isNear(end, to),
                isNear(first, from.plus(to.times(Self.kappa))), isNear(second, to.plus(from.times(Self.kappa)))
            else { return nil }
            from = exchange(&to, with: from.times(-1))
        }
        return rect
    }

    /// Starts at the middle of the right side and runs clockwise. With no radius it is `Path(rect:)`.
    public init(_ shape: RoundedRect) {
        let rect = shape.rect
        let fitted = shape.fittedRadii
        guard fitted.largest > 0 else {
            self.init(rect: rect)
            return
        }
        self.init()
        let corners = rect.corners
        let radii = [fitted.topLeft, fitted.topRight, fitted.bottomRight, fitted.bottomLeft]
        move(to: Point(x: rect.maxX, y: rect.midY))
        var heading = Point(x: 0, y: 1)
        for index in [2, 3, 0, 1] {
            let corner = Corner(tip: corners[index], back: heading.times(-1), radius: radii[index])
            let (before, after) = heading.x == 0 ? (rect.height, rect.width) : (rect.width, rect.height)
            if corner.radius == 0 {
                addLine(to: corner.tip)
            } else if shape.style == .circular {
                addCircular(corner)
            } else {
                addContinuous(corner, roomBefore: before / 2 / corner.radius, roomAfter: after / 2 / corner.radius)
            }
            heading = heading.perpendicular
        }
        closeSubpath()
    }

    /// A corner's own coordinates, in radii from its tip: back along the edge that arrives, and along the next.
    private struct Corner {
        var tip: Point
        var back: Point
        var radius: Double

        func callAsFunction(_ before: Double, _ after: Double) -> Point {
            tip.plus(back.times(before * radius)).minus(back.perpendicular.times(after * radius))
        }
    }

    private mutating func addCircular(_ corner: Corner) {
        addLine(to: corner(1, 0))
        addCurve(to: corner(0, 1), control1: corner(1 - Self.kappa, 0), control2: corner(0, 1 - Self.kappa))
    }

    private mutating func addContinuous(_ corner: Corner, roomBefore: Double, roomAfter: Double) {
        let entry = Self.continuousLead(room: roomBefore)
        let exit = Self.continuousLead(room: roomAfter)
        addLine(to: corner(entry.start, 0))
        addCurve(to: corner(0.631494, 0.074911), control1: corner(entry.first, 0), control2: corner(entry.second, 0))
        addCurve(
            to: corner(0.074911, 0.631494), control1: corner(0.372824, 0.16906), control2: corner(0.16906, 0.372824))
        addCurve(to: corner(0, exit.start), control1: corner(0, exit.second), control2: corner(0, exit.first))
    }

    /// Where a continuous corner leaves an edge of which it may use `room` radii, and its first two controls.
    private static func continuousLead(room: Double) -> (start: Double, first: Double, second: Double) {
        let start = min(room, RoundedRect.continuousReach)
        let fullness = (start - 1) / (RoundedRect.continuousReach - 1)
        return (start, 0.96 + 0.12849 * fullness, 0.82 + 0.048407 * fullness)
    }
}
