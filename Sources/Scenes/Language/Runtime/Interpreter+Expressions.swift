import SceneDiagnostics

extension Interpreter {
    /// Evaluates an expression that must have this type.
    func evaluate(_ expression: Expression, as type: ValueType?, in scope: Scope) throws -> Value {
        let value = try evaluate(expression, expecting: type, in: scope)
        guard let type else { return value }
        return try coerce(value, to: type)
    }

    /// Evaluates an expression. The expected type is advice: it types literals and implicit members where it can.
    func evaluate(_ expression: Expression, expecting expected: ValueType? = nil, in scope: Scope) throws -> Value {
        do {
            switch expression.kind {
            case .integer(let magnitude, let isNegative):
                return try integerLiteral(magnitude, isNegative: isNegative, expected: expected)
            case .floating(let number):
                return try converted(literal: .double(number), label: .floatLiteral, to: expected)
            case .boolean(let flag): return .bool(flag)
            case .string(let text): return try stringLiteral(text, expected: expected)
            case .nilLiteral: return .nil
            case .identifier(let name): return try value(named: name, in: scope, at: expression.location)
            case _ where expression.implicitRoot != nil && expected?.nominal == nil:
                return try withoutContext(expression, expected: expected, in: scope)
            case .member(let base, let name):
                return try member(name, of: base, expected: expected, in: scope, at: expression.location)
            case .call(let call): return try self.call(call, expected: expected, in: scope, at: expression.location)
            case .binary(let operation, let left, let right):
                return try binary(operation, left, right, expected: expected, in: scope, at: expression.location)
            default: return try evaluateRarer(expression, expected: expected, in: scope)
            }
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: expression.location)
        }
    }

    /// An implicit member with nothing expected of it is a number such as `.pi`, or waits for a type.
    private func withoutContext(_ expression: Expression, expected: ValueType?, in scope: Scope) throws -> Value {
        if expression.implicitRoot == .noneCase, expected?.isOptional == true { return .nil }
        if ["pi", "infinity", "greatestFiniteMagnitude"].contains(expression.implicitRoot?.text) {
            return try evaluate(expression, expecting: types.double, in: scope)
        }
        if case .ternary = expression.kind { return try evaluateRarer(expression, expected: expected, in: scope) }
        if case .call(let call) = expression.kind, case .implicitMember(.someCase) = call.callee.kind,
            let wrapped = call.arguments.first
        {
            return try evaluate(wrapped.value, in: scope)
        }
        return .untyped(UntypedValue(expression, in: scope))
    }

    private func evaluateRarer(_ expression: Expression, expected: ValueType?, in scope: Scope) throws -> Value {
        let location = expression.location
        switch expression.kind {
        case .interpolated(let segments): return try interpolate(segments, expected: expected, in: scope)
        case .array(let elements): return try arrayLiteral(elements, expected: expected, in: scope)
        case .dictionary(let pairs): return try dictionaryLiteral(pairs, expected: expected, in: scope)
        case .tuple(let elements): return try tupleLiteral(elements, expected: expected, in: scope)
        case .type(let syntax):
            let type = resolve(syntax, in: scope)
            guard case .parameter = type, let name = syntax.name else { return .type(type) }
            return try value(named: name, in: scope, at: location)
        case .implicitMember(let name): return try implicitMember(name, of: expected ?? .any, at: location)
        case .subscripted(let call):
            let isOfLiteral =
                if case .array = call.callee.kind { expected?.nominal?.representation == .double } else { false }
            let base = try evaluate(
                call.callee, expecting: isOfLiteral ? types.array(of: types.double) : nil, in: scope)
            return try read(subscriptPlace(of: Place(temporary: base), call, in: scope, at: location))
        case .closure(let syntax): return try makeClosure(syntax, expected: expected, builder: nil, in: scope)
        case .keyPath(_, let components): return .keyPath(try keyPath(components, in: scope))
        case .prefix(let name, let operand):
            return try prefix(name, operand, expected: expected, in: scope, at: location)
        case .postfix(let name, let operand): return try postfix(name, operand, in: scope, at: location)
        case .assignment(let target, let source):
            try assign(source, to: target, in: scope)
            return .void
        case .ternary(let condition, let first, let second):
            let (chosen, other) = try isTrue(condition, in: scope) ? (first, second) : (second, first)
            return try evaluate(
                chosen, expecting: armType(chosen, beside: other, expected: expected, in: scope), in: scope)
        case .cast(let operand, let kind, let syntax):
            return try cast(operand, kind, to: resolve(syntax, in: scope), in: scope)
        case .forceUnwrap(let operand), .bindOptional(let operand):
            let value = try evaluate(operand, expecting: expected, in: scope)
            guard value.isNil else { return value }
            if case .forceUnwrap = expression.kind { throw Diagnostic.unwrappedNil }
            throw BrokenChain()
        case .optionalChain(let chain):
            do { return try evaluate(chain, expecting: expected, in: scope) } catch is BrokenChain { return .nil }
        case .optionalTry(let operand):
            do { return try evaluate(operand, expecting: expected, in: scope) } catch is ThrownError { return .nil }
        case .forcedTry(let operand): return try entering { try evaluate(operand, expecting: expected, in: scope) }
        case .inoutArgument(let operand): return try evaluate(operand, in: scope)
        case .statement(let statement): return try value(of: statement, expected: expected, in: scope)
        case .superReference: return scope.frame.selfVariable?.value ?? .void
        case .wildcard: throw Diagnostic.error(.syntax, "'_' can only be assigned to or matched")
        case .unsupported(let feature): throw Diagnostic.error(.unsupportedAPI, "\(feature) cannot be used in a scene")
        case .integer, .floating, .boolean, .string, .nilLiteral, .identifier, .member, .call, .binary:
            return try evaluate(expression, expecting: expected, in: scope)
        }
    }

    /// The type that one arm of a ternary takes from its context or, failing that, from the other arm.
    func armType(_ arm: Expression, beside other: Expression, expected: ValueType?, in scope: Scope) -> ValueType? {
        guard arm.isUntyped else { return expected }
        if let nominal = expected?.nominal, !nominal.isProtocol || arm.implicitRoot == nil { return expected }
        guard !other.isUntyped || other.typing == .floatingLiteral else { return expected }
        return staticType(of: other, in: scope).flatMap { $0.isOpen ? nil : $0 } ?? expected
    }

    func isTrue(_ condition: Expression, in scope: Scope) throws -> Bool {
        let value = try evaluate(condition, expecting: types.bool, in: scope)
        guard case .bool(let flag) = value else {
            throw mismatch(value, expected: "Bool").located(at: condition.location)
        }
        return flag
    }

    private func cast(_ operand: Expression, _ kind: CastKind, to type: ValueType, in scope: Scope) throws -> Value {
        if kind == .coerce { return try evaluate(operand, as: type, in: scope) }
        let value = try evaluate(operand, in: scope)
        let matches = isInstance(value, of: type)
        if kind == .check { return .bool(matches) }
        if matches || kind == .conditional { return matches ? value : .nil }
        if type.isOpen { return value }
        throw Diagnostic.error(.runtime, "cannot cast a value of type '\(typeName(of: value))' to '\(type)'")
    }

    private func assign(_ source: Expression, to target: Expression, in scope: Scope) throws {
        switch target.kind {
        case .wildcard: _ = try evaluate(source, in: scope)
        case .tuple: try assign(try evaluate(source, in: scope), to: target, in: scope)
        default:
            let place = try place(of: target, in: scope)
            if place.isSubstitute { return }
            let isSimple = if case .identifier = source.kind { true } else { false }
            let needsType = !isSimple && (source.isUntyped || place.type != nil || source.isTernary)
            let value = try evaluate(source, expecting: needsType ? expectedType(at: place) : nil, in: scope)
            try sampleNesting(of: value)
            try assign(value, to: place)
        }
    }

    private func assign(_ value: Value, to target: Expression, in scope: Scope) throws {
        if case .wildcard = target.kind { return }
        try sampleNesting(of: value)
        guard case .tuple(let targets) = target.kind else { return try assign(value, to: place(of: target, in: scope)) }
        guard case .tuple(let tuple) = value, tuple.elements.count == targets.count else {
            throw mismatch(value, expected: "a tuple of \(targets.count)")
        }
        for (element, part) in zip(tuple.elements, targets) { try assign(element, to: part.value, in: scope) }
    }

    private func keyPath(_ components: [KeyPathComponentSyntax], in scope: Scope) throws -> KeyPathValue {
        KeyPathValue(
            try components.compactMap { component in
                switch component {
                case .member(let name): name == .selfValue ? nil : .member(name.text)
                case .subscripted(let arguments):
                    .subscripted(
                        try arguments.map { try evaluate($0.value, in: scope) },
                        labels: arguments.map { $0.label?.text })
                case .optionalChain: .optionalChain
                case .forceUnwrap: .forceUnwrap
                }
            })
    }
}
