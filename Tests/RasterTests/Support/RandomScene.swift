@testable import Raster

/// Makes display lists that use every kind of item and effect.
struct RandomScene {
    var random: Seeded
    /// The share of numbers that are replaced by NaN, infinite, huge or tiny ones.
    let wildness: Double
    private let images: [Image]
    private let runs: [GlyphRun]

    init(seed: Int, wildness: Double = 0) {
        var random = Seeded(seed)
        images = [
            image(37, 23) { _, _ in random.pixel() }, image(150, 170) { _, _ in random.pixel() | 0xFF00_0000 },
            image(1, 1) { _, _ in red.pixel },
        ]
        let fonts = FontLibrary()
        runs = ["Wave", "fjord 🙂"].flatMap {
            fonts.layout([TextSpan(text: $0, font: FontDescriptor(size: 21))]).runs.map(\.run)
        }
        (self.random, self.wildness) = (random, wildness)
    }

    mutating func list(itemCount: Int) -> DisplayList {
        let items = (0..<itemCount).map { _ in item(depth: 3) }
        return DisplayList(
            size: Size(width: 150, height: 150), scale: wildness > 0 ? 0.5 : 2, background: random.color(), items: items
        )
    }

    mutating func item(depth: Int) -> DisplayItem {
        switch random.below(depth > 0 ? 10 : 6) {
        case 0, 1: .fill(outline(), paint())
        case 2:
            .stroke(
                outline(),
                StrokeStyle(
                    lineWidth: number(0...9), cap: pick([.butt, .round, .square]),
                    join: pick([.miter, .round, .bevel]),
                    miterLimit: number(1...10), dash: pick([[], [number(0...9), number(1...9)]]),
                    dashPhase: number(-9...9)), paint())
        case 3: .image(pick(images), in: box(), pick([.smooth, .smooth, .nearest]))
        case 4: .glyphs(pick(runs), origin: point(), paint())
        case 5:
            .backdrop(
                outline(),
                Backdrop(blurRadius: number(0...8), saturation: number(0...2), opacity: pick([1, number(0...1)])))
        default: .group(group(depth: depth))
        }
    }

    private mutating func group(depth: Int) -> Group {
        var group = Group(items: (0...random.below(3)).map { _ in item(depth: depth - 1) })
        for _ in 0...random.below(3) {
            switch random.below(11) {
            case 0: group.transform = Projection(.translation(x: number(-30...30), y: number(-30...30)))
            case 1:
                group.transform = Projection(
                    .rotation(radians: pick([0, number(-1...1)])).then(.scale(x: number(-0.5...2), y: number(0.3...2))))
            case 2: (group.transform.m13, group.transform.m23) = (number(-0.02...0.02), number(-0.004...0.004))
            case 3, 4: group.clip = outline()
            case 5: group.mask = [item(depth: depth - 1)]
            case 6:
                group.filter = pick([
                    .blur(radius: number(0...9), opaque: pick([false, true])),
                    .colorMatrix(.hueRotation(radians: number(0...6))),
                ])
            case 7:
                group.filter = .shadow(
                    random.color(), radius: number(0...9), offset: Point(x: number(-9...9), y: number(-9...9)))
            case 8: group.blendMode = pick(BlendMode.allCases)
            case 9: group.isolated = true
            default: group.opacity = number(0...1)
            }
        }
        return group
    }

    private mutating func outline() -> Outline {
        switch random.below(5) {
        case 0: return .rect(box())
        case 1: return .ellipse(box())
        case 2:
            var path = polyline([point(), point()])
            path.addCurve(to: point(), control1: point(), control2: point())
            path.addArc(
                center: point(), radius: number(0...40), startAngle: number(0...7), endAngle: number(0...7),
                clockwise: pick([false, true]))
            return .path(
                pick([path, path.trimmed(from: number(0...0.4), to: number(0.5...1))]), pick([.nonZero, .evenOdd]))
        default: return rounded(box(), number(0...30), pick([.circular, .continuous]))
        }
    }

    private mutating func paint() -> Paint {
        let gradient = Gradient(
            stops: (0..<3).map { _ in Gradient.Stop(color: random.color(), location: number(0...1)) })
        switch random.below(8) {
        case 0: return .linear(gradient, start: point(), end: point())
        case 1: return .radial(gradient, center: point(), startRadius: number(0...20), endRadius: number(0...90))
        case 2: return .angular(gradient, center: point(), startAngle: number(-7...7), endAngle: number(-7...7))
        case 3:
            return .elliptical(gradient, center: point(), size: box().size, start: number(0...0.2), end: number(0...1))
        default: return .color(random.color().opacity(pick([1, 1, number(0...1)])))
        }
    }

    private mutating func box() -> Rect {
        rect(number(-20...110), number(-20...110), number(0...120), number(0...120))
    }

    private mutating func point() -> Point { Point(x: number(-10...160), y: number(-10...160)) }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        guard random.number(0...1) < wildness else { return random.number(range) }
        return pick([.nan, .infinity, 0, 1e-300, 1e-9, 3000, 1e5, 1e9, 1e18, 1e300, .greatestFiniteMagnitude])
            * pick([1, 1, -1])
    }

    private mutating func pick<Value>(_ values: [Value]) -> Value { values[random.below(values.count)] }
}
