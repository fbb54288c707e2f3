import Raster

/// Sets the captions of the pictures that we compose.
struct Lettering {
    static let paper = Color(hex: 0x17181C)
    static let ink = Color(hex: 0xF2F2F5)
    static let faintInk = Color(hex: 0x9A9DA8)
    static let accent = Color(hex: 0xFF9F0A)

    private let fonts = FontLibrary()

    /// One line, cut short at `width`. The corner is its top left, or its top right if it is `trailing`.
    func line(
        _ text: String, at corner: Point, size: Double = 12, weight: Int = 500, color: Color = ink, width: Double,
        trailing: Bool = false
    ) -> [DisplayItem] {
        let span = TextSpan(text: text, font: FontDescriptor(size: size, weight: weight))
        let layout = fonts.layout([span], TextOptions(maxWidth: width, lineLimit: 1))
        let left = corner.x - (trailing ? layout.size.width : 0)
        return layout.runs.map {
            .glyphs($0.run, origin: Point(x: left + $0.origin.x, y: corner.y + $0.origin.y), .color(color))
        }
    }
}
