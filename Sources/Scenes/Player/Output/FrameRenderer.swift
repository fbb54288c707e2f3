import Foundation
import Raster
import SceneDiagnostics
import SceneEngine

/// Turns a scene into a folder of PNG files and their manifest.
package struct FrameRenderer {
    package var sampling = Sampling()
    package var compression = PNGCompression.fast
    package var jobs = ProcessInfo.processInfo.activeProcessorCount
    /// What to draw for a frame; by default its own picture.
    package var picture: (Frame) throws -> DisplayList = { $0.picture }
    /// Told how many frames are written, and how many there will be once that is known.
    package var progress: (_ done: Int, _ total: Int?) -> Void = { _, _ in }

    package init() {}

    /// The last frame that is sampled, as a PNG file.
    package func still(of scene: Scene) throws -> (playback: Playback, png: [UInt8]) {
        let encoder = SequenceEncoder(compression: compression, jobs: jobs)
        var png: [UInt8] = []
        let playback = try scene.play(sampling) { frame, _ in
            png = try encoder.encode(picture(frame.frame)).parts.reduce(into: [], +=)
        }
        return (playback, png)
    }

    package func render(_ scene: Scene, into path: String) throws -> (playback: Playback, manifest: Manifest) {
        let folder = try FrameFolder(path: path)
        do {
            let encoder = SequenceEncoder(compression: compression, jobs: jobs)
            var entries: [Manifest.FrameEntry] = []
            let playback = try scene.play(sampling) { frame, total in
                let encoded = try encoder.encode(picture(frame.frame))
                let name = FrameFolder.fileName(ofFrame: frame.index)
                try folder.add(encoded.parts, named: name)
                entries.append(Manifest.FrameEntry(file: name, time: frame.frame.time.seconds, hash: encoded.hash))
                progress(entries.count, total)
            }
            let manifest = Manifest(playback, sampling: sampling, frames: entries)
            try folder.commit(manifest)
            return (playback, manifest)
        } catch {
            folder.abandon()
            throw error
        }
    }
}
