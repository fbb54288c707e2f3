import Raster

/// A picture as levels from 0 to 255, over white, which can be read between its pixels.
package struct ColorPlane: Sendable {
    /// Red, green, blue and zero.
    typealias Levels = SIMD4<Float>

    package let width: Int
    package let height: Int
    var colors: [Levels]

    init(width: Int, height: Int, colors: [Levels]) {
        self.width = width
        self.height = height
        self.colors = colors
    }

    package init(_ buffer: PixelBuffer) {
        let colors = buffer.pixels.map { pixel in
            let paper = 255 - (pixel >> 24)
            return Levels(
                Float(pixel & 255 + paper), Float((pixel >> 8) & 255 + paper), Float((pixel >> 16) & 255 + paper), 0)
        }
        self.init(width: buffer.width, height: buffer.height, colors: colors)
    }

    package var bounds: Rect { Rect(x: 0, y: 0, width: Double(width), height: Double(height)) }

    package var buffer: PixelBuffer {
        let pixels = colors.map { color in
            let bytes = SIMD4<UInt32>(color.clamped(lowerBound: .zero, upperBound: Levels(repeating: 255)) + 0.5)
            return bytes.x | bytes.y << 8 | bytes.z << 16 | 255 << 24
        }
        return PixelBuffer(width: width, height: height, pixels: pixels)
    }

    /// The difference between the colours one step ahead of a point and one step behind it.
    /// A pixel's centre lies at a half. Nil where either is outside the picture.
    func contrast(at point: SIMD2<Float>, along step: SIMD2<Float>) -> Levels? {
        guard point.x >= 1.5, point.y >= 1.5, point.x < Float(width) - 1.6, point.y < Float(height) - 1.6 else {
            return nil
        }
        return color(at: point + step) - color(at: point - step)
    }

    private func color(at point: SIMD2<Float>) -> Levels {
        let column = Int(point.x - 0.5)
        let row = Int(point.y - 0.5)
        let across = point.x - 0.5 - Float(column)
        let index = row * width + column
        let upper = colors[index] + (colors[index + 1] - colors[index]) * across
        let lower = colors[index + width] + (colors[index + width + 1] - colors[index + width]) * across
        return upper + (lower - upper) * (point.y - 0.5 - Float(row))
    }

    /// Softened by about a pixel, which evens out how sharply two sources draw the same edge.
    package func softened() -> ColorPlane {
        var across = colors
        for y in 0..<height {
            let row = y * width
            for x in 0..<width {
                across[row + x] =
                    colors[row + max(x - 1, 0)] + 2 * colors[row + x] + colors[row + min(x + 1, width - 1)]
            }
        }
        var both = across
        for y in 0..<height {
            let above = max(y - 1, 0) * width
            let below = min(y + 1, height - 1) * width
            for x in 0..<width {
                both[y * width + x] = (across[above + x] + 2 * across[y * width + x] + across[below + x]) / 16
            }
        }
        return ColorPlane(width: width, height: height, colors: both)
    }

    /// An area at another size, each pixel the mean of what it covers. Beyond the picture, its rim is repeated.
    package func resampled(_ area: Rect, width newWidth: Int, height newHeight: Int) -> ColorPlane {
        let columns = Self.taps(from: area.minX, length: area.width, count: newWidth, limit: width)
        let rows = Self.taps(from: area.minY, length: area.height, count: newHeight, limit: height)
        var result = [Levels](repeating: .zero, count: newWidth * newHeight)
        for row in rows {
            let source = row.source * width
            let target = row.target * newWidth
            for column in columns {
                result[target + column.target] += colors[source + column.source] * (row.weight * column.weight)
            }
        }
        return ColorPlane(width: newWidth, height: newHeight, colors: result)
    }

    /// An area with about so many pixels in all.
    package func resampled(_ area: Rect, pixelCount: Double) -> ColorPlane {
        let zoom = (pixelCount / max(1, area.width * area.height)).squareRoot()
        return resampled(area, width: (area.width * zoom).pixelCount, height: (area.height * zoom).pixelCount)
    }

    private static func taps(from start: Double, length: Double, count: Int, limit: Int)
        -> [(source: Int, target: Int, weight: Float)]
    {
        var taps: [(source: Int, target: Int, weight: Float)] = []
        let pitch = length / Double(count)
        // A window of at least a pixel interpolates when the picture is enlarged.
        let window = max(1, pitch)
        for target in 0..<count {
            let low = start + (Double(target) + 0.5) * pitch - window / 2
            for edge in stride(from: low.rounded(.down), to: low + window, by: 1) {
                let share = (min(edge + 1, low + window) - max(edge, low)) / window
                taps.append((Int(edge.clamped(to: 0...Double(limit - 1))), target, Float(share)))
            }
        }
        return taps
    }
}

/// Planes of one size, as vectors.
extension ColorPlane {
    package func minus(_ other: ColorPlane) -> ColorPlane {
        ColorPlane(width: width, height: height, colors: zip(colors, other.colors).map { $0 - $1 })
    }

    package func mixed(with other: ColorPlane, share: Double) -> ColorPlane {
        let share = Float(share)
        return ColorPlane(
            width: width, height: height, colors: zip(colors, other.colors).map { $0 + ($1 - $0) * share })
    }

    package func dot(_ other: ColorPlane) -> Double {
        var total = Levels.zero
        for index in 0..<min(colors.count, other.colors.count) { total += colors[index] * other.colors[index] }
        return Double(total.sum())
    }

    /// The mean squared difference within an area.
    package func distance(to other: ColorPlane, in area: Rect) -> Double {
        let box = area.intersection(bounds)
        guard !box.isEmpty, other.width == width, other.height == height else { return 0 }
        var total = 0.0
        for y in Int(box.minY)..<Int(box.maxY.rounded(.up)) {
            var row = Levels.zero
            for index in y * width + Int(box.minX)..<y * width + Int(box.maxX.rounded(.up)) {
                let gap = colors[index] - other.colors[index]
                row += gap * gap
            }
            total += Double(row.sum())
        }
        return total / (box.width * box.height)
    }
}

extension Double {
    /// The nearest length that a picture's side can have.
    package var pixelCount: Int { Int(rounded().clamped(to: 1...16_384)) }
}
