import Foundation

enum LargeStack {
    static let mainBytes = 256 << 20
    static let taskBytes = 32 << 20
    /// What is kept free for the deepest expression or parse that a single call can hold.
    static let reserveBytes = 16 << 20
}

/// Runs `body` on a thread whose stack is deep enough for the interpreter, and waits for it.
package func withLargeStack<Result>(_ body: () throws -> Result) throws -> Result {
    try withoutActuallyEscaping(body) { body in
        var outcome: Swift.Result<Result, any Error> = .failure(CancellationError())
        Coroutine(stackBytes: LargeStack.mainBytes) { outcome = Swift.Result(catching: body) }.resume()
        return try outcome.get()
    }
}

/// A thread that runs only while the thread which resumed it waits. That hand-over is why its state needs no lock.
final class Coroutine: @unchecked Sendable {
    private let resumed = DispatchSemaphore(value: 0)
    private let yielded = DispatchSemaphore(value: 0)
    private var body: (() -> Void)?
    private var isFinished = false

    init(stackBytes: Int, body: @escaping () -> Void) {
        self.body = body
        let thread = Thread { [self] in
            resumed.wait()
            runBody()
            isFinished = true
            yielded.signal()
        }
        thread.stackSize = stackBytes
        thread.start()
    }

    private func runBody() {
        body?()
        body = nil
    }

    /// Runs the body until it suspends or ends.
    func resume() {
        guard !isFinished else { return }
        resumed.signal()
        yielded.wait()
    }

    /// Called by the body, to hand control back.
    func suspend() {
        yielded.signal()
        resumed.wait()
    }
}
