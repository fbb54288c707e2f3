import Foundation
import Raster

/// Renders a scene file to pixels, for programs that want frames rather than files.
///
///     var renderer = SceneRenderer(file: "Toast.swift")
///     renderer.framesPerSecond = 30
///     let warnings = try renderer.render { time, pixels in print(time, pixels[0, 0]) }
public struct SceneRenderer: Sendable {
    /// The path of the Swift file.
    public var file: String
    /// The name of the scene or preview; nil takes the first.
    public var scene: String?
    /// Frames for each second of the scene's own time, from 0.001 to 100,000.
    public var framesPerSecond = 60.0

    public init(file: String, scene: String? = nil) {
        self.file = file
        self.scene = scene
    }

    /// Hands each frame to `receive`, in order, with its time in seconds.
    /// - Returns: The warnings and notes, each as the command line would print it.
    /// - Throws: What `receive` throws, or an error whose description is what the command line would print.
    @discardableResult
    public func render(_ receive: (_ time: Double, _ pixels: PixelBuffer) throws -> Void) throws -> [String] {
        guard (0.001...100_000).contains(framesPerSecond) else {
            throw SceneFailure(diagnostics: [.error(.usage, "\(framesPerSecond) frames a second is out of range")])
        }
        var sampling = Sampling()
        sampling.fps = framesPerSecond
        let chosen = try Result { try SceneFile(path: file).scene(named: scene) }.mapError(SceneFailure.init).get()
        let encoder = SequenceEncoder(jobs: ProcessInfo.processInfo.activeProcessorCount)
        let playback = try chosen.play(sampling) { numbered, _ in
            try receive(numbered.frame.time.seconds, encoder.render(numbered.frame.picture))
        }
        return playback.diagnostics.map { $0.terminalText() }
    }
}
