import Raster
import SceneDiagnostics

/// An area that left its colours and came back.
struct Flash {
    /// The frame in which it strays furthest.
    let frame: Int
    let time: Double
    /// From the first frame that strays to the first that is back.
    let span: ClosedRange<Double>
    let region: Rect
    /// The mean distance from the colours before and after, in levels of 255.
    let levels: Double
    /// Of the picture.
    let share: Double

    /// Flashes that follow each other within a second make one finding.
    static func findings(of flashes: [Flash], location: (Flash) -> SourceLocation? = { _ in nil }) -> [Diagnostic] {
        var bursts: [(first: Flash, end: Double, count: Int)] = []
        for flash in flashes {
            if let last = bursts.last, flash.time - last.end < 1 {
                bursts[bursts.count - 1] = (last.first, flash.time, last.count + 1)
            } else {
                bursts.append((flash, flash.time, 1))
            }
        }
        return bursts.map { flash, _, count in
            Rule.flash.finding(
                "\((100 * flash.share).rounded().brief)% of the picture strays \(flash.levels.rounded().brief) levels of 255 "
                    + "from its colours before and after, and comes back" + (count > 1 ? ", \(count) times" : ""),
                fix: "Keep something opaque of the same colour behind what fades or loads, and fade a group as one.",
                at: location(flash), time: flash.time, frame: flash.frame, region: flash.region)
        }
    }
}

/// Finds areas whose colour leaves the range between its values before and after, without anything passing through.
struct FlashRule {
    private struct Entry {
        let sample: Sample
        /// The mean red, green and blue of the picture.
        let mean: [Double]
    }

    /// Seconds to look back and ahead. The first means the neighbouring frames.
    private static let reaches = [0, 0.04, 0.1, 0.2, 0.35]
    /// Seconds. What stays longer is a state, and not a flash.
    private static let longestHold = 0.2
    /// Bounds memory at any frame rate.
    private static let mostEntries = 512

    private let limit: Double
    private let stretch: Double
    private var entries: [Entry] = []
    /// The first entry that has not been judged. The very first has nothing before it.
    private var cursor = 1
    private var flashes: [Flash] = []

    /// - Parameters:
    ///   - limit: Levels of 255.
    ///   - stretch: Seconds of the file for each second of motion.
    init(limit: Double, stretch: Double) { (self.limit, self.stretch) = (limit, stretch) }

    mutating func add(_ sample: Sample) {
        var mean = [0.0, 0, 0]
        for (index, level) in sample.grid.colors.enumerated() { mean[index % 3] += level }
        entries.append(Entry(sample: sample, mean: mean.map { $0 / Double(max(1, sample.grid.cellCount)) }))
        let horizon = (Self.reaches.max() ?? 0) * stretch
        while cursor + 1 < entries.count,
            time(cursor + 1) + horizon < sample.time || entries.count - cursor > Self.mostEntries / 2
        {
            judgeNext()
        }
        while cursor > 1, time(1) < time(cursor) - horizon || cursor > Self.mostEntries / 2 {
            entries.removeFirst()
            cursor -= 1
        }
    }

    mutating func finish() -> [Flash] {
        while cursor + 1 < entries.count { judgeNext() }
        return flashes
    }

    private func time(_ index: Int) -> Double { entries[index].sample.time }

    private mutating func judgeNext() {
        defer { cursor += 1 }
        guard time(cursor + 1) - time(cursor) <= Self.longestHold * stretch else { return }
        for reach in Self.reaches {
            let before = (0..<cursor).last { time($0) <= time(cursor) - reach * stretch } ?? 0
            let after =
                (cursor + 1..<entries.count).last { time($0) <= time(cursor + 1) + reach * stretch } ?? cursor + 1
            guard let flash = flash(from: before, to: after) else { continue }
            if let last = flashes.last, last.span.upperBound > flash.span.lowerBound {
                if flash.levels * flash.share > 1.02 * last.levels * last.share { flashes[flashes.count - 1] = flash }
            } else {
                flashes.append(flash)
            }
        }
    }

    private func flash(from before: Int, to after: Int) -> Flash? {
        // What only moves leaves the picture's mean as it was.
        let net = Self.straying(entries[cursor].mean, entries[before].mean, entries[after].mean).max() ?? 0
        guard net > limit * 0.01 else { return nil }
        let grid = entries[cursor].sample.grid
        func straying(_ index: Int) -> [Double] {
            Self.straying(
                entries[index].sample.grid.colors, entries[before].sample.grid.colors, entries[after].sample.grid.colors
            )
        }
        let peak = straying(cursor)
        let cells = peak.indices.filter { peak[$0] > limit }
        let (total, share) = (cells.reduce(0) { $0 + peak[$1] }, Double(cells.count) / Double(max(1, grid.cellCount)))
        guard share >= 0.02, net * Double(grid.cellCount) > total / 2 else { return nil }
        func dot(_ a: [Double], _ b: [Double]) -> Double { zip(a, b).reduce(0) { $0 + $1.0 * $1.1 } }
        let power = dot(peak, peak)
        var (first, last) = (cursor, cursor)
        // A flash swells and fades in one place, so every frame of it has the pattern of the peak.
        for index in before + 1..<after where index != cursor {
            let pattern = straying(index)
            let own = dot(pattern, pattern)
            guard own > 0.06 * power else { continue }
            guard own < 1.1 * power, dot(pattern, peak) > 0.85 * (own * power).squareRoot() else { return nil }
            (first, last) = (min(first, index), max(last, index))
        }
        // A pressed button or row also changes colour and comes back, but for longer and over less of the screen.
        if share < 0.12 {
            guard time(last + 1) - time(first) < 0.045 * stretch else { return nil }
            // Amid a larger motion, a small area strays by chance.
            let (old, new) = (entries[before].sample.grid.colors, entries[after].sample.grid.colors)
            guard Self.straying(new, old, old).count(where: { $0 > limit }) < 2 * cells.count else { return nil }
        }
        return Flash(
            frame: entries[cursor].sample.index, time: time(cursor),
            span: time(first)...max(time(first), time(last + 1)),
            region: grid.region(of: cells), levels: total / Double(cells.count), share: share)
    }

    /// For each colour of three channels, how far its furthest lies outside the range between two others.
    private static func straying(_ colors: [Double], _ before: [Double], _ after: [Double]) -> [Double] {
        var (result, index) = ([Double](repeating: 0, count: colors.count / 3), 0)
        while index < colors.count {
            let (a, b) = (colors[index] - before[index], colors[index] - after[index])
            if a * b > 0 { result[index / 3] = max(result[index / 3], min(abs(a), abs(b))) }
            index += 1
        }
        return result
    }
}
