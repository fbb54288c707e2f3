import Foundation
import Raster
import SceneDiagnostics

/// Decodes a scene's image files on all cores, while its views are built and laid out.
final class ImageLoader {
    private let log: DiagnosticLog
    private let budget: MemoryBudget
    /// The files that have been read.
    private(set) var paths: [String] = []
    private var pending: [(decoding: ImageDecoding, location: SourceLocation)] = []

    init(log: DiagnosticLog, budget: MemoryBudget) { (self.log, self.budget) = (log, budget) }

    /// Throws a diagnostic for a limit, and an `ImageError` for a file that cannot be used.
    func load(_ path: String, at location: SourceLocation) throws -> Image {
        paths.append(path)
        let decoding: ImageDecoding
        do {
            decoding = try ImageDecoding(path: path)
        } catch {
            guard case .tooLarge = error.cause else { throw error }
            throw Diagnostic.error(.limit, error.description, fix: "Use a smaller picture.")
        }
        try budget.admit(decoding.image, from: path)
        while !pending.isEmpty, !hasRoom(for: decoding) { finishOldest() }
        decoding.start()
        pending.append((decoding, location))
        return decoding.image
    }

    /// Call it before a frame is drawn.
    func finish() { while !pending.isEmpty { finishOldest() } }

    private func hasRoom(for next: ImageDecoding) -> Bool {
        let pixels = (pending.map(\.decoding.image) + [next.image]).reduce(0) { $0 + $1.width * $1.height }
        return pending.count < ProcessInfo.processInfo.activeProcessorCount && budget.canDecode(pixels: pixels)
    }

    private func finishOldest() {
        let (decoding, location) = pending.removeFirst()
        do {
            for note in try decoding.wait() {
                log.report(Diagnostic(.init("image-profile"), .note, note, at: location))
            }
        } catch {
            log.report(.warning(.missingAsset, "\(error); a stand-in is drawn", at: location))
        }
    }
}
