import Foundation

@testable import Raster

/// SplitMix64, so that every run draws the same cases.
struct Seeded: RandomNumberGenerator {
    var state: UInt64

    init(_ seed: Int) { state = UInt64(seed) }

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }

    mutating func number(_ range: ClosedRange<Double>) -> Double {
        range.lowerBound + Double(next() >> 11) / 0x1p53 * (range.upperBound - range.lowerBound)
    }

    mutating func below(_ limit: Int) -> Int { Int(next() % UInt64(limit)) }
    mutating func point(_ range: ClosedRange<Double>) -> Point { Point(x: number(range), y: number(range)) }
    mutating func byte() -> UInt8 { [0, 255, UInt8(below(256)), UInt8(below(256))][below(4)] }

    /// A valid premultiplied pixel, often clear or opaque.
    mutating func pixel() -> UInt32 { PixelBuffer.premultiplied(UInt32(byte()) << 24 | UInt32(below(1 << 24))) }

    mutating func color() -> Color {
        Color(red: number(0...1), green: number(0...1), blue: number(0...1), alpha: below(2) == 0 ? 1 : number(0...1))
    }
}

let red = Color(red: 1, green: 0, blue: 0)
let blue = Color(red: 0, green: 0, blue: 1)

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
    Rect(x: x, y: y, width: width, height: height)
}

func rounded(_ rect: Rect, _ radius: Double, _ style: CornerStyle = .circular) -> Outline {
    .roundedRect(RoundedRect(rect: rect, radii: CornerRadii(all: radius), style: style))
}

func box(_ rect: Rect, _ color: Color = .black) -> DisplayItem { .fill(.rect(rect), .color(color)) }

func polyline(_ points: [Point]) -> Path { points.reduce(into: Path()) { $0.addLine(to: $1) } }

func draw(_ width: Int, _ height: Int, on background: Color = .clear, _ items: DisplayItem...) -> PixelBuffer {
    let size = Size(width: Double(width), height: Double(height))
    return Compositor(jobs: 1).render(DisplayList(size: size, background: background, items: items))
}

func image(_ width: Int, _ height: Int, _ pixel: (_ x: Int, _ y: Int) -> UInt32) -> Image {
    Image(PixelBuffer(width: width, height: height, pixels: (0..<width * height).map { pixel($0 % width, $0 / width) }))
}

extension DisplayItem {
    func transformed(_ transform: Transform) -> DisplayItem {
        .group(Group(items: [self], transform: Projection(transform)))
    }
    func filtered(_ filter: Filter) -> DisplayItem { .group(Group(items: [self], filter: filter)) }
}

extension TextLayout {
    var item: DisplayItem { .group(Group(items: runs.map { .glyphs($0.run, origin: $0.origin, .color(.black)) })) }
}

extension PixelBuffer {
    var alphas: [Int] { pixels.map { Int($0 >> 24) } }

    /// The covered area in pixels.
    var ink: Double { Double(alphas.reduce(0, +)) / 255 }

    /// The centre of the covered area.
    var centroid: Point {
        let moment = alphas.enumerated().reduce(Point.zero) { sum, pixel in
            sum.plus(
                Point(x: Double(pixel.offset % width) + 0.5, y: Double(pixel.offset / width) + 0.5).times(
                    Double(pixel.element)))
        }
        return moment.times(1 / (255 * ink))
    }

    /// How far the pixel's straight channels are from `expected`, at most.
    func distance(_ x: Int, _ y: Int, from expected: [Int]) -> Int {
        expected.enumerated().map { abs(Int(self[x, y][$0.offset]) - $0.element) }.max() ?? 0
    }

    /// The largest difference in any premultiplied channel.
    func distance(from other: PixelBuffer) -> Int {
        let (mine, theirs) = (pixels.withUnsafeBytes { Array($0) }, other.pixels.withUnsafeBytes { Array($0) })
        return zip(mine, theirs).reduce(0) { max($0, abs(Int($1.0) - Int($1.1))) }
    }
}
