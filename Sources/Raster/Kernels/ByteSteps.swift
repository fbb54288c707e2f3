/// The steps of PNG's filters for which a processor may have instructions that the compiler does not find.
@usableFromInline package protocol ByteSteps {
    /// For each byte, whichever of the three is nearest left + up − corner; of equals, the first.
    static func paeth(left: Octet, up: Octet, corner: Octet) -> Octet

    /// For each pixel, the sum of its bytes, and the sum of each byte times its place from 0 to 3.
    static func channelSums(_ pixels: Octet) -> (plain: Octet, weighted: Octet)

    /// A bit for each lane that is not zero, lowest first.
    static func nonzeroLanes(_ values: Octet) -> UInt8
}

/// For any processor.
package enum PortableByteSteps: ByteSteps {
    @_transparent
    package static func paeth(left: Octet, up: Octet, corner: Octet) -> Octet {
        let a = Kernel.pairs(left)
        let b = Kernel.pairs(up)
        let c = Kernel.pairs(corner)
        return Kernel.octet(predict(a & 255, b & 255, c & 255) | predict(a &>> 8, b &>> 8, c &>> 8) &<< 8)
    }

    /// Comparing 3c − a − b with a and b picks the same as comparing the three distances.
    @_transparent
    private static func predict(_ left: Pairs, _ up: Pairs, _ corner: Pairs) -> Pairs {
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

    @_transparent
    package static func channelSums(_ pixels: Octet) -> (plain: Octet, weighted: Octet) {
        let even = pixels & 0x00FF_00FF
        let odd = (pixels &>> 8) & 0x00FF_00FF
        let front: Octet = (even &+ odd) & 0xFFFF
        let back: Octet = (even &+ odd) &>> 16
        let odds: Octet = (odd & 0xFFFF) &+ (odd &>> 16)
        return (front &+ back, odds &+ (back &<< 1))
    }

    /// The product gathers one bit from each byte.
    @_transparent
    package static func nonzeroLanes(_ values: Octet) -> UInt8 {
        let isSet: Octet = (values | (0 &- values)) &>> 31
        var flags = SIMD8<UInt8>()
        for lane in 0..<8 { flags[lane] = UInt8(truncatingIfNeeded: isSet[lane]) }
        return UInt8(truncatingIfNeeded: (unsafeBitCast(flags, to: UInt64.self) &* 0x0102_0408_1020_4080) &>> 56)
    }
}
