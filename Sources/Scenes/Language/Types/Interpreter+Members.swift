import SceneDiagnostics

/// Finds what a name means in a type.
extension Interpreter {
    func overloads(_ name: Name, in type: NominalType, isStatic: Bool) -> Overloads? {
        let key = MemberKey(name, isStatic: isStatic)
        if let known = type.lookups[key] { return known }
        let isSettled = fieldInferenceDepth == 0
        let found = Overloads(name)
        if !isStatic { found.properties = storedProperties(named: name, in: type) }
        for owner in lineage(of: type) {
            for member in contents(of: owner).members[key] ?? [] { add(member, of: owner, to: found) }
            if name == .initializer { found.functions += synthesizedInitializers(of: owner) }
            if isStatic, found.type == nil { found.type = nestedType(name, in: owner) }
        }
        // While a type is being inferred, the types of the fields that lead to it are not all known.
        if isSettled { type.lookups[key] = .some(found.isEmpty ? nil : found) }
        return found.isEmpty ? nil : found
    }

    func add(_ member: Member, of owner: NominalType?, to overloads: Overloads) {
        switch member.resolved ?? resolve(member, of: owner) {
        case .property(let property)?: overloads.properties.append(property)
        case .function(let function)?: overloads.functions.append(function)
        case nil: break
        }
    }

    private func storedProperties(named name: Name, in type: NominalType) -> [Property] {
        guard type.source != nil else { return [] }
        return fields(of: type).compactMap { field in
            func property(_ storage: Property.Storage, _ valueType: ValueType?) -> Property {
                Property(name, owner: type, storage: storage, type: valueType, scope: field.scope)
            }
            if field.name == name {
                return property(field.wrapper == nil ? .field(field) : .wrapped(field), field.type)
            }
            guard field.wrapper != nil || field.isPublished, name.text.dropFirst() == field.name.text else {
                return nil
            }
            let wrapperType = field.wrapper?.type.map { ValueType.named($0, [field.type ?? .any]) }
            if name.text.hasPrefix("_") { return property(.field(field), wrapperType) }
            guard name.text.hasPrefix("$") else { return nil }
            return property(.projected(field), wrapperType.flatMap { memberType(.projectedValue, of: $0) })
        }
    }

    private func resolve(_ member: Member, of owner: NominalType?) -> Member.Resolved? {
        switch member.source {
        case .variable(let variable, let shared, let scope):
            var storage = Property.Storage.entry(variable)
            if let shared {
                storage = .shared(variable, shared)
            } else if variable.accessors.get != nil {
                storage = .computed(variable, builder: builder(of: member.name, variable.modifiers, in: scope))
            }
            let property = Property(member.name, owner: owner, storage: storage, type: nil, scope: scope)
            member.resolved = .property(property)
            if member.name == variable.name { property.type = declaredType(of: variable, in: scope) }
        case .function(let declaration, let scope):
            member.resolved = .function(makeFunction(declaration, owner: owner, in: scope))
        case .enumCase(let definition, let scope) where definition.declaration.parameters.isEmpty:
            let type = ValueType.named(definition.type)
            member.resolved = .property(
                Property(member.name, owner: owner, storage: .enumCase(definition), type: type, scope: scope))
        case .enumCase(let definition, let scope):
            let function = makeFunction(definition.declaration, owner: owner, body: .enumCase(definition), in: scope)
            function.result = .named(definition.type)
            member.resolved = .function(function)
        case .entry(let entry):
            do {
                member.resolved = try resolve(entry, of: owner)
            } catch {
                log.report(.error(.runtime, "the vocabulary entry '\(entry.signature)' is malformed"))
            }
        }
        return member.resolved
    }

    private func resolve(_ entry: Vocabulary.Entry, of owner: NominalType?) throws -> Member.Resolved {
        let scope = vocabularyScope(of: owner)
        switch try entry.parse(operators: index.operators) {
        case .property(let syntax):
            let type = syntax.map { resolve($0, in: scope) }
            return .property(
                Property(Name(entry.name), owner: owner, storage: .host(entry.accessors), type: type, scope: scope))
        case .function(let declaration):
            return .function(makeFunction(declaration, owner: owner, body: .host(entry.accessors), in: scope))
        }
    }

    /// A scope that sees the vocabulary alone, whatever the program declares.
    func vocabularyScope(of owner: NominalType?) -> Scope { Scope(frame: Frame(owner: owner, file: nil)) }

    func signatureParser(for text: String) -> Parser { Parser(signature: text, operators: index.operators) }

    func makeFunction(
        _ declaration: FunctionDeclaration, owner: NominalType?, body: Function.Body? = nil, in scope: Scope
    ) -> Function {
        let parameters = declaration.parameters.map { syntax in
            Parameter(
                label: syntax.label, name: syntax.name,
                type: resolve(syntax.type, in: scope, generics: declaration.generics),
                defaultValue: syntax.defaultValue,
                isVariadic: syntax.isVariadic, isInout: syntax.isInout,
                isAutoclosure: syntax.attributes.contains { $0.isNamed("autoclosure") },
                builder: builder(among: syntax.attributes, in: scope))
        }
        let function = Function(
            declaration.name, owner: owner, parameters: parameters, body: body ?? .declared(declaration), scope: scope)
        function.result = declaration.result.map { resolve($0, in: scope, generics: declaration.generics) }
        function.generics = declaration.generics
        function.isMutating = declaration.modifiers.isMutating
        if body == nil { function.builder = builder(of: declaration.name, declaration.modifiers, in: scope) }
        return function
    }

    /// A member's own builder, or that of the protocol requirement which it satisfies.
    private func builder(of name: Name, _ modifiers: Modifiers, in scope: Scope) -> NominalType? {
        if let own = builder(among: modifiers.attributes, in: scope) { return own }
        for ancestor in scope.frame.owner.map(lineage) ?? [] {
            guard let attributes = contents(of: ancestor).requiredBuilders[name] else { continue }
            if let required = builder(among: attributes, in: scope) { return required }
        }
        return nil
    }

    private func synthesizedInitializers(of type: NominalType) -> [Function] {
        guard let scope = type.source?.scope else { return [] }
        func initializer(_ parameters: [Parameter], _ body: Function.Body) -> [Function] {
            [Function(.initializer, owner: type, parameters: parameters, body: body, scope: scope)]
        }
        if let raw = rawType(of: type) {
            return initializer([Parameter(label: .rawValue, name: .rawValue, type: raw)], .fromRawValue)
        }
        guard !contents(of: type).declaresInitializer else { return [] }
        if type.kind == .reference { return superclass(of: type) == nil ? initializer([], .memberwise([])) : [] }
        guard type.kind == .structure, !type.isSynthesizing else { return [] }
        type.isSynthesizing = true
        defer { type.isSynthesizing = false }
        let settable = fields(of: type).filter { !($0.declaration.isConstant && $0.declaration.initial != nil) }
        return initializer(settable.map(memberwiseParameter), .memberwise(settable))
    }

    private func memberwiseParameter(for field: Field) -> Parameter {
        let declaration = field.declaration
        var parameter = Parameter(label: field.name, name: field.name, type: field.type ?? .any)
        parameter.isOmissible = declaration.initial != nil || (parameter.type.isOptional && !declaration.isConstant)
        parameter.builder = builder(among: declaration.modifiers.attributes, in: field.scope)
        if parameter.builder != nil, !parameter.type.isFunction {
            parameter.type = .function([], result: parameter.type)
        }
        guard let wrapper = field.wrapper else { return parameter }
        let isSelfSufficient = wrapper.attribute.arguments != nil || wrapper.type.map(needsNoArguments) != false
        if let type = wrapper.type, !takesWrappedValue(type) {
            parameter.type = .named(type, [parameter.type])
            parameter.isOmissible = false
        }
        parameter.isOmissible = parameter.isOmissible || isSelfSufficient
        return parameter
    }

    /// The first property whose extension applies to the receiver.
    func property(among overloads: Overloads, for receiver: Value) -> Property? {
        guard overloads.properties.count > 1 else { return overloads.properties.first }
        return overloads.properties.first { meetsRequirements(of: $0.scope, receiver) } ?? overloads.properties.first
    }

    /// False if the receiver shows that the `where` clause of an extension does not hold.
    func meetsRequirements(of scope: Scope, _ receiver: Value) -> Bool {
        scope.frame.requirements.allSatisfy { requirement in
            guard let subject = requirement.subject.path,
                let actual = binding(of: subject, on: selfType(of: receiver))?.nominal,
                let wanted = resolve(requirement.constraint, in: scope).nominal, !actual.isProtocol
            else { return true }
            return inherits(actual, from: wanted)
        }
    }

    func needsNoArguments(_ type: NominalType) -> Bool {
        overloads(.initializer, in: type, isStatic: true)?.functions.contains { function in
            !function.parameters.contains(where: \.isRequired)
        } ?? false
    }

    func takesWrappedValue(_ wrapper: NominalType) -> Bool {
        overloads(.initializer, in: wrapper, isStatic: true)?.functions.contains { function in
            function.parameters.contains { $0.label == .wrappedValue }
        } ?? false
    }

    func rawType(of type: NominalType) -> ValueType? {
        guard type.kind == .enumeration, let first = contents(of: type).inherited.first else { return nil }
        let raw = resolve(first.type, in: first.scope)
        return raw.nominal?.isProtocol == false ? raw : nil
    }

    /// The type that has the static member which `.name` means where a `type` is expected.
    func ownerOfImplicitMember(_ name: Name, expected type: NominalType) -> NominalType? {
        if overloads(name, in: type, isStatic: true) != nil { return type }
        guard type.isProtocol else { return nil }
        if let known = type.implicitLookups[name] { return known }
        let owner = (types.all + index.declaredTypes).first { candidate in
            !candidate.isProtocol && inherits(candidate, from: type)
                && overloads(name, in: candidate, isStatic: true) != nil
        }
        type.implicitLookups[name] = .some(owner)
        return owner
    }

    /// Every member name of a type, for suggestions.
    func memberNames(of type: NominalType, isStatic: Bool) -> [String] {
        let declared = lineage(of: type).flatMap { contents(of: $0).members.values.joined() }
        let stored = isStatic ? contents(of: type).nestedTypes.keys.map(\.text) : fields(of: type).map(\.name.text)
        return stored + declared.filter { $0.isStatic == isStatic }.map(\.name.text)
    }
}
