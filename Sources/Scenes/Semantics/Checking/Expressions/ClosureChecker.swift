import SceneDiagnostics
import SceneSyntax

/// Closures, and functions that are used as values.
struct ClosureChecker {
    let scope: Scope

    /// The closure's type says how many parameters it was given, which may be fewer than were expected.
    func check(_ syntax: ClosureSyntax, expecting expected: ValueType?, builder: ValueType? = nil) -> Checked {
        let wanted = expected?.unwrapped.isFunction == true ? expected?.unwrapped : nil
        return scope.expressions.remembering(syntax, expecting: wanted, builder: builder, at: syntax.location) {
            var inner = scope
            let captures = syntax.captures.map { capture(by: $0, into: &inner) }
            let closure = make(syntax, in: inner, expecting: wanted, builder: builder)
            return captures.isEmpty
                ? closure
                : Checked(.block(captures, closure), closure.type, at: syntax.location).flexible(if: closure.isFlexible)
        }
    }

    private func capture(by capture: ClosureSyntax.Capture, into inner: inout Scope) -> Instruction {
        let value = scope.expressions.check(capture.value)
        let variable = scope.temporary(value.type)
        guard capture.ownership != .strong else {
            inner.bind(capture.name, to: .variable(variable))
            return .declare(variable, value)
        }
        let type = capture.ownership == .weak ? .optional(value.type.unwrapped) : value.type
        inner.bind(
            capture.name,
            to: .derived { scope, location in Checked(.weak(scope.read(variable, at: location)), type, at: location) })
        return .declare(variable, Checked(.weakened(value), value.type, at: value.location))
    }

    private func make(_ syntax: ClosureSyntax, in outer: Scope, expecting expected: ValueType?, builder: ValueType?)
        -> Checked
    {
        let offered = expected.map { Array($0.parts.dropLast()) }
        let given = offered.map { Self.spread($0, over: syntax.parameters.count) } ?? []
        let parameters = syntax.parameters.enumerated().map { index, parameter in
            let passed = index < given.count ? given[index] : .unknown
            let written = parameter.type.map(scope.types.resolve)?.filled(from: passed) ?? passed
            return passed.isReference && !written.isReference ? .reference(written) : written
        }
        let hint = expected?.parts.last.flatMap { $0.isUnknown ? nil : $0 }
        var inference =
            syntax.result.map { ResultInference(required: scope.types.resolve($0)) }
            ?? (hint?.isVoid == true ? ResultInference(required: .void) : ResultInference(hint: hint))
        func code() -> Code {
            let result = inference
            let code = Code(in: outer, at: syntax.location) { scope in
                for (parameter, type) in zip(syntax.parameters, parameters) {
                    Self.declare(parameter, type, in: &scope)
                }
                return scope.statements.body(syntax.body, result: result, builder: builder, at: syntax.location)
            }
            _ = code.body
            return code
        }
        var checked = code()
        let (result, needsSecondPass) = inference.settle(in: scope)
        let isFlexible = inference.isFlexible || expected == nil
        if needsSecondPass {
            inference = ResultInference(required: result)
            checked = code()
        }
        return enclose(checked, type: .function(parameters, result)).flexible(if: isFlexible)
    }

    /// `{ key, value in }` takes the parts of one tuple.
    private static func spread(_ types: [ValueType], over count: Int) -> [ValueType] {
        guard types.count == 1, count > 1 else { return types }
        return if case .tuple(let elements, _) = types[0] { elements } else { [] }
    }

    private static func declare(_ parameter: ClosureSyntax.Parameter, _ type: ValueType, in scope: inout Scope) {
        let variable = scope.parameter(parameter.name, of: type)
        guard parameter.isProjected, let plain = parameter.name.withoutWrapperPrefix else { return }
        scope.bind(
            plain,
            to: .derived { scope, location in
                scope.memberUses.member(.wrappedValue, of: scope.read(variable, at: location), at: location)
            })
    }

    /// A closure's problems are those of the function that it is written in.
    func enclose(_ code: Code, type: ValueType) -> Checked {
        for problem in code.takeProblems() { scope.note(.problem(problem)) }
        scope.note(.encloses(code))
        return Checked(.closure(code), type, at: code.location)
    }

    /// An autoclosure.
    func wrapping(_ value: Trial<Checked>) -> Checked {
        let body = Code.Body(instructions: [.exit(value.value)], notes: value.notes)
        return enclose(Code(body, at: value.value.location), type: .function([], value.value.type))
    }

    /// A closure whose body `make` checks from its parameters.
    private func forwarding(
        _ parameters: [ValueType], result hint: ValueType, at location: SourceLocation,
        _ make: @escaping (Scope, [Argument]) -> Checked
    ) -> Checked {
        var result = ValueType.unknown
        let code = Code(in: scope, at: location) { scope in
            let arguments = parameters.map {
                Argument(scope.parameter(of: $0.referent, isMutable: $0.isReference, at: location))
            }
            var value = make(scope, arguments)
            if !hint.isVoid, scope.conversions.cost(of: value, as: hint) != nil {
                value = scope.conversions.convert(value, to: hint)
            }
            result = value.type
            return scope.returning(value)
        }
        _ = code.body
        return enclose(code, type: .function(parameters, result)).flexible()
    }

    func reference(toOperator name: Name, expecting expected: ValueType?, at location: SourceLocation) -> Checked {
        var types =
            expected?.unwrapped.isFunction == true ? expected?.unwrapped.parts ?? [] : [.unknown, .unknown, .unknown]
        let hint = types.removeLast()
        if types.count == 1, case .tuple(let elements, _) = types[0], elements.count == 2 { types = elements }
        // As in `reduce(.zero, +)`, where only the operator can give the first operand a type.
        if types.count == 2, types[0].isUnknown, types[1].nominal?.isInProgram == true { types[0] = types[1] }
        return forwarding(types, result: hint, at: location) { scope, arguments in
            guard arguments.count == 2 else {
                return arguments.first.map {
                    scope.operators.unary(name, $0, isPrefix: true, expecting: hint, at: location)
                } ?? scope.complaints.missingGlobal(name, labels: nil, at: location)
            }
            return scope.operators.infix(name, arguments[0], arguments[1], expecting: hint, at: location)
        }
    }

    /// `Type.method`, which takes an instance and gives its method.
    func unappliedMethod(_ name: Name, of metatype: Checked, at location: SourceLocation) -> Checked? {
        guard let type = metatype.type.instance,
            scope.memberUses.members(name, in: type).contains(where: \.member.isCallable)
        else { return nil }
        return forwarding([type], result: .unknown, at: location) { scope, arguments in
            scope.memberUses.member(name, of: scope.expressions.check(arguments[0]), at: location)
        }
    }

    /// `move(to:)`.
    func reference(to function: Expression, labels: [Name?], expecting expected: ValueType?) -> Checked {
        let location = function.location
        func make(_ found: [Found], _ receiver: Checked?) -> Checked? {
            let matching = found.filter {
                $0.member.isCallable
                    && scope.program.signatures.signature(of: $0.member).parameters.map(\.label).starts(with: labels)
            }
            return matching.isEmpty
                ? nil : reference(to: matching, on: receiver, labels: labels, expecting: expected, at: location)
        }
        var value: Checked?
        if case .identifier(let name) = function.kind {
            value = scope.names.first(name, at: location) {
                if case .members(let found, let receiver) = $0 { make(found, receiver) } else { nil }
            }
        } else if case .member(let base, let name) = function.kind {
            let receiver = scope.expressions.check(base)
            value = make(scope.memberUses.members(name, of: receiver), receiver)
        }
        return value ?? scope.expressions.check(function, expecting: expected)
    }

    func reference(
        to found: [Found], on receiver: Checked?, labels: [Name?]?, expecting expected: ValueType?,
        at location: SourceLocation
    ) -> Checked {
        let signatures = found.map { scope.program.signatures.signature(of: $0.member) }
        var types = signatures[0].parameters.prefix(labels?.count ?? .max).map {
            found.count == 1 ? scope.program.associatedTypes.substitute($0.type, found[0].substitution) : .unknown
        }
        var hint = ValueType.unknown
        if case .function(let parameters, let result)? = expected?.unwrapped {
            let takesWhole = signatures.contains {
                $0.parameters.count(where: { $0.defaultValue == nil }) <= 1 && !$0.parameters.isEmpty
            }
            let spread =
                parameters.count == 1 && parameters[0].nominal == nil && parameters[0].parts.count > 1
                    && !parameters[0].isFunction && !takesWhole ? parameters[0].parts : parameters
            // `() -> T` can stand for `(Void) -> T`, and, as a closure can, for an action that is offered values.
            let isOptionalInput = spread.count == 1 && (spread[0].isVoid || spread[0].isUnknown) || spread.count == 2
            if !isOptionalInput || !signatures.allSatisfy(\.parameters.isEmpty) {
                types = spread.count == types.count ? zip(spread, types).map { $0.filled(from: $1) } : spread
            }
            hint = result
        }
        // The receiver is evaluated now, not at each call.
        let isConstant = receiver?.isExact == true && receiver?.type.instance != nil
        let bound = isConstant ? nil : receiver.map { scope.temporary($0.type) }
        bound?.isExact = receiver?.isExact ?? false
        let closure = forwarding(types, result: hint, at: location) { scope, arguments in
            var site = CallSite(arguments, expecting: hint, at: location)
            site.ignoresLabels = true
            let target = bound.map { scope.read($0, at: location) } ?? receiver
            return scope.calls.call(found, on: target, site)
                ?? scope.complaints.noOverload(of: found[0].member.name, among: found, receiver: target, site)
        }
        guard let bound else { return closure }
        return Checked(.block([.declare(bound, receiver)], closure), closure.type, at: location).flexible()
    }
}
