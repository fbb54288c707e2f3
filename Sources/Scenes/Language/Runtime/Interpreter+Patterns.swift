import SceneDiagnostics

extension Interpreter {
    /// Tests conditions in order; if all hold, their bindings are added to the scope.
    func hold(_ conditions: [Condition], in scope: inout Scope) throws -> Bool {
        var inner = scope
        for condition in conditions {
            switch condition {
            case .boolean(let expression): guard try isTrue(expression, in: inner) else { return false }
            case .match(let pattern, let type, let expression):
                let value = try evaluate(expression, as: type.map { resolve($0, in: inner) }, in: inner)
                guard try match(pattern, value, in: &inner) else { return false }
            }
        }
        scope = inner
        return true
    }

    func firstCase(of cases: [SwitchCase], matching value: Value, in scope: inout Scope) throws -> Int? {
        for (index, candidate) in cases.enumerated() {
            if candidate.alternatives.isEmpty { return index }
            for (pattern, filter) in candidate.alternatives {
                var inner = scope
                guard try match(pattern, value, in: &inner), try filter.map({ try isTrue($0, in: inner) }) ?? true
                else { continue }
                scope = inner
                return index
            }
        }
        return nil
    }

    func match(_ pattern: Pattern, _ value: Value, in scope: inout Scope) throws -> Bool {
        switch pattern {
        case .wildcard: return true
        case .binding(let name, let isConstant):
            scope.add(name, value, isConstant: isConstant && !value.isVoid)
            return true
        case .some(let wrapped): return try !value.isNil && match(wrapped, value, in: &scope)
        case .cast(let inner, let type):
            return try isInstance(value, of: resolve(type, in: scope)) && match(inner, value, in: &scope)
        case .tuple(let patterns):
            if value.isVoid { return try match(patterns, patterns.map { _ in .void }, in: &scope) }
            guard case .tuple(let tuple) = value else { return false }
            return try match(patterns, tuple.elements, in: &scope)
        case .enumCase(let name, let patterns):
            guard case .enumCase(let subject) = value, subject.definition.name == name else {
                if let (caseName, payload) = value.hosted(as: (any HostEnumCase).self)?.enumCase {
                    return try caseName == name.text && match(patterns, payload, in: &scope)
                }
                return try name == .someCase && !value.isNil && match(patterns, [value], in: &scope)
            }
            return try match(patterns, subject.payload, in: &scope)
        case .expression(let expression): return try matches(expression, value, in: scope)
        }
    }

    private func match(_ patterns: [Pattern], _ values: [Value], in scope: inout Scope) throws -> Bool {
        if patterns.count == 1, values.count > 1 {
            return try match(patterns[0], .tuple(Tuple(elements: values)), in: &scope)
        }
        guard patterns.count == values.count else { return false }
        for (pattern, value) in zip(patterns, values) where try !match(pattern, value, in: &scope) { return false }
        return true
    }

    private func matches(_ expression: Expression, _ value: Value, in scope: Scope) throws -> Bool {
        if case .implicitMember(let name) = expression.kind {
            if value.isNil { return name == .noneCase }
            if let (caseName, _) = value.hosted(as: (any HostEnumCase).self)?.enumCase { return caseName == name.text }
            if case .enumCase(let subject) = value, subject.definition.name == name { return true }
            if name == .noneCase || name == .someCase, implicitReceiver(name, expected: type(of: value)) == nil {
                return name == .someCase
            }
        }
        let pattern = try evaluate(expression, expecting: type(of: value), in: scope)
        if case .function = pattern, case .enumCase(let subject) = value {
            // A case with a payload, named without one.
            if case .member(_, let name) = expression.kind { return subject.definition.name == name }
            return false
        }
        return try Bool(value: apply(Operator.matching, pattern, value, in: scope, at: expression.location), in: self)
    }
}

/// A host value that patterns can take apart, as they do an enum with associated values.
package protocol HostEnumCase: HostValue {
    var enumCase: (name: String, payload: [Value]) { get }
}
