import Synchronization

/// An immutable picture that a display list can draw. Images are equal only if they are the same object.
public final class Image: Sendable, Hashable {
    public enum Sampling: Sendable, Hashable {
        /// Interpolates when enlarging and averages when shrinking.
        case smooth
        /// Takes the nearest pixel.
        case nearest
    }

    public let width: Int
    public let height: Int
    /// About what it holds in memory once its smaller levels are made.
    package let residentBytes: Int

    /// The picture with its width halved x times and its height y times. Levels are made on first use.
    private let levels = Locked<[SIMD2<Int>: PixelBuffer]>([:])
    private let hasNoAlpha = Atomic(false)
    /// Kept only if the full size is not.
    private let file: [UInt8]?

    /// Above this many pixels, a decoded file keeps only its half-size copy, and is decoded again to be drawn large.
    private static let largestResidentSize = 4_000_000

    public convenience init(_ buffer: PixelBuffer) {
        self.init(width: buffer.width, height: buffer.height, file: nil)
        keep(buffer)
    }

    /// `keep` must give it its pixels before it is drawn.
    init(width: Int, height: Int, file: [UInt8]?) {
        (self.width, self.height) = (width, height)
        self.file = width * height > Self.largestResidentSize ? file : nil
        residentBytes = self.file.map { $0.count + width * height * 4 / 3 } ?? width * height * 16 / 3
    }

    func keep(_ buffer: PixelBuffer) {
        let kept: [SIMD2<Int>: PixelBuffer] = file == nil ? [.zero: buffer] : [.one: buffer.halved(.one)]
        levels.withLock { $0 = kept }
        hasNoAlpha.store(buffer.isOpaque, ordering: .releasing)
    }

    var isOpaque: Bool { hasNoAlpha.load(ordering: .acquiring) }

    /// The pixels at full size.
    public var buffer: PixelBuffer { level(.zero) }

    func level(_ index: SIMD2<Int>) -> PixelBuffer {
        levels.withLock { levels in
            func level(_ index: SIMD2<Int>) -> PixelBuffer {
                if let known = levels[index] { return known }
                let step = SIMD2(index.x >= index.y ? 1 : 0, index.y >= index.x ? 1 : 0)
                let made = index == .zero ? decodedAgain : level(index &- step).halved(step)
                if transientBytes(of: index) == 0 { levels[index] = made }
                return made
            }
            return level(index)
        }
    }

    /// The bytes of a level that the image does not keep; 0 for one that it does.
    func transientBytes(of level: SIMD2<Int>) -> Int {
        file != nil && level.min() == 0 ? max(1, (4 * width * height) >> level.max()) : 0
    }

    private var decodedAgain: PixelBuffer {
        var decoded = file.flatMap { try? DecodedFile($0) }
        guard let buffer = decoded?.finish(), buffer.width == width, buffer.height == height else { return standIn }
        return buffer
    }

    /// A flat grey, for a file whose pixels turn out to be damaged.
    var standIn: PixelBuffer {
        PixelBuffer(width: width, height: height, pixels: Array(repeating: 0xFFCC_C7C7, count: width * height))
    }

    public static func == (left: Image, right: Image) -> Bool { left === right }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension PixelBuffer {
    /// Averages pairs of pixels along each axis for which `axes` is 1. An odd last row or column is repeated.
    func halved(_ axes: SIMD2<Int>) -> PixelBuffer {
        let (newWidth, newHeight) = ((width + axes.x) >> axes.x, (height + axes.y) >> axes.y)
        var result = [UInt32](repeating: 0, count: newWidth * newHeight)
        for y in 0..<newHeight {
            let (upper, lower) = ((y << axes.y) * width, min(y << axes.y + axes.y, height - 1) * width)
            for x in 0..<newWidth {
                let (left, right) = (x &<< axes.x, min(x &<< axes.x &+ axes.x, width &- 1))
                let four = SIMD4(
                    pixels[upper &+ left], pixels[upper &+ right], pixels[lower &+ left], pixels[lower &+ right])
                let even = (four & 0x00FF_00FF).wrappedSum() &+ 0x0002_0002
                let odd = ((four &>> 8) & 0x00FF_00FF).wrappedSum() &+ 0x0002_0002
                result[y &* newWidth &+ x] = (even >> 2) & 0x00FF_00FF | (odd << 6) & 0xFF00_FF00
            }
        }
        return PixelBuffer(width: newWidth, height: newHeight, pixels: result)
    }
}
