import Raster

/// One glyph of a laid-out text, ready to be drawn in place.
package struct GlyphSlice {
    /// The left end of its baseline.
    package let origin: Point
    package let width: Double
    package let ascent: Double
    package let descent: Double
    /// The names of the custom attributes on its text.
    package let marks: [String]
    package let items: [DisplayItem]
}

/// Takes over the drawing of the texts inside a view: SwiftUI's `TextRenderer`.
package enum TextRendering: SettingKey {
    /// Takes lines of runs of glyphs.
    package typealias Draw = ([[[GlyphSlice]]], CanvasState) throws -> Void

    package static var defaultValue: Draw? { nil }
}

extension TextLayout {
    /// - Parameter look: For a span, its paint, its metrics and its custom attributes.
    func slices(look: (_ span: Int) -> (paint: Paint, metrics: FontMetrics, marks: [String])) -> [[[GlyphSlice]]] {
        var lines: [[[GlyphSlice]]] = []
        var baseline = -Double.infinity
        for (run, origin, span) in runs {
            let (paint, metrics, marks) = look(span)
            if origin.y > baseline + metrics.ascent / 2 {
                lines.append([])
                baseline = origin.y
            }
            lines[lines.count - 1].append(
                run.glyphs.map { glyph, x, width in
                    GlyphSlice(
                        origin: Point(x: origin.x + x, y: origin.y), width: width, ascent: metrics.ascent,
                        descent: metrics.descent, marks: marks, items: [.glyphs(glyph, origin: origin, paint)])
                })
        }
        return lines
    }
}
