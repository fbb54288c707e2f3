/// One chunk of a PNG file, without its length and checksum.
struct PNGChunk {
    let type: String
    let data: [UInt8]

    init(_ type: String, _ data: [UInt8]) { (self.type, self.data) = (type, data) }

    /// Every chunk before the end marker.
    static func all(in file: [UInt8]) throws(ImageError.Cause) -> [PNGChunk] {
        guard file.starts(with: PNG.signature) else { throw .damaged("it does not start as a PNG does") }
        var (chunks, offset) = ([PNGChunk](), PNG.signature.count)
        while true {
            guard let length = file.integer(at: offset, size: 4), offset + length + 12 <= file.count else {
                throw .truncated
            }
            let chunk = PNGChunk(file.tag(at: offset + 4), Array(file[offset + 8..<offset + 8 + length]))
            if chunk.type == "IEND" { return chunks }
            chunks.append(chunk)
            offset += length + 12
        }
    }

    static func file(of chunks: [PNGChunk]) throws(ImageError.Cause) -> [UInt8] {
        var file = PNG.signature
        for chunk in chunks + [PNGChunk("IEND", [])] { file += try LibPNG.chunk(chunk.type, chunk.data) }
        return file
    }

    /// Each value as `size` bytes, the highest first.
    static func integers(_ values: Int..., size: Int = 4) -> [UInt8] {
        values.flatMap { value in (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
    }
}
