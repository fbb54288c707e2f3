/// A request for a font.
package struct FontDescriptor: Sendable, Hashable {
    package enum Design: Sendable, Hashable {
        case `default`, rounded, serif, monospaced
    }

    /// The length of an em, in points.
    package var size: Double
    /// From 100 (thin) to 900 (black).
    package var weight: Int
    package var italic: Bool
    package var design: Design
    package var monospacedDigits: Bool
    /// A family, full or PostScript name; nil for the stand-in for the system font.
    package var family: String?
    /// From one baseline to the next, in points; nil for the font's own.
    package var linePitch: Double?
    /// The factor on the widths of the system font's letters.
    package var width = 1.0

    package init(
        size: Double, weight: Int = 400, italic: Bool = false, design: Design = .default,
        monospacedDigits: Bool = false, family: String? = nil, linePitch: Double? = nil
    ) {
        self.size = size
        self.weight = weight
        self.italic = italic
        self.design = design
        self.monospacedDigits = monospacedDigits
        self.family = family
        self.linePitch = linePitch
    }

    /// The size made safe to compute with.
    var em: Double { size.clamped(to: 0...100_000) }
}

/// A font's vertical measures, in points. All but `leading` are positive.
package struct FontMetrics: Sendable, Hashable {
    package var ascent: Double
    package var descent: Double
    package var capHeight: Double
    /// The gap between one line's descent and the next one's ascent.
    package var leading: Double

    /// San Francisco's, for a size of 1. Its stand-ins are set on these, so that lines are as tall as on a phone.
    static let system = FontMetrics(ascent: 1950.0 / 2048, descent: 494.0 / 2048, capHeight: 1443.0 / 2048, leading: 0)

    /// These metrics for a size of 1, as they are for `font`.
    func scaled(to font: FontDescriptor) -> FontMetrics {
        let em = font.em
        let pitch = font.linePitch?.clamped(to: 0...1_000_000)
        return FontMetrics(
            ascent: ascent * em, descent: descent * em, capHeight: capHeight * em,
            leading: pitch.map { $0 - (ascent + descent) * em } ?? leading * em)
    }
}
