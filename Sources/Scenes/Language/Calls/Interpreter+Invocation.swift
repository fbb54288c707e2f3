import SceneDiagnostics

/// Evaluates a call's arguments and runs its function.
extension Interpreter {
    typealias Bindings = [String: ValueType]

    func value(of argument: Argument, as type: ValueType?) throws -> Value {
        let type = type?.isOpen == false ? type : argument.fallbackType ?? type
        switch argument.source {
        case .value(let value): return try type.map { try coerce(value, to: $0) } ?? value
        case .place(let place): return try coerce(read(place), to: type ?? .any)
        case .deferred(let expression, let scope): return try evaluate(expression, as: type, in: scope)
        }
    }

    func inoutPlace(of argument: Argument) throws -> Place? {
        switch argument.source {
        case .place(let place): return place
        case .deferred(let expression, let scope):
            guard case .inoutArgument = expression.kind else { return nil }
            return try place(of: expression, in: scope)
        case .value: return nil
        }
    }

    func call(_ candidate: Candidate, on receiver: inout Receiver, _ site: CallSite) throws -> Value {
        let function = candidate.function
        var site = site
        var places: [(slot: Int, place: Place)] = []
        for (index, slot) in candidate.slots.enumerated() where function.parameters[slot].isInout {
            guard let place = try inoutPlace(of: site.arguments[index]) else {
                // A host's optional `inout` stands for a C pointer, which may be nil.
                if function.isHosted, function.parameters[slot].type.isOptional { continue }
                throw Diagnostic.immutable
            }
            site.arguments[index].source = .place(place)
            places.append((slot, place))
        }
        var (arguments, bindings) = try bind(site, to: candidate, on: receiver)
        for (slot, place) in places { arguments[slot] = try take(from: place) }
        func putBack() throws { for (slot, place) in places { try write(arguments[slot], to: place) } }
        do {
            let result = try invoke(function, on: &receiver, &arguments, bindings: bindings, site)
            try putBack()
            return result
        } catch let thrown as ThrownError {
            try putBack()
            throw thrown
        }
    }

    /// One value for each parameter, and the types that the generic parameters turned out to be.
    func bind(_ site: CallSite, to candidate: Candidate, on receiver: Receiver) throws -> ([Value], Bindings) {
        let function = candidate.function
        let parameters = function.parameters
        var bindings: Bindings = [:]
        var passed = [Value](repeating: .void, count: site.arguments.count)
        if function.hasGenericParameters {
            bindings = try bindGeneric(site, to: candidate, on: receiver, passed: &passed)
        } else {
            for (index, slot) in candidate.slots.enumerated() {
                passed[index] = try value(of: site.arguments[index], for: parameters[slot], as: parameters[slot].type)
            }
        }
        if !function.generics.isEmpty, let expected = site.expected {
            function.result?.bindParameters(to: expected, in: &bindings)
        }
        if passed.count == parameters.count, !parameters.contains(where: \.isVariadic) { return (passed, bindings) }
        let values = try parameters.enumerated().map { slot, parameter -> Value in
            if parameter.isVariadic { return .array(zip(candidate.slots, passed).filter { $0.0 == slot }.map(\.1)) }
            if let index = candidate.slots.firstIndex(of: slot) { return passed[index] }
            guard let fallback = parameter.defaultValue else { return .void }
            var scope = function.scope
            declare(function.generics, as: bindings, in: &scope)
            return try deeper(at: site.location) {
                try value(of: Argument(label: nil, .deferred(fallback, scope)), for: parameter, as: parameter.type)
            }
        }
        return (values, bindings)
    }

    /// Evaluates typed arguments first, so that they decide the generic parameters for the literals beside them.
    private func bindGeneric(_ site: CallSite, to candidate: Candidate, on receiver: Receiver, passed: inout [Value])
        throws -> Bindings
    {
        let function = candidate.function
        var bindings: Bindings = [:]
        lazy var receiverType = knownType(of: receiver)
        func rank(_ index: Int) -> Int {
            switch site.arguments[index].expression?.typing {
            case nil, .typed: 0
            case .floatingLiteral: 1
            case .integerLiteral, .contextual: 2
            }
        }
        for round in 0...2 {
            if round == 1, let expected = site.expected, expected.nominal?.isProtocol == false {
                function.result?.bindParameters(to: expected, in: &bindings)
            }
            for (index, slot) in candidate.slots.enumerated() where rank(index) == round {
                let parameter = function.parameters[slot]
                let type = parameter.type.substituting { name in
                    let isOwn = function.generics.contains { $0.name.text == name }
                    return (isOwn ? nil : receiverType.flatMap { binding(of: name, on: $0) }) ?? bindings[name]
                }
                passed[index] = try value(of: site.arguments[index], for: parameter, as: type)
                guard type.hasParameters, !parameter.isAutoclosure else { continue }
                type.bindParameters(to: self.type(of: passed[index]), in: &bindings)
            }
        }
        return bindings
    }

    private func knownType(of receiver: Receiver) -> ValueType? {
        if receiver.value.isVoid { return nil }
        let dynamic = selfType(of: receiver.value)
        var declared = receiver.place?.type
        if declared == nil, let (expression, scope) = receiver.origin, dynamic.nominal?.generics.isEmpty == false {
            declared = staticType(of: expression, in: scope)
        }
        guard let declared, declared.nominal === dynamic.nominal,
            declared.argument(0)?.isOpen == false || dynamic.argument(0)?.isOpen != false
        else {
            if case .any? = declared?.argument(0), receiver.place != nil, declared?.nominal === dynamic.nominal {
                return declared
            }
            return dynamic
        }
        return declared.unwrapped
    }

    private func value(of argument: Argument, for parameter: Parameter, as type: ValueType) throws -> Value {
        if parameter.isAutoclosure {
            guard case .function(_, let result) = type else { return try value(of: argument, as: type) }
            return Callable { [self] _ in try value(of: argument, as: result) }.asValue
        }
        if let builder = parameter.builder, case .deferred(let expression, let scope) = argument.source,
            case .closure(let syntax) = expression.kind
        {
            return try makeClosure(syntax, expected: type, builder: builder, in: scope)
        }
        return try value(of: argument, as: type)
    }

    func invoke(
        _ function: Function, on receiver: inout Receiver, _ arguments: inout [Value], bindings: Bindings = [:],
        _ site: CallSite
    ) throws -> Value {
        let location = site.location
        if function.isMutating, let place = receiver.place, !receiver.value.hasReferenceSemantics {
            receiver.value = .void
            return try modify(place) { try run(function, on: &$0, &arguments, bindings, site) }
        }
        guard function.name == .initializer, case .type(var metatype) = receiver.value else {
            return try run(function, on: &receiver.value, &arguments, bindings, site)
        }
        if let type = metatype.nominal, type.source != nil, !type.generics.isEmpty {
            metatype = .named(
                type, type.generics.enumerated().map { metatype.argument($0) ?? bindings[$1.name.text] ?? .any })
        }
        switch function.body {
        case .declared(let declaration):
            let blank = try receiver.underConstruction ?? allocate(metatype, at: location)
            return try initialize(blank, as: metatype, by: function, declaration, &arguments, bindings, at: location)
        case .memberwise(let fields):
            if case .object? = receiver.underConstruction { return receiver.underConstruction ?? .void }
            return try memberwise(metatype, fields, arguments, at: location)
        default: return try run(function, on: &receiver.value, &arguments, bindings, site)
        }
    }

    private func run(
        _ function: Function, on receiver: inout Value, _ arguments: inout [Value], _ bindings: Bindings,
        _ site: CallSite
    ) throws -> Value {
        let location = site.location
        switch function.body {
        case .host(let accessors):
            let call = Call(
                self, receiver: function.isMutating ? .void : receiver, parameters: function.parameters,
                arguments: arguments, at: location)
            (call.expectedType, call.written) = (site.expected, site.arguments)
            if location.isInProgram { currentLocation = location }
            defer { arguments = call.arguments }
            do {
                return try limited(accessors.mutate?(&receiver, call) ?? accessors.get?(call) ?? .void)
            } catch let problem as Diagnostic where problem.id == .unsupportedAPI {
                guard let name = call.arguments.lazy.compactMap(\.standsInFor).first,
                    let substitute = try hooks.unknownName?(
                        UnknownName(kind: .standInArgument, name: name, receiver: receiver, location: location))
                else { throw problem }
                return substitute
            }
        case .declared(let declaration):
            guard let body = try declaration.accessors.get?.body.get() else { return .void }
            var (scope, inouts) = scope(of: function, arguments: arguments, bindings: bindings)
            for (index, _) in inouts { arguments[index] = .void }
            defer { for (index, variable) in inouts { arguments[index] = variable.value } }
            let result = function.result.map { type in bindings.isEmpty ? type : type.substituting { bindings[$0] } }
            guard function.owner != nil else {
                return try run(
                    body, result: result ?? .tuple([], labels: []), builder: function.builder, in: scope, at: location)
            }
            let variable = Variable(.selfValue, concrete(receiver, for: function), isConstant: !function.isMutating)
            scope.frame.selfVariable = variable
            if function.isMutating { receiver = .void }
            defer { if function.isMutating { receiver = variable.value } }
            return try run(
                body, result: result ?? .tuple([], labels: []), builder: function.builder, in: scope, at: location)
        case .enumCase(let definition): return .enumCase(EnumValue(definition: definition, payload: arguments))
        case .fromRawValue:
            let cases = function.owner.map { contents(of: $0).cases } ?? []
            let match = try cases.first { try areEqual(rawValue(of: $0) ?? .void, arguments.first ?? .nil) }
            return match.map { .enumCase(EnumValue(definition: $0, payload: [])) } ?? .nil
        case .memberwise(let fields): return try memberwise(selfType(of: receiver), fields, arguments, at: location)
        }
    }

    private func concrete(_ receiver: Value, for function: Function) -> Value { concrete(receiver, in: function.scope) }

    /// In `extension P where Self == T`, a static member that was found through `P` runs on `T`.
    func concrete(_ receiver: Value, in scope: Scope) -> Value {
        guard case .type(let type) = receiver, type.nominal?.isProtocol == true,
            let same = scope.frame.requirements.first(where: { $0.subject.name == .selfType })
        else { return receiver }
        return .type(resolve(same.constraint, in: scope))
    }

    private func initialize(
        _ blank: Value, as type: ValueType, by function: Function, _ declaration: FunctionDeclaration,
        _ arguments: inout [Value],
        _ bindings: Bindings, at location: SourceLocation
    ) throws -> Value {
        var (scope, inouts) = scope(of: function, arguments: arguments, bindings: bindings)
        defer { for (index, variable) in inouts { arguments[index] = variable.value } }
        let variable = Variable(.selfValue, blank, type: type)
        (scope.frame.selfVariable, scope.frame.isInitializer) = (variable, true)
        do {
            guard let body = try declaration.accessors.get?.body.get() else { return blank }
            if case .returned(.nil) = try deeper(at: location, { try execute(body, in: scope) }) { return .nil }
        } catch is FailedInitializer {
            return .nil
        }
        return variable.value
    }

    private func declare(_ generics: [GenericParameter], as bindings: Bindings, in scope: inout Scope) {
        for generic in generics {
            scope.add(generic.name, .type(bindings[generic.name.text] ?? .parameter(generic.name.text, bound: nil)))
        }
    }

    /// The scope of a function's body, and the variables of its `inout` parameters.
    func scope(of function: Function, arguments: [Value], bindings: Bindings) -> (
        scope: Scope, inouts: [(Int, Variable)]
    ) {
        var scope = function.scope
        var inouts: [(Int, Variable)] = []
        declare(function.generics, as: bindings, in: &scope)
        for (index, parameter) in function.parameters.enumerated() {
            let type = parameter.isVariadic ? types.array(of: parameter.type) : parameter.type
            let variable = scope.add(parameter.name, arguments[index], type: type, isConstant: !parameter.isInout)
            if parameter.isInout { inouts.append((index, variable)) }
        }
        return (scope, inouts)
    }

    /// Runs the body of a function, accessor or closure.
    func run(_ body: Block, result: ValueType?, builder: NominalType?, in scope: Scope, at location: SourceLocation)
        throws -> Value
    {
        try deeper(at: location) {
            var scope = scope
            scope.frame.resultType = result
            if let builder, !body.hasReturn { return try build(body, with: builder, result: result, in: scope) }
            let value = try resultOfBody(body, in: scope)
            if case .tuple(let parts, _)? = result, parts.isEmpty { return .void }
            return try result.map { try coerce(value, to: $0) } ?? value
        }
    }
}
