import Testing

@testable import Raster

/// Figures recorded from real SwiftUI by others. Pixels are from mburger89/MetalUI (docs/probes, macOS 27.0.1), and
/// corner controls from iamcgn/swiftui-web (Docs/elements/Shape.md, macOS 26.2). The tolerances are ours.
@Suite struct RecordedPixelTests {
    private func expectGradient(from start: Color, to end: Color, _ pixels: [Int: [Int]], tolerance: Int) {
        let paint = Paint.linear(Gradient(colors: [start, end]), start: .zero, end: Point(x: 101, y: 0))
        let buffer = draw(101, 8, on: .white, .fill(.rect(rect(0, 0, 101, 8)), paint))
        for (x, expected) in pixels {
            // The mean of a whole period of the dither.
            let mean = (0..<3).map { channel in ((0..<8).reduce(4) { $0 + Int(buffer[x, $1][channel]) }) / 8 }
            #expect(zip(mean, expected).allSatisfy { abs($0 - $1) <= tolerance }, "x = \(x): \(mean)")
        }
    }

    @Test func gradientsMixInPremultipliedOklab() {
        expectGradient(
            from: red, to: blue, [25: [197, 74, 109], 50: [141, 82, 162], 75: [82, 72, 209]], tolerance: 2)
        let greys = [0: 0, 10: 4, 25: 34, 50: 99, 75: 172, 90: 220, 100: 253]
        expectGradient(from: .black, to: .white, greys.mapValues { [$0, $0, $0] }, tolerance: 2)
        let fade = [
            0: [254, 254, 255], 25: [190, 191, 255], 50: [127, 128, 255], 75: [66, 62, 255], 100: [1, 1, 255],
        ]
        expectGradient(from: red.opacity(0), to: blue, fade, tolerance: 3)
    }

    /// Greys along the middle row of a black 40 × 40 square on white.
    private func expectRow(
        _ filter: Filter, squareAt left: Double, from x: Int, step: Int, _ greys: [Int], tolerance: Int
    ) {
        let buffer = draw(100, 100, on: .white, box(rect(left, 30, 40, 40)).filtered(filter))
        for (index, grey) in greys.enumerated() {
            #expect(buffer.distance(x + index * step, 50, from: [grey]) <= tolerance)
        }
    }

    @Test func aBlursRadiusIsItsSigma() {
        let narrow = [253, 251, 248, 242, 234, 222, 207, 188, 165, 140, 115, 90, 67, 48, 32, 21, 13, 7, 4, 2, 1, 0]
        expectRow(.blur(radius: 4, opaque: false), squareAt: 30, from: 20, step: 1, narrow, tolerance: 3)
        let wide = [
            255, 255, 252, 249, 243, 237, 228, 217, 203, 187, 169, 148, 126, 105, 85, 68, 52, 39, 29, 21, 14, 10, 9, 11,
            16, 23,
        ]
        expectRow(.blur(radius: 10, opaque: false), squareAt: 30, from: 6, step: 2, wide, tolerance: 14)
    }

    @Test func aShadowsRadiusIsItsSigma() {
        let wide = [132, 152, 170, 188, 203, 217, 228, 237, 244, 249, 252, 254, 255]
        expectRow(.shadow(.black, radius: 10, offset: .zero), squareAt: 0, from: 40, step: 2, wide, tolerance: 14)
        let narrow = [140, 163, 186, 205, 221, 234, 243, 250, 253, 255]
        expectRow(.shadow(.black, radius: 4, offset: .zero), squareAt: 0, from: 40, step: 1, narrow, tolerance: 3)
    }

    @Test(arguments: [
        ([Color.black.opacity(0.33)], [171, 171, 171]), ([red.opacity(0.5)], [255, 128, 128]),
        ([red.opacity(0.549), blue.opacity(0.549)], [115, 52, 192]),
    ])
    func blendingIsOnGammaEncodedValues(_ layers: [Color], expected: [Int]) {
        let group = Group(items: layers.map { box(rect(0, 0, 1, 1), $0) })
        #expect(draw(1, 1, on: .white, .group(group)).distance(0, 0, from: expected) <= 1)
    }

    @Test(arguments: [(10.0, 1.08849, 0.868407), (1.2, 1.00861, 0.838313), (1, 0.96, 0.82)])
    func continuousCornersTightenWhenShortOfRoom(room: Double, first: Double, second: Double) {
        let path = rounded(rect(-20, -2 * room, 20, 2 * room), 1, .continuous).path
        guard case .cubic(_, let control1, let control2) = path.elements[2] else {
            Issue.record("the first corner is not a curve")
            return
        }
        #expect(abs(control1.y + first) < 1e-5 && abs(control2.y + second) < 1e-5)
    }
}
