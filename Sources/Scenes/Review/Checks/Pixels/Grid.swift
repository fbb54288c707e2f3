import Raster
import SceneTracking

/// A small copy of a frame, divided into square cells.
struct Grid {
    /// On a phone's screen, a pixel is then about the tenth of a degree under which WCAG allows a pattern to flash.
    static let longestSide = 256
    private static let cellsAlong = 32

    /// How a grid differs from the one before it.
    struct Change {
        /// For each cell, the mean of its pixels' differences in levels.
        var energy: [Double]
        /// The share of all pixels that changed.
        var share = 0.0
    }

    let pixels: PixelBuffer
    /// What it shows, in the units of a finding's region.
    let area: Rect
    /// The points that one pixel spans.
    let pointsPerPixel: Double
    /// In pixels.
    let cellSide: Int
    let columns: Int
    let rows: Int
    /// Each cell's mean red, green and blue, from 0 to 255.
    let colors: [Double]

    init(_ pixels: PixelBuffer, covering area: Rect, pointsPerUnit: Double = 1) {
        let width = pixels.width
        let height = pixels.height
        let side = max(1, min(width, height, (max(width, height) + Self.cellsAlong - 1) / Self.cellsAlong))
        self.pixels = pixels
        self.area = area
        cellSide = side
        pointsPerPixel = area.width * pointsPerUnit / Double(max(1, width))
        columns = width / side
        rows = height / side
        colors = pixels.cellColors(side: side)
    }

    var cellCount: Int { columns * rows }

    func change(from old: Grid) -> Change {
        let (sums, count) = pixels.changes(from: old.pixels, cellSide: cellSide)
        let cellArea = Double(cellSide * cellSide)
        return Change(energy: sums.map { $0 / cellArea }, share: Double(count) / max(1, Double(cellCount) * cellArea))
    }

    func box(ofCell cell: Int) -> PixelRect {
        var patch = pixels.bounds
        patch.minX = cell % columns * cellSide
        patch.minY = cell / columns * cellSide
        patch.maxX = patch.minX + cellSide
        patch.maxY = patch.minY + cellSide
        return patch
    }

    /// The cells within `reach` of one, itself included.
    func cells(around cell: Int, reach: Int) -> [Int] {
        let x = cell % columns
        let y = cell / columns
        let left = max(0, x - reach)
        let right = min(columns - 1, x + reach)
        var cells: [Int] = []
        for row in max(0, y - reach)...min(rows - 1, y + reach) {
            let start = row * columns
            cells.append(contentsOf: (start + left)...(start + right))
        }
        return cells
    }

    /// The bounds of some cells, in the units of `area`.
    func region(of cells: [Int]) -> Rect {
        guard let first = cells.first else { return area }
        return region(of: cells.reduce(box(ofCell: first).rect) { $0.union(box(ofCell: $1).rect) })
    }

    /// A box of pixels, in the units of `area`.
    func region(of box: Rect) -> Rect {
        box.mapped(from: pixels.bounds.rect, to: area).intersection(area).region(steps: 1).rect
    }

    var unitsPerPixel: Double { area.width / Double(pixels.width) }
}
