import Foundation
import Testing

@testable import Raster

@Suite struct AccuracyTests {
    enum Family: String, CaseIterable {
        case polygons, roundedRects, ellipses, curves, strokes
    }

    private static let size = 64

    private func record(filling outline: Outline, _ transform: Transform = .identity) -> AccuracyRecord {
        let path = outline.path.applying(transform)
        return AccuracyRecord(
            size: Self.size, path: AccuracyRecord.numbers(path), evenOdd: outline.rule == .evenOdd,
            reference: Reference.coverage(Reference.polygons(path), rule: outline.rule, size: Self.size),
            ours: draw(Self.size, Self.size, DisplayItem.fill(outline, .color(.black)).transformed(transform)).alphas)
    }

    private func record(_ family: Family, _ random: inout Seeded) -> AccuracyRecord {
        let (width, height) = (random.number(2...60), random.number(2...60))
        let centred = rect(-width / 2, -height / 2, width, height)
        let center = random.point(24...40)
        let place = Transform.rotation(radians: random.below(2) == 0 ? 0 : random.number(0...7)).then(
            .translation(x: center.x, y: center.y))
        // Corners in order of angle about a centre make an outline that cannot cross itself.
        let count = 3 * (2 + random.below(4))
        let star = (0..<count).map { index in
            let angle = (Double(index) + random.number(0...0.8)) * 2 * .pi / Double(count)
            return Point(x: cos(angle), y: sin(angle)).times(random.number(8...36))
        }
        switch family {
        case .polygons: return record(filling: .path(polyline(star), .nonZero), place)
        case .roundedRects:
            return record(
                filling: rounded(centred, random.number(0...20), random.below(2) == 0 ? .circular : .continuous), place)
        case .ellipses: return record(filling: .ellipse(centred), place)
        case .curves:
            var path = polyline([star[0]])
            for index in stride(from: 0, to: count, by: 3) {
                path.addCurve(to: star[(index + 3) % count], control1: star[index + 1], control2: star[index + 2])
            }
            return record(filling: .path(path, .evenOdd), place)
        case .strokes:
            let points = (0..<4).map { place.apply(to: Point(x: Double($0) * 16 - 24, y: random.number(-10...10))) }
            let style = StrokeStyle(lineWidth: random.number(0.5...8), cap: .round, join: .round)
            return AccuracyRecord(
                size: Self.size, path: AccuracyRecord.numbers(polyline(points)), strokeWidth: style.lineWidth,
                reference: Reference.coverage(
                    Reference.roundStroke(points, width: style.lineWidth), rule: .nonZero, size: Self.size),
                ours: draw(Self.size, Self.size, .stroke(.path(polyline(points), .nonZero), style, .color(.black)))
                    .alphas)
        }
    }

    @Test(arguments: Family.allCases) func coverageIsWithinThreeLevelsOfExactArea(_ family: Family) throws {
        var random = Seeded(1)
        let records = (0..<100).map { _ in record(family, &random) }
        let errors = records.flatMap(\.edgeErrors)
        #expect(errors.count > 5000)
        #expect(Double(errors.count { $0 > 3 }) <= 0.001 * Double(errors.count))
        try AccuracyRecord.save(records, as: "edges-\(family)")
    }

    @Test(arguments: [FillRule.nonZero, .evenOdd]) func selfCrossingPathsAreRightAwayFromTheirEdges(_ rule: FillRule)
        throws
    {
        var random = Seeded(2)
        let shapes = (0..<50).map { _ in (0..<7).map { _ in random.point(-4...68) } }
        let records = shapes.map { record(filling: .path(polyline($0), rule)) }
        for (corners, record) in zip(shapes, records) {
            let nearEdges = Reference.coverage(
                Reference.roundStroke(corners + [corners[0]], width: 0.1), rule: .nonZero, size: Self.size)
            #expect(zip(nearEdges, record.errors).allSatisfy { $0 > 0 || $1 < 0.01 })
        }
        try AccuracyRecord.save(records, as: "edges-selfCrossing-\(rule)")
    }

    @Test(arguments: [0.5, 0.8, 1.3, 2.5, 3, 5.9, 6, 8, 12, 16, 20, 30, 55, 100])
    func blursAndShadowsAreWithinThreeLevelsOfAGaussian(_ sigma: Double) throws {
        var random = Seeded(Int(sigma * 10))
        let (size, step) = (Int(7 * sigma) + 60, Int(sigma / 7) * 2 + 1)
        var (blurs, shadows): ([AccuracyRecord], [AccuracyRecord]) = ([], [])
        for index in 0..<8 {
            let (side, center) = (Double(size), random.point(Double(size) * 0.45...Double(size) * 0.55))
            let (width, height) = (
                random.number(1...side * 0.6), random.number(index < 4 ? side * 0.3...side * 0.6 : 1...2 * sigma + 2)
            )
            let centred = rect(-width / 2, -height / 2, width, height)
            let zigzag = polyline((0..<6).map { _ in random.point(-side * 0.3...side * 0.3) })
            let outline = [
                rounded(centred, side / 12, .continuous), .ellipse(centred), .rect(centred), .path(zigzag, .evenOdd),
            ][index % 4]
            let place = Transform.rotation(radians: index % 3 == 1 ? 0.5 : 0).then(
                .translation(x: center.x, y: center.y))
            let item = DisplayItem.fill(outline, .color(.black)).transformed(place)
            let reference = Reference.blur(draw(size, size, item).alphas, size: size, sigma: sigma, step: step)
            func record(_ item: DisplayItem) -> AccuracyRecord {
                let (alphas, samples) = (draw(size, size, item).alphas, stride(from: 0, to: size, by: step))
                return AccuracyRecord(
                    size: size, path: AccuracyRecord.numbers(outline.path.applying(place)),
                    evenOdd: outline.rule == .evenOdd,
                    sigma: sigma, step: step, reference: reference,
                    ours: samples.flatMap { y in samples.map { alphas[y * size + $0] } })
            }
            blurs.append(record(item.filtered(.blur(radius: sigma, opaque: false))))
            // The caster is moved off the canvas, so that only its shadow shows.
            let shadow = Filter.shadow(.black, radius: sigma, offset: Point(x: side, y: 0))
            shadows.append(record(item.transformed(.translation(x: -side, y: 0)).filtered(shadow)))
        }
        #expect(try #require(blurs.flatMap(\.errors).max()) <= 3)
        #expect(try #require(shadows.flatMap(\.errors).max()) <= 3)
        try AccuracyRecord.save(blurs, as: "blur-\(sigma)")
        try AccuracyRecord.save(shadows, as: "shadow-\(sigma)")
    }

    /// The method changes at σ = 2.5, and the grid at 6 and at every multiple of 4 from 12 on.
    @Test(arguments: [0.25, 2.5, 6, 12, 16, 24, 40]) func aRadiusAnimatesWithoutSteps(_ sigma: Double) {
        let card = DisplayItem.fill(rounded(rect(40.3, 40.6, 70, 50), 12), .color(.white))
        for filter in [
            { Filter.blur(radius: $0, opaque: false) }, { Filter.shadow(.black, radius: $0, offset: .zero) },
        ] {
            let (before, after) = (card.filtered(filter(sigma - 0.002)), card.filtered(filter(sigma + 0.002)))
            #expect(draw(150, 130, before).distance(from: draw(150, 130, after)) <= 3)
        }
    }
}
