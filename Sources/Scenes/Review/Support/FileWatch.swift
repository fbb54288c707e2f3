import Foundation
import Scenes

/// Notices when a file, or a source or asset beside it or among some further paths, is saved.
///
/// It polls, which is portable and sees the editors that save by replacing the file.
package struct FileWatch {
    private struct Stamp: Equatable {
        let modified: Date?
        let size: Int?
    }

    private static let interval = 0.2
    private static let deepestFolder = 6
    private static let inputs: Set = ["swift", "png", "jpg", "jpeg", "json", "csv", "ttf", "otf", "ttc"]

    private let file: String
    private let others: [String]
    private let output: String
    private var stamps: [String: Stamp] = [:]

    /// - Parameter output: What the command itself writes, which must not set it off again.
    package init(file: String, others: [String], output: String) {
        (self.file, self.others, self.output) = (file, others, output)
        stamps = survey()
    }

    /// Returns once something has changed since the last return, and has then stayed the same for a moment.
    package mutating func waitForChange() {
        var latest = stamps
        while true {
            Thread.sleep(forTimeInterval: Self.interval)
            let now = survey()
            if now != stamps, now == latest { return stamps = now }
            latest = now
        }
    }

    private func survey() -> [String: Stamp] {
        var found: [String: Stamp] = [:]
        func real(_ path: String) -> String { Files.join(Files.realPath(Files.folder(of: path)), Files.name(of: path)) }
        let written = real(output)
        func visit(_ path: String, depth: Int) {
            if Files.kind(of: path) == .folder {
                guard depth < Self.deepestFolder else { return }
                let parent = Files.realPath(path)
                for name in Files.list(path)
                where !name.hasPrefix(".") && name != "__Goldens__" && Files.join(parent, name) != written {
                    // Frames that another run wrote are not inputs.
                    if !Files.exists(Files.join(Files.join(parent, name), Manifest.fileName)) {
                        visit(Files.join(parent, name), depth: depth + 1)
                    }
                }
            } else if depth == 0
                || Self.inputs.contains(Files.pathExtension(of: path)) && Files.folder(of: path) != written
            {
                let attributes = try? FileManager.default.attributesOfItem(atPath: Files.realPath(path))
                found[path] = Stamp(modified: attributes?[.modificationDate] as? Date, size: attributes?[.size] as? Int)
            }
        }
        for path in [file, Files.folder(of: file)] + others + declaredSources() { visit(path, depth: 0) }
        return found
    }

    /// The paths in the file's `sources: […]` arguments. They are read as text, since the file may not parse just now.
    private func declaredSources() -> [String] {
        guard Files.pathExtension(of: file) == "swift", let bytes = try? Files.read(file) else { return [] }
        return String(decoding: bytes, as: UTF8.self).components(separatedBy: "sources:").dropFirst().flatMap { rest in
            rest.prefix { $0 != "]" }.split(separator: "\"", omittingEmptySubsequences: false).enumerated()
                .filter { $0.offset % 2 == 1 }.map { Files.join(Files.folder(of: file), String($0.element)) }
        }
    }
}
