import Foundation
import SceneDiagnostics
import Scenes

/// Compares a scene with its golden, records it if the mode says so, and leaves artifacts for a failure.
package struct GoldenTester: Sendable {
    /// If it is set, the scenes as they were then take the place of goldens, and none is read or written.
    package var base: Revision?
    package var mode = RecordMode.missing
    package var strictness = Strictness.exact
    /// By default, as many as the golden has.
    package var keeps: KeptFrames?
    package var allowsUnsupportedAPI = false
    package var artifacts: Artifacts?
    package var jobs = ProcessInfo.processInfo.activeProcessorCount
    var progress: @Sendable (_ done: Int, _ total: Int?) -> Void = { _, _ in }

    package init() {}

    /// Whatever goes wrong is in the result, so that one broken scene does not stop the others.
    package func run(_ test: SceneTest) -> TestResult {
        let start = Date()
        var result = TestResult(name: test.name, file: test.scene.source.path, status: .passed)
        do {
            try artifacts?.clear(test.name)
            if let base {
                try RevisionTester(tester: self, revision: base).judge(test, into: &result)
            } else {
                try judge(test, into: &result)
            }
        } catch {
            result.status = .broken
            result.diagnostics += SceneFailure(error).diagnostics
        }
        result.seconds = Date().timeIntervalSince(start)
        return result
    }

    /// A file that was just as unreadable at the base revision fails nothing.
    func result(forUnreadable path: String, failure: SceneFailure) -> TestResult {
        guard base?.isUnchanged(path) == true else {
            return TestResult(name: path, file: path, status: .broken, diagnostics: failure.diagnostics)
        }
        var notes = failure.diagnostics
        for index in notes.indices { notes[index].severity = .note }
        return TestResult(name: path, file: path, status: .skipped, diagnostics: notes)
    }

    func capture(_ scene: Scene) throws -> Capture {
        try Capture(scene, jobs: jobs, for: strictness, progress: progress)
    }

    /// A warning that something is left out of the frames becomes an error, unless that is allowed.
    func graded(_ diagnostic: Diagnostic) -> Diagnostic {
        guard [.unsupportedAPI, .absentCode].contains(diagnostic.id), diagnostic.severity == .warning,
            !allowsUnsupportedAPI
        else { return diagnostic }
        var error = diagnostic
        error.severity = .error
        error.fix = "The frames leave this out. To test them anyway, allow it with --allow-unsupported."
        return error
    }

    private func judge(_ test: SceneTest, into result: inout TestResult) throws {
        let folder = test.folder
        let golden = try existingGolden(in: folder)
        let capture = try capture(test.scene)
        result.frameCount = capture.frameCount
        result.diagnostics = capture.playback.diagnostics.map(graded)
        guard result.errors.isEmpty else { return result.status = .failed }

        let comparison = golden.map { GoldenComparison(golden: $0, capture: capture, strictness: strictness) }
        let missing = Diagnostic.error(
            .init("missing-golden"), "there is no golden at '\(folder.path)'",
            fix: "Record it with --record missing, look at it, and commit it.")
        let differences = try comparison?.differences() ?? [missing]
        func fresh() throws -> Golden { try capture.golden(keeping: keeps ?? Self.kept(by: golden), in: test.goldens) }
        if differences.isEmpty {
            guard mode == .all, let golden else { return }
            let hasOtherTrace = try strictness == .exact && golden.trace() != capture.motion().trace
            guard keeps != nil || hasOtherTrace else { return }
            let new = try fresh()
            guard
                new.summary.pictures.map(\.file) != golden.summary.pictures.map(\.file)
                    || hasOtherTrace
            else { return }
            try folder.write(new)
            result.status = .recorded
        } else if mode == .all || mode == .failed || mode == .missing && golden == nil {
            let new = try fresh()
            try folder.write(new)
            result.status = .recorded
            result.attachments = new.summary.pictures.filter(\.isPreview).map { Files.join(folder.path, $0.file) }
        } else {
            result.status = .failed
            result.diagnostics += differences
            try artifacts?.write(candidate: fresh(), comparison: comparison, into: &result)
        }
    }

    /// Only recording everything replaces a damaged golden. Nothing replaces a newer one, or an LFS pointer.
    private func existingGolden(in folder: GoldenFolder) throws -> Golden? {
        do {
            return try folder.read()
        } catch let problem as Diagnostic where problem.id == .damagedGolden && mode == .all {
            return nil
        }
    }

    private static func kept(by golden: Golden?) -> KeptFrames {
        let count = golden?.summary.pictures.count { !$0.isPreview } ?? 0
        return count == golden?.summary.hashes.count ? .all : .count(count)
    }
}
