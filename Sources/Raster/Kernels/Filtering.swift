extension Kernel {
    /// Applies PNG's Paeth filter to a row of 1 to 16384 pixels. With 3 channels, each residual's fourth byte is 0.
    ///
    /// For Adler-32, `sums[0]` gets the total of the residual bytes as the file would hold them, and `sums[1]` the
    /// total of each byte times its distance from the end of the row (1 for the last).
    /// `marks` gets a word for every 64 pixels, with a bit, lowest first, for each residual that is not zero. Where a
    /// whole word is zero, the residuals may be left as they were.
    @inlinable @inline(__always)
    package static func filterPaeth(
        _ residuals: Pixels, count: Int, row: SourcePixels, above: SourcePixels, channels: Int,
        marks: UnsafeMutablePointer<UInt8>, sums: UnsafeMutablePointer<UInt64>
    ) {
        let kept: UInt32 = channels == 4 ? 0xFFFF_FFFF : 0x00FF_FFFF
        // For each lane: the bytes' total, that total times the pixel's group, and the bytes times their channel.
        var totals = Octet()
        var byGroup = Octet()
        var byChannel = Octet()
        @inline(__always) func tally(_ residual: Octet, x: Int) {
            let even = residual & 0x00FF_00FF
            let odd = (residual &>> 8) & 0x00FF_00FF
            let front: Octet = (even &+ odd) & 0xFFFF
            let back: Octet = (even &+ odd) &>> 16
            totals &+= front &+ back
            byGroup &+= (front &+ back) &* UInt32(truncatingIfNeeded: x &>> 3)
            byChannel &+= (odd & 0xFFFF) &+ (odd &>> 16) &+ (back &<< 1)
        }
        marks.update(repeating: 0, count: (count &+ 63) &>> 6 &* 8)
        var x = 0
        while x < count {
            if x > 0, x &+ 8 <= count {
                let pixels: Octet = load(row + x)
                let up: Octet = load(above + x)
                let left: Octet = load(row + x - 1)
                let corner: Octet = load(above + x - 1)
                guard !isZero((pixels ^ up) | (left ^ corner)) else {
                    repeat {
                        x &+= 8
                    } while x &+ 8 <= count && isZero((load(row + x) as Octet) ^ (load(above + x) as Octet))
                    continue
                }
                // As in a shadow or a separator, where each row is flat and none is like the last.
                guard !isZero((pixels ^ left) | (up ^ corner)) else {
                    x &+= 8
                    continue
                }
                let residual = paeth(pixels, left, up, corner) & kept
                tally(residual, x: x)
                store(residual, residuals + x)
            } else {
                var pixels = Octet()
                var left = Octet()
                var up = Octet()
                var corner = Octet()
                let lanes = count &- x < 8 ? count &- x : 8
                for lane in 0..<8 where lane < lanes {
                    pixels[lane] = row[x &+ lane]
                    up[lane] = above[x &+ lane]
                    if x &+ lane > 0 {
                        left[lane] = row[x &+ lane &- 1]
                        corner[lane] = above[x &+ lane &- 1]
                    }
                }
                let residual = paeth(pixels, left, up, corner) & kept
                tally(residual, x: x)
                for lane in 0..<8 where lane < lanes { residuals[x &+ lane] = residual[lane] }
            }
            marks[x &>> 3] = 1
            x &+= 8
        }
        mark(residuals, count: count, marks: marks)
        var total = 0
        var byOffset = 0
        for lane in 0..<8 {
            total &+= Int(totals[lane])
            byOffset &+= (8 &* Int(byGroup[lane]) &+ lane &* Int(totals[lane])) &* channels &+ Int(byChannel[lane])
        }
        sums[0] = UInt64(truncatingIfNeeded: total)
        sums[1] = UInt64(truncatingIfNeeded: total &* count &* channels &- byOffset)
    }

    /// Turns a mark for each group of eight that was filtered into one for each pixel, and clears the groups between.
    /// Within the filter's own loop, this would keep it from being vectorised.
    @inlinable @_transparent
    static func mark(_ residuals: Pixels, count: Int, marks: UnsafeMutablePointer<UInt8>) {
        var x = 0
        while x < count {
            let group = x &>> 3
            if x & 63 == 0, load(marks + group) as UInt64 == 0 {
                x &+= 64
                continue
            }
            if x &+ 8 > count {
                marks[group] = 0
                for lane in 0..<count &- x where residuals[x &+ lane] != 0 {
                    marks[group] |= 1 &<< UInt8(truncatingIfNeeded: lane)
                }
            } else if marks[group] == 0 {
                store(Octet(), residuals + x)
            } else {
                marks[group] = nonzeroLanes(load(residuals + x))
            }
            x &+= 8
        }
    }

    /// The product gathers one bit from each byte.
    @inlinable @inline(__always)
    static func nonzeroLanes(_ values: Octet) -> UInt8 {
        let flags = SIMD8<UInt8>(truncatingIfNeeded: (values | (0 &- values)) &>> 31)
        return UInt8(truncatingIfNeeded: (unsafeBitCast(flags, to: UInt64.self) &* 0x0102_0408_1020_4080) &>> 56)
    }

    /// Too long for the optimiser to honour `@inline(__always)`.
    @inlinable @_transparent
    static func paeth(_ pixels: Octet, _ left: Octet, _ up: Octet, _ corner: Octet) -> Octet {
        let even = pairs(pixels) &- predict(pairs(left) & 255, pairs(up) & 255, pairs(corner) & 255)
        let odd = (pairs(pixels) &>> 8) &- predict(pairs(left) &>> 8, pairs(up) &>> 8, pairs(corner) &>> 8)
        return octet((even & 255) | odd &<< 8)
    }

    /// Paeth picks whichever of a, b and c is nearest a + b − c. Comparing 3c − a − b with a and b picks the same.
    @inlinable @inline(__always)
    static func predict(_ left: Pairs, _ up: Pairs, _ corner: Pairs) -> Pairs {
        typealias Signed = SIMD16<Int16>
        let a = unsafeBitCast(left, to: Signed.self)
        let b = unsafeBitCast(up, to: Signed.self)
        let c = unsafeBitCast(corner, to: Signed.self)
        let low = a.replacing(with: b, where: b .< a)
        let high = a.replacing(with: b, where: b .> a)
        let threshold: Signed = c &* 3 &- a &- b
        let nearer = low.replacing(with: c, where: high .> threshold)
        return unsafeBitCast(high.replacing(with: nearer, where: threshold .> low), to: Pairs.self)
    }
}
