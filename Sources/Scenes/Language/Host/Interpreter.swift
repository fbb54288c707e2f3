import SceneDiagnostics

/// Runs one program against a vocabulary. It is not thread-safe: use it from one thread, inside `withLargeStack`.
///
///     let interpreter = Interpreter(vocabulary: vocabulary)
///     defer { interpreter.shutDown() }
///     try interpreter.load(scene: file, sources: others)
///     let card = try interpreter.evaluate(SourceFile(path: "--view", text: "Card(trip: .sample)"))
///     let body = try interpreter.get("body", of: card)
///
/// Every error thrown is a `Diagnostic`.
package final class Interpreter {
    package let log: DiagnosticLog
    package let clock: VirtualClock
    package var hooks = Hooks()
    package var limits = Limits()
    /// The source of `random`, `shuffled` and `UUID()`.
    package var random: SeededGenerator

    let types: TypeTable
    let index = ProgramIndex()
    let closureReleases = ReleaseQueue<Callable.Target.Kind>()
    var usage = Usage()
    var speculation = Speculation()
    var typeResolutionDepth = 0
    var typeInferenceDepth = 0
    var fieldInferenceDepth = 0
    var notificationSubjects: [NotificationName: Subject] = [:]
    /// The declaration and object of each `willSet` or `didSet` that is running.
    var runningObservers: Set<[ObjectIdentifier?]> = []
    /// What `UserDefaults` holds: it lives as long as the interpreter.
    package var userDefaults: [String: Value] = [:]
    /// The call that began last, which places the errors of code that the host runs.
    package internal(set) var currentLocation = SourceLocation(
        file: SourceFile(path: "<host>", text: ""), line: 1, column: 1)

    package init(vocabulary: Vocabulary, seed: UInt64 = 0, log: DiagnosticLog = DiagnosticLog()) {
        self.log = log
        clock = VirtualClock()
        random = SeededGenerator(seed: seed)
        types = TypeTable(vocabulary)
        for entry in types.entries[""] ?? [] {
            let name = Name(entry.name)
            index.vocabularyGlobals[name, default: []].append(Member(name, isStatic: true, .entry(entry)))
        }
        for entry in vocabulary.entries where entry.kind == .mutatingMethod {
            index.mutatingNames.insert(Name(entry.name))
        }
        clock.interpreter = self
        loadPrelude()
    }

    /// Ends every task's thread, drops every timer, and breaks the cycles that would keep the program in memory.
    package func shutDown() {
        clock.shutDown()
        hooks = Hooks()
        for type in types.all + index.madeTypes { type.forget() }
        (index.globals, index.lookups, userDefaults, notificationSubjects) = ([:], [:], [:], [:])
    }
}

/// SplitMix64: small, fast, and the same on every machine.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) { state = seed }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }
}
