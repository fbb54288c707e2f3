extension DecodedFile {
    /// Deflate expands at most this many times, which bounds the picture that a file of a given length can hold.
    private static let largestDeflateRatio = 1032

    /// libpng sees only the chunks that affect pixels, and one profile: it drops both profiles of a file with two.
    init(png bytes: [UInt8], mostPixels: Int) throws(ImageError.Cause) {
        guard let width = bytes.integer(at: 16, size: 4), let height = bytes.integer(at: 20, size: 4) else {
            throw .truncated
        }
        guard bytes.tag(at: 12) == "IHDR" else { throw .damaged("it does not start with a header") }
        try Self.checkSize(width: width, height: height, mostPixels: mostPixels)

        var essentials = PNG.signature
        var (orientation, codePoints, hasProfile) = (Orientation.upright, [UInt8](), false)
        var (offset, type) = (PNG.signature.count, "")
        while type != "IEND" {
            guard let length = bytes.integer(at: offset, size: 4), offset + length + 12 <= bytes.count else {
                throw .truncated
            }
            type = bytes.tag(at: offset + 4)
            let chunk = bytes[offset..<offset + length + 12]
            let isCritical = bytes[offset + 4] & 0x20 == 0
            if isCritical || type == "tRNS" || (type == "iCCP" && !hasProfile) { essentials += chunk }
            if type == "iCCP" { hasProfile = true }
            if type == "eXIf" { orientation = Orientation(exif: Array(chunk.dropFirst(8))) }
            if type == "cICP" { codePoints = Array(chunk.dropFirst(8).prefix(2)) }
            offset += chunk.count
        }
        guard width * height / 8 <= essentials.count * Self.largestDeflateRatio else { throw .truncated }

        let (pixels, icc) = try LibPNG.decode(essentials, width: width, height: height)
        let profile = ColorProfile(codePoints: codePoints) ?? (hasProfile ? ColorProfile(icc: icc) : .sRGB)
        self.init(width: width, height: height, pixels: pixels, orientation: orientation, profile: profile)
    }
}
