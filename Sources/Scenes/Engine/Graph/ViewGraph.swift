import Raster
import SceneDiagnostics

/// A live view tree: it owns the state, brings the tree up to date after changes, and paints it at any moment.
///
/// Every update builds a fresh tree of nodes from the views, skipping the bodies whose inputs are unchanged. All that
/// must outlive the nodes is in `store`.
package final class ViewGraph {
    package static let mostViews = 200_000
    static let deepestNesting = 2_000
    private static let mostPasses = 8

    package let window: Window
    package let fonts: FontLibrary
    package let symbols: SymbolLibrary
    package internal(set) var now = Instant.zero
    package internal(set) var journal = Journal()
    /// The transaction that writes are made in.
    package var transaction = Transaction()
    /// True while bodies, layout or painting run.
    package private(set) var isUpdating = false
    /// Called before each update and each action, so that a host can renew its budgets.
    package var willRun: () -> Void = {}

    let springs = SpringTables()
    var store = SlotStore()
    var pass = Pass()
    var changes = ChangeQueue()
    let touch = TouchTracker()
    var matchedGroups: [MatchedGeometry.Key: MatchedGroup] = [:]
    var firstScrollViews: [SourceLocation: (slot: SlotID, offset: Point)] = [:]
    private(set) var tree: Node?
    private(set) var colorScheme: ColorScheme
    private(set) var updatedAt = Instant.zero
    private(set) var isSpeculating = false
    private let root: View
    private let environment: Environment
    private let log: DiagnosticLog

    package init(
        root: View, window: Window, environment: Environment = Environment(), fonts: FontLibrary,
        symbols: SymbolLibrary, log: DiagnosticLog
    ) {
        self.root = root
        self.window = window
        self.environment = environment
        self.colorScheme = environment.colorScheme
        self.fonts = fonts
        self.symbols = symbols
        self.log = log
    }

    /// Drops the views and their state, whose actions refer back to the graph. The journal stays.
    package func shutDown() {
        (store, pass, changes, tree, matchedGroups, willRun) = (SlotStore(), Pass(), ChangeQueue(), nil, [:], {})
    }

    package func report(_ diagnostic: Diagnostic) {
        var timed = diagnostic
        timed.time = now.seconds
        if !isSpeculating { log.report(timed) }
    }

    package func record(_ event: Journal.Event) {
        if !isSpeculating { journal.entries.append(Journal.Entry(time: now, event: event)) }
    }

    /// Whether the view with this identity is in the tree, or still leaving it.
    package func contains(_ slot: SlotID) -> Bool { store.contains(slot) }

    /// The size that the root view took.
    package var contentSize: Size { tree?.frame.size ?? .zero }

    func update(_ transaction: Transaction) throws {
        willRun()
        isUpdating = true
        defer { isUpdating = false }
        store.update += 1
        updatedAt = now
        for _ in 0..<Self.mostPasses {
            try runPass(transaction)
            if !pass.needsAnother { break }
        }
        for work in pass.afterLayout { try work() }
        for action in store.sweep() { enqueue(action) }
    }

    private func runPass(_ transaction: Transaction) throws {
        store.pass += 1
        pass = Pass()
        var environment = environment
        environment.colorScheme = colorScheme
        let node = try Context(graph: self, environment: environment, transaction: transaction).node(for: root)
        let site = Site(window: window)
        try node.place(in: site.safeArea.inner, alignment: .center, at: site)
        try placeMatchedGeometry()
        tree = node
        let wanted = pass.preferredColorScheme ?? self.environment.colorScheme
        if wanted != colorScheme {
            colorScheme = wanted
            pass.needsAnother = true
        }
    }

    func countView(in context: Context) throws {
        pass.viewCount += 1
        guard pass.viewCount <= Self.mostViews else {
            throw Diagnostic.error(.limit, "the scene has more than \(Self.mostViews) views", at: context.location)
        }
        guard context.depth <= Self.deepestNesting else {
            throw Diagnostic.error(
                .limit, "views and modifiers are nested more than \(Self.deepestNesting) deep", at: context.location,
                fix: "Does a view contain itself?")
        }
    }

    /// Runs `look` on the tree as it would be at `time`, and then undoes all that this changed.
    func sampling<Result>(at time: Instant, _ look: () throws -> Result) throws -> Result {
        let saved = (now, store, pass, changes, matchedGroups, firstScrollViews, tree, colorScheme, updatedAt)
        defer {
            (now, store, pass, changes, matchedGroups, firstScrollViews, tree, colorScheme, updatedAt) = saved
            (isSpeculating, isUpdating) = (false, false)
        }
        (now, isSpeculating) = (time, true)
        if pass.needsEveryFrame, updatedAt != time { try update(Transaction()) }
        willRun()
        isUpdating = true
        return try look()
    }
}
