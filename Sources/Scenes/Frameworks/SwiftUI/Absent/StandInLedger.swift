import SceneDiagnostics
import SceneRuntime
import SceneSemantics

/// Keeps count of the stand-ins of one playing, and reports them: with a note where they were only made, stored or
/// called, and with a warning where they could have changed the picture.
final class StandInLedger {
    enum Event: Hashable {
        case made
        /// It was called or set, and may have been meant to change something that we have.
        case acted
        /// As a view's modifier.
        case skipped
        case used(StandIns.Use)
    }

    private struct Use: Hashable {
        let steps: [StandIn.Step]
        let event: Event
        let location: SourceLocation
    }

    private struct Sought: Hashable {
        let name: String
        let location: SourceLocation
    }

    /// The names that begin alike, which one stub serves.
    private struct Family {
        var stub: Stub
        var warning: Diagnostic?
    }

    /// Whether a stand-in has had a say in what the program does, so that a later fault may be its doing.
    private(set) var hasMisled = false
    /// Whether it has read from a bundle whose project lists files that are not on the disk.
    var lacksResources = false
    /// How often a stand-in has been made or called with no warning.
    private(set) var quietUseCount = 0
    private let log: DiagnosticLog
    private var seen: Set<Use> = []
    private var origins: [Sought: StandIn.Origin] = [:]
    private var names: [String: Set<String>] = [:]
    private var families: [String: Family] = [:]
    private var warned: Set<[StandIn.Step]> = []

    var isEmpty: Bool { seen.isEmpty }

    init(log: DiagnosticLog) { self.log = log }

    /// Deciding searches the sources, so it is done once for each place.
    func origin(of unknown: UnknownName, by decide: (UnknownName) -> StandIn.Origin?) -> StandIn.Origin? {
        let key = Sought(name: unknown.name, location: unknown.location)
        if origins[key] == nil { origins[key] = decide(unknown) }
        return origins[key]
    }

    func note(_ standIn: StandIn, _ event: Event) {
        if event == .made { quietUseCount += 1 }
        guard seen.insert(Use(steps: standIn.steps, event: event, location: standIn.location)).inserted else { return }
        if event != .made, event != .skipped, event != .used(.shown) { hasMisled = true }
        switch standIn.origin {
        case .abandoned: break
        case .unsupported: noteUnsupported(standIn, event)
        case .absent(let source): noteAbsent(standIn, event, from: source)
        }
    }

    /// Whether the scene can go on without the work that a fault has ended. If so, that is reported.
    func excuses(_ fault: Diagnostic) -> Bool {
        guard fault.id == .absentCode || fault.id == .runtime && (hasMisled || lacksResources) else { return false }
        let (cause, fix) =
            fault.id == .absentCode || hasMisled
            ? ("a stand-in", "Declare stubs for the names in the other warnings.")
            : (
                "a file that the project lists and the disk lacks",
                "Add the project's missing resources and .xcconfig files."
            )
        log.report(
            .warning(
                .absentCode, "\(fault.message); \(cause) may be the cause, so the scene goes on without this code",
                at: fault.location, fix: fix))
        return true
    }

    private func noteUnsupported(_ standIn: StandIn, _ event: Event) {
        guard let outcome = Self.outcome(of: event), warned.insert([standIn.steps[0]]).inserted || event == .skipped
        else { return }
        let step = standIn.steps[0]
        let form =
            (step.labels ?? []).allSatisfy { $0 == "_" } ? "" : "(\((step.labels ?? []).map { "\($0):" }.joined()))"
        let name = Self.prefix(of: standIn, event) + step.name + form
        log.report(.warning(.unsupportedAPI, "'\(name)' is not supported, \(outcome)", at: standIn.location))
    }

    private func noteAbsent(_ standIn: StandIn, _ event: Event, from source: String) {
        let root = Self.prefix(of: standIn, event) + standIn.steps[0].name + Self.labels(ofInitializer: standIn)
        if names[source, default: []].insert(root).inserted {
            let list = (names[source] ?? []).sorted().joined(separator: ", ")
            log.report(
                Diagnostic(.absentCode, .note, "code from \(source) is absent: \(list)"), replacing: "module " + source)
        }
        var family = families[root] ?? Family(stub: Stub())
        family.stub.add(standIn, event)
        if let outcome = Self.outcome(of: event), warned.insert(standIn.steps).inserted {
            let name = ([root] + standIn.steps.dropFirst().map(\.name)).joined(separator: ".")
            let warning = Diagnostic.warning(
                .absentCode, "'\(name)' from \(source) is absent, \(outcome)", at: standIn.location)
            if family.warning == nil { family.warning = warning } else { log.report(warning) }
        }
        families[root] = family
        guard var first = family.warning else { return }
        first.stub = family.stub.text
        first.fix = first.stub == nil ? nil : "Put a stub such as this in a folder, and name that with --stubs:"
        log.report(first, replacing: "stub " + root)
    }

    /// They tell a missing initializer from its type, which is not missing.
    private static func labels(ofInitializer standIn: StandIn) -> String {
        guard case .initializer = standIn.root else { return "" }
        return "(\((standIn.steps[0].labels ?? []).map { "\($0):" }.joined()))"
    }

    private static func prefix(of standIn: StandIn, _ event: Event) -> String {
        switch standIn.root {
        case .global, .initializer: ""
        case .wrapper: "@"
        case .member(let owner, _): event == .skipped ? "." : (owner ?? "") + "."
        }
    }

    /// Nil where nothing can have come of it.
    private static func outcome(of event: Event) -> String? {
        switch event {
        case .made: nil
        case .acted: "and does nothing"
        case .skipped: "and is skipped"
        case .used(.shown): "so a labelled box stands in for it"
        case .used(.read(_, let became)): "so it is read as \(became)"
        case .used(.unwrapped): "so its property is a plain one"
        case .used(.awaited): "so awaiting it fails as if offline"
        case .used(.handedOn): "so what it is handed to is skipped"
        }
    }
}
