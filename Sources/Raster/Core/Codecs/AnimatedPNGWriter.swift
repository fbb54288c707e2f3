/// Makes a looping APNG. Each frame stores only the rectangle that changed, and a repeated frame lengthens the last.
package struct AnimatedPNGWriter {
    private struct Patch {
        let area: PixelRect
        let stream: [UInt8]
        /// How many frames it is shown for.
        var length = 1
    }

    /// Seconds per frame, as a fraction whose parts fit the format's 16 bits.
    private let delay: (numerator: Int, denominator: Int)
    private let hasAlpha: Bool
    private let isFast: Bool
    private var patches: [Patch] = []
    private var previous: PixelBuffer?

    /// - Parameters:
    ///   - hasAlpha: Whether any frame may be translucent.
    ///   - compression: The fast kind serves only for opaque frames.
    package init(framesPerSecond: Double, hasAlpha: Bool, compression: PNGCompression = .small) {
        isFast = compression == .fast && !hasAlpha
        let rate = framesPerSecond.clamped(to: 0.001...60_000)
        let numerator = [1000, 100, 10].first { rate != rate.rounded() && rate * Double($0) <= 65_535 } ?? 1
        delay = (numerator, max(1, Int((rate * Double(numerator)).rounded())))
        self.hasAlpha = hasAlpha
    }

    package mutating func add(_ frame: PixelBuffer) throws(ImageError) {
        var area =
            previous.map(frame.changedBounds) ?? frame.bounds
        if area.isEmpty, let last = patches.last, (last.length + 1) * delay.numerator <= 65_535 {
            return patches[patches.count - 1].length += 1
        }
        if area.isEmpty { area = PixelRect(width: 1, height: 1) }
        let quick = isFast ? try frame.cropped(to: area).png() : nil
        do throws(ImageError.Cause) {
            guard frame.bounds == (patches.first?.area ?? frame.bounds) else {
                throw .encodingFailed("its frames differ in size")
            }
            let still = if let quick { quick } else { try encoded(frame.cropped(to: area)) }
            patches.append(
                Patch(area: area, stream: try PNGChunk.all(in: still).filter { $0.type == "IDAT" }.flatMap(\.data)))
        } catch {
            throw ImageError(file: "the animation", cause: error)
        }
        previous = frame
    }

    private func encoded(_ pixels: PixelBuffer) throws(ImageError.Cause) -> [UInt8] {
        let part = StraightImage(pixels)
        return try LibPNG.encode(straight: part.pixels, width: part.width, height: part.height, keepsAlpha: hasAlpha)
    }

    package func file() throws(ImageError) -> [UInt8] {
        guard let canvas = patches.first?.area else { throw ImageError(file: "the animation", cause: .empty) }
        var chunks = [
            PNGChunk("IHDR", PNGChunk.integers(canvas.width, canvas.height) + [8, hasAlpha ? 6 : 2, 0, 0, 0]),
            PNGChunk("acTL", PNGChunk.integers(patches.count, 0)),
        ]
        for (index, patch) in patches.enumerated() {
            let area = patch.area
            let sequence = max(0, 2 * index - 1)
            let place = PNGChunk.integers(sequence, area.width, area.height, area.minX, area.minY)
            let timing = PNGChunk.integers(patch.length * delay.numerator, delay.denominator, size: 2)
            // The zeros say that the patch stays afterwards, and that it replaces what is beneath it.
            chunks.append(PNGChunk("fcTL", place + timing + [0, 0]))
            chunks.append(
                index == 0
                    ? PNGChunk("IDAT", patch.stream) : PNGChunk("fdAT", PNGChunk.integers(sequence + 1) + patch.stream))
        }
        return PNGChunk.file(of: chunks)
    }
}
