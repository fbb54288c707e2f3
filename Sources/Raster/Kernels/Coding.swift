/// Some deflate codes in a row: their bits at the top of a word, the first lowest, and their number in the lowest byte.
///
/// A shift by such a word uses only that number, so joining codes takes no unpacking.
@usableFromInline package typealias PackedCodes = UInt64

extension Kernel {
    /// The zero pixels that one deflate match of at most 258 bytes can repeat.
    @inlinable @inline(__always)
    package static func longestGap(channels: Int) -> Int { channels == 4 ? 64 : 86 }

    /// Splits a row of residuals into literal pixels and gaps of zero pixels, by the marks that `filterPaeth` made.
    ///
    /// - Parameters:
    ///   - marks: Whole words, with no bit set beyond `count`.
    ///   - crowd: Takes 64 pixels of which so few are zero that all are literals.
    ///   - pixel: Takes a gap of 0 to `longestGap`, and the literal after it.
    ///   - gap: Takes a gap of 1 to `longestGap`, or one more for a further `longestGap` zeros after a gap.
    @inlinable @inline(__always)
    package static func tokenize(
        _ residuals: SourcePixels, marks: SourceBytes, count: Int, channels: Int, crowd: (SourceBytes) -> Void,
        pixel: (Int, SourceBytes) -> Void, gap: (Int) -> Void
    ) {
        let bytes = UnsafeRawPointer(residuals).assumingMemoryBound(to: UInt8.self)
        let longest = longestGap(channels: channels)
        @inline(__always) func skip(_ zeros: Int) {
            guard zeros > 0 else { return }
            let further = (zeros &- 1) / longest
            gap(zeros &- further &* longest)
            for _ in 0..<further { gap(longest &+ 1) }
        }
        var done = 0
        var start = 0
        while start < count {
            var word: UInt64 = load(marks + start &>> 3)
            if word.nonzeroBitCount >= 52, start &+ 64 <= count {
                skip(start &- done)
                crowd(bytes + 4 &* start)
                done = start &+ 64
                word = 0
            }
            while word != 0 {
                let x = start &+ word.trailingZeroBitCount
                word &= word &- 1
                if x &- done > longest {
                    skip(x &- done)
                    done = x
                }
                pixel(x &- done, bytes + 4 &* x)
                done = x &+ 1
            }
            start &+= 64
        }
        skip(count &- done)
    }

    /// Appends the codes of a row's tokens at `bitOffset` and returns the new offset. Touches 8 bytes past the end.
    ///
    /// `codes` has those of the 256 literals (at most 14 bits each), then those of each gap that `tokenize` can give
    /// (at most 56). Bits of the first byte from `bitOffset` up must be zero.
    @inlinable @inline(__always)
    package static func writeCodes(
        _ output: UnsafeMutableRawPointer, bitOffset: Int, residuals: SourcePixels, marks: SourceBytes, count: Int,
        channels: Int, codes: UnsafePointer<PackedCodes>
    ) -> Int {
        // A constant number of channels gives each loop a body of its own.
        channels == 4
            ? write(output, bitOffset, residuals, marks, count, 4, codes)
            : write(output, bitOffset, residuals, marks, count, 3, codes)
    }

    @inlinable @_transparent
    static func write(
        _ output: UnsafeMutableRawPointer, _ bitOffset: Int, _ residuals: SourcePixels, _ marks: SourceBytes,
        _ count: Int, _ channels: Int, _ codes: UnsafePointer<PackedCodes>
    ) -> Int {
        var stream = CodeStream(output, bitOffset: bitOffset)
        tokenize(residuals, marks: marks, count: count, channels: channels) { pixels in
            var offset = 0
            while offset < 256 {
                let first = CodeRun(pixels + offset, channels: channels, codes)
                stream.append(first, CodeRun(pixels + offset + 4, channels: channels, codes))
                offset &+= 8
            }
        } pixel: { gap, pixel in
            stream.append(CodeRun(codes[256 &+ gap]), CodeRun(pixel, channels: channels, codes))
        } gap: {
            stream.append(CodeRun(codes[256 &+ $0]))
        }
        return (stream.next - output) &* 8 &+ Int(truncatingIfNeeded: stream.used)
    }
}

/// Codes that are being joined. The lowest byte of `bits`, and all but the lowest of `total`, mean nothing.
@usableFromInline struct CodeRun {
    @usableFromInline var bits: UInt64
    @usableFromInline var total: UInt64

    @inlinable @inline(__always) init(_ codes: PackedCodes) {
        bits = codes
        total = codes
    }

    @inlinable @inline(__always) init(_ pixel: SourceBytes, channels: Int, _ codes: UnsafePointer<PackedCodes>) {
        self.init(codes[Int(pixel[0])])
        append(CodeRun(codes[Int(pixel[1])]))
        append(CodeRun(codes[Int(pixel[2])]))
        if channels == 4 { append(CodeRun(codes[Int(pixel[3])])) }
    }

    @inlinable @inline(__always) var count: UInt64 { total & 255 }

    @inlinable @inline(__always) mutating func append(_ next: CodeRun) {
        bits = bits &>> next.total | next.bits
        total &+= next.total
    }
}

/// Where codes go, with the bits of the last byte that is not yet full.
@usableFromInline struct CodeStream {
    @usableFromInline var next: UnsafeMutableRawPointer
    @usableFromInline var pending: UInt64
    @usableFromInline var used: UInt64

    @inlinable @inline(__always) init(_ output: UnsafeMutableRawPointer, bitOffset: Int) {
        next = output + bitOffset &>> 3
        pending = UInt64(Kernel.load(next) as UInt8)
        used = UInt64(truncatingIfNeeded: bitOffset & 7)
    }

    /// Takes from 1 to 56 bits.
    @inlinable @inline(__always) mutating func append(_ run: CodeRun) {
        pending |= (run.bits &>> (0 &- run.total)) &<< used
        used &+= run.count
        Kernel.store(pending, next)
        next += Int(truncatingIfNeeded: used &>> 3)
        pending &>>= used & 56
        used &= 7
    }

    /// Nearly always, one store serves both.
    @inlinable @inline(__always) mutating func append(_ first: CodeRun, _ second: CodeRun) {
        var both = first
        both.append(second)
        guard _slowPath(both.count > 56) else { return append(both) }
        append(first)
        append(second)
    }
}
