import Raster
import SceneDiagnostics
import SceneEngine

/// Finds and keeps a scene's pictures and named colours: among its sources, then beside it, then in its project.
final class Assets {
    private struct Candidate {
        let path: String
        let scale: Double
        var isDark = false
    }

    var sources = Sources()
    var searchesProject = true
    /// Pixels per point of the screen, which picks among a picture's scales.
    var screenScale = 1.0
    private let folder: String
    private let log: DiagnosticLog
    private let loader: ImageLoader
    private var pictures: [String: Result<ImageView, Diagnostic>] = [:]
    private var colors: [String: DynamicColor?] = [:]
    private lazy var neighbours = Sources(beside: folder)
    private lazy var project = Sources.enclosingProject(of: folder).map {
        ($0, (try? Sources(paths: [$0])) ?? Sources())
    }

    init(folder: String, log: DiagnosticLog, loader: ImageLoader) {
        (self.folder, self.log, self.loader) = (folder, log, loader)
    }

    func image(named name: String, at location: SourceLocation) throws -> ImageValue {
        let result = try pictures[name] ?? load(name, at: location)
        pictures[name] = result
        if case .failure(let problem) = result { log.report(problem.located(at: location)) }
        return ImageValue(image: (try? result.get()) ?? ImageView(name, source: .standIn), location: location)
    }

    func color(named name: String, at location: SourceLocation) -> DynamicColor {
        if let color = findColor(name) { return color }
        if name == "AccentColor" { return .accent }
        log.report(
            .warning(
                .missingAsset, "cannot find the colour '\(name)', so grey stands in for it", at: location,
                fix: Self.hint))
        return .gray
    }

    /// The asset for which Xcode would generate this symbol: "hero-photo" for `heroPhoto`.
    func name(forSymbol symbol: String, isColor: Bool) -> String? {
        func squeezed(_ text: String) -> String { text.lowercased().filter { $0.isLetter || $0.isNumber } }
        let wanted = [squeezed(symbol), squeezed(symbol) + (isColor ? "color" : "image")]
        return find { wanted.contains(squeezed($0)) && $1.hasSuffix(".colorset") == isColor }.first?.name
    }

    private static let hint = "Name its asset catalog or folder with --sources."

    private func findColor(_ name: String) -> DynamicColor? {
        if let known = colors[name] { return known }
        let color = find { $0 == name && $1.hasSuffix(".colorset") }.first.flatMap { AssetSet(folder: $0.path)?.color }
        colors[name] = .some(color)
        return color
    }

    private func find(_ matches: (_ name: String, _ path: String) -> Bool) -> [(name: String, path: String)] {
        let near = [sources.assets, neighbours.assets].map { $0.filter(matches) }.first { !$0.isEmpty }
        guard near == nil, searchesProject, let (root, files) = project else { return near ?? [] }
        let found = files.assets.filter(matches)
        if !found.isEmpty { log.report(.searchedProject(root)) }
        return found
    }

    private func load(_ name: String, at location: SourceLocation) throws -> Result<ImageView, Diagnostic> {
        let stem = Sources.imageExtensions.contains(Files.pathExtension(of: name)) ? Files.stem(of: name) : name
        let found = find { [name, stem, stem + "@2x", stem + "@3x"].contains($0) && !$1.hasSuffix(".colorset") }
        let set = found.first { $0.path.hasSuffix(".imageset") }.flatMap { entry in
            AssetSet(folder: entry.path).map { (entry.path, $0) }
        }
        let candidates =
            set.map { folder, set in
                (set.images ?? []).compactMap { variant in
                    let scale = variant.scale.flatMap { Double($0.dropLast()) }?.clamped(to: 1...4) ?? 1
                    return variant.filename.map {
                        Candidate(path: Files.join(folder, Files.name(of: $0)), scale: scale, isDark: variant.isDark)
                    }
                }
            }
            ?? found.map {
                Candidate(path: $0.path, scale: $0.name.hasSuffix("@3x") ? 3 : $0.name.hasSuffix("@2x") ? 2 : 1)
            }
        func best(dark: Bool) -> Candidate? {
            func rank(_ c: Candidate) -> (Int, Double) {
                (
                    ["png", "jpg", "jpeg"].contains(Files.pathExtension(of: c.path)) ? 0 : 1,
                    abs(c.scale - screenScale - 0.1)
                )
            }
            return candidates.filter { $0.isDark == dark }.min { rank($0) < rank($1) }
        }
        guard let light = best(dark: false) else {
            return .failure(
                .warning(.missingAsset, "cannot find the image '\(name)', so a stand-in is drawn", fix: Self.hint))
        }
        do {
            let loaded = try [light, best(dark: true)].compactMap { $0 }.map { try loader.load($0.path, at: location) }
            var view = ImageView(
                name, source: .bitmap(light: loaded[0], dark: loaded.dropFirst().first, scale: light.scale)
            )
            view.isTemplate = set?.1.properties?.renderingIntent == "template"
            return .success(view)
        } catch let limit as Diagnostic {
            throw limit.located(at: location)
        } catch {
            return .failure(.warning(.missingAsset, "\(error); a stand-in is drawn"))
        }
    }
}
