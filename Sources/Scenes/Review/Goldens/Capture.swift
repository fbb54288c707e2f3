import Foundation
import Raster
import SceneDiagnostics
import Scenes

/// What a scene does today: enough to compare it with a golden, and to make one.
struct Capture {
    let scene: Scene
    let playback: Playback
    let hashes: [String]
    let trace: MotionTrace
    let locations: [String: SourceLocation]
    private let pictures: [DisplayList]
    private let encoder: SequenceEncoder

    /// - Parameter hashesPixels: False leaves the hashes empty, and draws nothing.
    init(_ scene: Scene, jobs: Int, hashesPixels: Bool = true, progress: (Int, Int?) -> Void = { _, _ in }) throws {
        var (sampling, recorder, encoder) = (Sampling(), TraceRecorder(), SequenceEncoder(jobs: jobs))
        (sampling.describesViews, sampling.keepsFrames) = (true, true)
        var (pictures, hashes) = ([DisplayList](), [String]())
        playback = try scene.play(sampling) { numbered, total in
            recorder.add(numbered.frame.views, frame: numbered.index)
            pictures.append(numbered.frame.picture)
            if hashesPixels { hashes.append(encoder.hash(numbered.frame.picture)) }
            progress(pictures.count, total)
        }
        (self.scene, self.pictures, self.hashes, self.encoder) = (scene, pictures, hashes, encoder)
        (trace, locations) = (recorder.trace, recorder.locations)
    }

    var frameCount: Int { pictures.count }

    /// A frame beyond the end is the last one.
    func pixels(ofFrame frame: Int, isPreview: Bool) -> PixelBuffer {
        let picture = pictures[max(0, min(frame, pictures.count - 1))]
        return encoder.render(isPreview ? picture.scaled(to: min(1, picture.scale)) : picture)
    }

    /// - Parameter folder: The folder of goldens that it is meant for.
    func golden(keeping kept: KeptFrames, in folder: String) throws -> Golden {
        let hashes = hashes.isEmpty ? pictures.map(encoder.hash) : hashes
        let previews = previewFrames().enumerated().map {
            (frame: $1, isPreview: true, file: "preview-\($0 + 1).png")
        }
        let full = Self.frames(kept, hashes).map {
            (frame: $0, isPreview: false, file: String(format: "frame_%04d.png", $0))
        }
        var files: [String: [UInt8]] = [:]
        let stored = try (previews + full).map { frame, isPreview, file in
            let pixels = pixels(ofFrame: frame, isPreview: isPreview)
            let png = try pixels.png(compression: .small)
            files[file] = png
            return Golden.Picture(
                frame: frame, isPreview: isPreview, hash: pixels.pixelHash, file: file, fileHash: png.contentHash)
        }
        let summary = Golden.Summary(
            scene: scene.name, source: Self.path(to: scene.source.path, from: folder), isDeclared: scene.isDeclared,
            width: playback.pixelSize.width, height: playback.pixelSize.height, scale: playback.scale,
            fonts: playback.fonts, hashes: hashes,
            pictures: stored)
        return Golden(summary: summary, trace: trace, files: files)
    }

    /// The start; the end, or the frame least like the start if it comes back; and the frame halfway there.
    private func previewFrames() -> [Int] {
        let small = SequenceEncoder(jobs: 1)
        var start: PixelBuffer?
        let distances = pictures.map { picture in
            let pixels = small.render(picture.fitted(toLongestSide: 160))
            start = start ?? pixels
            return start.map { pixels.meanDifference(from: $0) } ?? 0
        }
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
        let (target, start) = (Files.realPath(file).split(separator: "/"), resolved(folder).split(separator: "/"))
        let shared = zip(target, start).prefix { $0 == $1 }.count
        return (Array(repeating: "..", count: start.count - shared) + target.dropFirst(shared)).joined(separator: "/")
    }
}
