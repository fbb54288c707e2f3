/// Finds the exact area of each pixel that polygons cover.
///
/// Each edge leaves, in the cells that it crosses, the change in signed area from the pixel before; a running sum along
/// the row gives the area. Only marked cells are visited, so the cost follows the perimeter. The result is exact
/// except in pixels that hold more than two winding numbers, as where a path crosses itself.
struct Rasterizer: ~Copyable {
    private struct Edge {
        var x: Double
        var top: Double
        var bottom: Double
        /// The change in x for each unit of y.
        var slope: Double
        var sign: Double
    }

    private let bounds: PixelRect
    private let rule: FillRule
    /// Relative to the top left of `bounds`.
    private var edges: [Edge] = []
    private let cells: Scratch<Float>
    /// One bit for each cell. A row has `words` of these, and 64 times as many cells.
    private let marks: Scratch<UInt64>
    private let words: Int

    private static var stripHeight: Int { 32 }

    /// `bounds` must not be empty. The polygons may reach beyond it.
    init(_ polygons: [[Point]], rule: FillRule, bounds: PixelRect) {
        self.bounds = bounds
        self.rule = rule
        words = (bounds.width + 1) / 64 + 1
        let rows = min(Self.stripHeight, bounds.height)
        cells = Scratch(repeating: 0, count: rows * words * 64)
        marks = Scratch(repeating: 0, count: rows * words)
        let origin = Point(x: Double(bounds.minX), y: Double(bounds.minY))
        for polygon in polygons {
            let corners = polygon.clipped(to: bounds)
            guard var from = corners.last?.minus(origin) else { continue }
            edges.reserveCapacity(edges.count + corners.count)
            for corner in corners {
                let to = corner.minus(origin)
                let (upper, lower) = from.y < to.y ? (from, to) : (to, from)
                if from.y != to.y {
                    let slope = (lower.x - upper.x) / (lower.y - upper.y)
                    edges.append(
                        Edge(x: upper.x, top: upper.y, bottom: lower.y, slope: slope, sign: from.y < to.y ? 1 : -1))
                }
                from = to
            }
        }
    }

    func coverage() -> Coverage {
        var builder = Coverage.Builder(bounds: bounds)
        let levels = Scratch<UInt8>(count: bounds.width)
        forEachRow { row, repeats in
            // `levels` holds the pixels from `pending` up to the run being visited.
            var pending = 0
            sweep(row) { x, count, level in
                guard
                    count >= Coverage.Builder.shortestEvenRun
                        || (level == 0 && (x == pending || x + count == bounds.width))
                else {
                    if count == 1 {
                        levels.start[x] = level
                    } else {
                        (levels.start + x).update(repeating: level, count: count)
                    }
                    return
                }
                builder.add(
                    x: bounds.minX + pending,
                    levels: UnsafeBufferPointer(start: levels.start + pending, count: x - pending))
                builder.add(x: bounds.minX + x, count: count, level: level)
                pending = x + count
            }
            builder.add(
                x: bounds.minX + pending,
                levels: UnsafeBufferPointer(start: levels.start + pending, count: bounds.width - pending))
            builder.endRow()
            for _ in 0..<repeats { builder.repeatRow() }
        }
        return Coverage(builder)
    }

    /// One level for each pixel, row by row.
    func levels() -> [UInt8] {
        Array(count: bounds.area) { output in
            var line = output.start
            line.initialize(repeating: 0, count: bounds.area)
            forEachRow { row, repeats in
                sweep(row) { x, count, level in
                    if count == 1 {
                        line[x] = level
                    } else if level > 0 {
                        (line + x).update(repeating: level, count: count)
                    }
                }
                line += bounds.width
                for _ in 0..<repeats {
                    line.update(from: line - bounds.width, count: bounds.width)
                    line += bounds.width
                }
            }
        }
    }

    /// Fills the cells a strip at a time, and calls `visit` with each row's index in its strip.
    ///
    /// A strip that only upright edges cross, from top to bottom, gives one row and how many more are like it.
    @inline(__always) private func forEachRow(_ visit: (_ row: Int, _ repeats: Int) -> Void) {
        for top in stride(from: 0, to: bounds.height, by: Self.stripHeight) {
            let height = min(Self.stripHeight, bounds.height - top)
            let low = Double(top)
            let high = Double(top + height)
            let crossing = edges.lazy.filter { $0.top < high && $0.bottom > low }
            let rows = crossing.allSatisfy { $0.slope == 0 && $0.top <= low && $0.bottom >= high } ? 1 : height
            for edge in crossing { deposit(edge, from: low, to: low + Double(rows)) }
            for row in 0..<rows { visit(row, height - rows) }
        }
    }

    private func deposit(_ edge: Edge, from stripTop: Double, to stripBottom: Double) {
        let limit = 0...Double(bounds.width)
        let bottom = min(edge.bottom, stripBottom)
        var y = max(edge.top, stripTop)
        var x = (edge.x + (y - edge.top) * edge.slope).clamped(to: limit)
        var row = Int(y - stripTop)
        while y < bottom {
            let nextY = min(stripTop + Double(row &+ 1), bottom)
            let nextX = (edge.x + (nextY - edge.top) * edge.slope).clamped(to: limit)
            let left = min(x, nextX)
            let right = max(x, nextX)
            let height = (nextY - y) * edge.sign
            var column = Int(left)
            if right <= Double(column &+ 1) {
                add(height: height, at: (left + right) / 2, column: column, row: row)
            } else {
                let rate = height / (right - left)
                var from = left
                while from < right {
                    let to = min(Double(column &+ 1), right)
                    add(height: (to - from) * rate, at: (from + to) / 2, column: column, row: row)
                    from = to
                    column = column &+ 1
                }
            }
            x = nextX
            y = nextY
            row = row &+ 1
        }
    }

    /// Adds a piece of an edge that lies within one pixel, centred on `x`.
    @inline(__always) private func add(height: Double, at x: Double, column: Int, row: Int) {
        let cell = row &* words &* 64 &+ column
        let spill = height * (x - Double(column))
        cells.start[cell] += Float(height - spill)
        cells.start[cell &+ 1] += Float(spill)
        marks.start[cell &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: cell)
        marks.start[(cell &+ 1) &>> 6] |= 1 &<< UInt64(truncatingIfNeeded: cell &+ 1)
    }

    /// Visits every pixel of a row once, in runs of one level, and clears the row's cells.
    @inline(__always) private func sweep(_ row: Int, _ visit: (_ x: Int, _ count: Int, _ level: UInt8) -> Void) {
        let line = cells.start + row * words * 64
        let width = bounds.width
        var area = Float(0)
        var level = UInt8(0)
        var start = 0
        for word in 0..<words {
            var bits = marks.start[row &* words &+ word]
            marks.start[row &* words &+ word] = 0
            while bits != 0 {
                let x = word &* 64 &+ bits.trailingZeroBitCount
                bits &= bits &- 1
                area += line[x]
                line[x] = 0
                guard x < width else { continue }
                if x > start { visit(start, x &- start, level) }
                start = x
                level = self.level(area: area)
            }
        }
        visit(start, width - start, level)
    }

    @inline(__always) private func level(area: Float) -> UInt8 {
        let steps = Int(min(abs(area), 1e6) * 255 + 0.5)
        return UInt8(truncatingIfNeeded: rule == .nonZero ? min(steps, 255) : 255 - abs(steps % 510 - 255))
    }
}
