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
    /// What the golden was made from, if that was played just now.
    var base: Capture?

    /// The frames whose pixels changed, as far as both have frames.
    var changedFrames: [Int] {
        zip(golden.summary.hashes, capture.hashes).enumerated().filter { $1.0 != $1.1 }.map(\.offset)
    }

    /// Causes first. Empty if the scene passes.
    func differences() throws -> [Diagnostic] {
        if strictness == .exact, golden.summary.hashes == capture.hashes { return [] }
        let frameCount = max(golden.summary.hashes.count, capture.frameCount)
        let actual = try capture.motion()
        let motion = TraceComparison(
            expected: try golden.trace(), actual: actual.trace, frameCount: frameCount, tolerance: strictness.tolerance
        )
        .differences(locations: actual.locations)
        let pixels = try pixelDifferences(isExplained: !motion.isEmpty)
        let found = shapeDifferences + motion + pixels
        return found.isEmpty ? [] : rendererChange + toolDifferences + editedLines + found
    }

    /// Plays the scene once more, and visits the pairs in the order of their frames.
    /// - Parameter visit: Also takes the position of the picture in `pictures`.
    func forEachPair(of pictures: [Golden.Picture], _ visit: (Int, PicturePair) throws -> Void) throws {
        let comparison = PixelComparison(.channels(tolerance: strictness.tolerance.channel))
        try capture.draw(pictures.map { Capture.Shot(frame: $0.frame, isPreview: $0.isPreview) }) { index, actual in
            let stored = pictures[index]
            let expected = try StraightImage(decoding: golden.files[stored.file] ?? [], name: stored.file)
            try visit(
                index,
                PicturePair(
                    stored: stored, actual: actual, difference: comparison.compare(expected, StraightImage(actual))))
        }
    }

    static let rendererHasChanged = "the renderer has changed"

    private var rendererChange: [Diagnostic] {
        guard golden.summary.renderer != productVersion else { return [] }
        var change = Diagnostic.mismatch(
            "\(Self.rendererHasChanged): the golden was recorded by render-cli \(golden.summary.renderer), and this is \(productVersion)"
        )
        change.fix = "On code that you trust, record again with --record failed, and look at the new previews."
        return [change]
    }

    private var editedLines: [Diagnostic] {
        guard let fingerprints = golden.summary.code else { return [] }
        return ReachedCode(capture.playback.reached).suspects(
            since: fingerprints, earlier: base.map { ReachedCode($0.playback.reached) })
    }

    /// What may explain a failure, but is none by itself.
    private var toolDifferences: [Diagnostic] {
        var causes: [String] = []
        let old = golden.summary.fonts
        let new = capture.playback.fonts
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
        for (tool, version) in ToolVersions.of(capture.playback).sorted(by: { $0.key < $1.key }) {
            guard let recorded = golden.summary.tools?[tool], recorded != version else { continue }
            causes.append("the golden was recorded with \(tool) (\(recorded)), and here it is (\(version))")
        }
        return causes.map { .mismatch($0) }
    }

    private var shapeDifferences: [Diagnostic] {
        var found: [Diagnostic] = []
        let old = golden.summary
        let size = capture.playback.pixelSize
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
        var differing: [(index: Int, mismatch: Diagnostic)] = []
        // A frame with the hash that it had is the picture that is stored.
        let changed = Set(changedFrames)
        let suspects = golden.summary.pictures.filter {
            $0.isPreview || changed.contains($0.frame) || $0.frame >= capture.frameCount
        }
        try forEachPair(of: suspects) { index, pair in
            let stored = pair.stored
            guard let outcome = pair.difference?.outcome, let area = outcome.bounds else { return }
            let share = Double(outcome.differentPixels) / Double(pair.actual.bounds.area)
            guard share > strictness.tolerance.pixelShare else { return }
            let extent =
                "by up to \(outcome.largestDifference)/255, within \(area.width)×\(area.height) at (\(area.minX), \(area.minY))"
            let picture = "\(stored.isPreview ? "the preview of " : "")frame \(stored.frame)"
            let count = "\(outcome.differentPixels.counted("pixel")) (\((share * 100).brief)%)"
            differing.append((index, .mismatch("\(picture) differs in \(count), \(extent)", frame: stored.frame)))
        }
        return found + differing.sorted { $0.index < $1.index }.prefix(3 - found.count).map(\.mismatch)
    }
}
