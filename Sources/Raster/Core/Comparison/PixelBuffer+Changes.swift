import Foundation

extension PixelBuffer {
    package var bounds: PixelRect { PixelRect(width: width, height: height) }

    /// How far apart the pixels are on average, from 0 to 1, taking each one's most changed channel.
    /// - Parameter noise: Differences of up to this many levels count as none.
    package func meanDifference(from other: PixelBuffer, noise: Int = 0) -> Double {
        guard bounds == other.bounds else { return 1 }
        var total = 0
        for y in changedRows(from: other) {
            for index in y * width..<(y + 1) * width where pixels[index] != other.pixels[index] {
                let gap = PixelComparison.largestGap(pixels[index], other.pixels[index])
                if gap > noise { total &+= gap }
            }
        }
        return Double(total) / Double(255 * max(pixels.count, 1))
    }

    /// Rectangles on a grid of `step` pixels that cover every change: one for each run of changed rows of the grid.
    package func changedAreas(from other: PixelBuffer, step: Int, noise: Int = 0) -> [PixelRect] {
        guard bounds == other.bounds else { return [bounds] }
        var areas: [PixelRect] = []
        for y in changedRows(from: other) {
            @inline(__always) func isChanged(_ x: Int) -> Bool {
                let a = pixels[y &* width &+ x]
                let b = other.pixels[y &* width &+ x]
                return a != b && PixelComparison.largestGap(a, b) > noise
            }
            guard let left = (0..<width).first(where: isChanged), let right = (0..<width).last(where: isChanged) else {
                continue
            }
            let row = PixelRect(
                minX: left / step * step, minY: y / step * step, maxX: (right / step + 1) * step,
                maxY: (y / step + 1) * step
            ).intersection(bounds)
            if let last = areas.last, last.maxY >= row.minY {
                areas[areas.count - 1] = last.union(row)
            } else {
                areas.append(row)
            }
        }
        return areas
    }

    /// The smallest rectangle around every change.
    func changedBounds(from other: PixelBuffer) -> PixelRect {
        guard bounds == other.bounds else { return bounds }
        let rows = changedRows(from: other)
        guard let top = rows.first, let bottom = rows.last else { return .empty }
        var left = width
        var right = 0
        for y in rows {
            func isSame(_ x: Int) -> Bool { pixels[y &* width &+ x] == other.pixels[y &* width &+ x] }
            left = (0..<left).first { !isSame($0) } ?? left
            right = (right..<width).last { !isSame($0) } ?? right
        }
        return PixelRect(minX: left, minY: top, maxX: right + 1, maxY: bottom + 1)
    }

    /// The buffers must be of one size.
    private func changedRows(from other: PixelBuffer) -> [Int] {
        var rows: [Int] = []
        pixels.withStart { mine in
            other.pixels.withStart { theirs in
                rows = (0..<height).filter { memcmp(mine + $0 * width, theirs + $0 * width, 4 * width) != 0 }
            }
        }
        return rows
    }

    package func cropped(to wanted: PixelRect) -> PixelBuffer {
        let area = wanted.intersection(bounds)
        if area == bounds { return self }
        var part: [UInt32] = []
        part.reserveCapacity(area.area)
        for y in area.minY..<area.maxY { part += pixels[y * width + area.minX..<y * width + area.maxX] }
        return PixelBuffer(width: area.width, height: area.height, pixels: part)
    }

    /// Lays the frames over what most of them agree on, each later one more strongly. Nil unless they share a size.
    package static func onionSkin(of frames: [PixelBuffer]) -> PixelBuffer? {
        guard var result = frames.last, frames.allSatisfy({ $0.bounds == result.bounds }) else { return nil }
        func lanes(_ pixel: UInt32) -> SIMD4<Float> { SIMD4(unsafeBitCast(pixel, to: SIMD4<UInt8>.self)) }
        func brightness(_ pixel: UInt32) -> Float { lanes(pixel).sum() }
        /// A difference of this many levels from the backdrop is taken to be wholly something that moves.
        let fullContrast: Float = 24
        var column = [UInt32](repeating: 0, count: frames.count)
        for index in result.pixels.indices {
            for frame in frames.indices { column[frame] = frames[frame].pixels[index] }
            guard column.contains(where: { $0 != column[0] }) else { continue }
            let backdrop = column.sorted { brightness($0) < brightness($1) }[column.count / 2]
            var mixed = lanes(backdrop)
            for (order, pixel) in column.enumerated() {
                let isLast = order == column.count - 1
                let presence = min(1, Float(PixelComparison.largestGap(pixel, backdrop)) / fullContrast)
                mixed +=
                    (lanes(pixel) - mixed) * presence * (isLast ? 1 : 0.25 + 0.3 * Float(order) / Float(column.count))
            }
            result.pixels[index] = unsafeBitCast(SIMD4<UInt8>(mixed, rounding: .toNearestOrEven), to: UInt32.self)
        }
        return result
    }
}
