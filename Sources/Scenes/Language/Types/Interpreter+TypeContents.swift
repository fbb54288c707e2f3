import SceneDiagnostics

/// Gathers a type's members from its declaration, its extensions and the vocabulary.
extension Interpreter {
    /// Attributes in upper case that are neither property wrappers nor builders.
    private static let plainAttributes: Set = [
        "MainActor", "Published", "ObservationIgnored", "ObservationTracked", "Previewable", "Entry", "Sendable",
        "IBOutlet", "IBInspectable", "NSManaged", "NSCopying", "Transient", "Attribute", "Relationship",
        "AnimatableIgnored",
    ]

    func makeType(_ declaration: TypeDeclaration, in scope: Scope) -> NominalType {
        let name = declaration.name.name?.text ?? ""
        let parent = scope.frame.owner
        let type = NominalType(
            qualifiedName: parent.map { "\($0.qualifiedName).\(name)" } ?? name, kind: declaration.kind ?? .structure)
        index.madeTypes.append(type)
        type.source = (declaration, scope)
        type.parent = parent
        type.generics = declaration.generics
        type.isResultBuilder = type.hasAttribute("resultBuilder") || type.hasAttribute("_functionBuilder")
        return type
    }

    func contents(of type: NominalType) -> TypeContents {
        if let contents = type.contents { return contents }
        let contents = TypeContents()
        type.contents = contents
        let extensions = index.extensions[type.qualifiedName] ?? []
        let own = type.source.map { [$0] } ?? []
        let isInScene = { (block: (declaration: TypeDeclaration, scope: Scope)) in
            block.declaration.location.file === self.index.sceneFile
        }
        // The scene file's extensions come first, so that they override what the sources declare.
        let blocks = own.filter(isInScene) + extensions.filter(isInScene) + (own + extensions).filter { !isInScene($0) }
        for (declaration, outer) in blocks {
            let frame = Frame(owner: type, file: declaration.location.file, requirements: declaration.requirements)
            let scope = Scope(variables: outer.variables, frame: frame)
            let inherited = declaration.inherited.map { (type: $0, scope: outer) }
            contents.inherited.insert(contentsOf: inherited, at: declaration.kind == nil ? contents.inherited.count : 0)
            do {
                for member in try declaration.members.get() {
                    add(member, to: contents, of: type, isExtension: declaration.kind == nil, in: scope)
                }
            } catch {
                contents.fault = contents.fault ?? error as? Diagnostic
            }
        }
        guard type.source == nil else { return contents }
        for entry in types.entries[type.qualifiedName] ?? [] {
            contents.add(Member(Name(entry.name), isStatic: entry.isStatic, .entry(entry)))
        }
        for requirement in types.requirements[type.qualifiedName] ?? [] {
            var parser = signatureParser(for: requirement)
            guard let declaration = try? parser.parseDeclaration() else { continue }
            add(declaration, to: contents, of: type, isExtension: false, in: vocabularyScope(of: type))
        }
        return contents
    }

    private func add(
        _ declaration: Declaration, to contents: TypeContents, of type: NominalType, isExtension: Bool, in scope: Scope
    ) {
        let isRequirement = type.isProtocol && !isExtension
        switch declaration {
        case .variables(let variables):
            for variable in variables {
                let isStored = variable.accessors.get == nil && !isExtension && !variable.modifiers.isStatic
                if isRequirement, let name = variable.name {
                    contents.requiredBuilders[name] = variable.modifiers.attributes
                } else if isStored {
                    contents.storedVariables.append((variable, scope))
                } else {
                    members(of: variable, isStatic: variable.modifiers.isStatic, in: scope).forEach(contents.add)
                }
            }
        case .function(let function) where isRequirement:
            contents.requiredBuilders[function.name] = function.modifiers.attributes
        case .function(let function):
            let isInitializer = function.name == .initializer
            if isInitializer, !isExtension { contents.declaresInitializer = true }
            let isStatic = function.modifiers.isStatic || isInitializer
            contents.add(Member(function.name, isStatic: isStatic, .function(function, scope)))
        case .type(let nested):
            guard let name = nested.name.name, contents.nestedTypes[name] == nil else { return }
            contents.nestedTypes[name] = makeType(nested, in: scope)
        case .cases(let cases, let rawValues):
            for (declaration, raw) in zip(cases, rawValues) {
                let definition = EnumCase(
                    type: type, index: contents.cases.count, declaration: declaration, rawExpression: raw)
                contents.cases.append(definition)
                contents.add(Member(declaration.name, isStatic: true, .enumCase(definition, scope)))
            }
        case .alias(let name, let aliased): contents.aliases[name] = (aliased, scope)
        case .ignored: break
        }
    }

    /// The names that a computed, static or global variable declares.
    func members(of variable: VariableDeclaration, isStatic: Bool, in scope: Scope) -> [Member] {
        let storage = isStatic && variable.accessors.get == nil ? SharedStorage() : nil
        var names = variable.pattern.boundNames
        if storage != nil, !variable.modifiers.attributes.isEmpty {
            names += names.flatMap { [Name("_\($0)"), Name("$\($0)")] }
        }
        return names.map { Member($0, isStatic: isStatic, .variable(variable, storage, scope)) }
    }

    /// The type, its superclasses, then its protocols, each before those that it refines.
    func lineage(of type: NominalType) -> [NominalType] {
        if let lineage = type.lineage { return lineage }
        type.lineage = [type]
        var parents = contents(of: type).inherited.flatMap { inherited -> [NominalType] in
            var parts = [inherited.type]
            if case .composition(let composed) = inherited.type { parts = composed }
            return parts.compactMap { resolve($0, in: inherited.scope).nominal }
        }
        if type.kind == .enumeration {
            if parents.first?.isProtocol == false { parents[0] = types.named("RawRepresentable") }
            if contents(of: type).cases.allSatisfy(\.declaration.parameters.isEmpty) {
                parents.append(types.named("Hashable"))
            }
        }
        if type.hasAttribute("Observable") { parents.append(types.named("Observable")) }
        if type.hasAttribute("Model") { parents += [types.named("Observable"), types.named("Identifiable")] }
        parents += type.hostInherited.map { types.named($0, kind: .protocolType) }
        var seen: Set = [ObjectIdentifier(type)]
        let ancestors = parents.flatMap(lineage).reversed().filter { seen.insert(ObjectIdentifier($0)).inserted }
        let lineage =
            [type] + ancestors.reversed().filter { !$0.isProtocol } + ancestors.reversed().filter(\.isProtocol)
        type.lineage = lineage
        return lineage
    }

    func inherits(_ type: NominalType, from ancestor: NominalType) -> Bool {
        type === ancestor || lineage(of: type).contains { $0 === ancestor }
    }

    func superclass(of type: NominalType) -> NominalType? {
        type.kind == .reference ? lineage(of: type).dropFirst().first { $0.kind == .reference } : nil
    }

    /// The stored properties of a struct or class, inherited ones first.
    func fields(of type: NominalType) -> [Field] {
        if let fields = type.fields { return fields }
        type.fields = []
        var fields = superclass(of: type).map(fields(of:)) ?? []
        for (declaration, scope) in contents(of: type).storedVariables {
            for name in declaration.pattern.boundNames {
                let wrapper = wrapper(of: declaration, in: scope)
                fields.append(
                    Field(name: name, index: fields.count, declaration: declaration, scope: scope, wrapper: wrapper))
            }
        }
        type.fields = fields
        fieldInferenceDepth += 1
        defer { fieldInferenceDepth -= 1 }
        for field in fields where field.type == nil {
            field.type = declaredType(of: field.declaration, in: field.scope)
        }
        return fields
    }

    func declaredType(of variable: VariableDeclaration, in scope: Scope) -> ValueType? {
        guard variable.name != nil else { return nil }
        if let type = variable.type { return resolve(type, in: scope) }
        return variable.initial.flatMap { staticType(of: $0, in: scope) }
    }

    func wrapper(of variable: VariableDeclaration, in scope: Scope) -> Wrapper? {
        for attribute in variable.modifiers.attributes {
            guard let name = attribute.type.name?.text, name.first?.isUppercase == true else { continue }
            let type = resolve(attribute.type, in: scope).nominal
            if type?.hasAttribute("propertyWrapper") == true { return Wrapper(attribute: attribute, type: type) }
            if Self.plainAttributes.contains(name) || type?.isResultBuilder == true || type?.source != nil { continue }
            return Wrapper(attribute: attribute, type: type)
        }
        return nil
    }

    func builder(among attributes: [Attribute], in scope: Scope) -> NominalType? {
        attributes.lazy.compactMap { self.resolve($0.type, in: scope).nominal }.first(where: \.isResultBuilder)
    }
}
