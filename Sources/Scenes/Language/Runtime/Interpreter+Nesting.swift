import SceneDiagnostics

/// Freeing a value recurses as deep as it is nested, so a loop may not nest one without end.
extension Interpreter {
    private static let deepestValue = 10_000
    private static let mostVisits = 100_000

    /// Called with what a loop can carry into its next turn: assigned values and the results of closures.
    ///
    /// Measuring each would be slow, so about one in 4,096 is. The gaps vary, so that no loop can stay between them.
    func sampleNesting(of value: Value) throws {
        usage.untilNestingSample -= 1
        guard usage.untilNestingSample <= 0 else { return }
        usage.untilNestingSample = Int(usage.nestingGaps.next() & 8_191)
        var open = [[value][...]]
        for _ in 0..<Self.mostVisits {
            guard let last = open.indices.last else { return }
            guard let next = open[last].popFirst() else {
                open.removeLast()
                continue
            }
            if let parts = next.parts { open.append(parts[...]) }
            guard open.count > Self.deepestValue else { continue }
            throw Diagnostic.error(
                .limit, "this value is nested more than \(Self.deepestValue) deep",
                fix: "Look for a loop that wraps a value in itself.")
        }
    }
}

extension Value {
    /// What it holds by value. Objects and closures are freed through a `ReleaseQueue`.
    fileprivate var parts: [Value]? {
        switch self {
        case .array(let elements): elements
        case .dictionary(let table): table.values
        case .set(let table): table.keys
        case .tuple(let tuple): tuple.elements
        case .instance(let instance): instance.fields
        case .enumCase(let value): value.payload
        case .void, .nil, .bool, .int, .sized, .double, .string, .character, .range, .object, .function, .type,
            .keyPath, .host, .untyped:
            nil
        }
    }
}
