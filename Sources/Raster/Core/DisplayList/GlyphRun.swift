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
    /// The longest side of any one glyph.
    let largestGlyph: Double
    let hasBitmaps: Bool

    init(placements: [Placement], size: Double) {
        self.placements = placements
        self.size = size
        bounds = placements.reduce(Rect.zero) { all, placement in
            let ink = Transform.scale(x: size, y: size).bounds(of: placement.glyph.bounds)
            return all.union(ink.offsetBy(dx: placement.offset.x, dy: placement.offset.y))
        }
        largestGlyph = placements.reduce(0) { max($0, $1.glyph.bounds.width * size, $1.glyph.bounds.height * size) }
        hasBitmaps = placements.contains { if case .bitmap = $0.glyph.artwork { true } else { false } }
    }

    /// Runs with equal bounds almost always are equal, so the glyphs need not be hashed.
    public func hash(into hasher: inout Hasher) { hasher.combine(bounds) }

    /// Each glyph as a run of its own with the same origin, where it starts, and how far it is to the next.
    package var glyphs: [(run: GlyphRun, x: Double, width: Double)] {
        zip(placements, placements.dropFirst().map(\.offset.x) + [bounds.maxX]).map { placement, end in
            (GlyphRun(placements: [placement], size: size), placement.offset.x, end - placement.offset.x)
        }
    }

    /// From a glyph's ems to the run's points.
    func transform(of placement: Placement) -> Transform {
        Transform(a: size, b: 0, c: 0, d: size, tx: placement.offset.x, ty: placement.offset.y)
    }

    /// The glyphs that have outlines.
    var path: Path {
        placements.reduce(into: Path()) { path, placement in
            if case .outline(let outline) = placement.glyph.artwork {
                path.append(outline.applying(transform(of: placement)))
            }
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
