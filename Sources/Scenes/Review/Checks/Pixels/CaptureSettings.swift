import Raster
import SceneDiagnostics

/// What a recording's pixels cannot tell.
package struct CaptureSettings: Sendable {
    /// Seconds on the file's clock.
    package var taps: [Double] = []
    /// In the recording's pixels.
    package var crop: Rect?
    /// The simulator's slow animations stretch motion, and not stalls.
    package var slowAnimations = 1.0
    /// A slow-motion camera stretches both.
    package var cameraSlowdown = 1.0

    package init() {}

    /// Seconds of the file for each second of motion at its true speed.
    var motionStretch: Double { slowAnimations * cameraSlowdown }
}

extension Recording {
    /// The points across the shorter side of a recording that has no manifest: a phone's width.
    private static let assumedPoints = 390.0

    func pixelSize() throws -> Size {
        struct Found: Error { let size: Size }
        do {
            try read { throw Found(size: $0.pixels.bounds.rect.size) }
        } catch let found as Found {
            return found.size
        }
        return .zero
    }

    /// Hands over a small copy of each frame, or of the part of it within `crop`.
    func readGrids(in crop: Rect?, receive: (Sample) -> Void) throws {
        let whole = Rect(origin: .zero, size: try pixelSize())
        let area = crop?.intersection(whole) ?? whole
        guard crop == nil || min(area.width, area.height) >= 8 else {
            throw Diagnostic.error(
                .usage, "the crop leaves under 8 pixels a side of '\(path)'",
                fix: "Give a rectangle within its \(whole.width.brief)×\(whole.height.brief) pixels.")
        }
        let zoom = min(1, Double(Grid.longestSideOfRecording) / max(area.width, area.height, 1))
        let pointsPerUnit = scale.map { 1 / $0 } ?? Self.assumedPoints / max(1, min(whole.width, whole.height))
        try read(longestSide: Int((zoom * max(whole.width, whole.height)).rounded())) { frame in
            var part = frame.pixels.bounds
            let (x, y) = (Double(part.width) / whole.width, Double(part.height) / whole.height)
            (part.minX, part.maxX) = (Int(area.minX * x), Int((area.maxX * x).rounded(.up)))
            (part.minY, part.maxY) = (Int(area.minY * y), Int((area.maxY * y).rounded(.up)))
            let grid = Grid(
                crop == nil ? frame.pixels : frame.pixels.cropped(to: part), covering: area,
                pointsPerUnit: pointsPerUnit)
            receive(Sample(index: frame.index, time: frame.time, grid: grid))
        }
    }
}
