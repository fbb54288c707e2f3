import Raster

extension PixelBuffer {
    /// Levels of 255 that lossy compression may add to a pixel that has not changed.
    static let noise = 12

    /// For each whole cell, the sum of its pixels' changes beyond noise; and how many such pixels there are in all.
    package func changes(from old: PixelBuffer, cellSide: Int) -> (sums: [Double], count: Int) {
        let columns = width / cellSide
        var sums = [Double](repeating: 0, count: columns * (height / cellSide))
        var count = 0
        guard bounds == old.bounds else { return (sums, count) }
        let own = pixels
        let other = old.pixels
        let width = width
        for y in 0..<height - height % cellSide {
            for x in 0..<columns * cellSide where own[y * width + x] != other[y * width + x] {
                let gap = Self.gap(own[y * width + x], other[y * width + x])
                guard gap > Self.noise else { continue }
                sums[y / cellSide * columns + x / cellSide] += Double(gap)
                count += 1
            }
        }
        return (sums, count)
    }

    /// The mean red, green and blue of each whole cell, over white, from 0 to 255.
    package func cellColors(side: Int) -> [Double] {
        let columns = width / side
        let own = pixels
        var sums = [SIMD4<UInt32>](repeating: .zero, count: columns * (height / side))
        for y in 0..<height - height % side {
            for column in 0..<columns {
                var sum = SIMD4<UInt32>.zero
                for pixel in own[(y * width + column * side)...].prefix(side) {
                    sum &+= (SIMD4(repeating: pixel) &>> SIMD4(0, 8, 16, 24)) & 255
                }
                sums[y / side * columns + column] &+= sum
            }
        }
        let area = Double(side * side)
        var colors: [Double] = []
        colors.reserveCapacity(3 * sums.count)
        for sum in sums {
            let paper = 255 - Double(sum.w) / area
            for channel in 0..<3 { colors.append(Double(sum[channel]) / area + paper) }
        }
        return colors
    }

    /// The mean difference in levels between a patch of this picture and the patch `offset` away in another.
    /// Infinite if either leaves the picture, or if it would be over `limit`.
    package func mismatch(of patch: PixelRect, with other: PixelBuffer, offset: (x: Int, y: Int), limit: Double = 255)
        -> Double
    {
        guard patch.area > 0, bounds == other.bounds, patch.minX + min(0, offset.x) >= 0,
            patch.maxX + max(0, offset.x) <= width, patch.minY + min(0, offset.y) >= 0,
            patch.maxY + max(0, offset.y) <= height
        else { return .infinity }
        let own = pixels
        let theirs = other.pixels
        let shift = offset.y * width + offset.x
        var total = 0
        for y in patch.minY..<patch.maxY {
            for index in y * width + patch.minX..<y * width + patch.maxX {
                total += Self.gap(own[index], theirs[index + shift])
            }
            if Double(total) > limit * Double(patch.area) { return .infinity }
        }
        return Double(total) / Double(patch.area)
    }

    /// The largest difference between the colour channels of two pixels.
    private static func gap(_ a: UInt32, _ b: UInt32) -> Int {
        func channel(_ shift: UInt32) -> Int { abs(Int((a >> shift) & 255) - Int((b >> shift) & 255)) }
        return max(channel(0), channel(8), channel(16))
    }
}
