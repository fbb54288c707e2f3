import SceneDiagnostics

/// Operator expressions: typing their operands, then finding their meaning.
extension Interpreter {
    /// Applies an infix operator, such as `"+"`, as the program would.
    package func apply(_ spelling: String, _ left: Value, _ right: Value) throws -> Value {
        try entering { try apply(Operator(spelling), left, right, in: fileScope(index.sceneFile), at: currentLocation) }
    }

    func binary(
        _ operation: Operator, _ left: Expression, _ right: Expression, expected: ValueType?, in scope: Scope,
        at location: SourceLocation
    ) throws -> Value {
        if operation.assigned != nil { return try compoundAssignment(operation, left, right, in: scope, at: location) }
        switch operation.builtin {
        case .and: return .bool(try isTrue(left, in: scope) && isTrue(right, in: scope))
        case .or: return .bool(try isTrue(left, in: scope) || isTrue(right, in: scope))
        case .coalesce:
            let value = try evaluate(left, expecting: expected, in: scope)
            guard value.isNil else { return value }
            return try evaluate(
                right, expecting: armType(right, beside: left, expected: expected, in: scope), in: scope)
        case nil:
            return try call(global(operation.name, from: scope), operation, left, right, in: scope, at: location)
        default: break
        }
        var context = operation.keepsOperandType ? expected : operation.makesRange ? expected?.argument(0) : nil
        if context?.nominal?.isProtocol != false, left.implicitRoot == nil { context = nil }
        // The operand that knows its type goes first, and lends it to the other.
        let rightLeads =
            left.isUntyped
            && (!right.isUntyped
                || (left.typing == .integerLiteral && right.typing != .integerLiteral
                    && (context == nil || right.implicitRoot == nil)))
        let (leader, follower) = rightLeads ? (right, left) : (left, right)
        let isLiteralFactor = leader.implicitRoot == nil && context?.nominal?.representation == .other
        let first = try evaluate(leader, expecting: isLiteralFactor ? nil : context, in: scope)
        let second = try operand(follower, beside: first, of: operation, context: context, in: scope)
        return try apply(operation, rightLeads ? second : first, rightLeads ? first : second, in: scope, at: location)
    }

    private func operand(
        _ expression: Expression, beside other: Value, of operation: Operator, context: ValueType?, in scope: Scope
    ) throws -> Value {
        // An operator of the program or the host may take another type on this side, as in `.now() + delay`.
        if let root = expression.implicitRoot, implicitReceiver(root, expected: type(of: other)) == nil {
            if root == .noneCase { return .nil }
            let isInContext = context.flatMap { implicitReceiver(root, expected: $0) } != nil
            return try evaluate(expression, expecting: isInContext ? context : nil, in: scope)
        }
        if case .double = other { return try evaluate(expression, expecting: types.double, in: scope) }
        guard expression.isUntyped || expression.isTernary else {
            return try evaluate(expression, expecting: context, in: scope)
        }

        let type = type(of: other)
        if type.nominal?.representation == .other {

            if expression.typing == .integerLiteral, literalInitializer(.integerLiteral, of: type) == nil {
                let takesInt = operators(operation.name, for: [other], in: scope).contains {
                    $0.parameters.contains { $0.type.nominal === types.int.nominal }
                }
                return try evaluate(expression, expecting: takesInt ? types.int : types.double, in: scope)
            }
        }
        return try evaluate(expression, expecting: operation.builtin == .matches ? nil : type, in: scope)
    }

    /// A custom operator is a call, so that its parameters can be `inout` or `@autoclosure`.
    private func call(
        _ global: Overloads?, _ operation: Operator, _ left: Expression, _ right: Expression, in scope: Scope,
        at location: SourceLocation
    ) throws -> Value {
        let functions = global?.functions.filter { $0.parameters.count == 2 } ?? []
        guard let global, !functions.isEmpty else {
            let place = try place(of: left, in: scope)
            let other = try evaluate(right, in: scope)
            if let result = try overloaded(
                operation.name, [try read(place), other], target: place, in: scope, at: location)
            {
                return result
            }
            throw inapplicable(operation.name, to: [try read(place), other])
        }
        var site = CallSite([ArgumentSyntax(value: left), ArgumentSyntax(value: right)], in: scope, at: location)
        if functions.contains(where: { $0.parameters[0].isInout }) {
            site.arguments[0].source = .place(try place(of: left, in: scope))
        }
        return try call(global, on: Receiver(.void), site)
    }

    private func compoundAssignment(
        _ operation: Operator, _ left: Expression, _ right: Expression, in scope: Scope, at location: SourceLocation
    ) throws -> Value {
        guard let base = operation.assigned else { return .void }
        let place = try place(of: left, in: scope)
        if case .double = try read(place), let builtin = base.builtin {
            let other = try evaluate(right, expecting: types.double, in: scope)
            let current = try read(place)
            try write(
                Arithmetic.apply(builtin, current, other) ?? apply(base, current, other, in: scope, at: location),
                to: place)
            return .void
        }
        let isArray = if case .array = try read(place) { true } else { false }
        let other =
            isArray
            ? try evaluate(right, expecting: expectedType(at: place), in: scope)
            : try operand(right, beside: read(place), of: base, context: nil, in: scope)
        if base.builtin == .add, try append(other, to: place) { return .void }
        let current = try read(place)
        if current.number == nil || other.number == nil,
            try overloaded(operation.name, [current, other], target: place, in: scope, at: location) != nil
        {
            return .void
        }
        try write(apply(base, current, other, in: scope, at: location), to: place)
        return .void
    }

    /// `+=` on a string or array, in place.
    private func append(_ other: Value, to place: Place) throws -> Bool {
        switch try read(place) {
        case .string where other.text != nil, .array: break
        default: return false
        }
        try modify(place) { value in
            if case .string(var text) = value, let suffix = other.text {
                try spend(count: suffix.utf8.count, bytesEach: 1)
                value = .void
                text += suffix
                value = .string(text)
            } else if case .array(var array) = value {
                let suffix = try elements(of: other)
                try spend(count: suffix.count)
                value = .void
                array += suffix
                value = .array(array)
            }
        }
        return true
    }

    func apply(_ operation: Operator, _ left: Value, _ right: Value, in scope: Scope, at location: SourceLocation)
        throws -> Value
    {
        if let builtin = operation.builtin, let result = try Arithmetic.apply(builtin, left, right) { return result }
        let isStructural = operation.builtin == .equal || operation.builtin == .notEqual
        if !isStructural, let result = try overloaded(operation.name, [left, right], in: scope, at: location) {
            return result
        }
        let (left, right) = try unified(left, right)
        if let builtin = operation.builtin,
            let result = try Arithmetic.apply(builtin, left, right) ?? structural(builtin, left, right)
        {
            return result
        }
        throw inapplicable(operation.name, to: [left, right])
    }

    /// Gives an untyped operand the type of the other.
    func unified(_ left: Value, _ right: Value) throws -> (Value, Value) {
        switch (left, right) {
        case (.nil, _), (_, .nil): (left, right)
        case (.untyped, _): (try coerce(left, to: type(of: right)), right)
        case (_, .untyped): (left, try coerce(right, to: type(of: left)))
        default: (left, right)
        }
    }

    private func structural(_ builtin: Operator.Builtin, _ left: Value, _ right: Value) throws -> Value? {
        switch builtin {
        case .equal: return .bool(try areEqual(left, right))
        case .notEqual: return .bool(try !areEqual(left, right))
        case .less: return .bool(try isLess(left, right))
        case .greater: return .bool(try isLess(right, left))
        case .lessOrEqual: return .bool(try !isLess(right, left))
        case .greaterOrEqual: return .bool(try !isLess(left, right))
        case .identical, .notIdentical: return .bool(areIdentical(left, right) == (builtin == .identical))
        case .coalesce: return left.isNil ? right : left
        case .matches:
            guard case .range(let range) = left else { return .bool(try areEqual(left, right)) }
            return .bool(try !right.isNil && contains(range, right))
        case .closedRange, .halfOpenRange:
            guard try !isLess(right, left), left.number?.isNaN != true, right.number?.isNaN != true else {
                throw Diagnostic.invertedRange
            }
            let (lower, upper) = try (coerce(left, to: type(of: right)), coerce(right, to: type(of: left)))
            return .range(RangeValue(lower: lower, upper: upper, isClosed: builtin == .closedRange))
        case .add:
            if let first = left.text, let second = right.text {
                try spend(count: first.utf8.count + second.utf8.count, bytesEach: 1)
                return .string(first + second)
            }
            switch (left, right) {
            case (.array, _), (_, .array):
                let (first, second) = try (elements(of: left), elements(of: right))
                try spend(count: first.count + second.count)
                return .array(first + second)
            default: return nil
            }
        default: return nil
        }
    }

    func contains(_ range: RangeValue, _ value: Value) throws -> Bool {
        if value.number?.isNaN == true { return false }
        if !range.lower.isNil, try isLess(value, range.lower) { return false }
        return try range.upper.isNil || (range.isClosed ? !isLess(range.upper, value) : isLess(value, range.upper))
    }

    private func operators(_ name: Name, for operands: [Value], in scope: Scope) -> [Function] {
        operands.flatMap { overloads(name, in: nominalType(of: $0), isStatic: true)?.functions ?? [] }
            + (global(name, from: scope)?.functions ?? [])
    }

    /// Calls the operator function of the program or the host that fits the operands, if there is one.
    func overloaded(
        _ name: Name, _ operands: [Value], target: Place? = nil, in scope: Scope, at location: SourceLocation
    ) throws -> Value? {
        let functions = operators(name, for: operands, in: scope).filter { $0.parameters.count == operands.count }
        guard !functions.isEmpty else { return nil }
        var site = CallSite(arguments: operands.map { Argument(label: nil, .value($0)) }, location: location)
        let candidates = functions.map { Candidate($0, positional: operands.count) }
        guard let (candidate, fits) = try choose(among: candidates, &site, checksSingle: true), fits else { return nil }
        if let target { site.arguments[0].source = .place(target) }
        let owner = operands.first { operand in
            candidate.function.owner.map { inherits(nominalType(of: operand), from: $0) } ?? false
        }
        var receiver = Receiver(owner.map { .type(type(of: $0)) } ?? .void)
        return try call(candidate, on: &receiver, site)
    }

    func inapplicable(_ name: Name, to operands: [Value]) -> Diagnostic {
        for case .untyped(let untyped) in operands { return cannotInfer(untyped.expression) }
        let types = operands.map { "'\(typeName(of: $0))'" }.joined(separator: " and ")
        return .error(.runtime, "'\(name)' cannot be applied to \(types)")
    }

    func prefix(_ name: Name, _ operand: Expression, expected: ValueType?, in scope: Scope, at location: SourceLocation)
        throws -> Value
    {
        let isRange = name.text.hasPrefix("..")
        return try applyPrefix(
            name, evaluate(operand, expecting: isRange ? expected?.argument(0) : expected, in: scope), in: scope,
            at: location)
    }

    func applyPrefix(_ name: Name, _ value: Value, in scope: Scope, at location: SourceLocation) throws -> Value {
        switch (name.text, value) {
        case ("!", .bool(let flag)): return .bool(!flag)
        case ("-", .double(let number)): return .double(-number)
        case ("-", .int), ("-", .sized): return try Arithmetic.apply(.subtract, .int(0), value) ?? value
        case ("+", .int), ("+", .sized), ("+", .double): return value
        case ("~", .int(let number)): return .int(~number)
        case ("~", .sized(let number)): return number.format.value(truncating: ~number.wide)
        case ("...", _), ("..<", _): return .range(RangeValue(lower: .nil, upper: value, isClosed: name.text == "..."))
        default:
            guard let result = try overloaded(name, [value], in: scope, at: location) else {
                throw inapplicable(name, to: [value])
            }
            return result
        }
    }

    func postfix(_ name: Name, _ operand: Expression, in scope: Scope, at location: SourceLocation) throws -> Value {
        let place = try place(of: operand, in: scope)
        let value = try read(place)
        if name.text == "..." { return .range(RangeValue(lower: value, upper: .nil, isClosed: false)) }
        guard let result = try overloaded(name, [value], target: place, in: scope, at: location) else {
            throw inapplicable(name, to: [value])
        }
        return result
    }
}
