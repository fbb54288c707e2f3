import Foundation
import Testing

@testable import Raster

@Suite struct CompositingTests {
    private let pair = [box(rect(0, 0, 2, 1), red), box(rect(1, 0, 2, 1), blue)]

    @Test func groupOpacityFadesItemsAsOnePicture() {
        let buffer = draw(3, 1, on: .white, .group(Group(items: pair, opacity: 0.5)))
        #expect(
            buffer.distance(0, 0, from: [255, 127, 127]) == 0 && buffer.distance(1, 0, from: [127, 127, 255]) == 0)
    }

    @Test func groupsAroundOneLeafFoldIntoOneCommand() {
        let nested = (0..<60).reduce(box(rect(0, 0, 9, 9), red)) { item, _ in
            .group(
                Group(
                    items: [item], transform: Projection(.translation(x: 1, y: 0)), clip: .rect(rect(0, 0, 99, 99)),
                    opacity: 0.99))
        }
        let list = DisplayList(size: Size(width: 80, height: 9), items: [nested])
        let commands = Planner.commands(for: list, cache: ResourceCache(budget: 0))
        #expect(commands.count == 2 && commands[1].source == .color(red) && commands[1].masks.isEmpty)
        #expect(Compositor().render(list).distance(64, 4, from: [255, 0, 0, 140]) == 0)
    }

    @Test func aCardThatCoversItsContentCastsAClosedFormShadow() {
        let card = rounded(rect(10, 10, 60, 60), 8)
        let group = Group(
            items: [.fill(card, .color(.white)), box(rect(20, 20, 9, 9), red)],
            filter: .shadow(.black, radius: 4, offset: .zero))
        let commands = Planner.commands(
            for: DisplayList(size: Size(width: 80, height: 80), items: [.group(group)]), cache: ResourceCache(budget: 0)
        )
        #expect(commands[1].source == .color(.black))
    }

    @Test func nestedClipsMultiplyAndASharedEdgeFadesOnce() {
        let disc = Outline.ellipse(rect(0.3, 0.3, 40, 40))
        func clipped(_ item: DisplayItem, _ outline: Outline) -> DisplayItem {
            .group(Group(items: [item], clip: outline))
        }
        let once = clipped(box(rect(0.3, 0.3, 40, 40)), disc)
        #expect(draw(41, 41, clipped(once, disc)) == draw(41, 41, .fill(disc, .color(.black))))
        #expect(abs(draw(41, 41, clipped(once, .rect(rect(0, 0, 20.3, 50)))).ink - 200 * .pi) < 1)
    }

    @Test func aMaskMultipliesByItsAlpha() {
        let buffer = draw(3, 1, .group(Group(items: pair, mask: [box(rect(1, 0, 1, 1), .white.opacity(0.4))])))
        #expect(buffer.alphas == [0, 102, 0] && buffer[1, 0].z == 255)
    }

    /// (204, 102, 51) drawn on (51, 153, 204), worked from the formulas of Compositing and Blending Level 1.
    @Test(arguments: [
        (BlendMode.normal, [204, 102, 51]), (.multiply, [41, 61, 41]), (.screen, [214, 194, 214]),
        (.overlay, [82, 133, 173]),
        (.darken, [51, 102, 51]), (.lighten, [204, 153, 204]), (.colorDodge, [255, 255, 255]), (.colorBurn, [0, 0, 0]),
        (.softLight, [89, 141, 180]), (.hardLight, [173, 122, 82]), (.difference, [153, 51, 153]),
        (.exclusion, [173, 133, 173]),
        (.hue, [205, 103, 52]), (.saturation, [51, 153, 204]), (.color, [205, 103, 52]), (.luminosity, [50, 152, 203]),
        (.sourceAtop, [204, 102, 51]), (.destinationOver, [51, 153, 204]), (.destinationOut, [0, 0, 0, 0]),
        (.plusDarker, [0, 0, 0]), (.plusLighter, [255, 255, 255]),
    ])
    func blendModes(_ mode: BlendMode, expected: [Int]) {
        let top = Group(items: [box(rect(0, 0, 1, 1), Color(red: 0.8, green: 0.4, blue: 0.2))], blendMode: mode)
        #expect(draw(1, 1, on: Color(red: 0.2, green: 0.6, blue: 0.8), .group(top)).distance(0, 0, from: expected) <= 1)
    }

    @Test(arguments: [false, true]) func onlyAnIsolatedGroupHidesWhatIsBeneath(isolated: Bool) {
        let eraser = DisplayItem.group(Group(items: [box(rect(0, 0, 1, 1))], blendMode: .destinationOut))
        let group = Group(
            items: [box(rect(0, 0, 2, 1), blue), eraser], clip: .rect(rect(0, 0, 2, 1)), isolated: isolated)
        #expect(draw(2, 1, on: red, .group(group)).pixels == [isolated ? red.pixel : 0, blue.pixel])
    }

    @Test(arguments: [
        (ColorMatrix.invert, [51, 153, 204]), (.saturation(0), [120, 120, 120]), (.brightness(0.2), [255, 153, 102]),
        (.contrast(0.5), [166, 115, 89]), (.multiply(red), [204, 0, 0]), (.hueRotation(radians: .pi), [36, 138, 189]),
        (.luminanceToAlpha, [0, 0, 0, 120]),
    ])
    func colorMatricesTreatColorsAndImagesAlike(_ matrix: ColorMatrix, expected: [Int]) {
        let color = Color(red: 0.8, green: 0.4, blue: 0.2)
        for item in [
            box(rect(0, 0, 1, 1), color), .image(image(1, 1) { _, _ in color.pixel }, in: rect(0, 0, 1, 1), .smooth),
        ] {
            #expect(draw(1, 1, item.filtered(.colorMatrix(matrix))).distance(0, 0, from: expected) <= 1)
        }
    }

    @Test func aBackdropBlursOnlyInsideItsOutline() {
        let glass = DisplayItem.backdrop(.rect(rect(0, 20, 80, 20)), Backdrop(blurRadius: 7))
        let buffer = draw(80, 40, on: .white, box(rect(0, 0, 40, 40)), glass)
        #expect(buffer.isOpaque && buffer[39, 19].x == 0 && buffer[40, 19].x == 255)
        #expect(buffer.distance(46, 30, from: [210]) <= 2 && buffer[79, 39].x == 255)
    }

    @Test func aLoneBackdropSeesThroughItsShadowAndMask() {
        let (page, glass) = (
            box(rect(0, 0, 40, 40)), DisplayItem.backdrop(.rect(rect(0, 0, 80, 40)), Backdrop(blurRadius: 7))
        )
        let masked = Group(
            items: [glass.filtered(.shadow(.black, radius: 5, offset: .zero))], mask: [box(rect(0, 20, 80, 20))])
        let (plain, wrapped) = (draw(80, 40, on: .white, page, glass), draw(80, 40, on: .white, page, .group(masked)))
        #expect(wrapped[44, 30] == plain[44, 30] && wrapped[44, 30].x < 200 && wrapped[44, 10].x == 255)
    }

    @Test func anOpaqueBlurKeepsItsEdges() {
        let card = box(rect(5, 5, 30, 30), red)
        #expect(draw(40, 40, card.filtered(.blur(radius: 8, opaque: true))) == draw(40, 40, card))
    }

    @Test func perspectiveDrawsTheProjectedQuadrilateral() {
        var tilt = Projection.identity
        (tilt.m13, tilt.m31, tilt.m32) = (0.01, 10, 10)
        let card = rect(0, 0, 80, 60)
        let exact = draw(80, 80, .fill(.path(polyline(card.corners.map(tilt.apply)), .nonZero), .color(.black)))
        let drawn = draw(80, 80, .group(Group(items: [box(card)], transform: tilt)))
        #expect(abs(drawn.ink / exact.ink - 1) < 0.01 && drawn.centroid.minus(exact.centroid).length < 0.1)
    }

    @Test func aSlowGradientHasNoBands() {
        let greys = Gradient(colors: [
            Color(red: 0.4, green: 0.4, blue: 0.4), Color(red: 0.42, green: 0.42, blue: 0.42),
        ])
        let buffer = draw(
            400, 8, .fill(.rect(rect(0, 0, 400, 8)), .linear(greys, start: .zero, end: Point(x: 400, y: 0))))
        for x in 0..<400 {
            let mean = Double((0..<8).reduce(0) { $0 + Int(buffer[x, $1].x) }) / 8
            #expect(abs(mean - (102 + 5.1 * Double(x) / 400)) < 0.1)
        }
    }

    @Test func radialAndAngularGradientsRunTheRightWay() {
        let halves = Gradient(stops: [
            Gradient.Stop(color: red, location: 0.5), Gradient.Stop(color: blue, location: 0.5),
        ])
        func drawn(_ paint: Paint) -> PixelBuffer { draw(40, 40, .fill(.rect(rect(0, 0, 40, 40)), paint)) }
        let radial = drawn(.radial(halves, center: Point(x: 20, y: 20), startRadius: 4, endRadius: 16))
        let angular = drawn(.angular(halves, center: Point(x: 20, y: 20), startAngle: 0, endAngle: .pi))
        #expect([radial[29, 20].x, radial[30, 20].x] == [255, 0])
        #expect([angular[30, 30].x, angular[10, 30].x, angular[10, 10].x, angular[30, 10].x] == [255, 0, 0, 255])
    }

    @Test func anImageAtItsOwnSizeIsCopiedAndNearestKeepsPixelsSquare() {
        var random = Seeded(5)
        let noise = image(9, 7) { _, _ in random.pixel() }
        #expect(draw(9, 7, .image(noise, in: rect(0, 0, 9, 7), .smooth)) == noise.buffer)
        #expect(
            draw(27, 21, .image(noise, in: rect(0, 0, 27, 21), .nearest))
                == image(27, 21) { noise.buffer.pixels[$1 / 3 * 9 + $0 / 3] }.buffer)
    }

    @Test(arguments: [0, 0.3]) func fineDetailDoesNotShimmerAsAPhotoShrinks(angle: Double) {
        let stripes = image(1200, 1200) { x, y in (x + y) % 3 == 0 ? 0xFFFF_FFFF : 0xFF00_0000 }
        for side in stride(from: 60.0, to: 160, by: 3.7) {
            let photo = DisplayItem.image(stripes, in: rect(-side / 2, -side / 2, side, side), .smooth)
            let buffer = draw(24, 24, photo.transformed(.rotation(radians: angle)))
            #expect(buffer.pixels.allSatisfy { abs(Int($0 & 255) - 85) <= 3 })
        }
    }

    @Test func aLargeDecodedImageGivesItsFullSizeOnDemand() throws {
        let large = draw(2100, 2000, on: .white, .fill(.ellipse(rect(0, 0, 2100, 2000)), .color(red)))
        #expect(try Image.decode(large.png(), name: "large").image.buffer.pixelHash == large.pixelHash)
    }

    /// The example in docs/raster.md.
    @Test func theDocumentedExampleWritesACard() throws {
        try Outside.withTemporaryFolder { folder in
            let file = URL(fileURLWithPath: "\(folder)/card.png")
            try writeCard(to: file)
            let written = try Image.load(path: file.path).image.buffer
            #expect(
                written.width == 600 && written.height == 400 && written[300, 200].z > 200 && written[300, 335].x < 250)
        }
    }
}
