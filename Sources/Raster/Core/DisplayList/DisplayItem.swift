/// Something to draw. Later versions may add cases, so a `switch` outside this package needs a `default`.
public indirect enum DisplayItem: Sendable, Hashable {
    case fill(Outline, Paint)
    case stroke(Outline, StrokeStyle, Paint)
    /// The whole image, stretched over the rectangle.
    case image(Image, in: Rect, Image.Sampling)
    /// `origin` is the left end of the baseline.
    case glyphs(GlyphRun, origin: Point, Paint)
    /// Replaces what is beneath the outline with a filtered copy of it.
    case backdrop(Outline, Backdrop)
    case group(Group)

    /// A rectangle around everything that the item draws, blurs and shadows included.
    public var bounds: Rect {
        switch self {
        case .fill(let outline, _), .backdrop(let outline, _): outline.bounds
        case .stroke(let outline, let style, _):
            Rect(enclosing: Array(outline.path.strokePolygons(style, tolerance: 0.05).joined()))
        case .image(_, let rect, _): rect
        case .glyphs(let run, let origin, _): run.bounds.offsetBy(dx: origin.x, dy: origin.y)
        case .group(let group): group.bounds
        }
    }
}

/// Frosted glass.
public struct Backdrop: Sendable, Hashable {
    /// The Gaussian's σ, in the item's units.
    public var blurRadius: Double
    public var saturation: Double
    public var opacity: Double
    /// The width of the rim in which it bends what is behind it, as a lens's edge does.
    package var refraction = 0.0
    /// For those who rearrange items to know it by. It changes no pixel.
    package var tag: Int?

    public init(blurRadius: Double, saturation: Double = 1, opacity: Double = 1) {
        self.blurRadius = blurRadius
        self.saturation = saturation
        self.opacity = opacity
    }
}

/// An effect on the pixels of a group. A radius is the Gaussian's σ, in the units of the group's items.
public enum Filter: Sendable, Hashable {
    /// An opaque blur keeps the content's bounds and does not fade towards them.
    case blur(radius: Double, opaque: Bool)
    /// The content's alpha, blurred, tinted and drawn beneath it.
    case shadow(Color, radius: Double, offset: Point)
    case colorMatrix(ColorMatrix)

    /// How far a Gaussian reaches, in σ, before it rounds to nothing in 8 bits.
    static let reach = 3.0

    func bounds(ofContent content: Rect) -> Rect {
        func spread(_ radius: Double) -> Rect {
            let margin = radius > 0 && !content.isEmpty ? -Self.reach * radius : 0
            return content.insetBy(dx: margin, dy: margin)
        }
        switch self {
        case .blur(let radius, let opaque): return opaque ? content : spread(radius)
        case .shadow(_, let radius, let offset):
            return content.union(spread(radius).offsetBy(dx: offset.x, dy: offset.y))
        case .colorMatrix: return content
        }
    }
}

/// Items drawn together. From the inside out: filter, mask, clip, transform, opacity, blend mode.
///
/// A group that only transforms or clips is not isolated: blend modes and backdrops in it see what is beneath it.
/// A backdrop that is a group's only item sees that too unless the group is `isolated`, and takes no filter.
public struct Group: Sendable, Hashable {
    public var items: [DisplayItem]
    public var transform: Projection
    /// In the space of the items.
    public var clip: Outline?
    /// Drawn in the space of the items; its alpha multiplies them.
    public var mask: [DisplayItem]?
    public var filter: Filter?
    /// Fades the items as one picture, so that they do not show through each other.
    public var opacity: Double
    public var blendMode: BlendMode
    /// Keeps blend modes and backdrops in the group from seeing what is beneath it.
    public var isolated: Bool

    public init(
        items: [DisplayItem], transform: Projection = .identity, clip: Outline? = nil, mask: [DisplayItem]? = nil,
        filter: Filter? = nil, opacity: Double = 1, blendMode: BlendMode = .normal, isolated: Bool = false
    ) {
        self.items = items
        self.transform = transform
        self.clip = clip
        self.mask = mask
        self.filter = filter
        self.opacity = opacity
        self.blendMode = blendMode
        self.isolated = isolated
    }

    var bounds: Rect {
        var bounds = items.bounds
        if let filter { bounds = filter.bounds(ofContent: bounds) }
        if let mask { bounds = bounds.intersection(mask.bounds) }
        if let clip { bounds = bounds.intersection(clip.bounds) }
        return bounds.isEmpty ? .zero : transform.bounds(of: bounds)
    }
}

extension [DisplayItem] {
    /// A rectangle around the items that have finite bounds.
    package var bounds: Rect {
        reduce(Rect.zero) { all, item in
            let bounds = item.bounds
            return bounds.isFinite ? all.union(bounds) : all
        }
    }
}
