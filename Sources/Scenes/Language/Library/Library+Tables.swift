import SceneDiagnostics

private struct DictionaryValue: ValueConvertible {
    var table = OrderedTable()

    var asValue: Value { .dictionary(table) }

    /// Adds `(key, value)` pairs. `combine` settles a key that is there already; without it that is an error.
    mutating func merge(_ pairs: [Value], combine: Callable?, _ call: Call) throws {
        try call.interpreter.spend(count: pairs.count, bytesEach: 100)
        for pair in pairs {
            guard case .tuple(let tuple) = pair, tuple.elements.count == 2 else {
                throw call.interpreter.mismatch(pair, expected: "(Key, Value)")
            }
            var value = tuple.elements[1]
            let hashed = try call.interpreter.key(for: tuple.elements[0])
            if let old = table[hashed] {
                guard let combine else { throw call.error("the key '\(hashed)' occurs twice") }
                value = try combine.rethrowing(old, value)
            }
            table.set(value, for: tuple.elements[0], hashed: hashed)
        }
    }
}

extension DictionaryValue {
    init(value: Value, in interpreter: Interpreter) throws {
        guard case .dictionary(let table) = value else { throw interpreter.mismatch(value, expected: "Dictionary") }
        self.table = table
    }
}

/// Any sequence converts to a set.
private struct SetValue: ValueConvertible {
    var table = OrderedTable()

    var asValue: Value { .set(table) }

    func members(in other: SetValue, are isMember: Bool) -> SetValue {
        SetValue(table: table.filter { (other.table[table.hashedKeys[$0]] != nil) == isMember })
    }

    func union(_ other: SetValue) -> SetValue {
        var result = self
        for (key, hashed) in zip(other.table.keys, other.table.hashedKeys) {
            result.table.set(.void, for: key, hashed: hashed)
        }
        return result
    }

    func isSubset(of other: SetValue) -> Bool { members(in: other, are: false).table.count == 0 }
}

extension SetValue {
    init(value: Value, in interpreter: Interpreter) throws {
        if case .set(let table) = value {
            self.init(table: table)
        } else {
            try self.init(value: interpreter.makeSet(interpreter.elements(of: value)), in: interpreter)
        }
    }
}

/// Dictionaries and sets.
extension Vocabulary {
    func addDictionaries() {
        func table(_ call: Call) throws -> OrderedTable { try call.receiver(as: DictionaryValue.self).table }
        func merged(into start: DictionaryValue, _ call: Call) throws -> DictionaryValue {
            var result = start
            try result.merge(
                call["pairs"], combine: call.has("combine") ? call["combine", as: Callable.self] : nil, call)
            return result
        }
        let combine = "uniquingKeysWith combine: (Value, Value) -> Value"
        initializer("Dictionary()") { _ in DictionaryValue() }
        initializer("Dictionary(uniqueKeysWithValues pairs: Any)") { try merged(into: DictionaryValue(), $0) }
        initializer("Dictionary(_ pairs: Any, \(combine))") { try merged(into: DictionaryValue(), $0) }
        initializer("Dictionary(grouping elements: Any, by key: (Any) -> Key)") { call in
            var table = OrderedTable()
            var groups: [ValueKey: [Value]] = [:]
            for element in try call["elements", as: [Value].self] {
                let key = try call.closure("key")(element)
                let hashed = try call.interpreter.key(for: key)
                groups[hashed, default: []].append(element)
                table.set(.void, for: key, hashed: hashed)
            }
            for (key, hashed) in zip(table.keys, table.hashedKeys) {
                table.set(.array(groups[hashed] ?? []), for: key, hashed: hashed)
            }
            return Value.dictionary(table)
        }
        property("Dictionary.keys: [Key]") { Value.array(try table($0).keys) }
        property("Dictionary.values: [Value]") { Value.array(try table($0).values) }
        method("Dictionary.index(forKey key: Key) -> Int?") {
            try table($0).hashedKeys.firstIndex(of: $0.interpreter.key(for: $0["key"]))
        }
        property("Dictionary.count: Int") { try table($0).count }
        method("Dictionary.merging(_ pairs: Self, \(combine)) -> Self") { try merged(into: $0.receiver(), $0) }
        mutatingMethod("Dictionary.merge(_ pairs: Self, \(combine))") { (own: inout DictionaryValue, call) in
            own = try merged(into: own, call)
        }
        method("Dictionary.filter(_ test: (Element) -> Bool) -> Self") { call in
            let (entries, test) = try (table(call).entries, call.predicate())
            return Value.dictionary(try table(call).filter { try test(entries[$0]) })
        }
        for name in ["mapValues", "compactMapValues"] {
            method("Dictionary.\(name)(_ transform: (Value) -> Any)") { call in
                let (old, transform) = try (table(call), call.closure("transform"))
                var mapped = OrderedTable()
                for position in old.keys.indices {
                    let value = try transform(old.values[position])
                    if name == "mapValues" || !value.isNil {
                        mapped.set(value, for: old.keys[position], hashed: old.hashedKeys[position])
                    }
                }
                return Value.dictionary(mapped)
            }
        }
        mutatingMethod("Dictionary.updateValue(_ value: Value, forKey key: Key) -> Value?") {
            (own: inout DictionaryValue, call) in
            let hashed = try call.interpreter.key(for: call["key"])
            let old = own.table[hashed]
            own.table.set(call.arguments[0], for: call.arguments[1], hashed: hashed)
            return old
        }
        mutatingMethod("Dictionary.removeValue(forKey key: Key) -> Value?") { (own: inout DictionaryValue, call) in
            own.table.remove(try call.interpreter.key(for: call["key"]))?.value
        }
        mutatingMethod("Dictionary.removeAll(keepingCapacity: Bool = false)") { (own: inout DictionaryValue, _) in
            own = DictionaryValue()
        }
    }

    func addSets() {
        initializer("Set()") { _ in SetValue() }
        initializer("Set(_ sequence: Any)") { try $0["sequence", as: SetValue.self] }
        method("Set.contains(_ element: Element) -> Bool") {
            try $0.receiver(as: SetValue.self).table[$0.interpreter.key(for: $0[0])] != nil
        }
        method("Set.filter(_ test: (Element) -> Bool) -> Self") {
            try $0.interpreter.makeSet($0.elements().filter($0.predicate()))
        }
        mutatingMethod("Set.insert(_ element: Element)") { (own: inout SetValue, call) in
            let hashed = try call.interpreter.key(for: call["element"])
            let isNew = own.table[hashed] == nil
            own.table.set(.void, for: call.arguments[0], hashed: hashed)
            return Value.tuple([.bool(isNew), call.arguments[0]], labels: ["inserted", "memberAfterInsert"])
        }
        mutatingMethod("Set.update(with element: Element) -> Element?") { (own: inout SetValue, call) in
            let hashed = try call.interpreter.key(for: call["element"])
            let old = own.table.remove(hashed)
            own.table.set(.void, for: call.arguments[0], hashed: hashed)
            return old?.key
        }
        mutatingMethod("Set.remove(_ element: Element) -> Element?") { (own: inout SetValue, call) in
            own.table.remove(try call.interpreter.key(for: call["element"]))?.key
        }
        mutatingMethod("Set.removeFirst() -> Element") { (own: inout SetValue, call) in
            guard let first = own.table.hashedKeys.first else { throw call.error("cannot remove from an empty set") }
            return own.table.remove(first)?.key
        }
        mutatingMethod("Set.removeAll(keepingCapacity: Bool = false)") { (own: inout SetValue, _) in own = SetValue() }
        func algebra(_ name: String, _ mutator: String, _ combine: @escaping (SetValue, SetValue) -> SetValue) {
            method("Set.\(name)(_ other: Self) -> Self") { try combine($0.receiver(), $0["other"]) }
            mutatingMethod("Set.\(mutator)(_ other: Self)") { (own: inout SetValue, call) in
                own = combine(own, try call["other"])
            }
        }
        algebra("union", "formUnion") { $0.union($1) }
        algebra("intersection", "formIntersection") { $0.members(in: $1, are: true) }
        algebra("subtracting", "subtract") { $0.members(in: $1, are: false) }
        algebra("symmetricDifference", "formSymmetricDifference") {
            $0.members(in: $1, are: false).union($1.members(in: $0, are: false))
        }
        func relation(_ name: String, _ holds: @escaping (SetValue, SetValue) -> Bool) {
            method("Set.\(name) other: Self) -> Bool") { try holds($0.receiver(), $0["other"]) }
        }
        relation("isSubset(of") { $0.isSubset(of: $1) }
        relation("isSuperset(of") { $1.isSubset(of: $0) }
        relation("isStrictSubset(of") { $0.isSubset(of: $1) && !$1.isSubset(of: $0) }
        relation("isStrictSuperset(of") { $1.isSubset(of: $0) && !$0.isSubset(of: $1) }
        relation("isDisjoint(with") { $0.members(in: $1, are: true).table.count == 0 }
        addIndexSet()
    }

    private func addIndexSet() {
        type("IndexSet", conforms: ["BidirectionalCollection", "Hashable"])
        initializer("IndexSet()") { _ in IndexSetValue([]) }
        initializer("IndexSet(integer: Int)") { IndexSetValue([try $0["integer"]]) }
        for label in ["_", "integersIn"] {
            initializer("IndexSet(\(label) integers: Any)") { IndexSetValue(try $0["integers"]) }
        }
        arrayLiteral("IndexSet", element: "Int") { IndexSetValue(try $0["elements"]) }
        mutatingMethod("IndexSet.insert(_ integer: Int)") { (own: inout IndexSetValue, call) in
            _ = own.integers.insert(try call[0])
        }
        mutatingMethod("IndexSet.remove(_ integer: Int)") { (own: inout IndexSetValue, call) in
            own.integers.remove(try call[0])
        }
    }
}

/// An `IndexSet`, as `onDelete` and `onMove` hand one over.
package struct IndexSetValue: HostType, HostSequence, Hashable {
    package static let typeName = "IndexSet"
    fileprivate var integers: Set<Int>

    package init(_ integers: [Int]) { self.integers = Set(integers) }

    package var hostDescription: String { "\(integers.count) indexes" }

    package func makeIterator(in interpreter: Interpreter) -> () throws -> Value? {
        var iterator = integers.sorted().makeIterator()
        return { iterator.next().map(Value.int) }
    }
}
