import CFontconfig
import Foundation

/// What fontconfig knows of one font, without opening it. Nothing changes it, so threads may share it.
final class InstalledFont: @unchecked Sendable {
    let path: String
    /// The face within a collection in the low 16 bits, and a variable font's named instance above them.
    let index: Int
    let postScriptName: String
    /// Names as `key(for:)` spells them.
    let families: [String]
    let faceNames: [String]
    let weight: Int
    /// What to set the `wght` axis to, if no named instance does so.
    let axisWeight: Int?
    let isItalic: Bool
    /// How far the width is from normal, in percent.
    let stretch: Int
    private let characters: OpaquePointer?

    /// The fonts that we carry, and then the system's of other families; each by path.
    static let all = list()

    private static func list() -> [InstalledFont] {
        guard let configuration = FcInitLoadConfigAndFonts() else { return [] }
        defer { FcConfigDestroy(configuration) }
        if let folder = StandInFiles.folder { FcConfigAppFontAddDir(configuration, folder + "/fonts") }
        func sorted(_ set: FcSetName) -> [InstalledFont] {
            fonts(in: FcConfigGetFonts(configuration, set)).sorted { ($0.path, $0.index) < ($1.path, $1.index) }
        }
        let carried = sorted(FcSetApplication)
        let families = Set(carried.flatMap(\.families))
        return carried + sorted(FcSetSystem).filter { families.isDisjoint(with: $0.families) }
    }

    static func all(inFileAt path: String) -> [InstalledFont] {
        guard let set = FcFontSetCreate() else { return [] }
        defer { FcFontSetDestroy(set) }
        _ = FcFreeTypeQueryAll(path, UInt32.max, nil, nil, set)
        // A variable font has every weight on its axis, whether or not it names an instance for it.
        let weights: [Int?] = [nil, 100, 200, 300, 400, 500, 600, 700, 800, 900]
        return Array(weights.map { fonts(in: set, atAxisWeight: $0) }.joined())
    }

    /// The fonts of a file, or of the files directly in a folder.
    static func all(at path: String) -> [InstalledFont] {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else { return all(inFileAt: path) }
        return names.sorted().flatMap { all(inFileAt: path + "/" + $0) }
    }

    /// Which of the system font's designs the family's name suggests.
    var design: FontDescriptor.Design {
        let family = families.first ?? ""
        if family.contains("mono") { return .monospaced }
        if family.contains("rounded") { return .rounded }
        return family.contains("newyork") || family.contains("serif") && !family.contains("sans") ? .serif : .default
    }

    /// A name without case, spaces, hyphens or underscores.
    static func key(for name: String) -> String { name.lowercased().filter { !" -_".contains($0) } }

    private static func fonts(in set: UnsafeMutablePointer<FcFontSet>?, atAxisWeight weight: Int? = nil)
        -> [InstalledFont]
    {
        guard let set = set?.pointee else { return [] }
        return UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont)).compactMap {
            InstalledFont($0, axisWeight: weight)
        }
    }

    /// Nil for bitmap-only formats. With `axisWeight`, only the entry for a variable font's whole range gives a font.
    private init?(_ pattern: OpaquePointer?, axisWeight: Int?) {
        func strings(_ property: String) -> [String] {
            var found: [String] = []
            var text: UnsafeMutablePointer<FcChar8>?
            while FcPatternGetString(pattern, property, Int32(found.count), &text) == FcResultMatch, let text {
                found.append(String(cString: text))
            }
            return found
        }
        func number(_ property: String) -> Int32? {
            var value: Int32 = 0
            return FcPatternGetInteger(pattern, property, 0, &value) == FcResultMatch ? value : nil
        }
        let fixedWeight = number(FC_WEIGHT).map { Int(FcWeightToOpenType($0)) }
        guard let path = strings(FC_FILE).first, (fixedWeight == nil) != (axisWeight == nil),
            let weight = fixedWeight ?? axisWeight,
            strings(FC_FONTFORMAT).contains(where: { $0 == "TrueType" || $0 == "CFF" })
        else { return nil }
        self.path = path
        self.weight = weight
        self.axisWeight = axisWeight
        index = Int(number(FC_INDEX) ?? 0)
        isItalic = (number(FC_SLANT) ?? FC_SLANT_ROMAN) != FC_SLANT_ROMAN
        stretch = abs(Int(number(FC_WIDTH) ?? FC_WIDTH_NORMAL) - Int(FC_WIDTH_NORMAL))
        let names = strings(FC_POSTSCRIPT_NAME) + strings(FC_FULLNAME)
        postScriptName = names.first ?? "\(strings(FC_FAMILY).first ?? "font")-\(weight)"
        // Core Text names a variable font's instance after the font's own name: "Inter-Regular_Bold".
        let instances =
            index >> 16 == 0 ? [] : strings(FC_STYLE).prefix(1).map { "\(strings(FC_FAMILY).first ?? "")Regular\($0)" }
        faceNames = (names + instances).map(Self.key)
        families = strings(FC_FAMILY).map(Self.key)
        var set: OpaquePointer?
        characters = FcPatternGetCharSet(pattern, FC_CHARSET, 0, &set) == FcResultMatch ? FcCharSetCopy(set) : nil
    }

    deinit {
        if let characters { FcCharSetDestroy(characters) }
    }

    /// Whether the font has every visible part of `character`.
    func covers(_ character: Character) -> Bool {
        character.unicodeScalars.allSatisfy {
            (characters != nil && FcCharSetHasChar(characters, $0.value) != 0)
                || $0.properties.isDefaultIgnorableCodePoint
        }
    }
}
