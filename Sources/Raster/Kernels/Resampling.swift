extension Kernel {
    /// Mixes up to four rows, `stride` pixels apart. `weights` holds four 16-bit numbers that sum to 256, the first
    /// row's lowest. Rows after the last one with a weight are not read.
    @inlinable @inline(__always)
    package static func mixRows(_ row: Pixels, count: Int, source: SourcePixels, stride: Int, weights: UInt64) {
        var x = 0
        while x < count {
            let isWhole = x &+ 8 <= count
            var (even, odd) = (Pairs(repeating: 128), Pairs(repeating: 128))
            var (remaining, offset) = (weights, x)
            while remaining != 0 {
                let pixels = pairs(isWhole ? load(source + offset) : Octet(repeating: source[offset]))
                even &+= (pixels & 255) &* UInt16(truncatingIfNeeded: remaining)
                odd &+= (pixels &>> 8) &* UInt16(truncatingIfNeeded: remaining)
                (remaining, offset) = (remaining &>> 16, offset &+ stride)
            }
            let mixed = octet((even &>> 8) | (odd & 0xFF00))
            if isWhole { store(mixed, row + x) } else { row[x] = mixed[0] }
            x &+= isWhole ? 8 : 1
        }
    }

    /// Makes pixel x from the four source pixels from column `starts[x]` on; `source` begins at `firstColumn`.
    ///
    /// `weights` holds eight 16-bit numbers for each pixel: its four weights, which sum to 256, each twice.
    @inlinable @inline(__always)
    package static func mixColumns(
        _ row: Pixels, count: Int, source: SourcePixels, firstColumn: Int, starts: UnsafePointer<Int32>,
        weights: UnsafeRawPointer
    ) {
        typealias Quad = SIMD4<UInt32>
        @inline(__always) func taps(_ x: Int) -> Quad { load(source + (Int(starts[x]) &- firstColumn)) }
        /// The products for pixels x and x + 4: the red and blue ones, and the green and alpha ones.
        @inline(__always) func products(_ x: Int) -> (even: Octet, odd: Octet) {
            let pixels = pairs(Octet(lowHalf: taps(x), highHalf: taps(x &+ 4)))
            let factors = pairs(Octet(lowHalf: load(weights + 16 &* x), highHalf: load(weights + 16 &* (x &+ 4))))
            return (octet((pixels & 255) &* factors), octet((pixels &>> 8) &* factors))
        }
        /// Adds neighbouring lanes, keeping each half of the vector to itself as the hardware does.
        @inline(__always) func fold(_ a: Octet, _ b: Octet) -> Octet {
            Octet(a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6])
                &+ Octet(a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7])
        }
        var x = 0
        while x &+ 8 <= count {
            let (a, b, c, d) = (products(x), products(x &+ 1), products(x &+ 2), products(x &+ 3))
            let even = pairs(fold(fold(a.even, b.even), fold(c.even, d.even))) &+ 128
            let odd = pairs(fold(fold(a.odd, b.odd), fold(c.odd, d.odd))) &+ 128
            store((even &>> 8) | (odd & 0xFF00), row + x)
            x &+= 8
        }
        while x < count {
            let (pixels, factors) = (taps(x), (load(weights + 16 &* x) as Quad) & 0xFFFF)
            let (even, odd) = ((pixels & 0x00FF_00FF) &* factors, ((pixels &>> 8) & 0x00FF_00FF) &* factors)
            let low: UInt32 = even[0] &+ even[1] &+ even[2] &+ even[3] &+ 0x0080_0080
            let high: UInt32 = odd[0] &+ odd[1] &+ odd[2] &+ odd[3] &+ 0x0080_0080
            row[x] = (low &>> 8) & 0x00FF_00FF | high & 0xFF00_FF00
            x &+= 1
        }
    }
}
