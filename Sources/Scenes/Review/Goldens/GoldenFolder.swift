import Foundation
import Raster
import SceneDiagnostics
import Scenes

extension Diagnostic.ID {
    static let damagedGolden = Self("damaged-golden")
    static let newerGolden = Self("newer-golden")
}

/// One golden on disk: `golden.json`, `trace.txt` and some PNG files, which change together or not at all.
struct GoldenFolder {
    private struct Version: Decodable {
        let format: Int
    }

    static let parentName = "__Goldens__"
    private static let summaryName = "golden.json"
    private static let traceName = "trace.txt"

    let path: String

    private var swap: FolderSwap { FolderSwap(path: path, isOurs: Self.isOurs) }

    /// Nil if there is none. A golden that is not exactly as it was written is an error.
    func read() throws -> Golden? {
        guard let folder = swap.current else { return nil }
        let summary = try summary(in: folder)
        let altered = damaged("\(Self.summaryName) or \(Self.traceName) is not as it was recorded")
        var checksum = Checksum(of: summary)
        try readTrace(in: folder) { checksum.add($0) }
        guard checksum.text == summary.checksum else { throw altered }
        func trace() throws -> MotionTrace {
            var text: [UInt8] = []
            try readTrace(in: folder) { text += $0 }
            guard let trace = MotionTrace(text: text) else { throw altered }
            return trace
        }
        var files: [String: [UInt8]] = [:]
        for picture in summary.pictures {
            guard Self.isOurs(picture.file) else { throw damaged("it lists a file that is not a frame") }
            let png = try bytes(of: picture.file, in: folder)
            guard
                png.contentHash == picture.fileHash
                    || (try? Image.decode(png, name: picture.file))?.image.buffer.pixelHash == picture.hash
            else {
                throw damaged("\(picture.file) is not the picture that was recorded")
            }
            files[picture.file] = png
        }
        return Golden(summary: summary, trace: trace, files: files)
    }

    func readSummary() throws -> Golden.Summary { try summary(in: swap.current ?? path) }

    func write(_ golden: Golden) throws {
        var summary = golden.summary
        var files = golden.files
        let trace = try golden.trace().bytes
        var checksum = Checksum(of: summary)
        checksum.add(trace)
        summary.checksum = checksum.text
        files[Self.summaryName] = try summary.jsonBytes()
        files[Self.traceName] = trace
        try swap.replace(with: files)
    }

    func remove() throws { try swap.remove() }

    private func summary(in folder: String) throws -> Golden.Summary {
        let json = Data(try bytes(of: Self.summaryName, in: folder))
        if let format = try? JSONDecoder().decode(Version.self, from: json).format, format > Golden.format {
            throw Diagnostic.error(
                .newerGolden,
                "the golden '\(path)' has format \(format), newer than the format \(Golden.format) that this version reads",
                fix: "Update render-cli.")
        }
        guard let summary = try? JSONDecoder().decode(Golden.Summary.self, from: json) else {
            throw damaged("\(Self.summaryName) cannot be read")
        }
        return summary
    }

    /// Hands it over in pieces, without the carriage returns that git may have put in.
    private func readTrace(in folder: String, _ receive: ([UInt8]) -> Void) throws {
        let file = Files.join(folder, Self.traceName)
        guard Files.kind(of: file) == .file else { throw damaged("\(Self.traceName) is missing") }
        guard let handle = FileHandle(forReadingAtPath: file) else { throw damaged("\(Self.traceName) cannot be read") }
        var isFirst = true
        while let piece = try handle.read(upToCount: 1 << 20).map([UInt8].init), !piece.isEmpty {
            if exchange(&isFirst, with: false) {
                try piece.checkIsNotLFSPointer(path: Files.join(path, Self.traceName))
            }
            receive(piece.filter { $0 != UInt8(ascii: "\r") })
        }
    }

    private func bytes(of name: String, in folder: String) throws -> [UInt8] {
        guard Files.kind(of: Files.join(folder, name)) == .file else { throw damaged("\(name) is missing") }
        let bytes = try Files.read(Files.join(folder, name))
        try bytes.checkIsNotLFSPointer(path: Files.join(path, name))
        return bytes
    }

    private func damaged(_ reason: String) -> Diagnostic {
        .error(
            .damagedGolden, "the golden '\(path)' is damaged: \(reason)",
            fix: "Restore it from version control, or record it again with --record all.")
    }

    private static func isOurs(_ name: String) -> Bool {
        name == summaryName || name == traceName || name.wholeMatch(of: /(preview-|frame_)[0-9]+\.png/) != nil
    }
}

/// 64-bit FNV-1a, over a summary's fields rather than its JSON, so that it does not depend on how a library prints numbers.
private struct Checksum {
    private var hash: UInt64 = 0xCBF2_9CE4_8422_2325

    init(of summary: Golden.Summary) {
        let sizes = [summary.scene, "\(summary.width)", "\(summary.height)", summary.scale.brief]
        let fields =
            sizes + summary.hashes
            + summary.pictures.map { "\($0.frame) \($0.isPreview) \($0.hash) \($0.file) \($0.fileHash)" }
        add(Array(fields.joined(separator: "\n").utf8))
    }

    var text: String { String(hash, radix: 16) }

    mutating func add(_ bytes: [UInt8]) {
        for byte in bytes { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
    }
}

extension [UInt8] {
    func checkIsNotLFSPointer(path: String) throws {
        guard starts(with: "version https://git-lfs".utf8) else { return }
        throw Diagnostic.error(
            .input, "'\(path)' is a Git LFS pointer, not the file itself", fix: "Run 'git lfs pull'.")
    }
}
