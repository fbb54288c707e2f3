extension Kernel {
    /// Draws one colour over a row.
    @inlinable @inline(__always)
    package static func blendColor(_ row: Pixels, count: Int, color: UInt32) {
        let kept = ~color &>> 24
        guard count >= 8 else {
            for x in 0..<count { row[x] = color &+ scale(row[x], kept) }
            return
        }
        // The two ends overlap the middle, so that no store in the middle straddles a cache line.
        let first = kept == 0 ? Octet(repeating: color) : scale(load(row), Octet(repeating: kept)) &+ color
        let last = kept == 0 ? first : scale(load(row + count - 8), Octet(repeating: kept)) &+ color
        var x = 8 &- Int(bitPattern: row) &>> 2 & 7
        while kept == 0, x &+ 8 <= count {
            store(Octet(repeating: color), row + x)
            x &+= 8
        }
        while x &+ 32 <= count {
            blendStretch(row + x, color: color, kept: Octet(repeating: kept))
            x &+= 32
        }
        while x &+ 8 <= count {
            store(scale(load(row + x), Octet(repeating: kept)) &+ color, row + x)
            x &+= 8
        }
        store(first, row)
        store(last, row + count - 8)
    }

    /// Draws a colour over 32 pixels, which on a plain ground need working out only once.
    @inlinable @_transparent
    static func blendStretch(_ row: Pixels, color: UInt32, kept: Octet) {
        let a: Octet = load(row)
        let b: Octet = load(row + 8)
        let c: Octet = load(row + 16)
        let d: Octet = load(row + 24)
        let blended = scale(a, kept) &+ color
        let difference: Octet = (a ^ b) | (a ^ c)
        store(blended, row)
        if isZero(difference | (a ^ d)) {
            store(blended, row + 8)
            store(blended, row + 16)
            store(blended, row + 24)
        } else {
            store(scale(b, kept) &+ color, row + 8)
            store(scale(c, kept) &+ color, row + 16)
            store(scale(d, kept) &+ color, row + 24)
        }
    }

    /// Draws one colour over a row, through a coverage byte for each pixel.
    @inlinable @inline(__always)
    package static func blendColorMasked(_ row: Pixels, count: Int, color: UInt32, mask: SourceBytes) {
        guard count >= 8 else {
            for x in 0..<count {
                let source = scale(color, UInt32(mask[x]))
                row[x] = source &+ scale(row[x], ~source &>> 24)
            }
            return
        }
        // The last eight overlap the others, so they are worked out before any is changed.
        let last = blended(color, over: load(row + count - 8), levels: widen(load(mask + count - 8)))
        var x = 0
        while x &+ 8 < count {
            let levels = widen(load(mask + x))
            if !isZero(levels) { store(blended(color, over: load(row + x), levels: levels), row + x) }
            x &+= 8
        }
        store(last, row + count - 8)
    }

    @inlinable @_transparent
    static func blended(_ color: UInt32, over pixels: Octet, levels: Octet) -> Octet {
        let source = scale(Octet(repeating: color), levels)
        return source &+ scale(pixels, ~source &>> 24)
    }

    /// Draws pixels over a row, scaled by `opacity` (0...255) and by the mask if there is one.
    ///
    /// With `replaces`, the row fades out by that same amount whatever the source's alpha.
    @inlinable @inline(__always)
    package static func blendPixels(
        _ row: Pixels, count: Int, source: SourcePixels, mask: SourceBytes?, opacity: UInt32, replaces: Bool
    ) {
        var x = 0
        if mask == nil, !replaces {
            while x &+ 8 <= count {
                let plain: Octet = load(source + x)
                let pixels = scale(plain, Octet(repeating: opacity))
                // A page that fades is mostly of one colour.
                repeat {
                    store(pixels &+ scale(load(row + x), ~pixels &>> 24), row + x)
                    x &+= 8
                } while x &+ 8 <= count && isZero((load(source + x) as Octet) ^ plain)
            }
        }
        while x &+ 8 <= count {
            var amount = Octet(repeating: opacity)
            if let mask { amount = scale(widen(load(mask + x)), amount) }
            let pixels = scale(load(source + x), amount)
            store(pixels &+ scale(load(row + x), replaces ? amount ^ 255 : ~pixels &>> 24), row + x)
            x &+= 8
        }
        while x < count {
            var amount = opacity
            if let mask { amount = scale(UInt32(mask[x]), amount) }
            let pixel = scale(source[x], amount)
            row[x] = pixel &+ scale(row[x], replaces ? amount ^ 255 : ~pixel &>> 24)
            x &+= 1
        }
    }

    /// Applies a matrix of four rows (four weights, then a bias) to straight colour. Clear pixels stay clear.
    @inlinable @inline(__always)
    package static func transformColors(_ row: Pixels, count: Int, matrix: SourceFloats) {
        var x = 0
        while x &+ 8 <= count {
            let pixels: Octet = load(row + x)
            if !isZero(pixels) { store(transform(pixels, matrix), row + x) }
            x &+= 8
        }
        while x < count {
            row[x] = transform(Octet(repeating: row[x]), matrix)[0]
            x &+= 1
        }
    }

    /// Too long for the optimiser to honour `@inline(__always)`.
    @inlinable @_transparent
    static func transform(_ pixels: Octet, _ matrix: SourceFloats) -> Octet {
        let stored = floats(pixels &>> 24)
        let inverse = 1 / stored
        let a = stored / 255
        let straight = (
            floats(pixels & 255) * inverse, floats((pixels &>> 8) & 255) * inverse,
            floats((pixels &>> 16) & 255) * inverse, a
        )
        let alpha = weigh(straight, matrix + 15) * 255
        let low: Octet = rounded(weigh(straight, matrix) * alpha) | rounded(weigh(straight, matrix + 5) * alpha) &<< 8
        let high: Octet = rounded(weigh(straight, matrix + 10) * alpha) | rounded(alpha) &<< 8
        return low | high &<< 16
    }

    /// A clear pixel's channels are 0 / 0, and the clamp turns that NaN into 0.
    @inlinable @inline(__always)
    static func weigh(_ channels: (SIMD8<Float>, SIMD8<Float>, SIMD8<Float>, SIMD8<Float>), _ weights: SourceFloats)
        -> SIMD8<Float>
    {
        var sum: SIMD8<Float> = channels.0 * weights[0]
        sum += channels.1 * weights[1]
        sum += channels.2 * weights[2]
        sum += channels.3 * weights[3]
        return clamp(sum + weights[4], 1)
    }
}
