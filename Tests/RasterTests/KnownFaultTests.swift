import Foundation
import Testing

@testable import Raster

/// Faults that other renderers have shipped.
@Suite struct KnownFaultTests {
    /// https://github.com/linebender/resvg/issues/476
    @Test func neighboursThatAreSnappedToPixelsLeaveNoSeam() {
        let strips = (0..<30).map {
            box(rect(Double(7 * $0) / 3, 0, 7.0 / 3, 4), red).transformed(.translation(x: -1.0 / 3, y: 0))
        }
        let buffer = Compositor().render(
            DisplayList(size: Size(width: 60, height: 4), scale: 3, background: .white, items: strips))
        #expect(Set(buffer.pixels) == [red.pixel])
    }

    @Test func aSeamBetweenPixelsShowsAtMostAQuarterOfTheBackground() {
        for offset in stride(from: 0.0, to: 1, by: 0.05) {
            #expect(
                draw(9, 1, box(rect(0, 0, 4 + offset, 1)), box(rect(4 + offset, 0, 5, 1))).alphas.allSatisfy {
                    $0 >= 191
                })
        }
    }

    /// https://github.com/obsproject/obs-studio/issues/3055
    @Test(arguments: [0.13, 0.6, 1, 3.7], [0, 0.4]) func whiteOnClearStaysWhite(scale: Double, angle: Double) throws {
        let bytes = (0..<1600).flatMap { (index: Int) -> [UInt8] in
            let isInk = index % 40 > 9 && index % 7 > 1
            return isInk ? [255, 255, 255, UInt8(index % 256)] : [0, 0, 0, 0]
        }
        let png = try #require(PixelBuffer(width: 40, height: 40, straightRGBA: bytes)).png()
        let item = DisplayItem.image(
            try Image.decode(png, name: "white").image, in: rect(10.3, 0.7, 40 * scale, 40 * scale), .smooth
        )
        .transformed(.rotation(radians: angle))
        for shown in [
            item, item.filtered(.blur(radius: 2, opaque: false)), item.filtered(.blur(radius: 9, opaque: false)),
        ] {
            #expect(Set(draw(90, 90, on: .white, shown).pixels) == [0xFFFF_FFFF])
        }
        #expect(draw(90, 90, item).ink > 1)
    }

    /// https://github.com/thorvg/thorvg/issues/3809
    @Test(arguments: [(-45.0, 5.0), (55, 5), (5, -45), (5, 52)], [true, false])
    func aShadowShowsWhileItsCasterIsOffScreen(position: (x: Double, y: Double), isSimple: Bool) {
        let card = rounded(rect(position.x, position.y, 40, 40), 8)
        let item = DisplayItem.fill(isSimple ? card : .path(card.path, .nonZero), .color(.white))
            .filtered(.shadow(.black, radius: 8, offset: Point(x: 0, y: 2)))
        let (seen, whole) = (draw(50, 50, item), draw(250, 250, item.transformed(.translation(x: 100, y: 100))))
        let cropped = image(50, 50) { whole.pixels[($1 + 100) * 250 + $0 + 100] }
        #expect(seen.ink > 10)
        #expect(seen.distance(from: cropped.buffer) <= 2)
    }

    /// https://github.com/iced-rs/iced/issues/624
    @Test(arguments: [CornerStyle.circular, .continuous]) func radiiAreCappedAtBothEnds(_ style: CornerStyle) {
        func drawn(_ radius: Double) -> PixelBuffer {
            draw(44, 24, .fill(rounded(rect(2, 2, 40, 20), radius, style), .color(.black)))
        }
        #expect(drawn(9999) == drawn(10) && drawn(.infinity) == drawn(10))
        #expect(drawn(-3) == drawn(0) && drawn(.nan) == drawn(0))
        #expect(abs(drawn(10).ink - (400 + 100 * .pi)) < 6)
    }

    /// https://github.com/trezor/trezor-firmware/issues/3854
    @Test func aFlatRoundedRectIsBlendedOnce() {
        for height in stride(from: 24.0, through: 0, by: -0.75) {
            let buffer = draw(
                60, 30, .fill(rounded(rect(2, 3, 56, height), 12, .continuous), .color(.black.opacity(0.5))))
            #expect(buffer.alphas.allSatisfy { $0 <= 128 })
            #expect(abs(Double((0..<30).reduce(0) { $0 + Int(buffer[30, $1].w) }) - 128 * height) <= 1)
        }
    }

    /// https://github.com/aslpavel/rasterize/issues/11
    @Test(arguments: [Double.nan, .infinity, -.infinity]) func geometryThatIsNotFiniteDrawsNothing(_ bad: Double) {
        var path = polyline([.zero, Point(x: 9, y: 0)])
        path.addCurve(to: Point(x: 9, y: 9), control1: Point(x: bad, y: 3), control2: Point(x: 1, y: 5))
        let items: [DisplayItem] = [
            .fill(.path(path, .nonZero), .color(red)),
            .stroke(.path(path, .nonZero), StrokeStyle(dash: [1]), .color(red)),
            box(rect(0, 0, bad, 5)), box(rect(0, 0, 5, 5)).transformed(.translation(x: bad, y: 0)),
            box(rect(0, 0, 5, 5)).transformed(.scale(x: 0, y: 0)),
        ]
        for item in items { #expect(draw(10, 10, item).ink == 0) }
    }

    @Test func wildNumbersNeitherTrapNorSpoilOtherItems() {
        var generator = RandomScene(seed: 4, wildness: 0.12)
        let encoder = SequenceEncoder(jobs: 1)
        for _ in 0..<1500 {
            var list = generator.list(itemCount: 3)
            list.items.append(box(rect(0, 0, 2, 2), red))
            let buffer = encoder.render(list)
            #expect(buffer.pixels[0] == red.pixel)
            #expect(buffer.pixels.allSatisfy { max($0 & 255, $0 >> 8 & 255, $0 >> 16 & 255) <= $0 >> 24 })
        }
    }

    @Test func deeplyNestedHugeShadowsAreDrawnInBoundedWork() {
        let nested = (0..<24).reduce(box(rect(0, 0, 3000, 3000), red)) { item, _ in
            item.filtered(.shadow(.black, radius: 1e9, offset: .zero))
        }
        #expect(draw(8, 8, nested)[4, 4] == [255, 0, 0, 255])
    }

    @Test(arguments: [1e6, 1e12, 1e300]) func aHugeShapeCoversTheCanvas(_ size: Double) {
        let huge = rect(-size, -size, 2 * size, 2 * size)
        for outline in [.rect(huge), .ellipse(huge), rounded(huge, 20)] {
            #expect(draw(20, 20, .fill(outline, .color(red))).ink == 400)
        }
    }

    /// https://github.com/linebender/tiny-skia/issues/112
    @Test func thinRectsCoverTheirArea() {
        for width in stride(from: 0.0, through: 2, by: 0.05) {
            for offset in stride(from: 0.0, to: 1, by: 0.1) {
                #expect(abs(draw(92, 1, box(rect(88 + offset, 0, width, 1))).ink - width) <= 1.01 / 255)
                #expect(abs(draw(1, 92, box(rect(0, 88 + offset, 1, width))).ink - width) <= 1.01 / 255)
            }
        }
    }

    /// https://github.com/flutter/flutter/issues/149652
    @Test(arguments: ["Smooth scaling", "l"]) func textScalesWithoutJitter(_ string: String) {
        let text = FontLibrary().layout([TextSpan(text: string, font: FontDescriptor(size: 34))]).item.transformed(
            .translation(x: 9, y: 3))
        let start = draw(280, 60, text).centroid
        for scale in stride(from: 1, through: 1.05, by: 0.001) {
            let error = draw(280, 60, text.transformed(.scale(x: scale, y: scale))).centroid.minus(start.times(scale))
            #expect(abs(error.x) < 0.125 && abs(error.y) < 0.125)
        }
    }
}
