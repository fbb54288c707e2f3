/// Working memory for kernels. It lasts as long as this value and starts out unspecified.
struct Scratch<Element: BitwiseCopyable>: ~Copyable {
    let start: UnsafeMutablePointer<Element>

    init(count: Int) { start = .allocate(capacity: max(count, 1)) }

    init(repeating value: Element, count: Int) {
        self.init(count: count)
        start.initialize(repeating: value, count: count)
    }

    deinit { start.deallocate() }
}

/// A pointer that several threads write through, each to its own elements.
struct SharedPointer<Element>: @unchecked Sendable {
    let start: UnsafeMutablePointer<Element>
}

extension Array where Element: BitwiseCopyable {
    /// An array whose elements `write` must all set.
    init(count: Int, writtenBy write: (SharedPointer<Element>) -> Void) {
        self.init(unsafeUninitializedCapacity: count) { buffer, initialised in
            Allocator.prepare(buffer)
            if let start = buffer.baseAddress, count > 0 { write(SharedPointer(start: start)) }
            initialised = count
        }
    }

    /// Calls `read` with the address of the first element, if there is one.
    @inline(__always) func withStart(_ read: (UnsafePointer<Element>) -> Void) {
        withUnsafeBufferPointer { if let start = $0.baseAddress, !$0.isEmpty { read(start) } }
    }
}
