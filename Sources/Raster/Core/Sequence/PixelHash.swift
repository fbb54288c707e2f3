extension PixelBuffer {
    /// The hash that a `SequenceEncoder` gives a frame with these pixels.
    ///
    /// Each band of 32 rows (the last may be shorter) is hashed with XXH64, seed 0, over its premultiplied R, G, B, A
    /// bytes. The result is the XXH64 of the width, the height and the bands' hashes, each as 8 little-endian bytes,
    /// written as 16 lowercase hexadecimal digits.
    package var pixelHash: String {
        let step = 4 * width * Renderer.bandHeight
        let bands = pixels.withUnsafeBytes { bytes in
            stride(from: 0, to: bytes.count, by: step).map {
                ContentHash.of(UnsafeRawBufferPointer(rebasing: bytes[$0..<min($0 + step, bytes.count)]))
            }
        }
        return Self.pixelHash(width: width, height: height, bands: bands)
    }

    static func pixelHash(width: Int, height: Int, bands: [UInt64]) -> String {
        ContentHash.text(([UInt64(width), UInt64(height)] + bands).withUnsafeBytes(ContentHash.of))
    }
}
