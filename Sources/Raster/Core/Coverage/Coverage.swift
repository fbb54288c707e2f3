/// How much of each pixel something covers, from 0 to 255, as runs along rows.
final class Coverage: Sendable {
    struct Span {
        var x: Int32
        var count: Int32
        /// Where the span's levels start in `levels`; if negative, minus the level of the whole span.
        var offset: Int32
    }

    let bounds: PixelRect
    /// Row y's spans, from left to right, are `spans[rowStarts[y - minY]..<rowStarts[y - minY + 1]]`.
    private let rowStarts: [Int32]
    private let spans: [Span]
    private let levels: [UInt8]
    /// For each row, whether it is the same as the one above.
    private let repeats: [Bool]

    init(_ builder: Builder) {
        bounds = builder.bounds
        rowStarts = builder.rowStarts
        spans = builder.spans
        levels = builder.levels
        repeats = builder.repeats
    }

    /// False where that is not known.
    func repeatsAbove(y: Int) -> Bool { y >= bounds.minY && y < bounds.maxY && repeats[y - bounds.minY] }

    /// Visits the covered runs inside `area`, with the coverage moved by (`dx`, `dy`).
    ///
    /// A run has either a level for each pixel, or no such levels and the one level given last.
    @inline(__always)
    func forEachRun(
        in area: PixelRect, dx: Int, dy: Int,
        _ visit: (_ x: Int, _ y: Int, _ count: Int, UnsafePointer<UInt8>?, UInt32) -> Void
    ) {
        let area = area.intersection(bounds.offsetBy(dx: dx, dy: dy))
        levels.withUnsafeBufferPointer { levels in
            for y in area.minY..<area.maxY {
                let row = y - dy - bounds.minY
                for index in Int(rowStarts[row])..<Int(rowStarts[row + 1]) {
                    let span = spans[index]
                    let start = Int(span.x) + dx
                    let left = max(start, area.minX)
                    let right = min(start + Int(span.count), area.maxX)
                    guard left < right else { continue }
                    let own = span.offset < 0 ? nil : levels.baseAddress?.advanced(by: Int(span.offset) + left - start)
                    visit(left, y, right - left, own, span.offset < 0 ? UInt32(-span.offset) : 255)
                }
            }
        }
    }

    /// Collects a coverage from the top row down, each from left to right.
    struct Builder {
        let bounds: PixelRect
        fileprivate var rowStarts: [Int32] = [0]
        fileprivate var spans: [Span] = []
        fileprivate var levels: [UInt8] = []
        fileprivate var repeats: [Bool] = []

        /// An even run shorter than this costs less as part of its neighbours than as a span of its own.
        static let shortestEvenRun = 24

        init(bounds: PixelRect) {
            self.bounds = bounds
            rowStarts.reserveCapacity(bounds.height + 1)
            repeats.reserveCapacity(bounds.height)
            spans.reserveCapacity(2 * bounds.height)
            levels.reserveCapacity(min(bounds.width, 32) * bounds.height)
        }

        mutating func add(x: Int, count: Int, level: UInt8) {
            if level > 0 {
                spans.append(Span(x: Int32(clamping: x), count: Int32(clamping: count), offset: -Int32(level)))
            }
        }

        mutating func add(x: Int, levels added: UnsafeBufferPointer<UInt8>) {
            guard !added.isEmpty else { return }
            spans.append(
                Span(x: Int32(clamping: x), count: Int32(clamping: added.count), offset: Int32(clamping: levels.count)))
            levels.append(contentsOf: added)
        }

        mutating func endRow() {
            let isSecondEmptyRow = rowStarts.count > 1 && Int(rowStarts[rowStarts.count - 2]) == spans.count
            endRow(repeating: isSecondEmptyRow)
        }

        /// Adds a row that is the same as the one above.
        mutating func repeatRow() {
            for index in Int(rowStarts[rowStarts.count - 2])..<spans.count { spans.append(spans[index]) }
            endRow(repeating: true)
        }

        private mutating func endRow(repeating: Bool) {
            rowStarts.append(Int32(clamping: spans.count))
            repeats.append(repeating)
        }

        /// Adds one level for each of `count` pixels from `start` on, and finds the even runs among them.
        mutating func addStretch(_ row: UnsafePointer<UInt8>, x start: Int, count: Int) {
            func word(_ x: Int) -> UInt64 { UnsafeRawPointer(row + x).loadUnaligned(as: UInt64.self) }
            var pending = 0
            var x = 0
            while x + 8 <= count {
                let even = UInt64(row[x]) &* 0x0101_0101_0101_0101
                var end = x
                while end + 8 <= count, word(end) == even { end += 8 }
                if end - x >= 2 * Self.shortestEvenRun {
                    add(x: start + pending, levels: UnsafeBufferPointer(start: row + pending, count: x - pending))
                    add(x: start + x, count: end - x, level: row[x])
                    pending = end
                }
                x = max(end, x + 8)
            }
            let rest = UnsafeBufferPointer(start: row + pending, count: count - pending)
            if rest.contains(where: { $0 > 0 }) { add(x: start + pending, levels: rest) }
        }
    }
}
