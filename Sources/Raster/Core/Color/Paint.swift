/// Colours along a line from 0 to 1, mixed in premultiplied Oklab. The end colours continue beyond the ends.
public struct Gradient: Sendable, Hashable {
    public struct Stop: Sendable, Hashable {
        public var color: Color
        public var location: Double

        public init(color: Color, location: Double) {
            self.color = color
            self.location = location
        }
    }

    /// In any order. Two stops at one location make a hard edge.
    public var stops: [Stop]

    public init(stops: [Stop]) { self.stops = stops }

    /// Spaces the colours evenly.
    public init(colors: [Color]) {
        let last = Double(max(colors.count - 1, 1))
        stops = colors.enumerated().map { Stop(color: $1, location: Double($0) / last) }
    }
}

/// What fills an outline. Positions are in the space of the item that is painted.
public enum Paint: Sendable, Hashable {
    case color(Color)
    case linear(Gradient, start: Point, end: Point)
    case radial(Gradient, center: Point, startRadius: Double, endRadius: Double)
    /// `start` and `end` are radii as fractions of `size`.
    case elliptical(Gradient, center: Point, size: Size, start: Double, end: Double)
    /// Angles are radians, clockwise on screen from +x. Equal angles mean one whole turn.
    case angular(Gradient, center: Point, startAngle: Double, endAngle: Double)
}
