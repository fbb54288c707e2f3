import Dispatch

/// An image file that is decoded in the background, while its size is already in use.
package final class ImageDecoding: Sendable {
    /// It must not be drawn until `wait()` has returned.
    package let image: Image
    private let bytes: [UInt8]
    private let path: String
    private let work = DispatchGroup()
    private let outcome = Locked<Result<[String], ImageError.Cause>>(.success([]))

    /// Reads the file and its header. Nothing is allocated for pixels yet.
    package init(path: String) throws(ImageError) {
        do {
            let bytes = try FileBytes.read(path)
            let size = try DecodedFile.uprightSize(of: bytes)
            (self.bytes, self.path) = (bytes, path)
            image = Image(width: size.width, height: size.height, file: bytes)
        } catch {
            throw ImageError(file: path, cause: error)
        }
    }

    package func start() {
        DispatchQueue.global().async(group: work) { [self] in
            let result = Result { () throws(ImageError.Cause) in
                var file = try DecodedFile(bytes)
                let buffer = file.finish()
                guard (buffer.width, buffer.height) == (image.width, image.height) else {
                    throw .damaged("its size differs from its header")
                }
                image.keep(buffer)
                return file.notes.map { "\(path) \($0)" }
            }
            if case .failure = result { image.keep(image.standIn) }
            outcome.withLock { $0 = result }
        }
    }

    /// Returns the notes, as in `LoadedImage`. After an error the image is a flat grey.
    package func wait() throws(ImageError) -> [String] {
        work.wait()
        return try outcome.withLock { $0 }.mapError { ImageError(file: path, cause: $0) }.get()
    }
}
