extension Prelude {
    static let streams = """
        final class AsyncStream<Element>: Sequence {
            final class Continuation {
                enum Termination { case finished, cancelled }
                var onTermination: ((Termination) -> Void)?
                var pending: [Any] = []
                var isFinished = false
                var reader: CheckedContinuation?
                func yield(_ element: Any = ()) {
                    if !isFinished { pending.append(element) }
                    wake()
                }
                func finish() { end(.finished) }
                func end(_ reason: Termination) {
                    guard !isFinished else { return }
                    isFinished = true
                    onTermination?(reason)
                    wake()
                }
                private func wake() {
                    let waiting = reader
                    reader = nil
                    waiting?.resume()
                }
            }
            private let source = Continuation()
            init(_ type: Any.Type = Any.self, _ build: (Continuation) -> Void) { build(source) }
            static func makeStream(of type: Any.Type = Any.self) -> (stream: AsyncStream, continuation: Continuation) {
                let stream = AsyncStream { _ in }
                return (stream, stream.source)
            }
            func makeAsyncIterator() -> AsyncStream { self }
            func next() async -> Element? {
                if source.pending.isEmpty, !source.isFinished, !Task.isCancelled {
                    await withCheckedContinuation { source.reader = $0 }
                }
                if Task.isCancelled {
                    source.end(.cancelled)
                    return nil
                }
                return source.pending.isEmpty ? nil : source.pending.removeFirst()
            }
        }
        extension OperationQueue {
            func addOperation(_ work: @escaping () -> Void) { DispatchQueue.main.async(execute: work) }
        }
        extension Publisher {
            var values: AsyncStream {
                AsyncStream { stream in
                    let subscription = self.sink { stream.yield($0) }
                    stream.onTermination = { _ in subscription.cancel() }
                }
            }
        }
        """
}
