import Foundation

@testable import Raster

/// Slow, obvious answers that share no code with the compositor.
enum Reference {
    /// Each subpath as a polygon, with 256 chords to a curve.
    static func polygons(_ path: Path) -> [[Point]] {
        var polygons: [[Point]] = []
        func addCurve(_ controls: [Point]) {
            let all = polygons[polygons.count - 1].suffix(1) + controls
            polygons[polygons.count - 1] += (1...256).map { step in
                var points = Array(all)
                while points.count > 1 {
                    points = zip(points, points.dropFirst()).map { $0.towards($1, Double(step) / 256) }
                }
                return points[0]
            }
        }
        for element in path.elements {
            switch element {
            case .move(let point): polygons.append([point])
            case .line(let point): polygons[polygons.count - 1].append(point)
            case .quad(let point, let control): addCurve([control, point])
            case .cubic(let point, let first, let second): addCurve([first, second, point])
            case .close: break
            }
        }
        return polygons
    }

    /// What a round pen covers along a polyline: a disc at each point and a rectangle along each segment.
    static func roundStroke(_ points: [Point], width: Double) -> [[Point]] {
        let discs = points.map { center in
            (0..<256).map {
                center.plus(Point(x: cos(Double($0) * .pi / 128), y: sin(Double($0) * .pi / 128)).times(width / 2))
            }
        }
        return discs
            + zip(points, points.dropFirst()).map { from, to in
                let side = to.minus(from).perpendicular.times(width / 2 / to.minus(from).length)
                return [from.minus(side), to.minus(side), to.plus(side), from.plus(side)]
            }
    }

    /// The covered share of each pixel times 255: exact along x, on 256 lines through each row.
    static func coverage(_ polygons: [[Point]], rule: FillRule, size: Int) -> [Double] {
        var crossings = [[(x: Double, winding: Int)]](repeating: [], count: size * 256)
        for polygon in polygons {
            for (from, to) in zip(polygon, polygon.dropFirst() + polygon.prefix(1)) {
                let lines = [from.y, to.y].map { Int(($0 * 256 - 0.5).rounded(.up)).clamped(to: 0...size * 256) }
                for line in min(lines[0], lines[1])..<max(lines[0], lines[1]) {
                    let x = from.x + ((Double(line) + 0.5) / 256 - from.y) / (to.y - from.y) * (to.x - from.x)
                    crossings[line].append((x.clamped(to: 0...Double(size)), to.y > from.y ? 1 : -1))
                }
            }
        }
        var levels = [Double](repeating: 0, count: size * size)
        for (line, unsorted) in crossings.enumerated() {
            let sorted = unsorted.sorted { $0.x < $1.x }
            var winding = 0
            for (left, right) in zip(sorted, sorted.dropFirst()) {
                winding += left.winding
                guard rule == .nonZero ? winding != 0 : winding % 2 != 0 else { continue }
                for x in Int(left.x)..<Int(right.x.rounded(.up)) {
                    levels[line / 256 * size + x] += (min(right.x, Double(x + 1)) - max(left.x, Double(x))) * 255 / 256
                }
            }
        }
        return levels
    }

    /// The normalised sampled Gaussian of a square of levels with zeros around it, at every `step`th row and column.
    static func blur(_ levels: [Int], size: Int, sigma: Double, step: Int) -> [Double] {
        let radius = Int((5 * sigma).rounded(.up))
        let curve = (-radius...radius).map { exp(-Double($0 * $0) / (2 * sigma * sigma)) }
        let total = curve.reduce(0, +)
        func convolve(at center: Int, _ value: (Int) -> Double) -> Double {
            (max(center - radius, 0)...min(center + radius, size - 1)).reduce(0) {
                $0 + value($1) * curve[$1 - center + radius]
            } / total
        }
        let samples = Array(stride(from: 0, to: size, by: step))
        let columns = samples.map { x in (0..<size).map { y in convolve(at: x) { Double(levels[y * size + $0]) } } }
        return samples.flatMap { y in columns.map { column in convolve(at: y) { column[$0] } } }
    }
}
