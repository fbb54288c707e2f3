/// Collects the diagnostics that do not stop a run, each once a place.
package final class DiagnosticLog {
    package private(set) var diagnostics: [Diagnostic] = []
    private var seen: Set<Diagnostic> = []

    package init() {}

    package func report(_ diagnostic: Diagnostic) {
        var timeless = diagnostic
        timeless.time = nil
        if seen.insert(timeless).inserted { diagnostics.append(diagnostic) }
    }
}
