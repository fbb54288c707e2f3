import SceneDiagnostics

/// What a bare name or an implicit member refers to.
extension Interpreter {
    func value(named name: Name, in scope: Scope, at location: SourceLocation) throws -> Value {
        if let variable = scope.variable(named: name), case .stored = variable.behavior { return variable.value }
        if name == .selfValue, let variable = scope.frame.selfVariable { return variable.value }
        return try read(place(named: name, in: scope, at: location))
    }

    func place(named name: Name, in scope: Scope, at location: SourceLocation) throws -> Place {
        if let variable = scope.variable(named: name) { return try place(of: variable, at: location) }
        if name == .selfValue, let place = selfPlace(in: scope) { return place }
        if let receiver = scope.frame.selfVariable, let value = try synthesizedMember(name, of: receiver.value) {
            return Place(temporary: value)
        }
        var method: Value?
        let found = try search(name, in: scope) { overloads, receiver -> Place? in
            if let property = property(among: overloads, for: receiver.value) {
                let base = receiver.place ?? Place(temporary: receiver.value)
                return try place(of: property, on: receiver.value, at: base, location: location)
            }
            if let type = overloads.type { return Place(temporary: .type(type)) }
            method = method ?? reference(to: overloads, on: receiver.value, at: location)
            // A variable further out wins over one of the host's methods, whose names are many and common.
            return overloads.functions.allSatisfy(\.isHosted) ? nil : method.map(Place.init(temporary:))
        }
        if let found { return found }
        if name.text.unicodeScalars.first.map({ $0 == "." || Lexer.isOperatorPart($0) }) == true {
            return Place(temporary: operatorReference(name, in: scope, at: location))
        }
        let value = method ?? type(named: name, in: scope).map(Value.type)
        return Place(temporary: try value ?? unknownGlobal(name, labels: nil, in: scope, at: location))
    }

    func place(of variable: Variable, at location: SourceLocation) throws -> Place {
        switch variable.behavior {
        case .stored: Place(variable)
        case .indirect(let make): try make()
        case .functions(let overloads): Place(temporary: reference(to: overloads, on: .void, at: location))
        }
    }

    func selfPlace(in scope: Scope) -> Place? {
        guard let variable = scope.frame.selfVariable else { return nil }
        var place = Place(variable)
        place.isInitializing = scope.frame.isInitializer
        return place
    }

    /// Offers `use` each meaning of a name outside the locals, innermost first, until it returns something.
    func search<Result>(_ name: Name, in scope: Scope, _ use: (Overloads, inout Receiver) throws -> Result?) rethrows
        -> Result?
    {
        if let variable = scope.frame.selfVariable {
            let (type, isStatic) = memberOwner(of: variable.value)
            var found = overloads(name, in: type, isStatic: isStatic)
            // An extension of Optional or Double may run on a value of another type.
            if found == nil, let owner = scope.frame.owner, owner !== type, owner.source == nil || owner.isProtocol {
                found = overloads(name, in: owner, isStatic: isStatic)
            }
            if let found {
                var receiver = Receiver(variable.value, place: selfPlace(in: scope))
                if let result = try use(found, &receiver) { return result }
            }
        }
        var enclosing = scope.frame.owner
        while let type = enclosing {
            if let found = overloads(name, in: type, isStatic: true) {
                var receiver = Receiver(.type(.named(type)))
                // The host's static members are not in scope for instance code, where they would hide globals.
                let isVisible = found.type != nil || type.source != nil || scope.frame.selfVariable == nil
                if isVisible, let result = try use(found, &receiver) { return result }
            }
            enclosing = type.parent
        }
        if scope.frame.owner?.generics.contains(where: { $0.name == name }) == true { return nil }
        var nobody = Receiver(.void)
        return try global(name, from: scope).flatMap { try use($0, &nobody) }
    }

    /// The metatype that has the static member which `.name` means.
    func implicitReceiver(_ name: Name, expected: ValueType) -> Value? {
        guard let nominal = expected.nominal, let owner = ownerOfImplicitMember(name, expected: nominal) else {
            return isSynthesizedStatic(name, in: expected.nominal) ? .type(expected.unwrapped) : nil
        }
        if owner === nominal, case .named = expected.unwrapped { return .type(expected.unwrapped) }
        return .type(.named(owner))
    }

    func isSynthesizedStatic(_ name: Name, in type: NominalType?) -> Bool {
        name == .allCases && type?.kind == .enumeration
    }

    func implicitMember(_ name: Name, of expected: ValueType, at location: SourceLocation) throws -> Value {
        if name == .noneCase, expected.isOptional { return .nil }
        if let receiver = implicitReceiver(name, expected: expected) {
            return try member(name, of: receiver, at: location)
        }
        return try unknownImplicitMember(name, of: expected.nominal ?? types.structural, labels: nil, at: location)
    }

    /// A function used as a value. Its arguments go to the parameters in order, whatever their labels.
    func reference(to overloads: Overloads, on receiver: Value, at location: SourceLocation) -> Value {
        let callable = Callable(
            .native { [self] values in
                func takes(_ count: Int) -> [Function] {
                    overloads.functions.filter {
                        $0.parameters.count(where: \.isRequired) <= count && count <= $0.parameters.count
                    }
                }
                if takes(values.count).isEmpty, values.count == 1, case .tuple(let tuple) = values[0] {
                    values = tuple.elements
                }
                let candidates = takes(values.count).map { Candidate($0, positional: values.count) }
                let variables = values.map { Variable(.newValue, $0) }
                let site = CallSite(
                    arguments: variables.map { Argument(label: nil, .place(Place($0))) }, location: location)
                var target = Receiver(receiver)
                defer { values = variables.map(\.value) }
                return try call(overloads, candidates: candidates, on: &target, site)
            })
        return .function(callable)
    }

    private func operatorReference(_ name: Name, in scope: Scope, at location: SourceLocation) -> Value {
        let operation = Operator(name.text)
        return Callable { [self] values in
            var values = values
            if values.count == 1, case .tuple(let pair) = values[0] { values = pair.elements }
            guard values.count == 2 else {
                return try applyPrefix(name, values.first ?? .void, in: scope, at: location)
            }
            return try apply(operation, values[0], values[1], in: scope, at: location)
        }
        .asValue
    }
}
