import Foundation
import Raster
import SceneEngine

/// The `Contents.json` of a folder in an asset catalog.
struct AssetSet: Decodable {
    struct Properties: Decodable {
        enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case renderingIntent = "template-rendering-intent"
        }

        let providesNamespace: Bool?
        let renderingIntent: String?
    }

    struct Variant: Decodable {
        let filename: String?
        let scale: String?
        let appearances: [[String: String]]?
        let color: ColorDefinition?

        var isDark: Bool { appearances?.contains { $0["value"] == "dark" } ?? false }
        var isHighContrast: Bool { appearances?.contains { $0["appearance"] == "contrast" } ?? false }
    }

    struct ColorDefinition: Decodable {
        enum CodingKeys: String, CodingKey {
            case space = "color-space"
            case components, reference
        }

        let space: String?
        let components: [String: Component]?
        /// A system colour, as in "systemRedColor".
        let reference: String?
    }

    /// Written as "0.5", as "128" or as "0x80"; old catalogs have plain numbers.
    struct Component: Decodable {
        let value: Double

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            guard let text = try? container.decode(String.self) else {
                value = try container.decode(Double.self)
                return
            }
            // Xcode writes a decimal comma in some locales.
            let digits = text.trimmingCharacters(in: .whitespaces).replacing(",", with: ".")
            guard let number = Double(digits) else {
                throw DecodingError.dataCorruptedError(in: container, debugDescription: "not a number")
            }
            value = number / (digits.contains(".") ? 1 : 255)
        }
    }

    let images: [Variant]?
    let colors: [Variant]?
    let properties: Properties?

    init?(folder: String) {
        guard let bytes = try? Files.read(Files.join(folder, "Contents.json"), limit: 1 << 20),
            let set = try? JSONDecoder().decode(AssetSet.self, from: Data(bytes))
        else { return nil }
        self = set
    }

    var color: DynamicColor? {
        func variant(dark: Bool) -> DynamicColor? {
            colors?.first { $0.isDark == dark && !$0.isHighContrast }?.color?.resolved
        }
        return variant(dark: false).map { DynamicColor(light: $0.light, dark: (variant(dark: true) ?? $0).dark) }
    }
}

extension AssetSet.ColorDefinition {
    fileprivate var resolved: DynamicColor? {
        guard let components else {
            return reference.flatMap { DynamicColor.uiKit(String($0.dropLast("Color".count))) }
        }
        func channel(_ name: String) -> Double { (components[name] ?? components["white"])?.value ?? 0 }
        let rgb: RGBSpace = space == "display-p3" ? .displayP3 : space?.contains("linear") == true ? .sRGBLinear : .sRGB
        // An alpha of "1" is opaque, not one part in 255.
        let alpha = components["alpha"].map { $0.value == 1.0 / 255 ? 1 : $0.value } ?? 1
        return DynamicColor(
            Color(rgb, red: channel("red"), green: channel("green"), blue: channel("blue"), alpha: alpha))
    }
}
