import Foundation

private let subject = Subject(rawValue: ProcessInfo.processInfo.environment["RENDER_CLI_FUZZ"] ?? "") ?? .program

private let extremes = [
    "0", "-1", "1e308", "-1e308", "1e-320", ".nan", ".infinity", "9223372036854775807", "-9223372036854775807", "65536",
    "nil", "[]", "\"\"",
]

@_silgen_name("LLVMFuzzerMutate")
private func mutateBytes(_ data: UnsafeMutablePointer<UInt8>, _ size: Int, _ capacity: Int) -> Int

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ data: UnsafePointer<UInt8>?, _ size: Int) -> Int32 {
    let bytes = Array(UnsafeBufferPointer(start: data, count: size))
    // A stack overflow on one of our threads kills the process before libFuzzer can save the input.
    let running = URL(filePath: "\(NSTemporaryDirectory())/running-\(getpid())")
    try? Data(bytes).write(to: running)
    try? subject.run(bytes)
    try? FileManager.default.removeItem(at: running)
    return 0
}

/// Changed bytes seldom parse, so most mutations swap a whole word or number for another.
@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(_ data: UnsafeMutablePointer<UInt8>, _ size: Int, _ capacity: Int, _ seed: UInt32) -> Int {
    var bytes = Array(UnsafeBufferPointer(start: data, count: size))
    let words = bytes.split { isalnum(Int32($0)) == 0 }
    let numbers = words.filter { $0.first.map { isdigit(Int32($0)) != 0 } == true }
    guard seed % 4 != 0, let old = (seed % 4 == 1 ? words : numbers).randomElement(),
        let new = seed % 4 == 1 ? words.randomElement() : extremes.randomElement().map({ ArraySlice($0.utf8) })
    else { return mutateBytes(data, size, capacity) }
    bytes.replaceSubrange(old.indices, with: new)
    data.update(from: bytes, count: min(bytes.count, capacity))
    return min(bytes.count, capacity)
}
