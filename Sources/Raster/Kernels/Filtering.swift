extension Kernel {
    /// Applies PNG's Paeth filter to a row of 1 to 16384 pixels. With 3 channels, each residual's fourth byte is 0.
    ///
    /// For Adler-32, `sums[0]` gets the total of the residual bytes as the file would hold them, and `sums[1]` the
    /// total of each byte times its distance from the end of the row (1 for the last).
    /// `marks` gets a word for every 64 pixels, with a bit, lowest first, for each residual that is not zero. Where a
    /// whole word is zero, the residuals may be left as they were.
    @inlinable @_transparent
    package static func filterPaeth<Steps: ByteSteps>(
        _ residuals: Pixels, count: Int, row: SourcePixels, above: SourcePixels, channels: Int,
        marks: UnsafeMutablePointer<UInt8>, sums: UnsafeMutablePointer<UInt64>, using _: Steps.Type
    ) {
        var filter = RowFilter<Steps>(row: row, above: above, channels: channels, residuals: residuals, marks: marks)
        var x = 0
        // A word is skipped or filtered whole: within a line of text, finer branches cannot be predicted.
        while x < count {
            let end = count &- x < 64 ? count : x &+ 64
            store(UInt64(0), marks + x &>> 3)
            if repeats(row, above: above, from: x > 0 ? x &- 1 : 0, to: end) {
                x = end
                continue
            }
            while x < end {
                if x > 0, x &+ 8 <= end { filter.addOctet(at: x) } else { filter.addEdge(at: x, count: end &- x) }
                x &+= 8
            }
        }
        var total = 0
        var byOffset = 0
        for lane in 0..<8 {
            total &+= Int(filter.totals[lane])
            byOffset &+= (8 &* Int(filter.byGroup[lane]) &+ lane &* Int(filter.totals[lane])) &* channels
            byOffset &+= Int(filter.byChannel[lane])
        }
        sums[0] = UInt64(truncatingIfNeeded: total)
        sums[1] = UInt64(truncatingIfNeeded: total &* count &* channels &- byOffset)
    }

    /// Whether a stretch is known to be the same in both rows.
    @inlinable @_transparent
    static func repeats(_ row: SourcePixels, above: SourcePixels, from start: Int, to end: Int) -> Bool {
        guard end &- start >= 8 else { return false }
        var difference = (load(row + start) as Octet) ^ (load(above + start) as Octet)
        var x = end &- 8
        // A constant count is unrolled.
        if end &- start == 65 {
            for step in 0..<8 {
                difference |= (load(row + x - 8 &* step) as Octet) ^ (load(above + x - 8 &* step) as Octet)
            }
            return isZero(difference)
        }
        while x > start {
            difference |= (load(row + x) as Octet) ^ (load(above + x) as Octet)
            x &-= 8
        }
        return isZero(difference)
    }
}

/// The state of `Kernel.filterPaeth` along its row.
@usableFromInline struct RowFilter<Steps: ByteSteps> {
    @usableFromInline let row: SourcePixels
    @usableFromInline let above: SourcePixels
    @usableFromInline let residuals: Pixels
    @usableFromInline let marks: UnsafeMutablePointer<UInt8>
    @usableFromInline let kept: UInt32
    /// For each lane: the bytes' total, that total times the pixel's group of eight, and the bytes times their channel.
    @usableFromInline var totals: Octet
    @usableFromInline var byGroup: Octet
    @usableFromInline var byChannel: Octet

    @inlinable @_transparent
    init(row: SourcePixels, above: SourcePixels, channels: Int, residuals: Pixels, marks: UnsafeMutablePointer<UInt8>) {
        self.row = row
        self.above = above
        self.residuals = residuals
        self.marks = marks
        kept = channels == 4 ? 0xFFFF_FFFF : 0x00FF_FFFF
        totals = Octet()
        byGroup = Octet()
        byChannel = Octet()
    }

    @inlinable @_transparent
    mutating func addOctet(at x: Int) {
        let predicted = Steps.paeth(
            left: Kernel.load(row + x - 1), up: Kernel.load(above + x), corner: Kernel.load(above + x - 1))
        Kernel.store(record(Kernel.load(row + x), less: predicted, at: x), residuals + x)
    }

    /// The first eight pixels, which have nothing on their left, or the last few.
    @inlinable @_transparent
    mutating func addEdge(at x: Int, count: Int) {
        var pixels = Octet()
        var left = Octet()
        var up = Octet()
        var corner = Octet()
        for lane in 0..<8 where lane < count {
            pixels[lane] = row[x &+ lane]
            up[lane] = above[x &+ lane]
            if x &+ lane > 0 {
                left[lane] = row[x &+ lane &- 1]
                corner[lane] = above[x &+ lane &- 1]
            }
        }
        let residual = record(pixels, less: Steps.paeth(left: left, up: up, corner: corner), at: x)
        for lane in 0..<8 where lane < count { residuals[x &+ lane] = residual[lane] }
    }

    @inlinable @_transparent
    mutating func record(_ pixels: Octet, less predicted: Octet, at x: Int) -> Octet {
        let residual = Kernel.octet(Kernel.bytes(pixels) &- Kernel.bytes(predicted)) & kept
        let sums = Steps.channelSums(residual)
        totals &+= sums.plain
        byGroup &+= sums.plain &* UInt32(truncatingIfNeeded: x &>> 3)
        byChannel &+= sums.weighted
        marks[x &>> 3] = Steps.nonzeroLanes(residual)
        return residual
    }
}
