/// What declarations tell of an expression's type, without running it. The answer may be nil or partial.
extension Interpreter {
    func staticType(of expression: Expression, in scope: Scope) -> ValueType? {
        guard typeInferenceDepth < 48 else { return nil }
        typeInferenceDepth += 1
        defer { typeInferenceDepth -= 1 }
        func inner(_ expression: Expression) -> ValueType? { staticType(of: expression, in: scope) }
        func common(_ expressions: [Expression]) -> ValueType? {
            let decisive = expressions.first { !$0.isUntyped } ?? expressions.first { $0.typing == .floatingLiteral }
            return (decisive ?? expressions.first).flatMap(inner)
        }
        switch expression.kind {
        case .integer: return types.int
        case .floating: return types.double
        case .boolean, .cast(_, .check, _): return types.bool
        case .string, .interpolated: return types.string
        case .array(let elements): return types.array(of: common(elements) ?? .any)
        case .dictionary(let pairs):
            return .named(types.dictionary, [common(pairs.map(\.key)) ?? .any, common(pairs.map(\.value)) ?? .any])
        case .tuple(let parts):
            return .tuple(parts.map { inner($0.value) ?? .any }, labels: parts.map { $0.label?.text })
        case .type(let syntax): return .metatype(resolve(syntax, in: scope))
        case .identifier(let name): return staticType(named: name, in: scope)
        case .member(let base, let name): return inner(base).flatMap { memberType(name, of: $0) }
        case .call(let call): return resultType(of: call, in: scope)
        case .subscripted(let call):
            guard let base = inner(call.callee), let index = call.arguments.first?.value else { return nil }
            if base.nominal === types.dictionary {
                return base.argument(1).map { call.arguments.count == 1 ? .optional($0) : $0 }
            }
            guard base.nominal === types.array else { return resultType(of: .subscriptName, on: base, call) }
            return inner(index)?.nominal?.representation == .range ? base : base.argument(0)
        case .prefix(_, let operand), .forcedTry(let operand), .inoutArgument(let operand): return inner(operand)
        case .binary(let operation, let left, let right):
            if operation.builtin == .coalesce { return right.isUntyped ? inner(left)?.unwrapped : inner(right) }
            if operation.makesRange {
                return .named(
                    operation.builtin == .closedRange ? types.closedRange : types.range,
                    [common([left, right]) ?? .any])
            }
            return operation.keepsOperandType ? common([left, right]) : nil
        case .ternary(_, let first, let second): return common([first, second])
        case .cast(_, let kind, let syntax):
            return kind == .conditional ? .optional(resolve(syntax, in: scope)) : resolve(syntax, in: scope)
        case .forceUnwrap(let operand), .bindOptional(let operand): return inner(operand)?.unwrapped
        case .optionalChain(let operand), .optionalTry(let operand): return .optional(inner(operand)?.unwrapped ?? .any)
        default: return nil
        }
    }

    private func staticType(named name: Name, in scope: Scope) -> ValueType? {
        if let variable = scope.variable(named: name) ?? (name == .selfValue ? scope.frame.selfVariable : nil) {
            if let type = variable.type, !type.isOpen || type.isOptional { return type }
            return variable.value.isVoid ? nil : type(of: variable.value)
        }
        if let receiver = scope.frame.selfVariable {
            if let type = memberType(name, of: receiver.type ?? type(of: receiver.value)) { return type }
        }
        if let owner = scope.frame.owner, let property = overloads(name, in: owner, isStatic: true)?.properties.first {
            return property.type
        }
        if let property = global(name, from: scope)?.properties.first { return property.type }
        return type(named: name, in: scope).map { .metatype($0) }
    }

    func memberType(_ name: Name, of base: ValueType) -> ValueType? {
        if case .tuple(let parts, let labels) = base.unwrapped {
            let index = labels.firstIndex(of: name.text) ?? Int(name.text)
            return index.flatMap { parts.indices.contains($0) ? parts[$0] : nil }
        }
        guard let found = members(name, of: base) else { return nil }
        if let nested = found.type { return .metatype(nested) }
        guard let type = found.properties.first?.type else { return name == .wrappedValue ? base.argument(0) : nil }
        return specialized(type, on: base)
    }

    private func members(_ name: Name, of base: ValueType) -> Overloads? {
        if case .metatype(let type) = base { return type.nominal.flatMap { overloads(name, in: $0, isStatic: true) } }
        return base.nominal.flatMap { overloads(name, in: $0, isStatic: false) }
    }

    func specialized(_ type: ValueType, on base: ValueType) -> ValueType {
        guard type.hasParameters else { return type }
        if case .metatype(let instance) = base { return type.substituting { binding(of: $0, on: instance) } }
        return type.substituting { binding(of: $0, on: base) }
    }

    private func resultType(of call: CallSyntax, in scope: Scope) -> ValueType? {
        if let literal = typeSpelled(by: call.callee, in: scope) { return literal }
        if case .member(let base, let name) = call.callee.kind {
            guard let baseType = staticType(of: base, in: scope) else { return nil }
            if let result = resultType(of: name, on: baseType, call) { return result }
            guard case .metatype(let made)? = memberType(name, of: baseType) else { return nil }
            return made
        }
        switch staticType(of: call.callee, in: scope)?.unwrapped {
        case .function(_, let result)?: return result
        case .metatype(let made)?:
            let functions = made.nominal.flatMap { overloads(.initializer, in: $0, isStatic: true)?.functions } ?? []
            let isFailable = matching(functions, call).first?.result?.isOptional == true
            return isFailable ? .optional(made) : made
        default: break
        }
        guard case .identifier(let name) = call.callee.kind else { return nil }
        if case .functions(let local)? = scope.variable(named: name)?.behavior {
            return matching(local.functions, call).first?.result
        }
        let method = scope.frame.selfVariable.flatMap { resultType(of: name, on: type(of: $0.value), call) }
        return method ?? matching(global(name, from: scope)?.functions ?? [], call).first?.result
    }

    private func resultType(of name: Name, on base: ValueType, _ call: CallSyntax) -> ValueType? {
        matching(members(name, of: base)?.functions ?? [], call).first?.result.map { specialized($0, on: base) }
    }

    func matching(_ functions: [Function], _ call: CallSyntax) -> [Function] {
        let labels = call.arguments.map { ArgumentLabel(name: $0.label, isTrailing: $0.isTrailing) }
        return functions.filter { Candidate($0, labels: labels) != nil }
    }

    /// The type that `[Double]`, `[String: Int]` or `(Int, Int)` names in an expression.
    func typeSpelled(by expression: Expression, in scope: Scope, isNested: Bool = false) -> ValueType? {
        func inner(_ expression: Expression) -> ValueType? { typeSpelled(by: expression, in: scope, isNested: true) }
        switch expression.kind {
        case .array(let elements) where elements.count == 1: return inner(elements[0]).map(types.array(of:))
        case .dictionary(let pairs) where pairs.count == 1:
            guard let key = inner(pairs[0].key), let value = inner(pairs[0].value) else { return nil }
            return .named(types.dictionary, [key, value])
        case _ where !isNested: return nil
        case .optionalChain(let chain): return inner(chain)
        case .bindOptional(let wrapped): return inner(wrapped).map { .optional($0) }
        case .tuple(let parts):
            return .tuple(parts.map { inner($0.value) ?? .any }, labels: parts.map { $0.label?.text })
        case .identifier(let name) where name.text.first?.isUppercase == true:
            return resolve(.named(name), in: scope)
        default:
            guard case .metatype(let type)? = staticType(of: expression, in: scope) else { return nil }
            return type
        }
    }
}
