import Foundation
import RasterKernels

/// How hard to squeeze a PNG. Both are lossless.
public enum PNGCompression: Sendable, Hashable {
    /// Independent bands, compressed in parallel.
    case fast
    /// libpng's defaults: far slower, and smaller, above all for text and gradients.
    case small
}

extension PixelBuffer {
    /// The buffer as an 8-bit PNG file: RGB if every pixel is opaque, otherwise RGBA.
    public func png(compression: PNGCompression = .fast) throws(ImageError) -> [UInt8] {
        let hasAlpha = !isOpaque
        let straight = hasAlpha ? pixels.map(Self.straight) : pixels
        if compression == .fast, width <= BandCompressor.widestRow {
            let bands = compressedBands(straight, hasAlpha: hasAlpha)
            return PNG.parts(width: width, height: height, bands: bands).reduce(into: [], +=)
        }
        do {
            return try LibPNG.encode(straight: straight, width: width, height: height, keepsAlpha: hasAlpha)
        } catch {
            throw ImageError(file: "a \(width)×\(height) picture", cause: error)
        }
    }

    private func compressedBands(_ straight: [UInt32], hasAlpha: Bool) -> [CompressedBand] {
        let bounds = PixelRect(width: width, height: height)
        let renderer = Renderer(jobs: ProcessInfo.processInfo.activeProcessorCount)
        let count = bounds.bandCount(height: Renderer.bandHeight)
        let results = Locked([CompressedBand?](repeating: nil, count: count))
        renderer.forEach(count, pixels: bounds.area, state: { BandCompressor(width: width, renderer: $0) }) {
            index, compressor in
            let band = bounds.band(index, height: Renderer.bandHeight)
            straight.withStart { pixels in
                let rows = BandRows(start: pixels + band.minY * width, width: width, count: band.height)
                let result = compressor.compress(rows, hasAlpha: hasAlpha)
                results.withLock { $0[index] = result }
            }
        }
        return results.withLock { $0.compactMap { $0 } }
    }
}

enum PNG {
    static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    /// Puts bands, which must agree about alpha, between the start and the end of a zlib stream and of a file.
    /// The file is these parts in order.
    static func parts(width: Int, height: Int, bands: [CompressedBand]) -> [[UInt8]] {
        func bigEndian(_ value: Int) -> [UInt8] { [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
        let colorType: UInt8 = bands.first?.hasAlpha == true ? 6 : 2
        let zlibHeader: [UInt8] = [0x78, 0x01]
        let emptyLastBlock: [UInt8] = [0x03, 0x00]
        var checksum = Adler32()
        for band in bands { checksum.append(band.checksum) }
        let header = PNGChunk.framed("IHDR", bigEndian(width) + bigEndian(height) + [8, colorType, 0, 0, 0])
        let start = signature + header + PNGChunk.framed("IDAT", zlibHeader)
        let end = PNGChunk.framed("IDAT", emptyLastBlock + bigEndian(checksum.value)) + PNGChunk.framed("IEND", [])
        return [start] + bands.map(\.chunk) + [end]
    }
}
