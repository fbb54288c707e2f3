import CPNG

package enum Allocator {
    /// Frames and photos come and go by the megabyte, and memory that is handed back to the system is paid for again in
    /// page faults. It affects the whole process, so only a program should call it.
    package static func keepFreedMemory() { cpng_keep_freed_memory() }

    /// For memory that is about to be written from end to end.
    static func prepare<Element>(_ memory: UnsafeMutableBufferPointer<Element>) {
        let bytes = UnsafeMutableRawBufferPointer(memory)
        if let start = bytes.baseAddress, bytes.count >= 1 << 19 { cpng_map_pages(start, bytes.count) }
    }
}
