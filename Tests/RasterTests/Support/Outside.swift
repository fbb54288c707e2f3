import Foundation

/// Test files and programs that are not part of the repository.
enum Outside {
    static let data =
        ProcessInfo.processInfo.environment["RENDER_CLI_TEST_DATA"]
        ?? (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
        .appendingPathComponent("shared/data").path

    static var hasData: Bool { FileManager.default.fileExists(atPath: data) }

    static func program(_ name: String) -> String? {
        let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        return folders.map { "\($0)/\(name)" }.first(where: FileManager.default.isExecutableFile)
    }

    /// The program's exit status.
    static func run(_ name: String, _ arguments: [String]) throws -> Int32 {
        let process = try Process.run(URL(fileURLWithPath: program(name) ?? name), arguments: arguments)
        process.waitUntilExit()
        return process.terminationStatus
    }

    static func withTemporaryFolder(_ body: (String) throws -> Void) throws {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent("raster-tests-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try body(folder.path)
    }
}
