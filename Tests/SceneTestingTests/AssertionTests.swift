import Foundation
import SceneTesting
import Testing

/// A scene file in a folder of its own.
private final class Square {
    private let folder = FileManager.default.temporaryDirectory.appendingPathComponent("scene-testing-\(UUID())")

    var path: String { folder.appendingPathComponent("square.swift").path }

    init(_ view: String) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try show(view)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func show(_ view: String) throws {
        try "#Scene(\"square\", size: CGSize(width: 40, height: 40)) { \(view) }".write(
            toFile: path, atomically: true, encoding: .utf8)
    }
}

/// Expects `body` to fail on the line that this is called on, with a message that holds `text`.
private func expectFailure(_ text: String, line: Int = #line, _ body: () -> Void) {
    withKnownIssue {
        body()
    } matching: { issue in
        issue.sourceLocation?.line == line && issue.comments.contains { $0.rawValue.contains(text) }
    }
}

struct AssertionTests {
    @Test func aGoldenIsRecordedThenMatchedThenMissed() throws {
        let scene = try Square("Color.red.frame(width: 10, height: 10)")
        let path = scene.path
        expectFailure("there is no golden") { assertSceneMatchesGolden(path, record: .never) }
        expectFailure("Recorded the golden") { assertSceneMatchesGolden(path, record: .missing) }
        assertSceneMatchesGolden(path, record: .never)
        try scene.show("Color.red.frame(width: 10, height: 10).offset(y: 2)")
        expectFailure("Color is 2 pt lower") { assertSceneMatchesGolden(path, record: .never) }
        assertSceneMatchesGolden(scene.path, matching: .motionOnly(points: 2), record: .never)
    }

    @Test func aFaultInTheMotionFailsTheCheck() throws {
        let scene = try Square("Color.red")
        assertScenePassesCheck(scene.path)
        try scene.show(
            #"@Previewable @State var on = false; ZStack { if on { Color.red.transition(.slide) } } } script: { wait(0.1); set("on", to: true); wait(0.1)"#
        )
        expectFailure("square.swift:1") { assertScenePassesCheck(scene.path) }
        expectFailure("no-such-rule") { assertScenePassesCheck(scene.path, ignoring: ["no-such-rule"]) }
    }

    @Test func whatCannotBeTestedFails() throws {
        let scene = try Square("Color.red")
        let path = scene.path
        expectFailure("cannot find") { assertSceneMatchesGolden("absent.swift") }
        expectFailure("no scene named 'round'") { assertSceneMatchesGolden(path, named: "round") }
        expectFailure("no variant 'dim'") { assertSceneMatchesGolden(path, variant: "dim") }
        try scene.show("Color.red(")
        expectFailure("[syntax]") { assertSceneMatchesGolden(scene.path) }
    }
}
