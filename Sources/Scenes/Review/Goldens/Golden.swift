import Raster
import Scenes

/// What a scene is expected to do.
struct Golden {
    /// A frame whose pixels are stored.
    struct Picture: Codable, Hashable {
        let frame: Int
        /// Whether it is at scale 1, rather than at the scene's own.
        let isPreview: Bool
        let hash: String
        /// Previews keep their names when their frames change, so that git shows the old beside the new.
        let file: String
        /// Of the file as it was written. It spares decoding a file that no optimiser has compressed again.
        let fileHash: String
    }

    /// `golden.json`.
    struct Summary: Codable, Equatable {
        var format = Golden.format
        var renderer = productVersion
        let scene: String
        /// The scene's file, relative to the folder of goldens. It serves only to find stale goldens.
        let source: String
        /// Whether the scene is a `#Scene`, rather than a preview.
        let isDeclared: Bool
        let width: Int
        let height: Int
        let scale: Double
        let fonts: [Manifest.FontEntry]
        /// Of every frame at 60 a second, at full resolution.
        let hashes: [String]
        let pictures: [Picture]
        /// The fingerprints of `ReachedCode`. They serve only to explain a failure, and older goldens have none.
        var code: String?
        /// The versions of icons and converters, for the same purpose.
        var tools: [String: String]?
        /// Of the rest of this summary and of the trace.
        var checksum = ""
    }

    static let format = 1

    var summary: Summary
    /// A long scene's is large, and a test that passes by its hashes does not ask for it.
    let trace: () throws -> MotionTrace
    /// PNG files, by name.
    let files: [String: [UInt8]]
}

/// Which frames a golden stores at full resolution, besides its previews.
package enum KeptFrames: Sendable {
    case count(Int)
    case all
}
