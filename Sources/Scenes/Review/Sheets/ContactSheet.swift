import Foundation
import Raster
import SceneDiagnostics
import Scenes

/// Frames side by side, or laid over each other, chosen where the motion is.
package struct ContactSheet {
    package struct Outcome {
        package let pixels: PixelBuffer
        /// The indices of the frames that are shown.
        package let frames: [Int]
        /// The pictures and recordings that it was made from.
        package let inputs: [String]
        package let diagnostics: [Diagnostic]
    }

    package var sampling = Sampling()
    package var count = 12
    /// By default, as many as make the sheet about twice as wide as it is tall.
    package var columns: Int?
    /// In pixels.
    package var width: Int?
    package var isOnion = false
    package var overlays: [Overlay] = []
    package var progress: (_ done: Int) -> Void = { _ in }

    package init() {}

    package func draw(_ footage: Footage) throws -> Outcome {
        try footage.checkCanShow(overlays)
        var (sampling, meter) = (sampling, MotionMeter(for: footage))
        (sampling.describesViews, sampling.keepsFrames) = (overlays.contains(.bounds), true)
        var (all, motion) = ([Shot](), [Double]())
        let playback = try footage.play(sampling, longestSide: MotionMeter.longestSide) { shot in
            motion.append(meter.measure(shot.picture))
            all.append(shot)
            // A recording's pixels are too many to keep: the chosen frames are read again.
            if case .recording = footage { all[all.count - 1].picture.items = [] }
            progress(all.count)
        }
        let times = all.map(\.time)
        let events = footage.events(after: playback).filter { $0.time >= times[0] }
        let marked = events.compactMap { event in times.firstIndex { $0 >= event.time } }
        let choice = FrameChoice(motion: motion)
        var shots = (isOnion ? choice.evenSteps(count: count) : choice.spread(count: count, marked: marked)).map {
            all[$0]
        }
        if case .recording = footage {
            let wanted = Set(shots.map(\.index))
            shots = []
            _ = try footage.play(sampling, longestSide: 1400) { if wanted.contains($0.index) { shots.append($0) } }
        }
        let painter = OverlayPainter(overlays, after: playback)
        for index in shots.indices { shots[index].picture = painter.picture(of: shots[index]) }
        var layout = SheetLayout(
            title: footage.name, times: times, motion: motion, events: events,
            touches: OverlayPainter.Touch.all(in: playback))
        (layout.columns, layout.pixelWidth) = (columns, width)
        let picture = try isOnion ? layout.onion(of: shots) : layout.grid(of: shots)
        let inputs = if case .recording(let recording) = footage { recording.files } else { playback?.imageFiles ?? [] }
        return Outcome(
            pixels: Compositor().render(picture), frames: shots.map(\.index), inputs: inputs,
            diagnostics: playback?.diagnostics ?? [])
    }
}
