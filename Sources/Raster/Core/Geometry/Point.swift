/// A position or an offset. The y axis points down.
public struct Point: Sendable, Hashable {
    public var x: Double
    public var y: Double

    public static let zero = Point(x: 0, y: 0)

    public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    var isFinite: Bool { x.isFinite && y.isFinite }
    var length: Double { (x * x + y * y).squareRoot() }

    /// This vector turned a quarter turn, from +x towards +y.
    var perpendicular: Point { Point(x: -y, y: x) }

    func plus(_ other: Point) -> Point { Point(x: x + other.x, y: y + other.y) }
    func minus(_ other: Point) -> Point { Point(x: x - other.x, y: y - other.y) }
    func times(_ factor: Double) -> Point { Point(x: x * factor, y: y * factor) }
    func dot(_ other: Point) -> Double { x * other.x + y * other.y }
    func cross(_ other: Point) -> Double { x * other.y - y * other.x }
    func towards(_ other: Point, _ fraction: Double) -> Point { plus(other.minus(self).times(fraction)) }
}

/// A width and a height.
public struct Size: Sendable, Hashable {
    public var width: Double
    public var height: Double

    public static let zero = Size(width: 0, height: 0)

    public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }
}
