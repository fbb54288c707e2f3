import CDeflate
import RasterKernels

/// Decodes the usual kind of PNG, 8-bit RGB or RGBA that is not interlaced, several times as fast as libpng does.
enum PlainPNG {
    private static let lastFilter: UInt8 = 4

    /// Straight RGBA. Nil for any other kind of file, and for a faulty one: libpng then reads it, or says what is wrong.
    static func pixels(of bytes: [UInt8], header: PNGHeader) -> [UInt32]? {
        guard let channels = channels(of: bytes), let stream = stream(of: bytes, header: header),
            let inflater = libdeflate_alloc_decompressor()
        else { return nil }
        defer { libdeflate_free_decompressor(inflater) }
        let width = header.width
        let height = header.height
        let stride = channels * width + 1
        // The filtered rows go at the end of the pixels' own memory, far enough on to be read before they are reached.
        let capacity = width * (height + Kernel.rowsUnfilteredAtOnce) + height / 4 + 2
        let start = 4 * capacity - 1 - stride * height
        let zeros = Scratch<UInt32>(repeating: 0, count: width)
        let pixels = [UInt32](unsafeUninitializedCapacity: capacity) { buffer, count in
            guard let output = buffer.baseAddress else { return }
            Allocator.prepare(buffer)
            let filtered = (UnsafeMutableRawPointer(output) + start).assumingMemoryBound(to: UInt8.self)
            let result = libdeflate_zlib_decompress(inflater, stream, stream.count, filtered, stride * height, nil)
            guard result == LIBDEFLATE_SUCCESS, (0..<height).allSatisfy({ filtered[$0 * stride] <= lastFilter })
            else { return }
            let unfilter = KernelSet.fastest.unfilter
            for y in Swift.stride(from: 0, to: height, by: Kernel.rowsUnfilteredAtOnce) {
                let rows = min(Kernel.rowsUnfilteredAtOnce, height - y)
                let above = y == 0 ? zeros.start : output + (y - 1) * width
                unfilter(output + y * width, width, rows, filtered + y * stride, channels, above)
            }
            count = width * height
        }
        return pixels.isEmpty ? nil : pixels
    }

    private static func channels(of bytes: [UInt8]) -> Int? {
        guard bytes.integer(at: 8, size: 4) == 13 else { return nil }
        // Bit depth, colour type, compression, filter method and interlacing.
        return switch Array(bytes[24..<29]) {
        case [8, 2, 0, 0, 0]: 3
        case [8, 6, 0, 0, 0]: 4
        default: nil
        }
    }

    /// The data of all IDAT chunks, if no other chunk affects the pixels and every checksum is right.
    private static func stream(of bytes: [UInt8], header: PNGHeader) -> [UInt8]? {
        var stream: [UInt8] = []
        stream.reserveCapacity(bytes.count)
        for (index, chunk) in header.essentialChunks.enumerated() {
            let checked = bytes[chunk].dropFirst(4).dropLast(4)
            guard PNGChunk.crc(of: checked) == bytes.integer(at: chunk.upperBound - 4, size: 4) else { return nil }
            guard index > 0, index < header.essentialChunks.count - 1 else { continue }
            guard checked.starts(with: "IDAT".utf8) else { return nil }
            stream += checked.dropFirst(4)
        }
        return stream
    }
}
