import Raster
import SceneDiagnostics
import Scenes

/// A capture held against its golden.
struct GoldenComparison {
    /// A stored picture, the same frame today, and where they differ.
    struct PicturePair {
        let stored: Golden.Picture
        let actual: PixelBuffer
        /// Nil if the sizes differ.
        let difference: (outcome: PixelComparison.Outcome, picture: PixelBuffer)?
    }

    let golden: Golden
    let capture: Capture
    let strictness: Strictness

    /// The frames whose pixels changed, as far as both have frames.
    var changedFrames: [Int] {
        zip(golden.summary.hashes, capture.hashes).enumerated().filter { $1.0 != $1.1 }.map(\.offset)
    }

    /// Causes first. Empty if the scene passes.
    func differences() throws -> [Diagnostic] {
        if strictness == .exact, golden.summary.hashes == capture.hashes { return [] }
        let frameCount = max(golden.summary.hashes.count, capture.frameCount)
        let motion = TraceComparison(
            expected: golden.trace, actual: capture.trace, frameCount: frameCount, tolerance: strictness.tolerance
        )
        .differences(locations: capture.locations)
        let pixels = try pixelDifferences(isExplained: !motion.isEmpty)
        let found = shapeDifferences + motion + pixels
        return found.isEmpty ? [] : toolDifferences + found
    }

    func pair(for stored: Golden.Picture) throws -> PicturePair {
        let actual = capture.pixels(ofFrame: stored.frame, isPreview: stored.isPreview)
        let expected = try StraightImage(decoding: golden.files[stored.file] ?? [], name: stored.file)
        let comparison = PixelComparison(.channels(tolerance: strictness.tolerance.channel))
        return PicturePair(
            stored: stored, actual: actual, difference: comparison.compare(expected, StraightImage(actual)))
    }

    /// What may explain a failure, but is none by itself.
    private var toolDifferences: [Diagnostic] {
        var causes: [String] = []
        if golden.summary.renderer != productVersion {
            causes.append(
                "the golden was recorded by render-cli \(golden.summary.renderer), and this is \(productVersion)")
        }
        let (old, new) = (golden.summary.fonts, capture.playback.fonts)
        for font in new where !old.contains(font) {
            let isReplaced = old.contains { $0.name == font.name }
            causes.append(
                isReplaced
                    ? "the font \(font.name) is not the file that the golden was recorded with"
                    : "the font \(font.name) was not used before")
        }
        causes += old.filter { font in !new.contains { $0.name == font.name } }.map {
            "the font \($0.name) is no longer used, or is not installed"
        }
        return causes.map { .mismatch($0) }
    }

    private var shapeDifferences: [Diagnostic] {
        var found: [Diagnostic] = []
        let (old, size) = (golden.summary, capture.playback.pixelSize)
        if strictness.comparesPixels, size != (old.width, old.height) {
            found.append(
                .mismatch("the size is \(size.width)×\(size.height) pixels, and was \(old.width)×\(old.height)"))
        }
        if case let added = capture.frameCount - old.hashes.count, added != 0 {
            let change = "\(abs(added).counted("frame")) \(added > 0 ? "longer" : "shorter")"
            found.append(
                .mismatch(
                    "the scene is \(change): the frame count is \(capture.frameCount), and was \(old.hashes.count)"))
        }
        return found
    }

    private func pixelDifferences(isExplained: Bool) throws -> [Diagnostic] {
        guard strictness.comparesPixels else { return [] }
        var found: [Diagnostic] = []
        if strictness == .exact, let first = changedFrames.first {
            let reason =
                isExplained
                ? "" : ", though no view's geometry or style does: look at images, gradients, paths and effects"
            found.append(
                .mismatch(
                    "pixels differ in \(changedFrames.count) of \(capture.frameCount.counted("frame")), from frame \(first)\(reason)",
                    frame: first))
        }
        guard strictness != .exact || !isExplained else { return found }
        for stored in golden.summary.pictures where found.count < 3 {
            let pair = try pair(for: stored)
            guard let outcome = pair.difference?.outcome, let area = outcome.bounds else { continue }
            let share = Double(outcome.differentPixels) / Double(pair.actual.bounds.area)
            guard share > strictness.tolerance.pixelShare else { continue }
            let extent =
                "by up to \(outcome.largestDifference)/255, within \(area.width)×\(area.height) at (\(area.minX), \(area.minY))"
            let picture = "\(stored.isPreview ? "the preview of " : "")frame \(stored.frame)"
            found.append(
                .mismatch(
                    "\(picture) differs in \(outcome.differentPixels.counted("pixel")) (\((share * 100).brief)%), \(extent)",
                    frame: stored.frame))
        }
        return found
    }
}
