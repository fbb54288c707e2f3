extension Kernel {
    /// The most rows that `unfilter` takes.
    @inlinable @inline(__always)
    package static var rowsUnfilteredAtOnce: Int { 8 }

    /// Undoes PNG's filters on some rows of 8-bit RGB or RGBA, giving rows of RGBA one after another.
    ///
    /// Each row of `source` starts with its filter, from 0 to 4. Reads one byte past the end of RGB rows.
    @inlinable @_transparent
    package static func unfilter<Steps: ByteSteps>(
        _ output: Pixels, width: Int, rows: Int, source: SourceBytes, channels: Int, above: SourcePixels,
        using _: Steps.Type
    ) {
        let stride = channels &* width &+ 1
        let alpha: UInt32 = channels == 4 ? 0 : 0xFF00_0000
        var wave = Wavefront<Steps>()
        for lane in 0..<8 where lane < rows { wave.setFilter(source[lane &* stride], of: lane) }
        // From one lane's pixel to the next one's, which is a row down and a pixel back.
        let sourceStep = stride &- channels
        let outputStep = width &- 1
        var x = 0
        while x < width &+ rows &- 1 {
            while x >= 7, x < width, rows == 8 {
                var residuals = Octet()
                for lane in 0..<8 { residuals[lane] = load(source + 1 + x &* channels + lane &* sourceStep) }
                wave.advance(by: residuals, above: above[x])
                let pixels = wave.latest | alpha
                for lane in 0..<8 { output[x &+ lane &* outputStep] = pixels[lane] }
                x &+= 1
            }
            // A lane that has not reached its row holds zeros, as the filters expect on the left of it.
            var residuals = Octet()
            for lane in 0..<8 where lane < rows && lane <= x && x &- lane < width {
                residuals[lane] = load(source + 1 + x &* channels + lane &* sourceStep)
            }
            wave.advance(by: residuals, above: x < width ? above[x] : 0)
            for lane in 0..<8 where lane < rows && lane <= x && x &- lane < width {
                output[x &+ lane &* outputStep] = wave.latest[lane] | alpha
            }
            x &+= 1
        }
    }
}

/// Eight rows being unfiltered, each one pixel behind the row above. Within a row, every pixel waits for the last.
@usableFromInline struct Wavefront<Steps: ByteSteps> {
    @usableFromInline var latest: Octet
    @usableFromInline var corner: Octet
    /// All ones in the lanes that have this filter.
    @usableFromInline var isSub: Octet
    @usableFromInline var isUp: Octet
    @usableFromInline var isAverage: Octet
    @usableFromInline var isPaeth: Octet

    @inlinable @_transparent
    init() {
        latest = Octet()
        corner = Octet()
        isSub = Octet()
        isUp = Octet()
        isAverage = Octet()
        isPaeth = Octet()
    }

    @inlinable @_transparent
    mutating func setFilter(_ filter: UInt8, of lane: Int) {
        isSub[lane] = filter == 1 ? .max : 0
        isUp[lane] = filter == 2 ? .max : 0
        isAverage[lane] = filter == 3 ? .max : 0
        isPaeth[lane] = filter == 4 ? .max : 0
    }

    /// `above` is the pixel over the first lane's.
    @inlinable @_transparent
    mutating func advance(by residuals: Octet, above: UInt32) {
        let left = latest
        let up = Octet(above, left[0], left[1], left[2], left[3], left[4], left[5], left[6])
        let halves: Octet = ((left ^ up) &>> 1) & 0x7F7F_7F7F
        let average: Octet = (left & up) &+ halves
        let copied: Octet = (left & isSub) | (up & isUp)
        let simple: Octet = copied | (average & isAverage)
        let predicted = simple | (Steps.paeth(left: left, up: up, corner: corner) & isPaeth)
        latest = Kernel.octet(Kernel.bytes(residuals) &+ Kernel.bytes(predicted))
        corner = up
    }
}
