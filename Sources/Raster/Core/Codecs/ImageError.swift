/// Why an image could not be read or written.
public struct ImageError: Error, Sendable, Hashable, CustomStringConvertible {
    /// Later versions may add cases.
    public enum Cause: Error, Sendable, Hashable {
        /// The file could not be opened; the system's reason.
        case unreadable(String)
        case empty
        /// Neither PNG nor JPEG; the format's name if it is a known one.
        case unsupportedFormat(String?)
        case truncated
        /// The decoder's reason.
        case damaged(String)
        /// The size in pixels that the header claims.
        case tooLarge(width: Int, height: Int)
        /// The encoder's reason.
        case encodingFailed(String)
    }

    /// The path or name of the image.
    public let file: String
    public let cause: Cause

    public var description: String {
        switch cause {
        case .unreadable(let reason): "cannot read \(file): \(reason)"
        case .empty: "\(file) is empty"
        case .unsupportedFormat(let format?): "\(file) is in \(format) format; only PNG and JPEG can be read"
        case .unsupportedFormat(nil): "\(file) is neither a PNG nor a JPEG"
        case .truncated: "\(file) is truncated: it ends before its picture does"
        case .damaged(let reason): "\(file) is damaged: \(reason)"
        case .tooLarge(let width, let height):
            "\(file) claims to be \(width)×\(height) pixels; the limit is \(DecodedFile.largestSide) a side "
                + "and \(DecodedFile.mostPixels / 1_000_000) megapixels"
        case .encodingFailed(let reason): "cannot encode \(file): \(reason)"
        }
    }
}
