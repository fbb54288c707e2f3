import SceneDiagnostics

/// Collects what a `hash(into:)` combines.
struct KeyHasher: HostType {
    static let typeName = "Hasher"
    var parts: [ValueKey] = []
}

/// Equality, order and hashing: the program's own where it declares them, else what Swift synthesizes.
extension Interpreter {
    /// `==`. Values that cannot be compared, such as closures, are equal only if they are identical.
    package func areEqual(_ left: Value, _ right: Value) throws -> Bool {
        let (left, right) = try unified(left, right)
        if case .bool(let result)? = try Arithmetic.apply(.equal, left, right) { return result }
        func all(_ a: [Value], _ b: [Value]) throws -> Bool {
            try a.count == b.count && deeper(at: currentLocation) { try zip(a, b).allSatisfy(areEqual) }
        }
        switch (left, right) {
        case (.nil, _), (_, .nil): return left.isNil && right.isNil
        case (.string, _), (.character, _): return left.text == right.text
        case (.bool(let a), .bool(let b)): return a == b
        case (.array(let a), .array(let b)): return try all(a, b)
        case (.tuple(let a), .tuple(let b)): return try all(a.elements, b.elements)
        case (.range(let a), .range(let b)):
            return try a.isClosed == b.isClosed && all([a.lower, a.upper], [b.lower, b.upper])
        case (.set(let a), .set(let b)), (.dictionary(let a), .dictionary(let b)):
            return try a.count == b.count && all(a.values, a.hashedKeys.compactMap { b[$0] })
        case (.type, .type), (.keyPath, .keyPath): return try key(for: left) == key(for: right)
        case (.host(let a), .host(let b)): if let result = a.isEqual(to: b) { return result }
        default: break
        }
        if case .bool(let result)? = try customComparison(.equals, left, right) { return result }
        switch (left, right) {
        case (.instance(let a), .instance(let b)):
            let count = fields(of: a.type).count
            return try a.type === b.type && all(Array(a.fields.prefix(count)), Array(b.fields.prefix(count)))
        case (.enumCase(let a), .enumCase(let b)): return try a.definition === b.definition && all(a.payload, b.payload)
        default: return areIdentical(left, right)
        }
    }

    private func customComparison(_ name: Name, _ left: Value, _ right: Value) throws -> Value? {
        let scope = fileScope(index.sceneFile)
        guard overloads(name, in: nominalType(of: left), isStatic: true) != nil || global(name, from: scope) != nil
        else { return nil }
        return try overloaded(name, [left, right], in: scope, at: currentLocation)
    }

    /// `<`.
    package func isLess(_ left: Value, _ right: Value) throws -> Bool {
        if case .bool(let result)? = try Arithmetic.apply(.less, left, right) { return result }
        if let a = left.text, let b = right.text { return a < b }
        if case .bool(let result)? = try customComparison(.lessThan, left, right) { return result }
        func precedes(_ a: [Value], _ b: [Value]) throws -> Bool {
            try deeper(at: currentLocation) { try a.lexicographicallyPrecedes(b, by: isLess) }
        }
        switch (left, right) {
        case (.tuple(let a), .tuple(let b)): return try precedes(a.elements, b.elements)
        case (.enumCase(let a), .enumCase(let b)):
            return try a.definition === b.definition
                ? precedes(a.payload, b.payload) : a.definition.index < b.definition.index
        case (.host(let a), .host(let b)):
            if let a = a as? any Comparable, let result = a.precedes(b) { return result }
        default: break
        }
        throw inapplicable(.lessThan, to: [left, right])
    }

    /// A quick test that runs no interpreted code: true only if the two values are surely the same. Closures are the
    /// same only if they are one closure, and host values if they are `Equatable` and equal or are one object.
    package func areIdentical(_ left: Value, _ right: Value) -> Bool { areIdentical(left, right, depth: 0) }

    private func areIdentical(_ left: Value, _ right: Value, depth: Int) -> Bool {
        func all(_ a: [Value], _ b: [Value]) -> Bool {
            guard a.count == b.count, depth < 16 else { return false }
            let sharesStorage = a.withUnsafeBufferPointer { a in
                b.withUnsafeBufferPointer { a.baseAddress == $0.baseAddress }
            }
            return sharesStorage || zip(a, b).allSatisfy { areIdentical($0, $1, depth: depth + 1) }
        }
        switch (left, right) {
        case (.void, .void), (.nil, .nil): return true
        case (.bool(let a), .bool(let b)): return a == b
        case (.int(let a), .int(let b)): return a == b
        case (.sized(let a), .sized(let b)): return a.wide == b.wide
        case (.double(let a), .double(let b)): return a.bitPattern == b.bitPattern
        case (.string, .string), (.character, .character): return left.text == right.text
        case (.array(let a), .array(let b)): return all(a, b)
        case (.tuple(let a), .tuple(let b)): return all(a.elements, b.elements)
        case (.set(let a), .set(let b)), (.dictionary(let a), .dictionary(let b)):
            return all(a.keys, b.keys) && all(a.values, b.values)
        case (.range(let a), .range(let b)):
            return a.isClosed == b.isClosed && all([a.lower, a.upper], [b.lower, b.upper])
        case (.instance(let a), .instance(let b)): return a.type === b.type && all(a.fields, b.fields)
        case (.enumCase(let a), .enumCase(let b)): return a.definition === b.definition && all(a.payload, b.payload)
        case (.object(let a), .object(let b)): return a === b
        case (.function(let a), .function(let b)): return a.target === b.target
        case (.type(let a), .type(let b)): return a.description == b.description
        case (.keyPath(let a), .keyPath(let b)): return a.memberNames != nil && a.memberNames == b.memberNames
        case (.host(let a), .host(let b)):
            return a.isEqual(to: b) ?? (Swift.type(of: a) is AnyClass && a as AnyObject === b as AnyObject)
        default: return false
        }
    }

    /// The identity of a hashable value.
    package func key(for value: Value) throws -> ValueKey {
        func keys(_ values: [Value]) throws -> [ValueKey] {
            values.isEmpty ? [] : try deeper(at: currentLocation) { try values.map(key(for:)) }
        }
        switch value {
        case .void, .nil: return .absent
        case .bool(let flag): return .bool(flag)
        case .int(let number): return .int(number)
        case .sized(let number): return .int(Int(truncatingIfNeeded: number.wide))
        case .double(let number): return Int(exactly: number).map(ValueKey.int) ?? .double(number)
        case .string, .character: return .string(value.text ?? "")
        case .array(let elements): return .compound("", try keys(elements))
        case .tuple(let tuple): return .compound("", try keys(tuple.elements))
        case .range(let range): return .compound(range.isClosed ? "..." : "..<", try keys([range.lower, range.upper]))
        case .set(let table): return .unordered(Set(table.hashedKeys))
        case .dictionary(let table): return .unordered(Set(try keys(table.entries)))
        case .type(let type): return .compound(type.nominal?.qualifiedName ?? type.description, [])
        case .keyPath(let path):
            return .compound(
                "\\",
                try path.components.map { component in
                    switch component {
                    case .member(let name): .string(name)
                    case .subscripted(let values, _): .compound("", try keys(values))
                    case .optionalChain, .forceUnwrap: .absent
                    }
                })
        case .instance(let instance):
            // Not `??`: Swift 6.3 loses an error thrown inside an enum case on its right-hand side.
            if let key = try customKey(for: value) { return key }
            return .compound(
                instance.type.name, try keys(Array(instance.fields.prefix(fields(of: instance.type).count))))
        case .enumCase(let subject):
            if let key = try customKey(for: value) { return key }
            return .compound("\(subject.definition.type.name).\(subject.caseName)", try keys(subject.payload))
        case .object(let object): return try customKey(for: value) ?? .identity(ObjectIdentifier(object))
        case .host(let hosted):
            if let key = try hosted.hashKey.map(ValueKey.host) ?? customKey(for: value) { return key }
        case .function, .untyped: break
        }
        throw mismatch(value, expected: "Hashable")
    }

    private func customKey(for value: Value) throws -> ValueKey? {
        let type = nominalType(of: value)
        guard overloads(.hash, in: type, isStatic: false)?.functions.contains(where: { !$0.isHosted }) == true else {
            return nil
        }
        var receiver = value
        var arguments: [(String?, Value)] = [("into", KeyHasher().asValue)]
        try call("hash", mutating: &receiver, &arguments)
        return .compound(type.name, arguments[0].1.hosted(as: KeyHasher.self)?.parts ?? [])
    }
}

extension Comparable {
    fileprivate func precedes(_ other: any HostValue) -> Bool? { (other as? Self).map { self < $0 } }
}
