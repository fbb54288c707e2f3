/// The pen that draws along a path.
public struct StrokeStyle: Sendable, Hashable {
    public enum Cap: Sendable, Hashable {
        case butt, round, square
    }

    public enum Join: Sendable, Hashable {
        case miter, round, bevel
    }

    public var lineWidth: Double
    public var cap: Cap
    public var join: Join
    /// A miter longer than this many line widths becomes a bevel.
    public var miterLimit: Double
    /// Lengths drawn and skipped in turn. Empty for a solid line.
    public var dash: [Double]
    /// How far into `dash` each subpath starts.
    public var dashPhase: Double

    public init(
        lineWidth: Double = 1, cap: Cap = .butt, join: Join = .miter, miterLimit: Double = 10,
        dash: [Double] = [], dashPhase: Double = 0
    ) {
        self.lineWidth = lineWidth
        self.cap = cap
        self.join = join
        self.miterLimit = miterLimit
        self.dash = dash
        self.dashPhase = dashPhase
    }
}
