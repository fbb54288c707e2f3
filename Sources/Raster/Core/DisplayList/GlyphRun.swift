/// Shaped glyphs of one size, placed relative to the left end of their baseline.
public struct GlyphRun: Sendable, Hashable {
    struct Placement: Hashable {
        var glyph: Glyph
        var offset: Point
    }

    let placements: [Placement]
    /// The font size: the length of an em.
    let size: Double
    /// A rectangle around the ink.
    public let bounds: Rect

    init(placements: [Placement], size: Double) {
        self.placements = placements
        self.size = size
        bounds = placements.reduce(Rect.zero) { all, placement in
            let ink = Transform.scale(x: size, y: size).bounds(of: placement.glyph.bounds)
            return all.union(ink.offsetBy(dx: placement.offset.x, dy: placement.offset.y))
        }
    }
}

/// The drawing of one glyph, in ems from its origin on the baseline, y down. Compared by identity.
final class Glyph: Sendable, Hashable {
    enum Artwork {
        case outline(Path)
        case bitmap(Image, in: Rect)
    }

    let artwork: Artwork
    let bounds: Rect

    init(_ artwork: Artwork) {
        self.artwork = artwork
        switch artwork {
        case .outline(let path): bounds = path.bounds
        case .bitmap(_, let rect): bounds = rect
        }
    }

    static func == (left: Glyph, right: Glyph) -> Bool { left === right }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
