import SceneDiagnostics
import Scenes

/// The checks of everything under some paths. An input that cannot be read does not hide the others.
package struct CheckRun {
    package private(set) var results: [CheckResult] = []
    package private(set) var failures: [SceneFailure] = []
    package let hasRecordings: Bool
    package let hasScenes: Bool

    /// What to check.
    package struct Plan {
        package var options = SceneOptions()
        package var includesPreviews = false
        /// Only the scenes of this name.
        package var sceneName: String?
        /// The rate of a folder of frames that has no manifest.
        package var fps = 60.0
        /// Where to write a strip of frames for each finding.
        package var evidenceFolder: String?
        package var print: @Sendable (String) -> Void = { _ in }

        package init() {}
    }

    /// - Parameter each: Sees every result as soon as it is known.
    package init(paths: [String], plan: Plan, checker: Checker, each: (CheckResult) throws -> Void = { _ in }) throws {
        let recordings = paths.filter(Self.isRecording)
        (hasRecordings, hasScenes) = (!recordings.isEmpty, recordings.count < paths.count)
        let search = try SceneSearch(
            paths: paths.filter { !recordings.contains($0) }, options: plan.options,
            includesPreviews: plan.includesPreviews, print: plan.print)
        failures = search.failures.map(\.failure)
        let scenes = search.scenes.filter { plan.sceneName == nil || $0.name == plan.sceneName }
        let subjects =
            try scenes.map(Footage.scene) + recordings.map { .recording(try Recording(path: $0, fps: plan.fps)) }
        guard !subjects.isEmpty || !failures.isEmpty else {
            let wanted = plan.sceneName.map { "scene named '\($0)'" } ?? "scene or recording"
            throw Diagnostic.error(
                .input, "found no \(wanted) in '\(paths.joined(separator: "', '"))'",
                fix: "A folder gives its #Scenes, its previews too with --previews, or its PNG files as frames.")
        }
        var evidence = plan.evidenceFolder.map(EvidenceFolder.init)
        for footage in subjects {
            do {
                results.append(try checker.check(footage))
            } catch {
                failures.append(SceneFailure(error))
                continue
            }
            try evidence?.write(results[results.count - 1].findings, in: footage)
            try each(results[results.count - 1])
        }
    }

    /// A folder is one if it holds frames and no Swift.
    private static func isRecording(_ path: String) -> Bool {
        guard Files.kind(of: path) == .folder else { return Recording.isRecording(file: path) }
        return !Recording.frameNames(in: path).isEmpty
            && !Files.list(path).contains { Files.pathExtension(of: $0) == "swift" }
    }

    package var hasWarnings: Bool { results.contains { !$0.warnings.isEmpty } }
}
