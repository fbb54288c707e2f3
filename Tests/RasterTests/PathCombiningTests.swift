import Testing

@testable import Raster

@Suite struct PathCombiningTests {
    /// Corners lie on a coarse grid, so that edges often coincide, touch, and cross in threes.
    private func outline(_ random: inout Seeded) -> Outline {
        func point() -> Point { Point(x: Double(10 * random.below(6)), y: Double(10 * random.below(6))) }
        let box = Rect(origin: point(), size: Size(width: 20, height: Double(10 + 10 * random.below(3))))
        switch random.below(4) {
        case 0: return .rect(box)
        case 1: return .ellipse(box)
        default:
            var path = Path()
            for _ in 0..<7 { path.addLine(to: point()) }
            return .path(path, random.below(2) == 0 ? .nonZero : .evenOdd)
        }
    }

    @Test(arguments: 0..<100) func aCombinationCoversWhatItsOperandsSay(seed: Int) throws {
        var random = Seeded(seed)
        let (first, second) = (outline(&random), outline(&random))
        let rules: [(Path.Combination, (Bool, Bool) -> Bool)] = [
            (.union, { $0 || $1 }), (.intersection, { $0 && $1 }), (.subtracting, { $0 && !$1 }),
            (.symmetricDifference, { $0 != $1 }),
        ]
        let points = (0..<400).map { Point(x: 3.617 * Double($0 % 20) + 0.31, y: 3.923 * Double($0 / 20) + 0.73) }
        let clear = points.filter { point in
            [first, second].allSatisfy { outline in
                Set(Rect(x: point.x - 0.03, y: point.y - 0.03, width: 0.06, height: 0.06).corners.map(outline.contains))
                    .count == 1
            }
        }
        for (combination, rule) in rules {
            let path = try #require(Path.combining(first, second, by: combination))
            let wrong = clear.filter { path.contains($0) != rule(first.contains($0), second.contains($0)) }
            #expect(wrong.isEmpty, "\(combination)")
        }
    }

    @Test func aUnionHasNoInnerEdges() throws {
        let squares = [0.0, 10].map { Outline.rect(Rect(x: $0, y: 0, width: 10, height: 10)) }
        let union = try #require(Path.combining(squares[0], squares[1], by: .union))
        #expect(union.subpaths.count == 1 && union.bounds == Rect(x: 0, y: 0, width: 20, height: 10))
    }

    @Test func aTangleIsRefused() {
        var (random, path) = (Seeded(1), Path())
        for _ in 0..<2_000 { path.addLine(to: Point(x: Double(random.below(999)), y: Double(random.below(999)))) }
        #expect(Path.combining(.path(path, .nonZero), .rect(.zero), by: .union) == nil)
    }
}
