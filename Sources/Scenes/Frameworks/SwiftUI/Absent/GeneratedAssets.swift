import SceneDiagnostics
import SceneEngine
import SceneRuntime

/// `Icons` in `Image(.Icons.logo)`.
private struct AssetNamespace: HostValue {
    /// Nil if only the asset's kind can tell.
    let owner: String?
    let prefix: String
    let typeName = "AnyView"
}

/// The symbols that Xcode generates for an asset catalog: `Image(.photo)`, `Color.brand`, `.foregroundStyle(.brand)`.
struct GeneratedAssets {
    /// The types to which Xcode adds a member for each asset.
    static let owners = ["Image", "ImageResource", "UIImage", "Color", "ColorResource", "UIColor", "ShapeStyle"]

    let assets: any AssetSource

    func value(for unknown: UnknownName) throws -> Value? {
        let outer = unknown.receiver?.hosted(as: AssetNamespace.self)
        // Beside another asset, as in a list of them, `.Icons.logo` has no type to be looked up in.
        let isUntypedFolder =
            unknown.kind == .implicitMember && unknown.type == nil && unknown.name.first?.isUppercase == true
        if isUntypedFolder, unknown.labels == nil {
            return assets.namespace(forSymbol: unknown.name).map { .host(AssetNamespace(owner: nil, prefix: $0)) }
        }
        let isStatic = if case .type? = unknown.receiver { true } else { unknown.kind == .implicitMember }
        guard isStatic || outer != nil, unknown.labels == nil else { return nil }
        let symbol = (outer?.prefix ?? "") + unknown.name
        guard let owner = outer.map({ $0.owner ?? resourceType(of: symbol) }) ?? unknown.typeName,
            Self.owners.contains(owner)
        else { return nil }
        if unknown.name.first?.isUppercase == true, let prefix = assets.namespace(forSymbol: symbol) {
            return .host(AssetNamespace(owner: outer == nil ? owner : outer?.owner, prefix: prefix))
        }
        if owner.contains("Image") {
            guard let name = assets.name(forSymbol: symbol, isColor: false) ?? (owner == "ImageResource" ? symbol : nil)
            else { return nil }
            let image = try assets.image(named: name, at: unknown.location)
            return owner == "UIImage" ? UIKitImage(image).asValue : image.asValue
        }
        guard let name = assets.name(forSymbol: symbol, isColor: true) else {
            // `Color(.pink)` hands one colour to another.
            let others = ["primary": DynamicColor.label, "secondary": .secondaryLabel, "accentColor": .accent]
            let plain = owner == "ColorResource" ? DynamicColor.named[symbol] ?? others[symbol] : nil
            return (unknown.name == "accent" ? .accent : plain).map { value(of: $0, as: owner) }
        }
        return value(of: assets.color(named: name, at: unknown.location), as: owner)
    }

    private func value(of color: DynamicColor, as owner: String) -> Value {
        owner == "UIColor" ? UIKitColor(color: color).asValue : color.asValue
    }

    private func resourceType(of symbol: String) -> String {
        assets.name(forSymbol: symbol, isColor: true) == nil ? "ImageResource" : "ColorResource"
    }
}

extension SceneHost {
    /// `Color.background` and its like are not the shape styles of those names: an app declares them, or has assets.
    func appColor(named name: String, for call: Call) throws -> Value {
        if let asset = assets.name(forSymbol: name, isColor: true) {
            return assets.color(named: asset, at: call.location).asValue
        }
        if let gaps, !gaps.absentModules.isEmpty {
            let modules = gaps.absentModules(importedBy: call.location.file)
            let source = UnknownNames.likelySource(of: name, among: modules, lacksFiles: gaps.lacksFiles)
            let root = StandIn.Root.member(of: "Color", isStatic: true)
            let made = StandIn(.absent(source), root: root, step: StandIn.Step(name, labels: nil), at: call.location)
            ledger.note(made, .made)
            return .standIn(made)
        }
        soughtNames = [name]
        throw Diagnostic.error(
            .unknownName, "'Color' has no member '\(name)'", at: call.location,
            fix: "Name the file or asset catalog that declares it with --sources.")
    }
}
