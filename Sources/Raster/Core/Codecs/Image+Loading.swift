import Foundation

/// An image read from a file, upright and in sRGB.
public struct LoadedImage: Sendable {
    public let image: Image
    /// Ways in which the image may look different elsewhere, as sentences that name the file.
    public let notes: [String]
}

extension Image {
    /// Reads a PNG or a JPEG, whatever the file's extension.
    public static func load(path: String) throws(ImageError) -> LoadedImage { try load(path: path, mostPixels: .max) }

    package static func load(path: String, mostPixels: Int) throws(ImageError) -> LoadedImage {
        do {
            return try load(try FileBytes.read(path), name: path, mostPixels: mostPixels)
        } catch {
            throw ImageError(file: path, cause: error)
        }
    }

    /// Decodes a PNG or a JPEG. `name` stands for it in errors and notes.
    public static func decode(_ bytes: [UInt8], name: String) throws(ImageError) -> LoadedImage {
        do {
            return try load(bytes, name: name, mostPixels: .max)
        } catch {
            throw ImageError(file: name, cause: error)
        }
    }

    /// Whether a file of this size is within the limits.
    package static func canHave(width: Int, height: Int) -> Bool {
        max(width, height) <= DecodedFile.largestSide && width * height <= DecodedFile.mostPixels
    }

    private static func load(_ bytes: [UInt8], name: String, mostPixels: Int) throws(ImageError.Cause) -> LoadedImage {
        var file = try DecodedFile(bytes, mostPixels: mostPixels)
        let buffer = file.finish()
        let image = Image(buffer, fileBytes: bytes.count) {
            var again = try? DecodedFile(bytes)
            return again?.finish()
        }
        return LoadedImage(image: image, notes: file.notes.map { "\(name) \($0)" })
    }
}

/// A file's pixels as it stores them.
struct DecodedFile {
    var width: Int
    var height: Int
    /// Straight alpha, with red in the lowest byte.
    var pixels: [UInt32]
    var orientation = Orientation.upright
    var profile = ColorProfile.sRGB
    /// Each continues a sentence that starts with the file's name.
    var notes: [String] = []

    static let largestSide = DisplayList.largestPixelSide
    static let mostPixels = 100_000_000

    static func checkSize(width: Int, height: Int, mostPixels: Int = .max) throws(ImageError.Cause) {
        guard width > 0, height > 0 else { throw .damaged("its header gives a size of \(width)×\(height)") }
        guard Image.canHave(width: width, height: height), width * height <= mostPixels else {
            throw .tooLarge(width: width, height: height)
        }
    }

    /// Converts to sRGB, premultiplies and turns upright, leaving `pixels` empty.
    mutating func finish() -> PixelBuffer {
        var finished: [UInt32] = []
        swap(&finished, &pixels)
        if let note = profile.convertToSRGB(&finished) { notes.append(note) }
        if finished.reduce(UInt32.max, &) >> 24 != 255 {
            for index in finished.indices { finished[index] = PixelBuffer.premultiplied(finished[index]) }
        }
        return orientation.apply(to: PixelBuffer(width: width, height: height, pixels: finished))
    }
}

extension DecodedFile {
    init(_ bytes: [UInt8], mostPixels: Int = .max) throws(ImageError.Cause) {
        if bytes.isEmpty { throw .empty }
        if bytes.starts(with: PNG.signature.prefix(bytes.count)) {
            try self.init(png: bytes, mostPixels: mostPixels)
        } else if bytes.starts(with: [0xFF, 0xD8]) {
            try self.init(jpeg: bytes, mostPixels: mostPixels)
        } else {
            let start = String(decoding: bytes.prefix(256), as: UTF8.self)
            let marks = [("%PDF", "PDF"), ("<svg", "SVG"), ("GIF8", "GIF"), ("WEBP", "WebP"), ("ftyphei", "HEIC")]
            throw .unsupportedFormat(marks.first { start.contains($0.0) }?.1)
        }
    }
}
