import SceneDiagnostics

/// The colours that common symbols have of their own. They are estimates.
package enum SymbolColors {
    /// By the name without "fill".
    private static let colors: [String: DynamicColor] = [
        "heart": .red, "heart.circle": .red, "trash": .red, "trash.circle": .red, "bookmark": .red,
        "minus.circle": .red,
        "xmark.octagon": .red, "exclamationmark.octagon": .red, "exclamationmark.circle": .red, "mappin": .red,
        "mappin.circle": .red, "star": .yellow, "star.circle": .yellow, "bell": .yellow, "bolt": .yellow,
        "sun.max": .yellow, "sun.min": .yellow, "sparkles": .yellow, "exclamationmark.triangle": .yellow,
        "flag": .orange,
        "pin": .orange, "flame": .orange, "leaf": .green, "plus.circle": .green, "checkmark.circle": .green,
        "phone": .green, "folder": .blue, "info.circle": .blue, "questionmark.circle": .blue, "paperplane": .blue,
        "link": .blue, "paperclip": .blue,
    ]

    package static func knows(_ name: String) -> Bool { color(of: name) != nil }

    private static func color(of name: String) -> DynamicColor? {
        colors[name.split(separator: ".").filter { $0 != "fill" }.joined(separator: ".")]
    }

    /// One style for the whole symbol, or one for its content and one for its enclosure.
    static func styles(of name: String, hasLayers: Bool, in context: Context) -> [Style] {
        guard let color = color(of: name) else {
            context.report(
                .warning(
                    .unsupportedAPI, "the own colours of the symbol '\(name)' are not known, so it is drawn in one"))
            return [.primary]
        }
        return hasLayers && name.hasSuffix(".fill") ? [.color(.white), .color(color)] : [.color(color)]
    }
}
