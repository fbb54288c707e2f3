import SceneDiagnostics

/// When a test writes its golden.
package enum RecordMode: String, CaseIterable, Sendable {
    case all, failed, missing, never

    /// The mode that the environment asks for; else `never` on a CI server, where a retry must not pass, and `missing` elsewhere.
    package init(environment: [String: String]) throws {
        for variable in ["RENDER_CLI_RECORD", "SNAPSHOT_TESTING_RECORD"] {
            guard let word = environment[variable], !word.isEmpty else { continue }
            guard let mode = RecordMode(rawValue: word) else {
                throw Diagnostic.error(
                    .usage, "\(variable) is '\(word)'", fix: "Set it to all, failed, missing or never.")
            }
            self = mode
            return
        }
        self = ["", "0", "false"].contains(environment["CI", default: ""].lowercased()) ? .missing : .never
    }
}
