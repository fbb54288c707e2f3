import Raster
import SceneDiagnostics
import SceneTracking

/// WCAG 2.3.1: more than three general or red flashes in a second, over a quarter of a 10-degree field.
struct PhotosensitiveRule {
    /// Counts the opposing changes of one quantity.
    private struct Swings {
        /// The least and greatest values since the last change.
        private var range: ClosedRange<Double>?
        /// Of the last change: 1 for up, -1 for down.
        private(set) var direction = 0.0
        /// Of the changes within the last second.
        private(set) var times: [Double] = []

        /// - Parameter counts: Whether going between a lower and a higher value is a change.
        mutating func add(_ value: Double, at time: Double, counts: (_ low: Double, _ high: Double) -> Bool) {
            let low = min(range?.lowerBound ?? value, value)
            let high = max(range?.upperBound ?? value, value)
            range = low...high
            while let first = times.first, time - first > 1 - 1e-3 { times.removeFirst() }
            let turn = direction <= 0 && counts(low, value) ? 1.0 : direction >= 0 && counts(value, high) ? -1 : 0
            guard turn != 0 else { return }
            range = value...value
            direction = turn
            times.append(time)
        }
    }

    private static let field = PatternFlicker.field
    private static let mostChanges = PatternFlicker.mostChanges
    /// Seconds by which the parts of one flashing area may be apart.
    private static let lag = 0.04

    private let stretch: Double
    private var general: [Swings] = []
    private var red: [Swings] = []
    /// The mean luminance of each quarter of a field, which detail that only passes through hardly changes.
    private var blocks: [Swings] = []
    private var patterns = PatternFlicker.Kind.allCases.map(PatternFlicker.init)
    private var lastFailure = -Double.infinity
    private(set) var findings: [Diagnostic] = []

    /// - Parameter stretch: Seconds of the file for each second of motion.
    init(stretch: Double) { self.stretch = stretch }

    mutating func add(_ sample: Sample) {
        let grid = sample.grid
        let time = sample.time / stretch
        if general.isEmpty {
            general = Array(repeating: Swings(), count: grid.cellCount)
            red = general
            blocks = general
        }
        var flashing: [Int] = []
        var flashingRed: [Int] = []
        var sums = [(luminance: Double, count: Double)](repeating: (0, 0), count: grid.cellCount)
        let owners = Self.blocks(of: grid)
        for cell in general.indices {
            let r = PatternFlicker.linear(grid.colors[3 * cell])
            let g = PatternFlicker.linear(grid.colors[3 * cell + 1])
            let b = PatternFlicker.linear(grid.colors[3 * cell + 2])
            let luminance = PatternFlicker.Kind.general.value(r, g, b)
            sums[owners[cell]].luminance += luminance
            sums[owners[cell]].count += 1
            general[cell].add(luminance, at: time, counts: PatternFlicker.Kind.general.counts)
            red[cell].add(PatternFlicker.Kind.red.value(r, g, b), at: time, counts: PatternFlicker.Kind.red.counts)
            if general[cell].times.count > Self.mostChanges { flashing.append(cell) }
            if red[cell].times.count > Self.mostChanges { flashingRed.append(cell) }
        }
        for block in blocks.indices where sums[block].count > 0 {
            blocks[block].add(sums[block].luminance / sums[block].count, at: time) { $1 - $0 >= 0.025 }
        }
        flashing.removeAll { blocks[owners[$0]].times.count <= Self.mostChanges }
        for (kind, swings, cells) in [("flashes", general, flashing), ("flashes red", red, flashingRed)] {
            let together = Self.inStep(cells, of: swings, at: time)
            guard Self.fillsQuarterOfField(together, of: grid) else { continue }
            report(
                kind, share: Double(together.count) / Double(grid.cellCount),
                changes: together.map { swings[$0].times.count }.max() ?? 0, in: grid.region(of: together), of: sample)
        }
        for index in patterns.indices {
            guard let found = patterns[index].add(grid.pixels, at: time, pointsPerPixel: grid.pointsPerPixel) else {
                continue
            }
            report(
                "is a pattern that flashes", share: found.share, changes: found.changes,
                in: grid.region(of: found.box), of: sample)
        }
    }

    /// Speaks once of flashing that goes on.
    private mutating func report(_ kind: String, share: Double, changes: Int, in region: Rect, of sample: Sample) {
        defer { lastFailure = sample.time / stretch }
        guard sample.time / stretch - lastFailure > 1.5 else { return }
        findings.append(
            Rule.photosensitive.finding(
                "\((100 * share).rounded().brief)% of the picture \(kind) with \(changes) changes in one second, and WCAG 2.3.1 allows \(Self.mostChanges)",
                fix: "Flash at most three times a second, or over a smaller area, or with less contrast.", at: nil,
                time: sample.time, frame: sample.index, region: region))
    }

    /// Cells that change together, the same way and every time, are one area. Those that something slides past do not.
    private static func inStep(_ cells: [Int], of swings: [Swings], at time: Double) -> [Int] {
        let recent = cells.filter { swings[$0].times.last.map { time - $0 < lag } == true }
        let up = recent.filter { swings[$0].direction > 0 }
        let down = recent.filter { swings[$0].direction < 0 }
        let alike = (up.count > down.count ? up : down).map { ($0, Array(swings[$0].times.suffix(mostChanges + 1))) }
        guard !alike.isEmpty else { return [] }
        let medians = (0...mostChanges).map { change in alike.map { $1[change] }.sorted()[alike.count / 2] }
        return alike.filter { _, times in zip(times, medians).allSatisfy { abs($0 - $1) < lag } }.map(\.0)
    }

    /// For each cell, the first cell of the quarter of a field that it lies in.
    private static func blocks(of grid: Grid) -> [Int] {
        let side = max(Double(grid.cellSide) * grid.pointsPerPixel, 1)
        let across = max(1, Int(field.width / 2 / side))
        let down = max(1, Int(field.height / 2 / side))
        return (0..<grid.cellCount).map { cell in
            let x = cell % grid.columns
            let y = cell / grid.columns
            return (y - y % down) * grid.columns + x - x % across
        }
    }

    private static func fillsQuarterOfField(_ cells: [Int], of grid: Grid) -> Bool {
        let side = Double(grid.cellSide) * grid.pointsPerPixel
        let needed = field.width * field.height / 4 / (side * side)
        guard Double(cells.count) > needed else { return false }
        return (0..<grid.cellCount).contains { corner in
            let inside = cells.count { cell in
                let x = cell % grid.columns - corner % grid.columns
                let y = cell / grid.columns - corner / grid.columns
                return x >= 0 && y >= 0 && Double(x) * side < field.width && Double(y) * side < field.height
            }
            return Double(inside) > needed
        }
    }
}
