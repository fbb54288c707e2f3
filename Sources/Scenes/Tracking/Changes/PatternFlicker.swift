import Foundation
import Raster

/// Follows each pixel's flashes as WCAG 2.3.1 counts them, to find a pattern whose parts flash against each other.
///
/// Such a pattern keeps its mean colour, so it shows only pixel by pixel. A pixel of about 3 points averages away the
/// patterns finer than a tenth of a degree, which WCAG allows.
package struct PatternFlicker {
    package enum Kind: CaseIterable, Sendable {
        case general, red

        /// What flashes, from linear red, green and blue: relative luminance; or 0 for a saturated red, and otherwise
        /// minus the distance from pure red in CIE 1976 UCS, with black as grey.
        package func value(_ r: Double, _ g: Double, _ b: Double) -> Double {
            let luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b
            guard self == .red else { return luminance }
            guard r + g + b > 0.01 else { return -0.26 }
            guard r < 0.8 * (r + g + b) else { return 0 }
            let x = 0.4124 * r + 0.3576 * g + 0.1805 * b
            let sum = x + 15 * luminance + 3 * (0.0193 * r + 0.1192 * g + 0.9505 * b)
            let u = 4 * x / sum - 0.4507
            let v = 9 * luminance / sum - 0.5229
            return -(u * u + v * v).squareRoot()
        }

        /// Whether going between two values is half a flash.
        package func counts(low: Double, high: Double) -> Bool {
            self == .red ? high - low > 0.2 && high >= 0 : high - low >= 0.1 && low < 0.8
        }
    }

    private struct Pixel {
        /// The least and greatest values since its last change.
        var low: Double
        var high: Double
        /// Of its last change: 1 for up, -1 for down.
        var direction = 0
        /// A bit for each sixtieth of the last second in which it changed. The lowest is now.
        var history: UInt64 = 0
    }

    package static let mostChanges = 6
    /// A 10-degree field, in points.
    package static let field = Size(width: 341, height: 256)
    /// The parts of a pattern that fades to and fro cross the threshold at different moments.
    private static let mostPhases = 2

    private let kind: Kind
    private let linear = (0...255).map { PatternFlicker.linear(Double($0)) }
    private var pixels: [Pixel] = []
    private var previous: [UInt32] = []
    private var tick = 0.0

    package init(_ kind: Kind) { self.kind = kind }

    /// An sRGB level of 255 as light.
    package static func linear(_ level: Double) -> Double {
        level <= 10.31 ? level / 255 / 12.92 : pow((level / 255 + 0.055) / 1.055, 2.4)
    }

    /// What fails now, if anything does: its box in pixels, its share of the picture, and its changes in a second.
    package mutating func add(_ frame: PixelBuffer, at time: Double, pointsPerPixel: Double)
        -> (box: Rect, share: Double, changes: Int)?
    {
        let flashing = follow(frame, at: time)
        let needed = Self.field.width * Self.field.height / 4 / (pointsPerPixel * pointsPerPixel)
        guard Double(flashing.count) > needed else { return nil }
        // Pixels that something slides past change at moments of their own.
        let phases = Dictionary(grouping: flashing) { pixels[$0].history }
            .sorted { ($0.value.count, $0.key) > ($1.value.count, $1.key) }.prefix(Self.mostPhases)
        let places = phases.flatMap(\.value).map { Point(x: Double($0 % frame.width), y: Double($0 / frame.width)) }
        let box = Rect(enclosing: places)
        let window = Size(width: Self.field.width / pointsPerPixel, height: Self.field.height / pointsPerPixel)
        for y in stride(from: box.minY, through: max(box.minY, box.maxY - window.height / 2), by: window.height / 4) {
            for x in stride(from: box.minX, through: max(box.minX, box.maxX - window.width / 2), by: window.width / 4)
            where Double(places.count(where: Rect(origin: Point(x: x, y: y), size: window).contains)) > needed {
                return (box, Double(places.count) / Double(pixels.count), phases[0].key.nonzeroBitCount)
            }
        }
        return nil
    }

    /// Returns the pixels that have changed too often in the last second.
    private mutating func follow(_ frame: PixelBuffer, at time: Double) -> [Int] {
        // Neighbours are mostly of one colour.
        var latest = (pixel: UInt32(0), value: kind.value(0, 0, 0))
        func value(_ pixel: UInt32) -> Double {
            guard pixel != latest.pixel else { return latest.value }
            let value = kind.value(
                linear[Int(pixel & 255)], linear[Int((pixel >> 8) & 255)], linear[Int((pixel >> 16) & 255)])
            latest = (pixel, value)
            return value
        }
        let now = (time * 60).rounded()
        defer {
            previous = frame.pixels
            tick = now
        }
        guard previous.count == frame.pixels.count else {
            self.pixels = frame.pixels.map { Pixel(low: value($0), high: value($0)) }
            return []
        }
        let elapsed = UInt64((now - tick).clamped(to: 0...64))
        var flashing: [Int] = []
        // Arrays that are not fields are checked once, and not for each pixel.
        var pixels = exchange(&self.pixels, with: [])
        defer { self.pixels = pixels }
        let current = frame.pixels
        let before = previous
        for index in pixels.indices where current[index] != before[index] || pixels[index].history != 0 {
            var pixel = pixels[index]
            pixel.history = (pixel.history << elapsed) & (1 << 60 - 1)
            if current[index] != before[index] {
                let level = value(current[index])
                pixel.low = min(pixel.low, level)
                pixel.high = max(pixel.high, level)
                let rises = pixel.direction <= 0 && kind.counts(low: pixel.low, high: level)
                if rises || pixel.direction >= 0 && kind.counts(low: level, high: pixel.high) {
                    pixel = Pixel(low: level, high: level, direction: rises ? 1 : -1, history: pixel.history | 1)
                }
            }
            pixels[index] = pixel
            if pixel.history.nonzeroBitCount > Self.mostChanges { flashing.append(index) }
        }
        return flashing
    }
}
