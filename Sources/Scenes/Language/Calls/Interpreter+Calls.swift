import SceneDiagnostics

/// From a call's syntax to the overloads that it may mean.
extension Interpreter {
    func call(_ syntax: CallSyntax, expected: ValueType?, in scope: Scope, at location: SourceLocation) throws -> Value
    {
        var site = CallSite(syntax.arguments, in: scope, at: location)
        (site.expected, site.syntax) = (expected, syntax)
        switch syntax.callee.kind {
        case .identifier(let name): return try call(named: name, site, in: scope)
        case .member(let base, let name): return try call(name, of: base, site, in: scope)
        case .closure(let closure):
            let type = expected.map { ValueType.function([], result: $0) }
            return try call(makeClosure(closure, expected: type, builder: nil, in: scope), type: nil, site)
        case .implicitMember(let name):
            if name == .someCase, expected?.isOptional == true, let wrapped = site.arguments.first {
                return try value(of: wrapped, as: expected?.unwrapped)
            }
            if let receiver = implicitReceiver(name, expected: expected ?? .any) {
                return try callMember(name, on: Receiver(receiver), site)
            }
            return try unknownImplicitMember(
                name, of: expected?.nominal ?? types.structural, labels: site.labels, at: location)
        default:
            let callee =
                try typeSpelled(by: syntax.callee, in: scope).map(Value.type) ?? evaluate(syntax.callee, in: scope)
            return try call(callee, type: staticType(of: syntax.callee, in: scope), site)
        }
    }

    private func call(named name: Name, _ site: CallSite, in scope: Scope) throws -> Value {
        if let variable = scope.variable(named: name) {
            if case .functions(let local) = variable.behavior { return try call(local, on: Receiver(.void), site) }
            let value = try read(place(of: variable, at: site.location))
            // `let sin = sin(x)` in a loop, or a parameter named as a function is, still leaves the function callable.
            if isCallable(value) { return try call(value, type: variable.type, site) }
        }
        var unmatched: (overloads: Overloads, receiver: Value)?
        let result = try search(name, in: scope) { overloads, receiver -> Value? in
            if let result = try callIfMatching(overloads, on: &receiver, site) { return result }
            if unmatched == nil, !overloads.functions.isEmpty { unmatched = (overloads, receiver.value) }
            return nil
        }
        if let result { return result }
        if let (overloads, receiver) = unmatched { return try call(overloads, on: Receiver(receiver), site) }
        if name == .selfValue || scope.variable(named: name) != nil {
            return try call(value(named: name, in: scope, at: site.location), type: nil, site)
        }
        if let type = type(named: name, in: scope) { return try call(.type(type), type: nil, site) }
        return try unknownGlobal(name, labels: site.labels, in: scope, at: site.location)
    }

    private func isCallable(_ value: Value) -> Bool {
        switch value {
        case .function, .type, .keyPath: true
        case .host where value.standsInFor != nil: true
        default: overloads(.callAsFunction, in: nominalType(of: value), isStatic: false) != nil
        }
    }

    /// Calls the function, callable property or type among the overloads, unless none can take the arguments.
    private func callIfMatching(_ overloads: Overloads, on receiver: inout Receiver, _ site: CallSite) throws -> Value?
    {
        let candidates = site.candidates(among: overloads)
        if let property = overloads.properties.first, candidates.isEmpty || property.type?.isFunction == true,
            !property.isComputed || property.type.map(mayBeCallable) != false
        {
            let base = receiver.place ?? Place(temporary: receiver.value)
            let value = try read(place(of: property, on: receiver.value, at: base, location: site.location))
            if isCallable(value) { return try call(value, type: property.type, site) }
        }
        if !candidates.isEmpty { return try call(overloads, candidates: candidates, on: &receiver, site) }
        return try overloads.type.map { try call(.type($0), type: nil, site) }
    }

    private func mayBeCallable(_ type: ValueType) -> Bool {
        type.nominal.map { $0.isProtocol || overloads(.callAsFunction, in: $0, isStatic: false) != nil } ?? true
    }

    private func call(_ name: Name, of base: Expression, _ site: CallSite, in scope: Scope) throws -> Value {
        if isModule(base, in: scope) { return try call(named: name, site, in: vocabularyScope(of: nil)) }
        if case .superReference = base.kind { return try callSuper(name, site, in: scope) }
        if name == .initializer, case .identifier(.selfValue) = base.kind, scope.frame.isInitializer {
            return try delegate(to: nil, site, in: scope)
        }
        var receiver: Receiver
        if base.implicitRoot == nil, index.mutatingNames.contains(name) {
            let place = try place(of: base, in: scope)
            receiver = Receiver(try read(place), place: place)
        } else {
            let expected = base.implicitRoot != nil || keepsElementType(name, site) ? site.expected : nil
            receiver = Receiver(try evaluate(base, expecting: expected, in: scope))
        }
        receiver.origin = (base, scope)
        if name == .map || name == .flatMap,
            receiver.value.isNil || staticType(of: base, in: scope)?.isOptional == true,
            let found = overloads(name, in: types.optional, isStatic: false)
        {
            return try call(found, on: receiver, site)
        }
        return try callMember(name, on: &receiver, site)
    }

    /// Whether the elements of the receiver must be of the type of those of the result, as in `[1, 2].map { $0 / 4 }`.
    private func keepsElementType(_ method: Name, _ site: CallSite) -> Bool {
        guard method == .map, site.expected?.argument(0)?.nominal?.representation == .double,
            case .closure(let closure)? = site.arguments.first?.expression?.kind, closure.parameters.count == 1,
            closure.body.statements.count == 1
        else { return false }
        switch closure.body.statements[0].kind {
        case .expression(let result), .returned(let result?): return result.hasType(of: closure.parameters[0].name)
        default: return false
        }
    }

    func callMember(_ name: Name, on receiver: Receiver, _ site: CallSite) throws -> Value {
        var receiver = receiver
        return try callMember(name, on: &receiver, site)
    }

    /// The receiver is `inout` so that a mutating method can drop its copy and change the original in place.
    private func callMember(_ name: Name, on receiver: inout Receiver, _ site: CallSite) throws -> Value {
        let (type, isStatic) = memberOwner(of: receiver.value)
        let found = overloads(name, in: type, isStatic: isStatic)
        if let found, let result = try callIfMatching(found, on: &receiver, site) { return result }
        if let found, !found.functions.isEmpty { return try call(found, on: receiver, site) }
        if found == nil, name != .initializer, let shared = overloads(name, in: types.optional, isStatic: false),
            !shared.functions.isEmpty
        {
            return try call(shared, on: receiver, site)
        }
        if case .tuple(let tuple) = receiver.value, let index = tuple.index(of: name) {
            return try call(tuple.elements[index], type: nil, site)
        }
        if let widened = widened(receiver.value, for: name) { return try callMember(name, on: Receiver(widened), site) }
        if case .type(.parameter(let missing, nil)) = receiver.value {
            return try unknownGlobal(
                Name(missing), labels: site.labels, in: fileScope(index.sceneFile), at: site.location)
        }
        if name == .initializer, contents(of: type).fault == nil {
            return try call(Overloads(name), on: receiver, site)
        }
        return try unknownMember(name, of: receiver.value, labels: site.labels, at: site.location)
    }

    private func callSuper(_ name: Name, _ site: CallSite, in scope: Scope) throws -> Value {
        // A class of the host, such as NSObject, has nothing to run.
        guard let parent = scope.frame.owner.flatMap(superclass), let receiver = scope.frame.selfVariable?.value else {
            return .void
        }
        if name == .initializer { return try delegate(to: parent, site, in: scope) }
        let found = overloads(name, in: parent, isStatic: memberOwner(of: receiver).isStatic)
        return try call(found ?? Overloads(name), on: Receiver(receiver), site)
    }

    /// Runs `self.init(…)` or `super.init(…)`.
    private func delegate(to parent: NominalType?, _ site: CallSite, in scope: Scope) throws -> Value {
        guard let variable = scope.frame.selfVariable, let own = variable.type, let type = parent ?? own.nominal else {
            return .void
        }
        var receiver = Receiver(.type(own))
        receiver.underConstruction = variable.value
        let made = try call(
            overloads(.initializer, in: type, isStatic: true) ?? Overloads(.initializer), on: receiver, site)
        guard !made.isNil else { throw FailedInitializer() }
        variable.value = made
        return .void
    }

    /// Calls a closure, a type's initializer, or `callAsFunction`.
    func call(_ callee: Value, type: ValueType?, _ site: CallSite) throws -> Value {
        switch callee {
        case .type(var made):
            if made.argument(0) == nil, let expected = site.expected, expected.nominal === made.nominal,
                case .named = expected.unwrapped
            {
                made = expected.unwrapped
            }
            return try callMember(.initializer, on: Receiver(.type(made)), site)
        case .function, .keyPath:
            let callable = try Callable(value: callee, in: self)
            var parameters = callable.closure?.parameterTypes ?? []
            if case .function(let declared, _)? = type?.unwrapped, parameters.isEmpty { parameters = declared }
            var places: [(index: Int, place: Place)] = []
            var values = try site.arguments.enumerated().map { index, argument in
                guard let place = try inoutPlace(of: argument) else {
                    return try value(of: argument, as: index < parameters.count ? parameters[index] : nil)
                }
                places.append((index, place))
                return try read(place)
            }
            let result = try callable.invoke(&values)
            for (index, place) in places where index < values.count { try write(values[index], to: place) }
            return result
        case .nil: throw Diagnostic.unwrappedNil
        case .host where callee.standsInFor != nil: return callee
        default:
            guard isCallable(callee) else {
                throw Diagnostic.error(
                    .runtime, "a value of type '\(typeName(of: callee))' cannot be called", at: site.location)
            }
            return try callMember(.callAsFunction, on: Receiver(callee), site)
        }
    }

    func call(_ overloads: Overloads, on receiver: Receiver, _ site: CallSite) throws -> Value {
        var receiver = receiver
        return try call(overloads, candidates: site.candidates(among: overloads), on: &receiver, site)
    }

    func call(_ overloads: Overloads, candidates: [Candidate], on receiver: inout Receiver, _ site: CallSite) throws
        -> Value
    {
        var (site, candidates) = (site, candidates)
        if candidates.count > 1, candidates.contains(where: { !$0.function.scope.frame.requirements.isEmpty }) {
            let applicable = candidates.filter { meetsRequirements(of: $0.function.scope, receiver.value) }
            if !applicable.isEmpty { candidates = applicable }
        }
        guard var choice = try choose(among: candidates, &site) else {
            if overloads.name == .initializer,
                let value = try constructThenCall(receiver.value, site)
                    ?? identityConversion(to: selfType(of: receiver.value), site)
            {
                return value
            }
            if let value = try substitute(forCallOf: overloads, on: receiver.value, site) { return value }
            throw noOverload(of: overloads, on: receiver.value, site)
        }
        if !choice.fits {
            let missing = try missingImplicitMember(among: candidates, site)
            if let supplied = missing?.suppliedFor {
                choice.candidate = supplied
            } else if let value = try substitute(
                forCallOf: overloads, on: receiver.value, site, implicitMember: missing?.name)
            {
                return value
            }
        }
        return try call(choice.candidate, on: &receiver, site)
    }

    /// `T(…) { … }` where no initializer takes the closure, and so the new value's `callAsFunction` does.
    private func constructThenCall(_ metatype: Value, _ site: CallSite) throws -> Value? {
        guard site.arguments.last?.isTrailing == true,
            overloads(.callAsFunction, in: memberOwner(of: metatype).type, isStatic: false) != nil
        else { return nil }
        let construction = CallSite(arguments: site.arguments.filter { !$0.isTrailing }, location: site.location)
        let made = try callMember(.initializer, on: Receiver(metatype), construction)
        let closures = CallSite(arguments: site.arguments.filter(\.isTrailing), location: site.location)
        return try callMember(.callAsFunction, on: Receiver(made), closures)
    }

    /// `T(x)` where `x` is a `T` or a literal of one.
    private func identityConversion(to type: ValueType, _ site: CallSite) throws -> Value? {
        guard site.arguments.count == 1, site.arguments[0].label == nil, !site.arguments[0].isTrailing else {
            return nil
        }
        if let expression = site.arguments[0].expression, fit(expression, to: type) == Fit.none { return nil }
        let value = try value(of: site.arguments[0], as: type)
        return isInstance(value, of: type) ? value : nil
    }

    /// An implicit member that no candidate's type has, and the candidate for which the host supplies it, if any.
    private func missingImplicitMember(among candidates: [Candidate], _ site: CallSite) throws -> (
        name: Name, suppliedFor: Candidate?
    )? {
        for (index, argument) in site.arguments.enumerated() {
            guard let expression = argument.expression, let name = expression.implicitRoot else { continue }
            let types = candidates.map { $0.function.parameters[$0.slots[index]].type }
            guard types.allSatisfy({ fit(expression, to: $0) == Fit.none }) else { continue }
            for (candidate, type) in zip(candidates, types) {
                guard let typeName = type.nominal?.qualifiedName else { continue }
                let unknown = UnknownName(
                    kind: .implicitMember, name: name.text, typeName: typeName, location: expression.location)
                if try hooks.unknownName?(unknown) != nil { return (name, candidate) }
            }
            return (name, nil)
        }
        return nil
    }
}

/// Leaves a failable initializer whose delegate returned nil.
struct FailedInitializer: Error {}
