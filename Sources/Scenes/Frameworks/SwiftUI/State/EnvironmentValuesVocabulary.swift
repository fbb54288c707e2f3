import SceneEngine
import SceneRuntime
import SceneSystemUI

/// The older names of the Dynamic Type sizes, in the same order.
private enum SizeCategory: Int, HostType, CaseIterable {
    static let typeName = "ContentSizeCategory"

    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge
}

extension Environment {
    fileprivate var sizeCategory: SizeCategory {
        get { SizeCategory(rawValue: dynamicTypeSize.rawValue) ?? .large }
        set { dynamicTypeSize = DynamicTypeSize(rawValue: newValue.rawValue) ?? .large }
    }
}

extension Vocabulary {
    /// The entries of `EnvironmentValues` that a modifier of the same name sets.
    func declareSettingValues() {
        property("EnvironmentValues.colorScheme: ColorScheme", \Environment.colorScheme)
        property("EnvironmentValues.dynamicTypeSize: DynamicTypeSize", \Environment.dynamicTypeSize)
        property("EnvironmentValues.accessibilityReduceMotion: Bool", \Environment.reduceMotion)
        property("EnvironmentValues.isEnabled: Bool", \Environment.isEnabled)
        enumeration(SizeCategory.self)
        property("EnvironmentValues.sizeCategory: ContentSizeCategory", \Environment.sizeCategory)
        property("ContentSizeCategory.isAccessibilityCategory: Bool") {
            try $0.receiver(as: SizeCategory.self).rawValue > DynamicTypeSize.xxxLarge.rawValue
        }
        infix("<(a: ContentSizeCategory, b: ContentSizeCategory) -> Bool") {
            try $0["a", as: SizeCategory.self].rawValue < $0["b", as: SizeCategory.self].rawValue
        }
        property("EnvironmentValues.allowsTightening: Bool", \Environment.paragraph.allowsTightening)
        setting("flipsForRightToLeftLayoutDirection(_ flips: Bool)", \.values[SettingName(FlipsWithLayout.self)])
        enumeration(SizeClass.self)
        property("EnvironmentValues.horizontalSizeClass: UserInterfaceSizeClass?", \Environment.sizeClasses.horizontal)
        property("EnvironmentValues.verticalSizeClass: UserInterfaceSizeClass?", \Environment.sizeClasses.vertical)
        enumeration(LayoutDirection.self)
        property("EnvironmentValues.layoutDirection: LayoutDirection", \Environment.layoutDirection)
        property("EnvironmentValues.font: Font?", \Environment.text.font)
        property("EnvironmentValues.lineLimit: Int?", \Environment.paragraph.lineLimit)
        property("EnvironmentValues.minimumScaleFactor: CGFloat", \Environment.paragraph.minimumScaleFactor)
        property("EnvironmentValues.multilineTextAlignment: TextAlignment", \Environment.paragraph.alignment)
        property("EnvironmentValues.truncationMode: Text.TruncationMode", \Environment.paragraph.truncation)
        property("EnvironmentValues.textCase: Text.Case?", \Environment.paragraph.letterCase)
        property("EnvironmentValues.controlSize: ControlSize", \Environment.values[SettingName(ControlSize.self)])
        property("EnvironmentValues.imageScale: Image.Scale", \Environment.values[SettingName(ImageScale.self)])
        property("EnvironmentValues.lineSpacing: CGFloat") {
            try $0.receiver(as: Environment.self).paragraph.lineSpacing
        } set: { (values: inout Environment, call) in
            values.paragraph.lineSpacing = try call.number("newValue").asFinite
        }
    }

    /// The entries that are the same in every scene: a phone in use, with the usual settings.
    func declareFixedValues(_ host: SceneHost) {
        property("EnvironmentValues.displayScale: CGFloat") { [unowned host] _ in host.window.scale }
        property("EnvironmentValues.pixelLength: CGFloat") { [unowned host] _ in 1 / host.window.scale }
        keywords("ScenePhase", "active", "inactive", "background")
        keywords("LegibilityWeight", "regular", "bold")
        keywords("ColorSchemeContrast", "standard", "increased")
        for (name, type, member) in [

            ("legibilityWeight", "LegibilityWeight", "regular"),
            ("colorSchemeContrast", "ColorSchemeContrast", "standard"),
            ("calendar", "Calendar", "current"), ("timeZone", "TimeZone", "current"),
        ] {
            property("EnvironmentValues.\(name): \(type)") {
                try $0.interpreter.get(member, of: $0.interpreter.metatype(named: type))
            }
        }
        let aids = [
            "Enabled", "ReduceTransparency", "DifferentiateWithoutColor", "VoiceOverEnabled", "InvertColors",
            "ShowButtonShapes", "SwitchControlEnabled",
        ]
        for name in aids.map({ "accessibility" + $0 }) + ["isLuminanceReduced"] {
            property("EnvironmentValues.\(name): Bool") { _ in false }
        }
        staticProperty("UIAccessibility.isReduceMotionEnabled: Bool") { [unowned host] _ in
            host.rootEnvironment.reduceMotion
        }
        for name in [
            "isVoiceOverRunning", "isReduceTransparencyEnabled", "isBoldTextEnabled", "isDarkerSystemColorsEnabled",
            "buttonShapesEnabled", "isSwitchControlRunning", "shouldDifferentiateWithoutColor", "isInvertColorsEnabled",
        ] {
            staticProperty("UIAccessibility.\(name): Bool") { _ in false }
        }
    }
}
