import SceneDiagnostics
import SceneSyntax

/// Gives an expression its type. An expected type guides the choice, but only `check(_:as:)` insists on it.
struct ExpressionChecker {
    let scope: Scope

    func check(_ expression: Expression, as type: ValueType) -> Checked {
        scope.conversions.convert(check(expression, expecting: type), to: type)
    }

    func check(_ argument: Argument, expecting expected: ValueType? = nil) -> Checked {
        switch argument.source {
        case .checked(let value): value
        case .syntax(let expression): check(expression, expecting: expected)
        }
    }

    func check(_ expression: Expression, expecting expected: ValueType? = nil) -> Checked {
        let expected = expected?.isUnknown == true ? nil : expected
        if case .closure(let closure) = expression.kind { return scope.closures.check(closure, expecting: expected) }
        scope.program.reached.insert(expression.location)
        return remembering(expression, expecting: expected, at: expression.location) {
            infer(expression, expecting: expected)
        }
    }

    /// Checks a piece of syntax once for each expectation, however many overloads ask.
    func remembering(
        _ syntax: AnyObject, expecting expected: ValueType?, builder: ValueType? = nil, at location: SourceLocation,
        _ check: () -> Checked
    ) -> Checked {
        guard let function = scope.function else { return check() }
        let key = FunctionContext.MemoKey(
            syntax: ObjectIdentifier(syntax), chain: scope.chain.map(ObjectIdentifier.init), expected: expected,
            builder: builder)
        if let memo = function.memos[key] { return scope.commit(memo.trial) }
        function.budget.expressions -= 1
        guard function.budget.expressions > 0 else {
            let limit = Diagnostic.error(
                .limit, "this code is too complex to be checked", fix: "Split it up, or write the types of its parts.")
            return scope.complaints.fault(limit, isCertain: false, at: location)
        }
        let trial = scope.trial(check)
        function.memos[key] = FunctionContext.Memo(trial: trial, syntax: syntax, chain: scope.chain)
        return scope.commit(trial)
    }

    /// An argument as near to `target` as it can be made, but not yet converted.
    func fit(_ argument: Argument, to target: ValueType) -> Checked {
        guard !argument.takesTypeFromContext else { return check(argument, expecting: target) }
        let natural = scope.trial { check(argument) }
        // As in `items.map { .init($0) }`, whose elements only the target can name.
        let hasGaps = natural.value.type.hasUnknown && !natural.value.type.isUnknown && !target.hasUnknown
        let isSettled =
            !natural.value.isFlexible && natural.badness == 0 && !hasGaps
            && scope.conversions.cost(of: natural.value, as: target) != nil
        return isSettled ? scope.commit(natural) : check(argument, expecting: target)
    }

    /// Gives several values one type, as the arms of a ternary or the elements of an array need. Nil if they have none.
    func commonType(of arguments: [Argument], expecting expected: ValueType?) -> (type: ValueType?, isFlexible: Bool) {
        let values = scope.trial { arguments.map { expected == nil ? check($0) : fit($0, to: expected ?? .unknown) } }
            .value
        let isFlexible = values.allSatisfy(\.isFlexible)
        let common = scope.conversions.commonType(of: values)
        guard let expected, values.allSatisfy({ scope.conversions.cost(of: $0, as: expected) != nil }) else {
            return (common, isFlexible)
        }
        return (expected.filled(from: common ?? .unknown), isFlexible)
    }

    func convert(_ argument: Argument, to type: ValueType) -> Checked {
        scope.conversions.convert(fit(argument, to: type), to: type)
    }

    private func infer(_ expression: Expression, expecting expected: ValueType?) -> Checked {
        let location = expression.location
        if expected?.unwrapped.isUnknown != false || expected?.unwrapped == .any, let root = expression.implicitRoot {
            return untyped(expression, root: root, expecting: expected)
        }
        switch expression.kind {
        case .integer, .floating, .boolean, .string, .interpolated, .regex, .sourceFact, .nilLiteral, .array,
            .dictionary, .tuple:
            return scope.literals.check(expression, expecting: expected)
        case .identifier(let name): return scope.names.check(name, expecting: expected, at: location)
        case .wildcard: return scope.complaints.fault(.error(.syntax, "'_' can only be assigned to"), at: location)
        case .superReference: return scope.names.superValue(at: location)
        case .type(let type): return scope.names.metatype(type, at: location)
        case .member(let base, let name):
            return scope.memberUses.check(name, of: base, expecting: expected, at: location)
        case .implicitMember(let name):
            return scope.memberUses.implicit(name, expecting: expected ?? .unknown, at: location)
        case .labelled(let function, let labels):
            return scope.closures.reference(to: function, labels: labels, expecting: expected)
        case .call(let call): return scope.calls.check(call, expecting: expected, at: location)
        case .subscripted(let call): return scope.subscripts.check(call, expecting: expected, at: location)
        case .closure(let closure): return scope.closures.check(closure, expecting: expected)
        case .keyPath(let root, let components):
            return KeyPathChecker(scope: scope, components: components, location: location).check(
                root: root, expecting: expected)
        case .prefix(let name, let operand):
            return scope.operators.unary(name, Argument(operand), isPrefix: true, expecting: expected, at: location)
        case .postfix(let name, let operand):
            return scope.operators.unary(name, Argument(operand), isPrefix: false, expecting: expected, at: location)
        case .binary(let name, let left, let right):
            return scope.operators.infix(name, Argument(left), Argument(right), expecting: expected, at: location)
        case .assignment(let target, let value): return scope.assignments.check(target, Argument(value), at: location)
        case .ternary(let condition, let first, let second):
            return ternary(condition, [Argument(first), Argument(second)], expecting: expected, at: location)
        case .cast(let operand, let kind, let type):
            return cast(operand, kind, to: scope.types.resolve(type), at: location)
        case .forceUnwrap(let operand):
            return unwrap(check(operand, expecting: expected.map { .optional($0) }), isForced: true, at: location)
        case .bindOptional(let operand):
            return unwrap(
                check(operand, expecting: operand.implicitRoot == nil ? nil : expected), isForced: false, at: location)
        case .optionalChain(let inner):
            if startsAtOptionalType(inner) { return check(inner, expecting: expected) }
            return asOptional(check(inner, expecting: expected?.wrapped ?? expected)) { .optionalChain($0) }
        case .optionalTry(let inner):
            return asOptional(check(inner, expecting: expected?.wrapped ?? expected)) { .attempt($0, isForced: false) }
        case .forcedTry(let inner):
            let value = check(inner, expecting: expected)
            return Checked(.attempt(value, isForced: true), value.type, at: location)
        case .awaited(let inner):
            let value = check(inner, expecting: expected)
            return value.needsDispatch ? Checked(.awaited(value), value.type, at: location) : value
        case .inoutArgument(let place): return scope.assignments.reference(to: check(place))
        case .statement(let statement): return BranchChecker(scope: scope).value(of: statement, expecting: expected)
        case .unsupported(let what):
            return scope.complaints.fault(
                .error(.unsupportedAPI, "\(what) cannot be used in a scene"), isCertain: false, at: location)
        }
    }

    /// In `Int?.none` the question mark is part of a type, and starts no chain.
    private func startsAtOptionalType(_ expression: Expression) -> Bool {
        switch expression.kind {
        case .member(let base, _), .forceUnwrap(let base): startsAtOptionalType(base)
        case .call(let call), .subscripted(let call): startsAtOptionalType(call.callee)
        case .bindOptional(let base):
            base.typeSyntax.flatMap(scope.types.lookUp) != nil
                && scope.memberUses.spelledType(expression, isCertain: false) != nil
        default: false
        }
    }

    /// `.open`, where nothing says of which type.
    private func untyped(_ expression: Expression, root: Name, expecting expected: ValueType?) -> Checked {
        let location = expression.location
        if expected?.isOptional == true, root == "none", case .implicitMember = expression.kind {
            return Checked(.constant(.absent), .optional(.unknown), at: location).flexible()
        }
        if expected?.isOptional == true, root == "some", case .call(let call) = expression.kind {
            return scope.calls.check(call, expecting: expected, at: location)
        }
        let site = scope.site([], probed: [], mentioning: expression.chainArguments.map(Argument.init), at: location) {
            scope, _, expected in
            guard let expected, !expected.unwrapped.isUnknown, expected.unwrapped != .any else {
                return scope.expressions.withoutContext(expression, root: root)
            }
            return scope.expressions.check(expression, expecting: expected)
        }
        return Checked(.untyped(site), .unknown, at: location).flexible()
    }

    /// In `.Icons.logo` the host may know the first name for a folder of assets, so the rest is asked of that.
    private func withoutContext(_ expression: Expression, root: Name) -> Checked {
        guard root.text.first?.isUppercase == true, case .member(let base, let name) = expression.kind else {
            return scope.complaints.missingContext(of: root, at: expression.location)
        }
        return scope.memberUses.member(name, of: withoutContext(base, root: root), at: expression.location)
    }

    /// A value that is not optional is let through: the host's signatures do not always say that it is.
    func unwrap(_ value: Checked, isForced: Bool, at location: SourceLocation) -> Checked {
        var unwrapped = Checked(
            .unwrap(value, isForced: isForced), value.type.wrapped ?? value.type, at: location,
            mutability: value.mutability)
        unwrapped.isFlexible = value.isFlexible
        unwrapped.isExact = value.isExact && value.type.isOptional
        return unwrapped
    }

    private func asOptional(_ value: Checked, _ operation: (Checked) -> Operation) -> Checked {
        var result = Checked(
            operation(value), value.type.isOptional ? value.type : .optional(value.type), at: value.location)
        result.isFlexible = value.isFlexible
        return result
    }

    private func ternary(
        _ condition: Expression, _ arms: [Argument], expecting expected: ValueType?, at location: SourceLocation
    ) -> Checked {
        let test = check(condition, as: scope.core.bool)
        let (common, isFlexible) = commonType(of: arms, expecting: expected)
        // The host is handed each arm as it is, whatever protocol it asks for.
        let type = common ?? .unknown
        let values = arms.map { convert($0, to: type) }
        var result = Checked(.conditional(test, values[0], values[1]), type, at: location)
        result.isFlexible = isFlexible || common == nil || values.contains { $0.isFlexible && type.hasUnknown }
        result.literalCost = values.map(\.literalCost).max() ?? 0
        return result
    }

    private func cast(_ operand: Expression, _ kind: CastKind, to type: ValueType, at location: SourceLocation)
        -> Checked
    {
        guard kind != .coerce else {
            // Bridging, as in `text as NSString`, is no conversion that we know.
            let value = check(operand, expecting: type)
            var coerced =
                scope.conversions.cost(of: value, as: type) == nil
                ? Checked(.convert(value), type, at: location) : scope.conversions.convert(value, to: type)
            coerced.isFlexible = false
            coerced.literalCost = 0
            return coerced
        }
        if type.role == .keyPath {
            scope.complaints.unsupported(
                "the kinds of key path are not told apart, so this cast succeeds for any", at: location)
        }
        let cast = Checked(
            .cast(check(operand), type, isForced: kind == .forced), kind == .forced ? type : .optional(type),
            at: location)
        guard kind == .check else { return cast }
        return Checked(
            .unary(.not, Checked(.isNil(cast), scope.core.bool, at: location)), scope.core.bool, at: location)
    }
}

extension Expression {
    /// The expression that a member, call or subscript is applied to.
    fileprivate var chainBase: Expression? {
        switch kind {
        case .member(let base, _), .forceUnwrap(let base), .bindOptional(let base), .optionalChain(let base),
            .labelled(let base, _):
            base
        case .call(let call), .subscripted(let call): call.callee
        default: nil
        }
    }

    /// The `red` of `.red.opacity(0.5)`.
    var implicitRoot: Name? {
        var link = self
        while let base = link.chainBase { link = base }
        return if case .implicitMember(let name) = link.kind { name } else { nil }
    }

    /// The arguments of all the calls in a chain.
    fileprivate var chainArguments: [ArgumentSyntax] {
        sequence(first: self, next: \.chainBase).flatMap { link -> [ArgumentSyntax] in
            switch link.kind {
            case .call(let call), .subscripted(let call): call.arguments
            default: []
            }
        }
    }
}
