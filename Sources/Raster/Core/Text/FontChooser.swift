/// Picks a face for a descriptor and a character. The choice depends only on which fonts are installed.
final class FontChooser {
    /// The face for a descriptor, and whether it stands in for the system font.
    struct Choice {
        var font: InstalledFont?
        var isSystem: Bool
        /// The family that was wanted and is not installed.
        var missing: String?
    }

    private static let systemFamily = "Inter"
    private static let emojiFamily = "Noto Color Emoji"
    private static let fallbackFamily = "DejaVu Sans"
    /// For Chinese, Japanese and Korean. It is named so that other such fonts, if installed, change nothing.
    private static let ideographFamily = "WenQuanYi Micro Hei"

    private lazy var installed = InstalledFont.all
    /// The user's own files of the system font.
    private var systemFonts: [InstalledFont] = []
    private var choices: [FontDescriptor: Choice] = [:]
    private var faces: [ObjectIdentifier: FontFace] = [:]

    var usedFonts: [FontLibrary.UsedFont] {
        faces.values.map { FontLibrary.UsedFont(name: $0.name, hash: $0.contentHash) }
            .sorted { ($0.name, $0.hash) < ($1.name, $1.hash) }
    }

    func register(fontFileAt path: String) -> Bool {
        let fonts = InstalledFont.all(inFileAt: path)
        installed = fonts + installed
        choices = [:]
        return !fonts.isEmpty
    }

    func useAsSystemFont(_ path: String) -> Bool {
        let fonts = InstalledFont.all(at: path)
        systemFonts += fonts
        choices = [:]
        return !fonts.isEmpty
    }

    func metrics(of font: FontDescriptor) -> FontMetrics {
        let choice = font.family == nil ? nil : choice(for: font)
        let own = choice?.isSystem == false ? choice?.font.map(open)?.metrics : nil
        return (own ?? .system).scaled(to: font)
    }

    func choice(for font: FontDescriptor) -> Choice {
        let style = FontDescriptor(
            size: 0, weight: font.weight, italic: font.italic, design: font.design, family: font.family)
        if let known = choices[style] { return known }
        let choice = choose(style)
        choices[style] = choice
        return choice
    }

    /// The face that draws `character`: the chosen one if it can. Nil if none can.
    func face(for character: Character, in font: FontDescriptor, chosen: InstalledFont?) -> FontFace? {
        if character.prefersEmoji, let emoji = nearest(in: Self.emojiFamily, to: font), emoji.covers(character) {
            return open(emoji)
        }
        if let chosen, chosen.covers(character) { return open(chosen) }
        let able = installed.filter { $0.covers(character) }
        for family in [Self.systemFamily, Self.fallbackFamily, Self.ideographFamily].map(InstalledFont.key) {
            if let found = nearest(among: able.filter { $0.families.contains(family) }, to: font) { return open(found) }
        }
        return nearest(among: able, to: font).map(open)
    }

    func open(_ font: InstalledFont) -> FontFace {
        if let known = faces[ObjectIdentifier(font)] { return known }
        let face = FontFace(font)
        faces[ObjectIdentifier(font)] = face
        return face
    }

    private func choose(_ style: FontDescriptor) -> Choice {
        if let name = style.family, let custom = customFont(named: name, style) {
            return Choice(font: custom, isSystem: false)
        }
        let ofDesign = systemFonts.filter { $0.design == style.design }
        if let own = nearest(among: ofDesign.isEmpty && style.design == .default ? systemFonts : ofDesign, to: style) {
            return Choice(font: own, isSystem: true, missing: style.family)
        }
        let family =
            switch style.design {
            case .default, .rounded: Self.systemFamily
            case .serif: "DejaVu Serif"
            case .monospaced: "DejaVu Sans Mono"
            }
        if let found = nearest(in: family, to: style) {
            return Choice(font: found, isSystem: true, missing: style.family)
        }
        let other =
            nearest(in: Self.systemFamily, to: style) ?? nearest(in: Self.fallbackFamily, to: style)
            ?? nearest(among: installed.filter { $0.covers("a") }, to: style)
        return Choice(font: other, isSystem: true, missing: style.family ?? family)
    }

    /// A face's own name picks that face, unless a weight or italics ask for one of its siblings.
    private func customFont(named name: String, _ style: FontDescriptor) -> InstalledFont? {
        if let member = nearest(in: name, to: style), member.families.first == InstalledFont.key(for: name) {
            return member
        }
        guard let face = installed.first(where: { $0.faceNames.contains(InstalledFont.key(for: name)) }) else {
            return nearest(in: name, to: style)
        }
        guard style.weight != 400 || style.italic, let family = face.families.first else { return face }
        let weight = style.weight == 400 ? face.weight : style.weight
        return nearest(in: family, to: FontDescriptor(size: 0, weight: weight, italic: style.italic || face.isItalic))
    }

    private func nearest(in family: String, to style: FontDescriptor) -> InstalledFont? {
        let key = InstalledFont.key(for: family)
        return nearest(among: installed.filter { $0.families.contains(key) }, to: style)
    }

    private func nearest(among fonts: [InstalledFont], to style: FontDescriptor) -> InstalledFont? {
        func distance(_ font: InstalledFont) -> (Int, Int, Int) {
            (font.stretch, font.isItalic == style.italic ? 0 : 1, abs(font.weight - style.weight.clamped(to: 1...1000)))
        }
        return fonts.min { distance($0) < distance($1) }
    }
}

extension Character {
    /// Whether the character is shown as a colour picture unless a font insists otherwise.
    var prefersEmoji: Bool {
        guard !isASCII, let first = unicodeScalars.first, first.properties.isEmoji else { return false }
        if unicodeScalars.contains("\u{FE0E}") { return false }
        return first.properties.isEmojiPresentation || unicodeScalars.count > 1
    }
}
