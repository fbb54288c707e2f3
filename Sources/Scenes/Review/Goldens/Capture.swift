import Foundation
import Raster
import SceneDiagnostics
import Scenes

/// What a scene does today: enough to compare it with a golden, and to make one.
///
/// It keeps no frames, and no trace until one is asked for. For either the scene is played again, and gives the same.
final class Capture {
    /// A frame at scale 1, or else at the scene's own.
    struct Shot: Hashable {
        let frame: Int
        let isPreview: Bool
    }

    let scene: Scene
    let playback: Playback
    let frameCount: Int
    let hashes: [String]
    private let encoder: SequenceEncoder
    private var recorded: TraceRecorder?

    /// It takes at once what a comparison of this strictness is sure to need.
    init(_ scene: Scene, jobs: Int, for strictness: Strictness, progress: (Int, Int?) -> Void = { _, _ in }) throws {
        var sampling = Sampling()
        sampling.describesViews = strictness != .exact
        let encoder = SequenceEncoder(jobs: jobs)
        var recorder = sampling.describesViews ? TraceRecorder() : nil
        var hashes: [String] = []
        var count = 0
        playback = try scene.play(sampling) { numbered, total in
            recorder?.add(numbered.frame.views, frame: numbered.index)
            if strictness.comparesPixels { hashes.append(encoder.hash(numbered.frame.picture)) }
            count += 1
            progress(count, total)
        }
        self.scene = scene
        self.hashes = hashes
        self.encoder = encoder
        frameCount = count
        recorded = recorder
    }

    /// The trace, and where its views were written.
    func motion() throws -> TraceRecorder {
        if let recorded { return recorded }
        var sampling = Sampling()
        sampling.describesViews = true
        var recorder = TraceRecorder()
        _ = try scene.muted.play(sampling) { numbered, _ in recorder.add(numbered.frame.views, frame: numbered.index) }
        recorded = recorder
        return recorder
    }

    /// Draws the shots in the order of their frames. A frame beyond the end is the last one.
    /// - Parameter receive: Takes the position of the shot in `shots`.
    func draw(_ shots: [Shot], receive: (Int, PixelBuffer) throws -> Void) throws {
        let wanted = Dictionary(grouping: shots.indices) { max(0, min(shots[$0].frame, frameCount - 1)) }
        guard let first = wanted.keys.min(), let last = wanted.keys.max() else { return }
        try replay(.frames(first...last)) { frame, picture in
            for index in wanted[frame] ?? [] {
                try receive(
                    index, encoder.render(shots[index].isPreview ? picture.scaled(to: min(1, picture.scale)) : picture))
            }
        }
    }

    private func replay(_ selection: Sampling.Selection, receive: (Int, DisplayList) throws -> Void) throws {
        var sampling = Sampling()
        sampling.selection = selection
        _ = try scene.muted.play(sampling) { numbered, _ in try receive(numbered.index, numbered.frame.picture) }
    }

    /// - Parameter folder: The folder of goldens that it is meant for.
    func golden(keeping kept: KeptFrames, in folder: String) throws -> Golden {
        let (hashes, distances) = try survey()
        let previews = Self.previewFrames(distances).map { Shot(frame: $0, isPreview: true) }
        let shots = previews + Self.frames(kept, hashes).map { Shot(frame: $0, isPreview: false) }
        var files: [String: [UInt8]] = [:]
        var drawn: [Int: Golden.Picture] = [:]
        try draw(shots) { index, pixels in
            let shot = shots[index]
            let file = shot.isPreview ? "preview-\(index + 1).png" : String(format: "frame_%04d.png", shot.frame)
            let png = try pixels.png(compression: .small)
            files[file] = png
            drawn[index] = Golden.Picture(
                frame: shot.frame, isPreview: shot.isPreview, hash: pixels.pixelHash, file: file,
                fileHash: png.contentHash)
        }
        let stored = shots.indices.compactMap { drawn[$0] }
        let summary = Golden.Summary(
            scene: scene.name, source: Self.path(to: scene.source.path, from: folder), isDeclared: scene.isDeclared,
            width: playback.pixelSize.width, height: playback.pixelSize.height, scale: playback.scale,
            fonts: playback.fonts, hashes: hashes,
            pictures: stored, code: ReachedCode(playback.reached).fingerprints, tools: ToolVersions.of(playback))
        let trace = try motion().trace
        return Golden(summary: summary, trace: { trace }, files: files)
    }

    /// Each frame's hash, and how unlike the first frame it looks.
    private func survey() throws -> (hashes: [String], distances: [Double]) {
        let small = SequenceEncoder(jobs: 1)
        var start: PixelBuffer?
        var all = hashes
        var distances = [Double]()
        try replay(.all) { _, picture in
            if hashes.isEmpty { all.append(encoder.hash(picture)) }
            let pixels = small.render(picture.fitted(toLongestSide: 160))
            start = start ?? pixels
            distances.append(start.map { pixels.meanDifference(from: $0) } ?? 0)
        }
        return (all, distances)
    }

    /// The start; the end, or the frame least like the start if it comes back; and the frame halfway there.
    private static func previewFrames(_ distances: [Double]) -> [Int] {
        guard let furthest = distances.max(), furthest > 0, let last = distances.last else { return [0] }
        let end = last >= 0.8 * furthest ? distances.count - 1 : distances.firstIndex(of: furthest) ?? 0
        return Set([0, distances.firstIndex { $0 >= furthest / 2 } ?? 0, end]).sorted()
    }

    private static func frames(_ kept: KeptFrames, _ hashes: [String]) -> [Int] {
        guard case .count(let count) = kept else { return Array(hashes.indices) }
        let distinct = hashes.indices.filter { $0 == 0 || hashes[$0] != hashes[$0 - 1] }
        guard count < distinct.count else { return distinct }
        return (0..<max(count, 0)).map {
            distinct[count == 1 ? distinct.count / 2 : $0 * (distinct.count - 1) / (count - 1)]
        }
    }

    /// The real path of a folder that may not exist yet.
    private static func resolved(_ path: String) -> String {
        let parent = Files.folder(of: path)
        return Files.exists(path) || parent == path
            ? Files.realPath(path) : Files.join(resolved(parent), Files.name(of: path))
    }

    private static func path(to file: String, from folder: String) -> String {
        let target = Files.realPath(file).split(separator: "/")
        let start = resolved(folder).split(separator: "/")
        let shared = zip(target, start).prefix { $0 == $1 }.count
        return (Array(repeating: "..", count: start.count - shared) + target.dropFirst(shared)).joined(separator: "/")
    }
}
