import Raster
import SceneDiagnostics
import Testing

@testable import SceneEngine

/// A view graph with one switch to flip, and a clock to run.
final class Stage {
    private static let fonts = FontLibrary()

    let log = DiagnosticLog()
    let graph: ViewGraph
    private let cell: () -> StateCell<Bool>?

    init(size: Size = Size(width: 400, height: 200), isOn: Bool = false, _ body: @escaping (Bool) throws -> View) throws
    {
        var found: StateCell<Bool>?
        let root = View.reading { context in
            let state = context.state("isOn", initial: isOn)
            found = state
            return try body(state.value)
        }
        cell = { found }
        graph = ViewGraph(
            root: root, window: Window(size: size), fonts: Self.fonts, symbols: SymbolLibrary(fonts: Self.fonts),
            log: log)
        try graph.start()
    }

    func set(_ isOn: Bool, _ animation: Animation?) throws {
        graph.withAnimation(animation) { cell()?.set(isOn) }
        try graph.flush()
    }

    func run(until seconds: Double) throws {
        let end = Instant(seconds: seconds)
        while graph.now.nextTick <= end {
            graph.advance(to: graph.now.nextTick)
            try graph.tick()
        }
        graph.advance(to: end)
    }

    func leaves() throws -> [ViewRecord] {
        try graph.frame(at: graph.now, describingViews: true).views.filter(\.isLeaf)
    }

    func pixels() throws -> PixelBuffer { try Compositor().render(graph.frame(at: graph.now).picture) }
}

func expectClose(
    _ actual: [Double], _ expected: [Double], within tolerance: Double,
    sourceLocation: Testing.SourceLocation = #_sourceLocation
) {
    let isClose =
        actual.count == expected.count && zip(actual, expected).allSatisfy { $0 == $1 || abs($0 - $1) <= tolerance }
    #expect(isClose, "\(actual) is not within \(tolerance) of \(expected)", sourceLocation: sourceLocation)
}
