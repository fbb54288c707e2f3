import Foundation
import SceneDiagnostics
import SceneFrameworks
import SceneRuntime

@testable import Raster
@testable import SceneReview
@testable import Scenes

/// What is fuzzed. Any thrown error is a fine answer: only a trap or a sanitizer's report is a fault.
enum Subject: String {
    case program, scene, icon, golden, check, settings, resource

    func run(_ bytes: [UInt8]) throws {
        let text = String(decoding: bytes, as: UTF8.self)
        switch self {
        case .program: try Self.interpret(text)
        case .scene: _ = try Capture(Self.scene(text), jobs: 1, for: .exact).motion()
        case .check: _ = try Checker().check(Self.scene(text))
        case .settings: _ = try Checker().following(ProjectSettings(SourceFile(path: "/nowhere/fuzz.json", text: text)))
        case .icon: Self.draw(icon: text)
        case .resource: try Self.read(resource: bytes)
        case .golden: try Self.compare(golden: bytes)
        }
    }

    nonisolated(unsafe) private static let vocabulary = Vocabulary.standard()

    private static func interpret(_ text: String) throws {
        try withLargeStack {
            let interpreter = Interpreter(vocabulary: vocabulary)
            defer { interpreter.shutDown() }
            interpreter.hooks.print = { _ in }
            interpreter.limits.steps = 5_000
            interpreter.limits.bytes = 1 << 20
            interpreter.limits.tasks = 8
            try interpreter.load(scene: SourceFile(path: "fuzz.swift", text: text), sources: [])
            try interpreter.runTopLevelCode()
            try interpreter.clock.advance(to: VirtualClock.ticks(seconds: 1))
        }
    }

    private static func scene(_ text: String) throws -> Scene {
        var options = SceneOptions()
        options.duration = 0.15
        options.staging.scale = 0.25
        return try SceneFile(source: SourceFile(path: "/nowhere/fuzz.swift", text: text), options: options)
            .scene(named: nil)
    }

    /// The input is a digit that picks the kind of file, and then the file.
    private static func read(resource bytes: [UInt8]) throws {
        let names = [
            "A.xcodeproj/project.pbxproj", "Package.swift", "Localizable.xcstrings", "en.lproj/Localizable.strings",
            "en.lproj/Localizable.stringsdict", "M.xcdatamodel/contents", "c.colorset/Contents.json", "s.svg",
        ]
        let kind = Int(bytes.first ?? 0) % names.count
        let root = "\(NSTemporaryDirectory())/resource-\(getpid())"
        let file = URL(filePath: "\(root)/\(names[kind])")
        let parent = file.deletingLastPathComponent().path
        let contents = Array(bytes.dropFirst())
        try FileManager.default.createDirectory(atPath: parent, withIntermediateDirectories: true)
        try Data(contents).write(to: file)
        defer { try? FileManager.default.removeItem(atPath: root) }
        switch kind {
        case 0: _ = try XcodeProject(path: parent)
        case 1: try withLargeStack { _ = PackageManifest(folder: root) }
        case 2...4:
            let tables = StringTables(paths: [file.path], developmentLanguage: "en", log: DiagnosticLog())
            for key in ["a", "%lld keys"] {
                _ = tables.phrase(for: key, table: "Localizable", language: "en") { _ in true }
            }
        case 5: _ = DataModel(path: file.path, log: DiagnosticLog())
        case 6: _ = AssetSet(folder: parent)?.color(isTablet: false)
        default:
            _ = [PictureHeader.size(ofSVG:), PictureHeader.size(ofPDF:), PictureHeader.size(ofHEIC:)].map {
                $0(contents)
            }
            _ = try SymbolTemplate.symbol(at: file.path)
        }
    }

    private static func draw(icon data: String) {
        let icon = Silhouette(filling: SVGPath(data).path, rule: data.utf8.count % 2 == 0 ? .nonZero : .evenOdd)
        let item = DisplayItem.fill(.path(icon.path, .nonZero), .color(.black))
        _ = Compositor(jobs: 1).render(DisplayList(size: Size(width: 16, height: 16), scale: 2, items: [item]))
    }

    private static let folder = GoldenFolder(path: "\(NSTemporaryDirectory())/golden-\(getpid())")
    nonisolated(unsafe) private static let today = Result {
        let capture = try Capture(
            scene("#Scene(size: CGSize(width: 40, height: 40)) { Text(\"a\") }"), jobs: 1, for: .exact)
        return (capture: capture, golden: try capture.golden(keeping: .count(0), in: "."))
    }

    /// The input is a summary, a zero byte and a trace. Writing them gives them a checksum that lets them be read.
    private static func compare(golden bytes: [UInt8]) throws {
        let parts = bytes.split(separator: 0, maxSplits: 1, omittingEmptySubsequences: false).map(Array.init)
        let (capture, good) = try today.get()
        let trace = try parts.last.flatMap(MotionTrace.init(text:)) ?? good.trace()
        let summary = (try? JSONDecoder().decode(Golden.Summary.self, from: Data(parts[0]))) ?? good.summary
        try folder.write(Golden(summary: summary, trace: { trace }, files: good.files))
        let read = (try? folder.read()) ?? Golden(summary: summary, trace: { trace }, files: good.files)
        for strictness in [Strictness.exact, .tolerant(Strictness.Tolerance())] {
            _ = try GoldenComparison(golden: read, capture: capture, strictness: strictness).differences()
        }
    }
}
