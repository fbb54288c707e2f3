import Foundation
import Testing

@testable import Raster

struct DecodingTests {
    /// libpng picks a filter for each row, and this picture gives each of them rows to win.
    private func picture(hasAlpha: Bool) -> PixelBuffer {
        var random = Seeded(3)
        return image(37, 60) { x, y in
            let level = [random.below(256), 5 * x, x * x, x * x / 8 + 9 * y + random.below(3), (x * y) ^ x][y / 12]
            return PixelBuffer.premultiplied(
                UInt32(level & 255) * 0x01_0203 & 0xFF_FFFF | (hasAlpha ? UInt32(255 - x) : 255) << 24)
        }.buffer
    }

    @Test(arguments: [false, true], [PNGCompression.fast, .small])
    func thePlainDecoderAgreesWithLibPNG(hasAlpha: Bool, compression: PNGCompression) throws {
        let file = try picture(hasAlpha: hasAlpha).png(compression: compression)
        #expect(
            try PlainPNG.pixels(of: file, header: PNGHeader(file)) == LibPNG.decode(file, width: 37, height: 60).pixels)
    }

    @Test func thePlainDecoderLeavesADamagedFileToLibPNG() throws {
        var file = try picture(hasAlpha: false).png(compression: .small)
        file[60] ^= 1
        #expect(try PlainPNG.pixels(of: file, header: PNGHeader(file)) == nil)
        #expect(throws: ImageError.self) { try Image.decode(file, name: "damaged") }
    }

    @Test func anImageWhosePixelsWereDroppedIsDecodedAgainWhenItIsDrawn() throws {
        let original = picture(hasAlpha: false)
        let url = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).png")
        try Data(original.png()).write(to: url)
        defer { try? FileManager.default.removeItem(at: url) }
        let image = try Image(undecoded: url.path)
        for _ in 0..<2 {
            #expect(draw(37, 60, .image(image, in: rect(0, 0, 37, 60), .smooth)) == original)
            image.dropPixels()
        }
    }

    @Test func theCacheDoesNotKeepEveryImageThatWasEverDrawn() throws {
        let url = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).png")
        try Data(image(200, 200) { _, _ in 0xFF00_0000 }.buffer.png()).write(to: url)
        defer { try? FileManager.default.removeItem(at: url) }
        let encoder = SequenceEncoder(jobs: 1, cacheBytes: 1 << 20)
        weak var first: Image?
        for index in 0..<12 {
            let photo = try Image(undecoded: url.path)
            if index == 0 { first = photo }
            _ = encoder.hash(
                DisplayList(
                    size: Size(width: 20, height: 20), items: [.image(photo, in: rect(0, 0, 200, 200), .smooth)]))
        }
        withExtendedLifetime(encoder) { #expect(first == nil) }
    }

    @Test func onlyImagesThatCanShowAreInSight() {
        let images = (0..<4).map { _ in image(1, 1) { _, _ in 0xFF00_0000 } }
        func item(_ index: Int, y: Double) -> DisplayItem { .image(images[index], in: rect(0, y, 50, 50), .smooth) }
        let items = [
            item(0, y: 500).transformed(.translation(x: 0, y: -480)), item(1, y: 120),
            item(2, y: 120).filtered(.shadow(.black, radius: 1, offset: Point(x: 0, y: -40))),
            .group(Group(items: [item(3, y: 0)], clip: .rect(rect(0, 60, 50, 40)))),
        ]
        let shown = DisplayList(size: Size(width: 100, height: 100), items: items).imagesInSight
        #expect(shown.map(\.image) == [images[0], images[2]])
    }

    @Test(arguments: [(1.0, 1.0, true), (2, 1, false), (1, 1.2, false)])
    func anImageIsSmallUpToHalfItsSize(scale: Double, zoom: Double, isSmall: Bool) {
        let item = DisplayItem.image(image(40, 40) { _, _ in 0xFF00_0000 }, in: rect(0, 0, 20, 20), .smooth)
        let items = [item.transformed(.scale(x: zoom, y: zoom)), item]
        let list = DisplayList(size: Size(width: 100, height: 100), scale: scale, items: items)
        #expect(list.imagesInSight.map(\.isSmall) == [isSmall])
    }

    @Test func anImageThatWasDecodedSmallStillHasEveryPixel() throws {
        var random = Seeded(1)
        let original = image(41, 37) { _, _ in random.pixel() | 0xFF00_0000 }
        let path = NSTemporaryDirectory() + "/small-\(UUID()).png"
        try Data(original.buffer.png()).write(to: URL(filePath: path))
        defer { unlink(path) }
        let small = try Image(undecoded: path)
        _ = try small.decode(isSmall: true)
        for level in [SIMD2(2, 1), .one, SIMD2(1, 0), .zero] { #expect(small.level(level) == original.level(level)) }
    }
}
