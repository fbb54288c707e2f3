import Foundation
import Testing

/// A folder of its own, in which the built `render-cli` is run as a user would run it.
final class Workspace {
    struct Outcome {
        let status: Int32
        let output: String
        let errors: String
    }

    static let repository = URL(fileURLWithPath: #filePath + "/../../..").standardized.path
    static let executable = Bundle.main.bundleURL.appendingPathComponent("render-cli").path

    let root = FileManager.default.temporaryDirectory.appendingPathComponent("render-cli-tests-\(UUID().uuidString)")

    init() throws { try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: root) }

    func url(_ name: String) -> URL { root.appendingPathComponent(name) }

    func write(_ name: String, _ text: String) throws { try write(name, Data(text.utf8)) }

    func write(_ name: String, _ data: Data) throws {
        try FileManager.default.createDirectory(
            at: url(name).deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url(name))
    }

    func read(_ name: String) throws -> Data { try Data(contentsOf: url(name)) }

    func list(_ folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: url(folder).path)) ?? []).sorted()
    }

    @discardableResult
    func cli(_ arguments: String...) throws -> Outcome { try run([Self.executable] + arguments) }

    func run(_ command: [String]) throws -> Outcome {
        let (process, logs) = (Process(), [".stdout", ".stderr"])
        for log in logs { try write(log, "") }
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["-C", root.path] + command
        process.standardOutput = try FileHandle(forWritingTo: url(logs[0]))
        process.standardError = try FileHandle(forWritingTo: url(logs[1]))
        try process.run()
        process.waitUntilExit()
        let texts = try logs.map { String(decoding: try read($0), as: UTF8.self) }
        return Outcome(status: process.terminationStatus, output: texts[0], errors: texts[1])
    }
}
