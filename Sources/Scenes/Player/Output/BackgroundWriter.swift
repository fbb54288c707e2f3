import Dispatch
import Raster
import SceneDiagnostics

/// Writes one file while the next is being made. A failure is thrown by the call after it.
final class BackgroundWriter: Sendable {
    private let queue = DispatchQueue(label: "render-cli.writer")
    private let failure = Locked<Diagnostic?>(nil)

    func create(_ path: String, _ parts: [[UInt8]]) throws {
        try finish()
        queue.async { [self] in
            do {
                try Files.create(path, parts: parts)
            } catch {
                failure.withLock { $0 = SceneFailure(error).diagnostics.last }
            }
        }
    }

    func finish() throws {
        if let problem = queue.sync(execute: { failure.withLock { $0 } }) { throw problem }
    }
}
