/// Eight pixels.
@usableFromInline package typealias Octet = SIMD8<UInt32>
/// Two channels of each of eight pixels, with room for a product.
@usableFromInline typealias Pairs = SIMD16<UInt16>

extension Kernel {
    @inlinable @inline(__always)
    static func load<Value: BitwiseCopyable>(_ address: UnsafeRawPointer) -> Value {
        address.loadUnaligned(as: Value.self)
    }

    @inlinable @inline(__always)
    static func store<Value: BitwiseCopyable>(_ value: Value, _ address: UnsafeMutableRawPointer) {
        address.storeBytes(of: value, as: Value.self)
    }

    @inlinable @inline(__always)
    static func pairs(_ pixels: Octet) -> Pairs { unsafeBitCast(pixels, to: Pairs.self) }

    @inlinable @inline(__always)
    static func octet(_ pairs: Pairs) -> Octet { unsafeBitCast(pairs, to: Octet.self) }

    @inlinable @inline(__always)
    static func bytes(_ pixels: Octet) -> SIMD32<UInt8> { unsafeBitCast(pixels, to: SIMD32<UInt8>.self) }

    @inlinable @inline(__always)
    static func octet(_ bytes: SIMD32<UInt8>) -> Octet { unsafeBitCast(bytes, to: Octet.self) }

    /// The loop compiles to one instruction; the standard library's widening initialiser is a call.
    @inlinable @inline(__always)
    static func widen(_ bytes: SIMD8<UInt8>) -> Octet {
        var wide = Octet()
        for lane in 0..<8 { wide[lane] = UInt32(bytes[lane]) }
        return wide
    }

    @inlinable @inline(__always)
    static func floats(_ integers: Octet) -> SIMD8<Float> {
        SIMD8<Float>(unsafeBitCast(integers, to: SIMD8<Int32>.self))
    }

    /// Clamps to 0...`limit`, NaN to 0.
    @inlinable @inline(__always)
    static func clamp(_ values: SIMD8<Float>, _ limit: Float) -> SIMD8<Float> {
        let positive = SIMD8<Float>().replacing(with: values, where: values .> 0)
        return SIMD8<Float>(repeating: limit).replacing(with: positive, where: positive .< limit)
    }

    /// Rounds values in 0...255, halves to even: adding 1.5 × 2²³ leaves the integer in the low bits.
    @inlinable @inline(__always)
    static func rounded(_ values: SIMD8<Float>) -> Octet { unsafeBitCast(values + 12_582_912, to: Octet.self) & 255 }

    @inlinable @inline(__always)
    static func isZero(_ pixels: Octet) -> Bool {
        let words = unsafeBitCast(pixels, to: SIMD4<UInt64>.self)
        return words[0] | words[1] | words[2] | words[3] == 0
    }

    /// Every channel times `factor` / 255, rounded to nearest.
    @inlinable @inline(__always)
    package static func scale(_ pixel: UInt32, _ factor: UInt32) -> UInt32 {
        let channels = (UInt64(pixel) | UInt64(pixel) &<< 24) & 0x00FF_00FF_00FF_00FF
        let product = channels &* UInt64(factor) &+ 0x0080_0080_0080_0080
        let quotient = ((product &+ ((product &>> 8) & 0x00FF_00FF_00FF_00FF)) &>> 8) & 0x00FF_00FF_00FF_00FF
        return UInt32(truncatingIfNeeded: quotient | quotient &>> 24)
    }

    @inlinable @inline(__always)
    static func scale(_ pixels: Octet, _ factors: Octet) -> Octet {
        let both = pairs(factors | factors &<< 16)
        let even: Pairs = (pairs(pixels) & 255) &* both &+ 128
        let odd: Pairs = (pairs(pixels) &>> 8) &* both &+ 128
        let low: Pairs = (even &+ (even &>> 8)) &>> 8
        let high: Pairs = (odd &+ (odd &>> 8)) & 0xFF00
        return octet(low | high)
    }
}
