import Raster

/// A small copy of a frame, divided into square cells.
struct Grid {
    static let longestSideOfScene = 128
    static let longestSideOfRecording = 256
    private static let cellsAlong = 32
    /// Levels of 255 that lossy compression may add to a pixel that has not changed.
    private static let noise = 12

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
        let (width, height) = (pixels.width, pixels.height)
        let side = max(1, min(width, height, (max(width, height) + Self.cellsAlong - 1) / Self.cellsAlong))
        (self.pixels, self.area, cellSide) = (pixels, area, side)
        pointsPerPixel = area.width * pointsPerUnit / Double(max(1, width))
        (columns, rows) = (width / side, height / side)
        var colors: [Double] = []
        pixels.pixels.withUnsafeBytes { buffer in
            guard let bytes = buffer.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
            for cell in 0..<(width / side) * (height / side) {
                let corner = cell / (width / side) * side * width + cell % (width / side) * side
                var (red, green, blue, step) = (0, 0, 0, 0)
                while step < side * side {
                    let pixel = bytes + 4 * (corner + step / side * width + step % side)
                    // Premultiplied, so this lays a translucent pixel over white.
                    let paper = 255 - Int(pixel[3])
                    red += Int(pixel[0]) + paper
                    green += Int(pixel[1]) + paper
                    blue += Int(pixel[2]) + paper
                    step += 1
                }
                let count = Double(side * side)
                colors.append(Double(red) / count)
                colors.append(Double(green) / count)
                colors.append(Double(blue) / count)
            }
        }
        self.colors = colors
    }

    var cellCount: Int { columns * rows }

    func change(from old: Grid) -> Change {
        var change = Change(energy: Array(repeating: 0, count: cellCount))
        guard pixels != old.pixels else { return change }
        let (width, side) = (pixels.width, cellSide)
        var changed = 0
        withPixels(and: old) { new, old in
            for cell in 0..<cellCount {
                let corner = cell / columns * side * width + cell % columns * side
                var (total, step) = (0, 0)
                while step < side * side {
                    let at = corner + step / side * width + step % side
                    step += 1
                    let gap = Self.gap(new + 4 * at, old + 4 * at)
                    guard gap > Self.noise else { continue }
                    total += gap
                    changed += 1
                }
                change.energy[cell] = Double(total) / Double(side * side)
            }
        }
        change.share = Double(changed) / Double(max(1, cellCount * side * side))
        return change
    }

    /// The mean difference in levels between a patch of this grid and the patch `offset` away in another.
    /// Infinite if either leaves the picture, or if it would be over `limit`.
    func mismatch(of patch: PixelRect, with other: Grid, offset: (x: Int, y: Int), limit: Double = 255) -> Double {
        let (width, count) = (pixels.width, patch.area)
        guard count > 0, patch.minX + min(0, offset.x) >= 0, patch.maxX + max(0, offset.x) <= width,
            patch.minY + min(0, offset.y) >= 0, patch.maxY + max(0, offset.y) <= pixels.height
        else { return .infinity }
        let (most, shift) = (Int(min(limit, 255) * Double(count)), offset.y * width + offset.x)
        var (total, y) = (0, patch.minY)
        withPixels(and: other) { own, other in
            while y < patch.maxY, total <= most {
                var at = y * width + patch.minX
                while at < y * width + patch.maxX {
                    total += Self.gap(own + 4 * at, other + 4 * (at + shift))
                    at += 1
                }
                y += 1
            }
        }
        return total > most ? .infinity : Double(total) / Double(count)
    }

    func box(ofCell cell: Int) -> PixelRect {
        var patch = pixels.bounds
        (patch.minX, patch.minY) = (cell % columns * cellSide, cell / columns * cellSide)
        (patch.maxX, patch.maxY) = (patch.minX + cellSide, patch.minY + cellSide)
        return patch
    }

    /// The cells within `reach` of one, itself included.
    func cells(around cell: Int, reach: Int) -> [Int] {
        let (x, y) = (cell % columns, cell / columns)
        let (left, right) = (max(0, x - reach), min(columns - 1, x + reach))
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
        let bounds = cells.reduce(box(ofCell: first).rect) { $0.union(box(ofCell: $1).rect) }
        let (x, y) = (area.width / Double(pixels.width), area.height / Double(pixels.height))
        return Rect(
            x: (area.minX + bounds.minX * x).rounded(), y: (area.minY + bounds.minY * y).rounded(),
            width: (bounds.width * x).rounded(), height: (bounds.height * y).rounded())
    }

    /// Pointers and `while` loops keep the passes over pixels fast in a debug build too.
    private func withPixels(and other: Grid, _ body: (UnsafePointer<UInt8>, UnsafePointer<UInt8>) -> Void) {
        guard pixels.bounds == other.pixels.bounds else { return }
        pixels.pixels.withUnsafeBytes { own in
            other.pixels.pixels.withUnsafeBytes { other in
                guard let own = own.baseAddress, let other = other.baseAddress else { return }
                body(own.assumingMemoryBound(to: UInt8.self), other.assumingMemoryBound(to: UInt8.self))
            }
        }
    }

    /// The largest difference between the colour channels of two pixels.
    private static func gap(_ a: UnsafePointer<UInt8>, _ b: UnsafePointer<UInt8>) -> Int {
        let red = a[0] > b[0] ? a[0] &- b[0] : b[0] &- a[0]
        let green = a[1] > b[1] ? a[1] &- b[1] : b[1] &- a[1]
        let blue = a[2] > b[2] ? a[2] &- b[2] : b[2] &- a[2]
        let larger = red > green ? red : green
        return Int(larger > blue ? larger : blue)
    }
}
