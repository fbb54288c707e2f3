import RasterKernels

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

    /// Where the pixels can be had again.
    private enum Source {
        case bytes([UInt8])
        case file(path: String)
    }

    private struct Decoded {
        /// The picture with its width halved x times and its height y times. Levels are made on first use.
        var levels: [SIMD2<Int>: PixelBuffer] = [:]
        /// Nil until it has first been decoded.
        var isOpaque: Bool?
    }

    private let decoded = Locked(Decoded())
    private let source: Source?
    /// A large file keeps only its half-size copy, and is decoded again to be drawn large.
    private let keepsFullSize: Bool

    /// In pixels.
    private static let largestResidentSize = 4_000_000

    public convenience init(_ buffer: PixelBuffer) { self.init(buffer, file: nil) }

    convenience init(_ buffer: PixelBuffer, file: [UInt8]?) {
        let isLarge = buffer.width * buffer.height > Self.largestResidentSize
        self.init(width: buffer.width, height: buffer.height, source: isLarge ? file.map(Source.bytes) : nil)
        decoded.withLock { keep(buffer, in: &$0) }
    }

    /// Reads a file's header. Its pixels are decoded when they are first drawn, or by `decode(isSmall:)`.
    package convenience init(undecoded path: String) throws(ImageError) {
        do {
            let size = try DecodedFile.uprightSize(of: FileBytes.read(path))
            self.init(width: size.width, height: size.height, source: .file(path: path))
        } catch {
            throw ImageError(file: path, cause: error)
        }
    }

    private init(width: Int, height: Int, source: Source?) {
        self.width = width
        self.height = height
        self.source = source
        keepsFullSize = source == nil || width * height <= Self.largestResidentSize
        residentBytes = width * height * (keepsFullSize ? 16 : 4) / 3
    }

    /// Decodes the file now, and returns its notes, as in `LoadedImage`. After an error the image is a flat grey.
    /// - Parameter isSmall: Keeps only the half-size copy, until the image is drawn larger.
    package func decode(isSmall: Bool) throws(ImageError) -> [String] {
        guard case .file(let path) = source else { return [] }
        let result = read()
        let buffer = (try? result.get().buffer) ?? standIn
        decoded.withLock { keep(buffer, isSmall: isSmall, in: &$0) }
        return try result.mapError { ImageError(file: path, cause: $0) }.get().notes.map { "\(path) \($0)" }
    }

    /// Frees the pixels of an image that can be decoded again.
    package func dropPixels() { if source != nil { decoded.withLock { $0.levels = [:] } } }

    var isOpaque: Bool {
        decoded.withLock { decoded in
            if decoded.isOpaque == nil { keep(decodedAgain, in: &decoded) }
            return decoded.isOpaque == true
        }
    }

    /// The pixels at full size.
    public var buffer: PixelBuffer { level(.zero) }

    func level(_ index: SIMD2<Int>) -> PixelBuffer {
        decoded.withLock { decoded in
            func level(_ index: SIMD2<Int>) -> PixelBuffer {
                if let known = decoded.levels[index] { return known }
                let step = SIMD2(index.x >= index.y ? 1 : 0, index.y >= index.x ? 1 : 0)
                let made = index == .zero ? decodedAgain : level(index &- step).halved(step)
                if transientBytes(of: index) == 0 { decoded.levels[index] = made }
                return made
            }
            return level(index)
        }
    }

    /// The bytes of a level that the image does not keep; 0 for one that it does.
    func transientBytes(of level: SIMD2<Int>) -> Int {
        !keepsFullSize && level.min() == 0 ? max(1, (4 * width * height) >> level.max()) : 0
    }

    /// The bytes of a level, if the image can be decoded again; else 0, since it then always keeps them.
    func droppableBytes(of level: SIMD2<Int>) -> Int {
        source == nil ? 0 : max(1, (4 * width * height) >> (level.x + level.y))
    }

    private func keep(_ buffer: PixelBuffer, isSmall: Bool = false, in decoded: inout Decoded) {
        decoded.levels = keepsFullSize && !isSmall ? [.zero: buffer] : [.one: buffer.halved(.one)]
        decoded.isOpaque = decoded.isOpaque ?? buffer.isOpaque
    }

    private func read() -> Result<(buffer: PixelBuffer, notes: [String]), ImageError.Cause> {
        Result { () throws(ImageError.Cause) in
            let bytes: [UInt8] =
                switch source {
                case .bytes(let bytes): bytes
                case .file(let path): try FileBytes.read(path)
                case nil: []
                }
            var file = try DecodedFile(bytes)
            let buffer = file.finish()
            guard (buffer.width, buffer.height) == (width, height) else {
                throw .damaged("its size differs from its header")
            }
            return (buffer, file.notes)
        }
    }

    private var decodedAgain: PixelBuffer { (try? read().get().buffer) ?? standIn }

    /// A flat grey, for a file whose pixels turn out to be damaged.
    private var standIn: PixelBuffer {
        PixelBuffer(width: width, height: height, pixels: Array(repeating: 0xFFCC_C7C7, count: width * height))
    }

    public static func == (left: Image, right: Image) -> Bool { left === right }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension PixelBuffer {
    /// Averages pairs of pixels along each axis for which `axes` is 1. An odd last row or column is repeated.
    func halved(_ axes: SIMD2<Int>) -> PixelBuffer {
        let newWidth = (width + axes.x) >> axes.x
        let newHeight = (height + axes.y) >> axes.y
        let result = [UInt32](count: newWidth * newHeight) { output in
            pixels.withStart { pixels in
                for y in 0..<newHeight {
                    let upper = pixels + (y << axes.y) * width
                    let lower = pixels + min(y << axes.y + axes.y, height - 1) * width
                    let row = output.start + y * newWidth
                    let paired = axes.x == 1 ? width / 2 : 0
                    Kernel.halve(row, count: paired, upper: upper, lower: lower)
                    for x in paired..<newWidth {
                        let top = upper[x &<< axes.x]
                        let bottom = lower[x &<< axes.x]
                        let even = (top & 0x00FF_00FF) &+ (bottom & 0x00FF_00FF) &+ 0x0001_0001
                        let odd = (top &>> 8 & 0x00FF_00FF) &+ (bottom &>> 8 & 0x00FF_00FF) &+ 0x0001_0001
                        row[x] = (even &>> 1) & 0x00FF_00FF | (odd &<< 7) & 0xFF00_FF00
                    }
                }
            }
        }
        return PixelBuffer(width: newWidth, height: newHeight, pixels: result)
    }
}
