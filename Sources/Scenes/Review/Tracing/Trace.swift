import Scenes

/// Every view's geometry in every frame, as JSON.
package enum Trace {
    private struct Entry: Encodable {
        let index: Int
        let time: Double
        let views: [ViewState]
    }

    /// Writes one frame a line as the scene plays, so a long trace is never held in memory.
    package static func write(_ scene: Scene, sampling: Sampling, to output: ([UInt8]) throws -> Void) throws
        -> Playback
    {
        func json(_ value: some Encodable) throws -> [UInt8] { try value.jsonBytes(indented: false).dropLast() }
        var sampling = sampling
        sampling.describesViews = true
        var lead = try Array(#"{"format":1,"scene":"#.utf8) + json(scene.name) + Array(",\"frames\":[\n".utf8)
        let playback = try scene.play(sampling) { numbered, _ in
            let frame = numbered.frame
            try output(
                lead
                    + json(
                        Entry(index: numbered.index, time: frame.time.seconds, views: ViewState.all(in: frame.views))))
            lead = Array(",\n".utf8)
        }
        try output(Array("\n],\"events\":".utf8) + json(playback.events) + Array("}\n".utf8))
        return playback
    }
}
