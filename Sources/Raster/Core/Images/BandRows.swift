import Foundation
import RasterKernels

/// A borrowed band of pixels that knows which of its rows repeat the one above. On a typical screen many do.
struct BandRows {
    let width: Int
    /// At most `Renderer.bandHeight`.
    let count: Int
    private let start: SourcePixels
    private var repeats: RowSet

    /// The rows in `omitted` are known to repeat, and their memory is never read.
    init(start: SourcePixels, width: Int, count: Int, omitted: RowSet = RowSet()) {
        self.start = start
        self.width = width
        self.count = count
        repeats = omitted
        for row in (0..<count).dropFirst() where !omitted.contains(row) {
            if memcmp(self[row], self[row - 1], 4 * width) == 0 { repeats.insert(row) }
        }
    }

    subscript(row: Int) -> SourcePixels { start + repeats.lastAbsent(through: row) * width }

    /// Never true of the first row.
    func repeatsAbove(_ row: Int) -> Bool { repeats.contains(row) }
}
