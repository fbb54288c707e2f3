import Foundation
import Testing

@testable import Raster

@Suite struct PathTests {
    private func ink(_ path: Path, _ style: StrokeStyle) -> Double {
        draw(80, 80, .stroke(.path(path, .nonZero), style, .color(.black))).ink
    }

    @Test(arguments: [(StrokeStyle.Cap.butt, 0.0), (.square, 100), (.round, 25 * Double.pi)])
    func capsAddTheirArea(_ cap: StrokeStyle.Cap, area: Double) {
        #expect(
            abs(
                ink(polyline([Point(x: 20, y: 20), Point(x: 44, y: 52)]), StrokeStyle(lineWidth: 10, cap: cap)) - 400
                    - area) < 0.3)
    }

    @Test(arguments: [
        (StrokeStyle.Join.miter, 10.0, 25.0), (.miter, 1.4, 12.5), (.bevel, 10, 12.5), (.round, 10, 6.25 * Double.pi),
    ])
    func joinsAddTheirArea(_ join: StrokeStyle.Join, limit: Double, area: Double) {
        let square = Path(rect: rect(20.5, 20.25, 40, 40))
        #expect(abs(ink(square, StrokeStyle(lineWidth: 10, join: join, miterLimit: limit)) - 1500 - 4 * area) < 0.5)
    }

    @Test func dashesStartAtTheirPhase() {
        let line = Outline.path(polyline([Point(x: 0, y: 0.5), Point(x: 10, y: 0.5)]), .nonZero)
        let buffer = draw(10, 1, .stroke(line, StrokeStyle(dash: [3, 1], dashPhase: 1), .color(.black)))
        #expect(buffer.alphas.map { $0 / 255 } == [1, 1, 0, 1, 1, 1, 0, 1, 1, 1])
    }

    @Test func aStrokeWiderThanItsCircleLeavesNoHole() {
        let circle = Path(ellipseIn: rect(35, 35, 10, 10))
        #expect(abs(ink(circle, StrokeStyle(lineWidth: 40)) - 625 * .pi) < 3)
    }

    @Test func shapesAreTrimmedFromWhereSwiftUIStartsThem() throws {
        let frame = rect(0, 0, 40, 40)
        let ends = [
            (Path(rect: frame), Point(x: 40, y: 0)), (Path(ellipseIn: frame), Point(x: 20, y: 40)),
            (rounded(frame, 8).path, Point(x: 20, y: 40)),
        ]
        for (path, end) in ends {
            #expect(try #require(path.trimmed(from: 0, to: 0.25).currentPoint).minus(end).length < 1e-3)
        }
        #expect(Path(rect: frame).trimmed(from: 0.6, to: 0.2).elements.isEmpty)
    }

    @Test(arguments: [false, true]) func anArcTakesTheWayThatIsAskedFor(clockwise: Bool) {
        var path = polyline([Point(x: 40, y: 40)])
        path.addArc(center: Point(x: 40, y: 40), radius: 20, startAngle: 0, endAngle: .pi / 2, clockwise: clockwise)
        #expect(path.contains(Point(x: 45, y: 45)) != clockwise)
        #expect(abs(draw(80, 80, .fill(.path(path, .nonZero), .color(red))).ink - (clockwise ? 300 : 100) * .pi) < 1)
    }

    @Test func aTangentArcEndsOnTheSecondTangent() throws {
        var path = polyline([.zero])
        path.addArc(tangent1End: Point(x: 30, y: 0), tangent2End: Point(x: 30, y: 30), radius: 10)
        #expect(try #require(path.currentPoint).minus(Point(x: 30, y: 10)).length < 1e-9)
    }

    @Test func fillRulesDifferOnNestedRings() {
        var rings = Path(rect: rect(0, 0, 30, 30))
        rings.append(Path(rect: rect(10, 10, 10, 10)))
        #expect(
            [FillRule.nonZero, .evenOdd].map { draw(30, 30, .fill(.path(rings, $0), .color(red))).ink } == [900, 800])
    }

    @Test func eachCornerHasItsOwnRadius() {
        let radii = CornerRadii(topLeft: 10, topRight: 0, bottomRight: 10, bottomLeft: 0)
        let shape = Outline.roundedRect(RoundedRect(rect: rect(0, 0, 30, 30), radii: radii))
        #expect(rect(1, 1, 28, 28).corners.map(shape.contains) == [false, true, false, true])
    }

    @Test func boundsFollowTheCurveAndNotItsControls() {
        var path = polyline([.zero])
        path.addQuadCurve(to: Point(x: 10, y: 0), control: Point(x: 5, y: 20))
        #expect(abs(path.bounds.height - 10) < 1e-9)
    }

    @Test func inversesUndoTheirMaps() throws {
        var projection = Projection(Transform.rotation(radians: 0.7).then(.translation(x: 3, y: -8)))
        let (affine, point) = (try #require(projection.affine), Point(x: 5, y: 9))
        projection.m13 = 0.01
        #expect(try #require(affine.inverted()).apply(to: affine.apply(to: point)).minus(point).length < 1e-9)
        #expect(try #require(projection.inverted()).apply(to: projection.apply(to: point)).minus(point).length < 1e-9)
        #expect(Transform.scale(x: 0, y: 1).inverted() == nil)
    }
}
