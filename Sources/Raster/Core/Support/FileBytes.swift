import Foundation

enum FileBytes {
    /// The contents of a regular file. Devices and pipes are refused, since they may never end.
    static func read(_ path: String) throws(ImageError.Cause) -> [UInt8] {
        var status = stat()
        guard stat(path, &status) == 0 else { throw lastError }
        guard status.st_mode & S_IFMT == S_IFREG else { throw .unreadable("not a regular file") }
        guard status.st_size <= 1 << 30 else { throw .unreadable("larger than 1 GB") }
        guard let file = fopen(path, "rb") else { throw lastError }
        defer { fclose(file) }
        let size = Int(status.st_size)
        let bytes = [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            count = buffer.baseAddress.map { fread($0, 1, size, file) } ?? 0
        }
        guard ferror(file) == 0 else { throw lastError }
        return bytes
    }

    private static var lastError: ImageError.Cause { .unreadable(String(cString: strerror(errno))) }
}

extension [UInt8] {
    /// The unsigned integer in `size` bytes at `offset`; nil if it does not fit in the array.
    func integer(at offset: Int, size: Int, bigEndian: Bool = true) -> Int? {
        guard offset >= 0, offset + size <= count else { return nil }
        let bytes = self[offset..<offset + size]
        return (bigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }

    /// The four-letter code at `offset`; shorter at the end of the array.
    func tag(at offset: Int) -> String { String(decoding: dropFirst(offset).prefix(4), as: UTF8.self) }
}
