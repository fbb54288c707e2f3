extension Kernel {
    /// Mixes up to four rows, `stride` pixels apart. `weights` holds four 16-bit numbers that sum to 256, the first
    /// row's lowest. Rows after the last one with a weight are not read.
    @inlinable @inline(__always)
    package static func mixRows(_ row: Pixels, count: Int, source: SourcePixels, stride: Int, weights: UInt64) {
        var x = 0
        while x < count {
            let isWhole = x &+ 8 <= count
            var even = Pairs(repeating: 128)
            var odd = Pairs(repeating: 128)
            var remaining = weights
            var offset = x
            while remaining != 0 {
                let pixels = pairs(isWhole ? load(source + offset) : Octet(repeating: source[offset]))
                even &+= (pixels & 255) &* UInt16(truncatingIfNeeded: remaining)
                odd &+= (pixels &>> 8) &* UInt16(truncatingIfNeeded: remaining)
                remaining = remaining &>> 16
                offset = offset &+ stride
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
            let a = products(x)
            let b = products(x &+ 1)
            let c = products(x &+ 2)
            let d = products(x &+ 3)
            let even = pairs(fold(fold(a.even, b.even), fold(c.even, d.even))) &+ 128
            let odd = pairs(fold(fold(a.odd, b.odd), fold(c.odd, d.odd))) &+ 128
            store((even &>> 8) | (odd & 0xFF00), row + x)
            x &+= 8
        }
        while x < count {
            let pixels = taps(x)
            let factors = (load(weights + 16 &* x) as Quad) & 0xFFFF
            let even = (pixels & 0x00FF_00FF) &* factors
            let odd = ((pixels &>> 8) & 0x00FF_00FF) &* factors
            let low: UInt32 = even[0] &+ even[1] &+ even[2] &+ even[3] &+ 0x0080_0080
            let high: UInt32 = odd[0] &+ odd[1] &+ odd[2] &+ odd[3] &+ 0x0080_0080
            row[x] = (low &>> 8) & 0x00FF_00FF | high & 0xFF00_FF00
            x &+= 1
        }
    }

    /// Samples a texture for the pixels from column `x` on. The edge texels continue outwards.
    ///
    /// Column c is at (map[0]·c + map[1], map[2]·c + map[3]) / (map[4]·c + map[5]), in 256ths of a texel from the centre
    /// of the first. A pixel whose divisor is not positive is clear. Texels beyond the 32768th are not reached.
    @inlinable @inline(__always)
    package static func warp(
        _ row: Pixels, count: Int, x: Int, texels: SourcePixels, width: Int, height: Int, map: SourceFloats,
        smooth: Bool
    ) {
        let across = Float(width < 32768 ? width &- 1 : 32767) * 256
        let down = Float(height < 32768 ? height &- 1 : 32767) * 256
        var done = 0
        while done < count {
            let columns = SIMD8<Float>(0, 1, 2, 3, 4, 5, 6, 7) + Float(x &+ done)
            let divisor: SIMD8<Float> = columns * map[4] + map[5]
            // Adding 2²³ rounds, and leaves the integer in the low bits.
            var u =
                unsafeBitCast(clamp((columns * map[0] + map[1]) / divisor, across) + 8_388_608, to: Octet.self)
                & 0x7F_FFFF
            var v =
                unsafeBitCast(clamp((columns * map[2] + map[3]) / divisor, down) + 8_388_608, to: Octet.self)
                & 0x7F_FFFF
            if !smooth { (u, v) = ((u &+ 128) & ~255, (v &+ 128) & ~255) }
            let stride = UInt32(truncatingIfNeeded: width)
            let left: Octet = u &>> 8
            let right: Octet = (u &+ 255) &>> 8
            let upper: Octet = (v &>> 8) &* stride
            let lower: Octet = ((v &+ 255) &>> 8) &* stride
            let top = mix(gather(texels, upper &+ left), gather(texels, upper &+ right), u & 255)
            let bottom = mix(gather(texels, lower &+ left), gather(texels, lower &+ right), u & 255)
            let pixels = Octet().replacing(with: mix(top, bottom, v & 255), where: divisor .> 0)
            if done &+ 8 <= count {
                store(pixels, row + done)
            } else {
                for lane in 0..<8 where done &+ lane < count { row[done &+ lane] = pixels[lane] }
            }
            done &+= 8
        }
    }

    @inlinable @inline(__always)
    static func gather(_ texels: SourcePixels, _ indices: Octet) -> Octet {
        var pixels = Octet()
        for lane in 0..<8 { pixels[lane] = texels[Int(indices[lane])] }
        return pixels
    }

    /// Goes `shares` 256ths of the way from `first` to `second`.
    @inlinable @inline(__always)
    static func mix(_ first: Octet, _ second: Octet, _ shares: Octet) -> Octet {
        let share = pairs(shares | shares &<< 16)
        let rest: Pairs = 256 &- share
        let even: Pairs = (pairs(first) & 255) &* rest &+ (pairs(second) & 255) &* share
        let odd: Pairs = (pairs(first) &>> 8) &* rest &+ (pairs(second) &>> 8) &* share
        return octet(((even &+ 128) &>> 8) | ((odd &+ 128) & 0xFF00))
    }

    /// Averages each block of two by two pixels of two rows, which hold twice `count`.
    package static func halve(_ row: Pixels, count: Int, upper: SourcePixels, lower: SourcePixels) {
        for x in 0..<count {
            let top: UInt64 = load(upper + 2 &* x)
            let bottom: UInt64 = load(lower + 2 &* x)
            let mask: UInt64 = 0x00FF_00FF_00FF_00FF
            let even = (top & mask) &+ (bottom & mask)
            let odd = (top &>> 8 & mask) &+ (bottom &>> 8 & mask)
            let low = UInt32(truncatingIfNeeded: even &+ even &>> 32) &+ 0x0002_0002
            let high = UInt32(truncatingIfNeeded: odd &+ odd &>> 32) &+ 0x0002_0002
            row[x] = (low &>> 2) & 0x00FF_00FF | (high &<< 6) & 0xFF00_FF00
        }
    }
}
