import Testing

@testable import Raster

struct SwarmTests {
    private func list(_ items: [DisplayItem]) -> DisplayList {
        DisplayList(size: Size(width: 203, height: 200), background: .white, items: items)
    }

    private func swarmCount(_ list: DisplayList) -> Int {
        Planner.commands(for: list, cache: ResourceCache(budget: 0)).count {
            if case .swarm = $0.source { true } else { false }
        }
    }

    /// The plain twin: in groups of eight, no run is long enough.
    private func oneByOne(_ items: [DisplayItem]) -> DisplayList {
        list(stride(from: 0, to: items.count, by: 8).map { .group(Group(items: Array(items[$0...].prefix(8)))) })
    }

    private func shape(in box: Rect, _ random: inout Seeded) -> DisplayItem {
        let paint = Paint.color(random.color())
        return switch random.below(7) {
        case 0, 1: .fill(.ellipse(box), paint)
        case 2: .fill(.path(Path(ellipseIn: box), .nonZero), paint)
        case 3: .fill(.rect(box), paint)
        case 4: .fill(rounded(box, 2), paint)
        case 5: .stroke(.ellipse(box), StrokeStyle(lineWidth: 1), paint)
        default: .group(Group(items: [.fill(.ellipse(box), paint)], opacity: 0.5))
        }
    }

    /// Shapes that do not overlap, so that errors do not add up. Some cross the edges of the canvas and of bands.
    @Test(arguments: 0..<12) func aSwarmIsWithinThreeLevelsOfItsShapesDrawnOneByOne(seed: Int) {
        var random = Seeded(seed)
        let items = (0..<81).map { cell in
            let side = random.number(1...22)
            let corner = Point(x: Double(cell % 9) * 25 - 8, y: Double(cell / 9) * 25 - 8).plus(random.point(0...1))
            return shape(in: rect(corner.x, corner.y, side, side), &random)
        }
        #expect(swarmCount(list(items)) == 1 && swarmCount(oneByOne(items)) == 0)
        #expect(Compositor().render(list(items)).distance(from: Compositor().render(oneByOne(items))) <= 3)
    }

    @Test func aSwarmIsTheSameOnAnyProcessorAndAfterAnyFrame() {
        var random = Seeded(1)
        var items = (0..<300).map { _ in
            shape(in: Rect(origin: random.point(-10...200), size: Size(width: 13, height: 13)), &random)
        }
        let encoder = SequenceEncoder(jobs: 2)
        for step in 0..<12 {
            items[random.below(300)] = shape(
                in: Rect(origin: random.point(0...190), size: Size(width: 9, height: 9)), &random)
            let cover = box(rect(Double(60 + step), 0, 70, 200))
            let frame = list(items + [cover])
            #expect(encoder.render(frame) == Compositor(renderer: Renderer(jobs: 1, kernels: .baseline)).render(frame))
        }
    }

    @Test func aSwarmFadesAsOnePictureAndKeepsToItsClip() {
        let items = (0..<100).map { _ in DisplayItem.fill(.ellipse(rect(0, 0, 40, 40)), .color(.black)) }
        let picture = draw(
            40, 40, on: .white, .group(Group(items: items, clip: .rect(rect(0, 0, 20.5, 40)), opacity: 0.5)))
        #expect(picture.distance(10, 20, from: [128]) <= 1 && picture.distance(20, 20, from: [191]) <= 1)
        #expect(picture.distance(30, 20, from: [255]) == 0)
    }

    @Test func aSwarmIsKeptOnlyWhileItsItemsAndPlaceStayTheSame() {
        func dot(_ index: Int) -> DisplayItem {
            .fill(.ellipse(rect(Double(index % 10) * 9, Double(index / 10) * 9, 8, 8)), .color(red))
        }
        let (dots, cache) = ((0..<80).map(dot), ResourceCache(budget: 1 << 20))
        func swarm(_ items: [DisplayItem], scale: Double = 1) -> Swarm? {
            let list = DisplayList(size: Size(width: 200 / scale, height: 200 / scale), scale: scale, items: items)
            guard case .swarm(let swarm) = Planner.commands(for: list, cache: cache)[1].source else { return nil }
            return swarm
        }
        let first = swarm(dots)
        #expect(first != nil && swarm(dots + [box(rect(0, 0, 150, 150), red)]) === first)
        #expect(swarm(dots + [dot(80)])?.members.count == 81 && swarm(dots)?.members.count == 80)
        #expect(swarm(dots, scale: 2)?.members[0].extent.width == 16)
        #expect(swarm([dot(99)] + dots.dropFirst(), scale: 2)?.members[0].extent.minX == 162)
    }
}
