import Raster
import Scenes
import Testing

/// Laws that hold for any tree of stacks, frames and padding, tried on seeded random ones.
struct LayoutPropertyTests {
    private struct Generator: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return state ^ state >> 29
        }

        mutating func pick(_ choices: String...) -> String { choices[Int.random(in: choices.indices, using: &self)] }

        /// Source for views that never overlap. `<>` is where the two axes' spellings go, so that it can be turned.
        mutating func tree(depth: Int) -> String {
            let (a, b) = (Int.random(in: 1...60, using: &self), Int.random(in: 1...60, using: &self))
            guard depth > 0 else {
                return pick(
                    "Color.red", "Color.red.frame(<width>: \(a))",
                    "Color.red.frame(<minWidth>: \(a), <maxWidth>: \(a + b))",
                    "Color.red.frame(<height>: \(b))", "Color.red.layoutPriority(1)", "Spacer(minLength: \(a))")
            }
            let children = (0...a % 3).map { _ in
                tree(depth: depth - 1 - Int.random(in: 0...min(1, depth - 1), using: &self))
            }
            return "\(pick("<HStack>", "<VStack>"))(spacing: \(b % 9)) { \(children.joined(separator: "; ")) }"
                + pick("", ".padding(\(a % 10))", ".fixedSize()", ".padding(.<horizontal>, \(b % 10))")
        }
    }

    private func boxes(_ tree: String, turned: Bool = false, modifier: String = "") throws -> [Rect] {
        var text = tree
        for (x, y) in [
            ("width", "height"), ("minWidth", "minHeight"), ("maxWidth", "maxHeight"), ("HStack", "VStack"),
            ("horizontal", "vertical"),
        ] {
            text = text.replacing("<\(x)>", with: turned ? y : x).replacing("<\(y)>", with: turned ? x : y)
        }
        return try Played(text + modifier).frames[0].views.filter(\.isLeaf).map(\.box)
    }

    private func numbers(_ boxes: [Rect]) -> [Double] {
        boxes.flatMap { [$0.minX, $0.minY, $0.width, $0.height].map(\.hundredths) }
    }

    @Test(arguments: 1...30 as ClosedRange<UInt64>) func stacksKeepTheirLaws(seed: UInt64) throws {
        var generator = Generator(state: seed)
        let tree = generator.tree(depth: 3)
        let placed = try boxes(tree)
        #expect(placed.allSatisfy { $0.width >= 0 && $0.height >= 0 && $0.minX.isFinite && $0.minY.isFinite })
        for (index, box) in placed.enumerated() {
            // Edges are rounded to pixels, so neighbours may share one.
            let inner = box.insetBy(dx: 1, dy: 1)
            #expect(inner.isEmpty || placed[..<index].allSatisfy { $0.intersection(inner).isEmpty }, "\(tree)")
        }
        let turned = try boxes(tree, turned: true).map {
            Rect(x: $0.minY, y: $0.minX, width: $0.height, height: $0.width)
        }
        #expect(numbers(turned) == numbers(placed), "swapping the axes mirrors the layout: \(tree)")
        #expect(try numbers(boxes(tree, modifier: ".padding(0)")) == numbers(placed), "\(tree)")
    }
}
