import SceneDiagnostics

/// Members as values and as places.
extension Interpreter {
    func place(of expression: Expression, in scope: Scope) throws -> Place {
        let location = expression.location
        do {
            switch expression.kind {
            case .identifier(let name): return try place(named: name, in: scope, at: location)
            case .member(let base, let name) where expression.implicitRoot == nil && !isModule(base, in: scope):
                if case .superReference = base.kind, let place = try superProperty(name, in: scope, at: location) {
                    return place
                }
                return try place(name, of: place(of: base, in: scope), at: location)
            case .subscripted(let call):
                return try subscriptPlace(of: place(of: call.callee, in: scope), call, in: scope, at: location)
            case .forceUnwrap(let operand), .bindOptional(let operand):
                let place = try place(of: operand, in: scope)
                guard try read(place).isNil else { return place }
                if case .forceUnwrap = expression.kind { throw Diagnostic.unwrappedNil }
                throw BrokenChain()
            case .inoutArgument(let operand): return try place(of: operand, in: scope)
            default: return Place(temporary: try evaluate(expression, in: scope))
            }
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: location)
        }
    }

    func isModule(_ expression: Expression, in scope: Scope) -> Bool {
        guard case .identifier(let name) = expression.kind, let initial = name.text.utf8.first, initial < 97 else {
            return false
        }
        return isModuleName(name) && global(name, from: scope) == nil
    }

    func member(_ name: Name, of base: Expression, expected: ValueType?, in scope: Scope, at location: SourceLocation)
        throws -> Value
    {
        if isModule(base, in: scope) { return try value(named: name, in: vocabularyScope(of: nil), at: location) }
        if case .superReference = base.kind, let place = try superProperty(name, in: scope, at: location) {
            return try read(place)
        }
        if name == .selfValue, let type = typeSpelled(by: base, in: scope) { return .type(type) }
        if name == .indices, let positions = try indicesOfTail(base, in: scope) { return positions }
        let receiver = try evaluate(base, expecting: base.implicitRoot == nil ? nil : expected, in: scope)
        return try member(name, of: receiver, at: location)
    }

    /// Slices count from zero here, but `a.dropFirst().indices` and `a.suffix(2).indices` are written to index `a`.
    private func indicesOfTail(_ tail: Expression, in scope: Scope) throws -> Value? {
        guard case .call(let call) = tail.kind, case .member(let base, let method) = call.callee.kind,
            method.text == "dropFirst" || method.text == "suffix"
        else { return nil }
        let whole = try evaluate(base, in: scope)
        let slice = try callMember(method, on: Receiver(whole), CallSite(call.arguments, in: scope, at: tail.location))
        guard case .array(let all) = whole, case .array(let kept) = slice, kept.count <= all.count else {
            return try member(.indices, of: slice, at: tail.location)
        }
        return .range(RangeValue(lower: .int(all.count - kept.count), upper: .int(all.count), isClosed: false))
    }

    /// An integer as a `Double`, if only `Double` has the member: in `90.radians` Swift types the literal that way.
    func widened(_ receiver: Value, for name: Name) -> Value? {
        guard case .int(let number) = receiver else { return nil }
        let value = Value.double(Double(number))
        return overloads(name, in: nominalType(of: value), isStatic: false) == nil ? nil : value
    }

    private func superProperty(_ name: Name, in scope: Scope, at location: SourceLocation) throws -> Place? {
        guard let parent = scope.frame.owner.flatMap(superclass), let base = selfPlace(in: scope) else { return nil }
        let receiver = try read(base)
        guard let property = overloads(name, in: parent, isStatic: memberOwner(of: receiver).isStatic)?.properties.first
        else { return nil }
        return try place(of: property, on: receiver, at: base, location: location)
    }

    func member(_ name: Name, of receiver: Value, at location: SourceLocation) throws -> Value {
        let (type, isStatic) = memberOwner(of: receiver)
        if let found = overloads(name, in: type, isStatic: isStatic),
            let property = property(among: found, for: receiver)
        {
            if case .field(let field) = property.storage, case .instance(let instance) = receiver,
                !field.declaration.modifiers.isLazy
            {
                return instance.fields[field.index]
            }
            if case .host(let accessors) = property.storage, let get = accessors.get {
                return try limited(get(Call(self, receiver: receiver, at: location)))
            }
        }
        return try read(place(name, of: Place(temporary: receiver), at: location))
    }

    func place(_ name: Name, of base: Place, at location: SourceLocation) throws -> Place {
        if name == .selfValue { return base }
        let receiver = try read(base)
        if case .tuple(let tuple) = receiver, let index = tuple.index(of: name) {
            return base.appending(.tupleElement(index), type: base.type.flatMap { memberType(name, of: $0) })
        }
        let (type, isStatic) = memberOwner(of: receiver)
        let found = overloads(name, in: type, isStatic: isStatic)
        if let found, let property = property(among: found, for: receiver) {
            return try place(of: property, on: receiver, at: base, location: location)
        }
        if let nested = found?.type { return Place(temporary: .type(nested)) }
        if let value = try synthesizedMember(name, of: receiver) { return Place(temporary: value) }
        if let place = try dynamicMember(.member(name.text), of: base, receiver, at: location) { return place }
        if let found { return Place(temporary: reference(to: found, on: receiver, at: location)) }
        if let property = overloads(name, in: types.optional, isStatic: false)?.properties.first {
            return try place(of: property, on: receiver, at: base, location: location)
        }
        if let widened = widened(receiver, for: name) {
            return try place(name, of: Place(temporary: widened), at: location)
        }
        return Place(substitute: try unknownMember(name, of: receiver, labels: nil, at: location))
    }

    func place(of property: Property, on receiver: Value, at base: Place, location: SourceLocation) throws -> Place {
        var type = property.type
        if let declared = type, declared.hasParameters {
            type = specialized(declared, on: base.type ?? self.type(of: receiver))
        }
        var place: Place
        switch property.storage {
        case .field(let field): place = try fieldPlace(field, of: receiver, at: base)
        case .wrapped(let field): place = try wrappedPlace(field, of: receiver, at: base, location: location)
        case .projected(let field):
            if field.isPublished, case .object(let object) = receiver {
                return Place(temporary: publisher(of: field, in: object))
            }
            place = try self.place(.projectedValue, of: storedPlace(field, of: receiver, at: base), at: location)
        case .computed(let declaration, let builder):
            let accessors = BoundAccessors(declaration.accessors, scope: property.scope, type: type, builder: builder)
            place = computedPlace(accessors, on: receiver, at: base, location: location)
        case .shared(let declaration, let storage):
            let scope = try initialized(storage, declaration, of: property)
            guard let variable = scope.variable(named: property.name) else {
                return Place(temporary: try unknownGlobal(property.name, labels: nil, in: scope, at: location))
            }
            return try self.place(of: variable, at: location)
        case .entry(let declaration):
            let fallback = try declaration.initial.map { try evaluate($0, as: type, in: property.scope) } ?? .nil
            let arguments = [
                Argument(label: Name("entry"), .value(.string(property.name.text))),
                Argument(label: .defaultLabel, .value(fallback)),
            ]
            place = try subscriptPlace(of: base, CallSite(arguments: arguments, location: location))
        case .enumCase(let definition):
            place = Place(temporary: .enumCase(EnumValue(definition: definition, payload: [])))
        case .host(let accessors):
            place = hostPlace(accessors, parameters: [], arguments: [], on: receiver, at: base, location: location)
            if type?.isOpen != false, property.name == .wrappedValue { type = base.type?.argument(0) }
        }
        place.type = type ?? place.type
        return place
    }

    func hostPlace(
        _ accessors: Vocabulary.Accessors, parameters: [Parameter], arguments: [Value], on receiver: Value,
        at base: Place,
        location: SourceLocation
    ) -> Place {
        let set = { [self] (value: Value) throws in
            let all = parameters + [Parameter(label: nil, name: .newValue, type: .any)]
            let call = Call(self, receiver: receiver, parameters: all, arguments: arguments + [value], at: location)
            if location.isInProgram { currentLocation = location }
            if let set = accessors.nonmutatingSet { return try set(call) }
            guard let mutate = accessors.mutate else { throw Diagnostic.immutable }
            _ = try modify(base) { try mutate(&$0, call) }
        }
        return Place(
            get: { [self] in
                try accessors.get?(
                    Call(self, receiver: receiver, parameters: parameters, arguments: arguments, at: location)) ?? .void
            }, set: set)
    }

    /// A computed property's or subscript's code, and what it can see.
    struct BoundAccessors {
        let accessors: Accessors
        let scope: Scope
        let type: ValueType?
        let builder: NominalType?

        init(_ accessors: Accessors, scope: Scope, type: ValueType?, builder: NominalType?) {
            (self.accessors, self.scope, self.type, self.builder) = (accessors, scope, type, builder)
        }
    }

    func computedPlace(_ bound: BoundAccessors, on receiver: Value, at base: Place, location: SourceLocation) -> Place {
        let get = { [self] () throws -> Value in
            guard let getter = bound.accessors.get else { return .void }
            var scope = bound.scope
            if scope.frame.owner != nil, !receiver.isVoid {
                scope.frame.selfVariable = Variable(.selfValue, concrete(receiver, in: scope), isConstant: true)
            }
            return try run(getter.body.get(), result: bound.type, builder: bound.builder, in: scope, at: location)
        }
        guard let setter = bound.accessors.set else { return Place(type: bound.type, get: get, set: nil) }
        return Place(type: bound.type, get: get) { [self] value in
            try run(
                setter, with: value, default: .newValue, in: bound.scope, on: receiver, at: base, location: location)
        }
    }

    /// Runs a setter or observer, which may change the value at `base`.
    func run(
        _ accessor: Accessor, with value: Value, default name: Name, in outer: Scope, on receiver: Value,
        at base: Place,
        location: SourceLocation
    ) throws {
        var scope = outer
        scope.add(accessor.parameter ?? name, value)
        func body(_ receiver: inout Value) throws {
            let variable = Variable(.selfValue, receiver)
            if !receiver.isVoid { scope.frame.selfVariable = variable }
            receiver = .void
            defer { receiver = variable.value }
            _ = try run(accessor.body.get(), result: nil, builder: nil, in: scope, at: location)
        }
        var copy = receiver
        if accessor.isNonmutating || receiver.hasReferenceSemantics { try body(&copy) } else { try modify(base, body) }
    }

    private func initialized(_ storage: SharedStorage, _ declaration: VariableDeclaration, of property: Property) throws
        -> Scope
    {
        switch storage.state {
        case .ready(let scope): return scope
        case .initializing:
            throw Diagnostic.error(
                .runtime, "'\(property.name)' is used while it is being initialized", at: declaration.location)
        case .waiting:
            var scope = property.scope
            scope.frame.selfVariable = property.owner.map { Variable(.selfValue, .type(.named($0)), isConstant: true) }
            storage.state = .initializing
            defer { if case .initializing = storage.state { storage.state = .waiting } }
            try deeper(at: declaration.location) { try declare(declaration, in: &scope) }
            storage.state = .ready(scope)
            onUndo { storage.state = .waiting }
            return scope
        }
    }

    func synthesizedMember(_ name: Name, of receiver: Value) throws -> Value? {
        if name == .rawValue, case .enumCase(let value) = receiver,
            overloads(name, in: value.definition.type, isStatic: false) == nil
        {
            return try rawValue(of: value.definition)
        }
        if name == .allCases, case .type(let type) = receiver, let nominal = type.nominal, nominal.kind == .enumeration,
            overloads(name, in: nominal, isStatic: true) == nil
        {
            return .array(contents(of: nominal).cases.map { .enumCase(EnumValue(definition: $0, payload: [])) })
        }
        return nil
    }

    func rawValue(of definition: EnumCase) throws -> Value? {
        guard let type = rawType(of: definition.type), let scope = definition.type.source?.scope else { return nil }
        if let raw = definition.rawExpression {
            return try deeper(at: raw.location) { try evaluate(raw, as: type, in: scope) }
        }
        if type.nominal?.representation == .string { return .string(definition.name.text) }
        let anchor = contents(of: definition.type).cases[..<definition.index].last { $0.rawExpression != nil }
        let start = try anchor.flatMap(rawValue) ?? .int(0)
        return try coerce(apply("+", start, .int(definition.index - (anchor?.index ?? 0))), to: type)
    }
}

extension Value {
    /// Whether a method can change it, or what it stands for, without its place.
    var hasReferenceSemantics: Bool {
        switch self {
        case .object, .type, .void: true
        default: false
        }
    }
}
