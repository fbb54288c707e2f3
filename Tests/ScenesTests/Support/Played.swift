import Foundation
import Raster
import SceneDiagnostics
import Scenes
import Testing

let repository = URL(fileURLWithPath: #filePath + "/../../../..").standardized.path

/// A scene that has been played to its end, with every frame and its views.
struct Played {
    private final class Lines: Sendable {
        let all = Locked<[String]>([])
    }

    var frames: [Frame] = []
    let playback: Playback
    let printed: [String]

    /// `view` is the content of a scene on a 400 × 400 canvas.
    init(
        _ view: String, script: String = "", declaring declarations: String = "", slow: Double = 1,
        _ change: (inout SceneOptions) -> Void = { _ in }
    ) throws {
        let text = """
            \(declarations)
            #Scene("test", size: CGSize(width: 400, height: 400)) {
            \(view)
            } script: { \(script) }
            """
        try self.init(source: SourceFile(path: "/nowhere/test.swift", text: text), slow: slow, change)
    }

    init(file: String, scene: String? = nil, slow: Double = 1, _ change: (inout SceneOptions) -> Void = { _ in }) throws
    {
        let path = file.hasPrefix("/") ? file : "\(repository)/\(file)"
        try self.init(
            source: SourceFile(path: path, text: String(contentsOfFile: path, encoding: .utf8)), scene: scene,
            slow: slow, change)
    }

    init(source: SourceFile, scene: String? = nil, slow: Double = 1, _ change: (inout SceneOptions) -> Void = { _ in })
        throws
    {
        var (options, sampling, frames) = (SceneOptions(), Sampling(), [Frame]())
        change(&options)
        (sampling.describesViews, sampling.slow) = (true, slow)
        let lines = Lines()
        let file = try SceneFile(source: source, options: options) { line in lines.all.withLock { $0.append(line) } }
        playback = try file.scene(named: scene).play(sampling) { frame, _ in frames.append(frame.frame) }
        self.frames = frames
        printed = lines.all.withLock { $0 }
    }

    var seconds: Double { playback.duration.seconds }
    var diagnosticIDs: [String] { playback.diagnostics.filter { $0.severity != .note }.map(\.id.name) }

    /// The last frame at or before this time.
    func frame(at time: Double) -> Frame { frames.last { $0.time <= Instant(seconds: time) } ?? frames[0] }

    /// The views with this identifier, or the leaves with this text, in paint order.
    func views(_ name: String, at time: Double) -> [ViewRecord] {
        frame(at: time).views.filter { $0.identifier == name || $0.isLeaf && $0.label == name }
    }

    func view(_ name: String, at time: Double, sourceLocation: Testing.SourceLocation = #_sourceLocation) throws
        -> ViewRecord
    {
        try #require(views(name, at: time).last, "no '\(name)' at \(time) s", sourceLocation: sourceLocation)
    }

    /// x, y, width and height, to a hundredth of a point.
    func box(_ name: String, at time: Double, sourceLocation: Testing.SourceLocation = #_sourceLocation) throws
        -> [Double]
    {
        let box = try view(name, at: time, sourceLocation: sourceLocation).box
        return [box.minX, box.minY, box.width, box.height].map(\.hundredths)
    }

    func texts(at time: Double = 1e6) -> [String] {
        frame(at: time).views.filter { $0.isLeaf && $0.kind == "Text" && $0.isVisible }.compactMap(\.label)
    }

    func pixel(x: Int, y: Int, at time: Double = 1e6) -> [Int] {
        let pixel = Compositor().render(frame(at: time).picture)[x, y]
        return [pixel.x, pixel.y, pixel.z].map(Int.init)
    }
}

extension Double {
    var hundredths: Double { (self * 100).rounded() / 100 }
}

/// The error that ends a scene.
func failure(sourceLocation: Testing.SourceLocation = #_sourceLocation, _ play: () throws -> Played) throws
    -> Diagnostic
{
    let error = try #require(throws: (any Error).self, sourceLocation: sourceLocation) { try play() }
    return try #require(SceneFailure(error).diagnostics.last, sourceLocation: sourceLocation)
}
