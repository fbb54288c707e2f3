import SceneDiagnostics

/// The files that some paths hold, by what they are for.
struct Sources {
    private static let skippedFolders: Set = ["Pods", "Carthage", "DerivedData", "node_modules", "__Goldens__"]
    private static let skippedBundles: Set = ["xcodeproj", "xcworkspace", "appiconset"]
    static let imageExtensions: Set = ["png", "jpg", "jpeg", "pdf", "svg", "heic", "webp", "gif", "tiff"]
    private static let resourceExtensions: Set = ["json", "csv", "md", "txt"]

    private(set) var swiftFiles: [String] = []
    private(set) var fonts: [String] = []
    /// Image files, image sets and colour sets, each with the name that scenes know it by.
    private(set) var assets: [(name: String, path: String)] = []
    /// The data files that `Bundle.main` offers.
    private(set) var resources: [String] = []
    private var visited: Set<String> = []

    init() {}

    init(paths: [String], at location: SourceLocation? = nil) throws {
        for path in paths {
            guard Files.kind(of: path) != nil else {
                throw Diagnostic.error(.input, "cannot find the source '\(path)'", at: location)
            }
            add(path, namespace: "", depth: .max)
        }
    }

    /// The files directly in a folder, and the asset catalogs there.
    init(beside folder: String) { add(folder, namespace: "", depth: 1) }

    private mutating func add(_ path: String, namespace: String, depth: Int) {
        let (suffix, stem) = (Files.pathExtension(of: path), Files.stem(of: path))
        guard Files.kind(of: path) == .folder else {
            guard Files.kind(of: path) == .file else { return }
            if suffix == "swift", Files.name(of: path) != "Package.swift" { swiftFiles.append(path) }
            if ["ttf", "otf", "ttc"].contains(suffix) { fonts.append(path) }
            if Self.resourceExtensions.contains(suffix) { resources.append(path) }
            if Self.imageExtensions.contains(suffix) { assets.append((stem, path)) }
            return
        }
        if suffix == "imageset" || suffix == "colorset" { return assets.append((namespace + stem, path)) }
        let reach = suffix == "xcassets" ? .max : depth
        // Links are followed, so a folder may be met twice.
        guard reach > 0, !Self.skippedBundles.contains(suffix), visited.insert(Files.realPath(path)).inserted else {
            return
        }
        let inner = AssetSet(folder: path)?.properties?.providesNamespace == true ? "\(namespace)\(stem)/" : namespace
        for name in Files.list(path) where !name.hasPrefix(".") && !Self.skippedFolders.contains(name) {
            add(Files.join(path, name), namespace: inner, depth: reach - 1)
        }
    }

    /// Whether some other file looks as if it declares or extends one of `names`, and so is worth loading.
    func declare(anyOf names: Set<Substring>, besides scene: String) -> Bool {
        swiftFiles.contains { path in
            guard Files.realPath(path) != Files.realPath(scene), let bytes = try? Files.read(path) else { return false }
            return !names.isDisjoint(with: NameScan.declaredNames(in: String(decoding: bytes, as: UTF8.self)))
        }
    }

    /// The nearest folder at or above this one that holds an Xcode project or a package.
    static func enclosingProject(of folder: String) -> String? {
        sequence(first: Files.realPath(folder)) { $0 == "/" || $0 == "." ? nil : Files.folder(of: $0) }.first {
            candidate in
            Files.list(candidate).contains { $0 == "Package.swift" || $0.hasSuffix(".xcodeproj") }
        }
    }
}

extension Diagnostic {
    static func searchedProject(_ folder: String) -> Diagnostic {
        Diagnostic(
            ID("searched-project"), .note,
            "a name was missing from the file, so the project in '\(Files.name(of: folder))' was searched",
            fix: "Pass --sources to choose what is searched.")
    }
}
