/// The storage of dictionaries and sets. It keeps insertion order, so that no output depends on hashing.
package struct OrderedTable {
    package private(set) var keys: [Value] = []
    package private(set) var values: [Value] = []
    private(set) var hashedKeys: [ValueKey] = []
    private var positions: [ValueKey: Int] = [:]

    var count: Int { keys.count }

    /// The entries as `(key:, value:)` tuples.
    var entries: [Value] {
        let labels = [Name("key"), Name("value")]
        return zip(keys, values).map { .tuple(Tuple(elements: [$0, $1], labels: labels)) }
    }

    subscript(hashed: ValueKey) -> Value? { positions[hashed].map { values[$0] } }

    mutating func set(_ value: Value, for key: Value, hashed: ValueKey) {
        if let position = positions[hashed] { return values[position] = value }
        positions[hashed] = keys.count
        keys.append(key)
        values.append(value)
        hashedKeys.append(hashed)
    }

    /// Changes the value of a key in place. Returns nil if the key is absent.
    mutating func modify<Result>(_ hashed: ValueKey, _ change: (inout Value) throws -> Result) rethrows -> Result? {
        guard let position = positions[hashed] else { return nil }
        return try change(&values[position])
    }

    @discardableResult
    mutating func remove(_ hashed: ValueKey) -> (key: Value, value: Value)? {
        guard let position = positions.removeValue(forKey: hashed) else { return nil }
        hashedKeys.remove(at: position)
        for later in position..<hashedKeys.count { positions[hashedKeys[later]] = later }
        return (keys.remove(at: position), values.remove(at: position))
    }

    func filter(_ isIncluded: (_ position: Int) throws -> Bool) rethrows -> OrderedTable {
        var kept = OrderedTable()
        for position in keys.indices where try isIncluded(position) {
            kept.set(values[position], for: keys[position], hashed: hashedKeys[position])
        }
        return kept
    }
}

/// What identifies a hashable value: two keys are equal when the values are. Made by `Interpreter.key(for:)`.
package enum ValueKey: Hashable, CustomStringConvertible {
    case absent
    case bool(Bool)
    case int(Int)
    case double(Double)
    case string(String)
    case identity(ObjectIdentifier)
    /// The parts of a compound value, under the name of its type or case.
    indirect case compound(String, [ValueKey])
    indirect case unordered(Set<ValueKey>)
    indirect case host(AnyHashable)

    /// Text that is the same on every run.
    package var description: String {
        switch self {
        case .absent: "nil"
        case .bool(let value): String(value)
        case .int(let value): String(value)
        case .double(let value): String(value)
        case .string(let value): value
        case .identity: "object"
        case .compound(let name, let parts):
            parts.isEmpty ? name : "\(name)(\(parts.map(\.description).joined(separator: ", ")))"
        case .unordered(let parts): "[\(parts.map(\.description).sorted().joined(separator: ", "))]"
        case .host(let value): value.description
        }
    }
}
