import Raster
import Testing

@testable import SceneEngine

struct PixelOracleTests {
    private func color(_ json: JSON) -> DynamicColor {
        let v = json.numbers
        return DynamicColor(Color(red: v[0] / 255, green: v[1] / 255, blue: v[2] / 255, alpha: v.count > 3 ? v[3] : 1))
    }

    private func rgb(_ pixel: SIMD4<UInt8>) -> [Double] { [Double(pixel.x), Double(pixel.y), Double(pixel.z)] }

    @Test(arguments: Oracle.cases("colour_animation_delta")) func colorAnimationDelta(_ test: JSON) {
        let ends = [test.input.from, test.input.to].map {
            Style.color(color($0)).resolved(in: Environment()).components
        }
        expectClose(Array(ends[1].minus(ends[0]).prefix(3)), test.expected.numbers, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("colour_resolution")) func colorResolution(_ test: JSON) throws {
        let spaces: [String: RGBSpace] = ["sRGB": .sRGB, "sRGBLinear": .sRGBLinear, "displayP3": .displayP3]
        let v = test.input.rgba.numbers
        let color = Color(
            try #require(spaces[test.input.space.string]), red: v[0], green: v[1], blue: v[2], alpha: v[3])
        expectClose(
            [color.red, color.green, color.blue, color.alpha].scaled(by: 255), test.expected.numbers,
            within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("gradient_pixels")) func gradientPixels(_ test: JSON) throws {
        let stops = GradientStop.spreading([color(test.input.from), color(test.input.to)])
        let style = Style.gradient(stops, .linear(start: UnitPoint(x: 0, y: 0.5), end: UnitPoint(x: 1, y: 0.5)))
        let pixels = try Stage(size: Size(width: 101, height: 9)) { _ in .shape(.rectangle, style) }.pixels()
        expectClose(
            test.input.pixel.numbers.flatMap { rgb(pixels[Int($0), 4]) }, test.expected.numbers,
            within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("blur_pixels")) func blurPixels(_ test: JSON) throws {
        let (square, radius) = (View.color(.black).frame(width: 40, height: 40), test.input.radius.number)
        let view =
            test.ref.string.hasSuffix("shadow")
            ? square.shadow(color: .black, radius: radius) : square.blur(radius: radius)
        let pixels = try Stage { _ in view.position(Point(x: test.input.x0.number + 20, y: 100)) }.pixels()
        expectClose(
            test.input.x.numbers.map { Double(pixels[Int($0), 100].x) }, test.expected.numbers,
            within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("compositing_pixels")) func compositingPixels(_ test: JSON) throws {
        let pixels = try Stage { _ in .list(test.input.layers.items.map { .color(color($0)) }) }.pixels()
        expectClose(rgb(pixels[5, 5]), test.expected.numbers, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("material_pixels")) func materialPixels(_ test: JSON) throws {
        let material = try #require(Material.allCases.first { "\($0)" == test.input.material.string })
        let reds = try test.input.backdrop.numbers.map { grey in
            let view = View.color(DynamicColor(0x010101 * Int(grey))).overlay(.shape(.rectangle, .material(material)))
                .environment { $0.colorScheme = test.input.scheme.string == "dark" ? .dark : .light }
            return Double(try Stage { _ in view }.pixels()[200, 100].x)
        }
        expectClose(reds, test.expected.numbers, within: test.tolerance.number)
    }

    @Test(arguments: Oracle.cases("continuous_corner")) func continuousCorner(_ test: JSON) throws {
        let (width, height) = (2000.0, 200 * test.input.room.number)
        let controls = try Shape.rounded(100).outline(in: Size(width: width, height: height)).path.elements.flatMap {
            element -> [Point] in
            if case .cubic(_, let first, let second) = element { [first, second] } else { [] }
        }
        let onLeftEdge = controls.filter { abs($0.x) < 1e-9 && $0.y < height / 2 }.map { $0.y / 100 }
        expectClose(onLeftEdge.sorted(by: >), test.expected.numbers, within: test.tolerance.number)
    }
}
