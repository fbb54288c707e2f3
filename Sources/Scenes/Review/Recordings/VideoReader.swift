import Foundation
import Raster
import SceneDiagnostics

/// Decodes a video with ffmpeg, upright, with no frame dropped or repeated.
///
/// The pixels arrive as a stream of PAM pictures. The `showinfo` filter logs each one's timestamp before it is sent.
struct VideoReader {
    private let path: String
    private let ffmpeg: FFmpeg
    private var secondsPerUnit = 0.0
    private var times: ArraySlice<Double> = []

    init(path: String, longestSide: Int?) throws {
        self.path = path
        let shrink = longestSide.map {
            ",scale='min(iw,\($0))':'min(ih,\($0))':force_original_aspect_ratio=decrease:flags=area"
        }
        // Naming the containers keeps out playlists, which could make ffmpeg open other files.
        let input = [
            "-protocol_whitelist", "file", "-format_whitelist", "mov,gif,matroska,avi", "-i",
            FFmpeg.argument(forFile: path),
        ]
        let filters = [
            "-map", "0:v:0", "-fps_mode", "passthrough", "-enc_time_base", "1:90000", "-vf",
            "showinfo=checksum=0" + (shrink ?? ""),
        ]
        let output = [
            "-sws_flags", "bicubic+accurate_rnd+full_chroma_int", "-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe",
            "pipe:1",
        ]
        ffmpeg = try FFmpeg(
            ["-v", "level+info", "-xerror"] + input + filters + output, .reading, purpose: "reading '\(path)'")
    }

    mutating func next() throws -> (time: Double, pixels: PixelBuffer)? {
        let size = readHeader()
        if let size,
            let pixels = PixelBuffer(
                width: size.width, height: size.height, straightRGBA: ffmpeg.read(4 * size.width * size.height))
        {
            readTimes()
            guard let time = times.popFirst() else { throw failure("a frame has no timestamp") }
            return (time, pixels)
        }
        if let reason = ffmpeg.finish() { throw failure(reason) }
        return nil
    }

    private func readHeader() -> (width: Int, height: Int)? {
        var header: [UInt8] = []
        while !header.suffix(7).elementsEqual("ENDHDR\n".utf8) {
            guard let byte = ffmpeg.read(1).first else { return nil }
            header.append(byte)
        }
        let text = String(decoding: header, as: UTF8.self)
        guard let width = Self.word(after: "WIDTH", in: text).flatMap(Int.init),
            let height = Self.word(after: "HEIGHT", in: text).flatMap(Int.init)
        else { return nil }
        return (width, height)
    }

    private mutating func readTimes() {
        for line in ffmpeg.newLogLines() where line.hasPrefix("[Parsed_showinfo") {
            if let parts = Self.word(after: "config in time_base:", in: line)?.split(separator: "/").compactMap({
                Double($0)
            }), parts.count == 2, parts[1] > 0 {
                secondsPerUnit = parts[0] / parts[1]
            } else if let units = Self.word(after: " pts:", in: line).flatMap(Double.init) {
                times.append(units * secondsPerUnit)
            }
        }
    }

    private static func word(after marker: String, in text: String) -> String? {
        text.range(of: marker).flatMap {
            text[$0.upperBound...].split { $0.isWhitespace || $0 == "," }.first.map(String.init)
        }
    }

    private func failure(_ reason: String) -> Diagnostic {
        .error(
            .input, "cannot read '\(path)' as a video: \(reason)",
            fix: "Give a whole MP4, MOV or GIF file, an APNG, or a folder of PNGs.")
    }
}
