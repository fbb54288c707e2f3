/// Rasterized glyphs, shared by all threads, and the runs that are assembled from them.
final class GlyphCache: Sendable {
    /// Glyphs are placed to this fraction of a pixel in both directions and are never hinted, so they move smoothly.
    static let phases = 8

    private struct Key: Hashable {
        var glyph: Glyph
        /// From ems to pixels; its translation is the sub-pixel phase.
        var transform: Transform
    }

    private struct Stamp {
        var bounds: PixelRect
        var levels: [UInt8]
    }

    private let stamps = Locked(RecentValues<Key, Stamp>(capacity: 8 << 20))

    /// The coverage of a run's outline glyphs. `transform` takes the run's points to pixels.
    func coverage(of run: GlyphRun, transform: Transform, in bounds: PixelRect) -> Coverage {
        let levels = Scratch<UInt8>(repeating: 0, count: bounds.area)
        var key = Transform.scale(x: run.size, y: run.size).then(transform.linear).quantised
        for placement in run.placements {
            let position = transform.apply(to: placement.offset)
            let x = Self.split(position.x)
            let y = Self.split(position.y)
            key.tx = x.phase
            key.ty = y.phase
            guard
                PixelRect(around: key.bounds(of: placement.glyph.bounds)).offsetBy(dx: x.whole, dy: y.whole).intersects(
                    bounds)
            else { continue }
            let stamp = stamp(for: Key(glyph: placement.glyph, transform: key))
            let placed = stamp.bounds.offsetBy(dx: x.whole, dy: y.whole)
            let area = placed.intersection(bounds)
            stamp.levels.withStart { source in
                for row in area.minY..<area.maxY {
                    let from = source + (row - placed.minY) * placed.width + (area.minX - placed.minX)
                    let to = levels.start + (row - bounds.minY) * bounds.width + (area.minX - bounds.minX)
                    for column in 0..<area.width { to[column] &+= min(from[column], ~to[column]) }
                }
            }
        }
        var builder = Coverage.Builder(bounds: bounds)
        for row in 0..<bounds.height {
            builder.addStretch(levels.start + row * bounds.width, x: bounds.minX, count: bounds.width)
            builder.endRow()
        }
        return Coverage(builder)
    }

    /// A coordinate as whole pixels and the nearest phase.
    static func split(_ coordinate: Double) -> (whole: Int, phase: Double) {
        let steps = PixelRect.floor(coordinate * Double(phases) + 0.5 + PixelRect.slack)
        let phase = steps & (phases - 1)
        return ((steps - phase) / phases, Double(phase) / Double(phases))
    }

    private func stamp(for key: Key) -> Stamp {
        if let known = stamps.withLock({ $0[key] }) { return known }
        let bounds = PixelRect(around: key.transform.bounds(of: key.glyph.bounds))
        guard case .outline(let path) = key.glyph.artwork, !bounds.isEmpty else {
            return Stamp(bounds: .empty, levels: [])
        }
        let polygons = path.applying(key.transform).flattened(tolerance: 4 * Shape.tolerance).map(\.points)
        let stamp = Stamp(bounds: bounds, levels: Rasterizer(polygons, rule: .nonZero, bounds: bounds).levels())
        stamps.withLock { $0.insert(stamp, for: key, cost: bounds.area + 256) }
        return stamp
    }
}
