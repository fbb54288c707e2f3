import RasterKernels

/// Samples a texture through any map, perspective included. The edge texels continue outwards.
struct WarpShader: Sendable {
    let texture: PixelBuffer
    /// From the canvas to texels.
    let map: Projection
    let sampling: Image.Sampling

    func shade(_ output: Pixels, x: Int, y: Int, count: Int) {
        let (width, height, row) = (texture.width, texture.height, Double(y) + 0.5)
        let (u0, v0, w0) = (row * map.m21 + map.m31, row * map.m22 + map.m32, row * map.m23 + map.m33)
        let (across, down) = (0...Double(width - 1) * 256, 0...Double(height - 1) * 256)
        texture.pixels.withStart { texels in
            for index in 0..<count {
                let column = Double(x &+ index) + 0.5
                let w = column * map.m13 + w0
                guard w > 0 else {
                    output[index] = 0
                    continue
                }
                // In 256ths of a texel from the first texel's centre.
                let scale = 256 / w
                let u = Int(((column * map.m11 + u0) * scale - 127.5).clamped(to: across))
                let v = Int(((column * map.m12 + v0) * scale - 127.5).clamped(to: down))
                guard sampling == .smooth else {
                    output[index] = texels[((v &+ 128) &>> 8) &* width &+ (u &+ 128) &>> 8]
                    continue
                }
                let upper = texels + ((v &>> 8) &* width &+ u &>> 8)
                let (lower, right) = (v & 255 == 0 ? upper : upper + width, u & 255 == 0 ? 0 : 1)
                let top = Self.mix(Self.spread(upper[0]), Self.spread(upper[right]), u)
                let mixed = Self.mix(top, Self.mix(Self.spread(lower[0]), Self.spread(lower[right]), u), v)
                output[index] = UInt32(truncatingIfNeeded: mixed | mixed &>> 24)
            }
        }
    }

    /// Gives each channel 16 bits.
    private static func spread(_ pixel: UInt32) -> UInt64 {
        (UInt64(pixel) | UInt64(pixel) &<< 24) & 0x00FF_00FF_00FF_00FF
    }

    private static func mix(_ first: UInt64, _ second: UInt64, _ position: Int) -> UInt64 {
        let share = UInt64(truncatingIfNeeded: position & 255)
        return ((first &* (256 &- share) &+ second &* share &+ 0x0080_0080_0080_0080) &>> 8) & 0x00FF_00FF_00FF_00FF
    }
}
