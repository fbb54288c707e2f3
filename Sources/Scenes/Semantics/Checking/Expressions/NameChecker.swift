import SceneDiagnostics
import SceneSyntax

/// Resolves an unqualified name: to a local, a member of an enclosing type, or a global.
struct NameChecker {
    enum Meaning {
        case value(Checked)
        /// With the receiver that is implied.
        case members([Found], receiver: Checked?)
    }

    let scope: Scope
    private var program: Program { scope.program }

    func check(_ name: Name, expecting expected: ValueType?, at location: SourceLocation) -> Checked {
        if name.isOperator { return scope.closures.reference(toOperator: name, expecting: expected, at: location) }
        if name == "Any" { return .metatype(.any, at: location) }
        let value = first(name, at: location) { meaning in
            switch meaning {
            case .value(let value): value
            case .members(let found, let receiver):
                scope.memberUses.use(name, among: found, on: receiver, expecting: expected, at: location)
            }
        }
        return value ?? scope.complaints.missingGlobal(name, labels: nil, at: location)
    }

    /// Offers the name's meanings from the innermost outward, until `use` can make something of one.
    func first(_ name: Name, at location: SourceLocation, _ use: (Meaning) -> Checked?) -> Checked? {
        func offer(_ meaning: () -> Meaning?) -> Checked? {
            let trial = scope.trial { meaning().flatMap(use) }
            return trial.value == nil ? nil : scope.commit(trial)
        }
        if name == .selfType || name == .selfValue, let own = offer({ special(name, at: location).map { .value($0) } })
        {
            return own
        }
        var isInnermost = true
        for entry in scope.entries {
            if let result = offer({ meaning(of: name, in: entry, isInnermost: isInnermost, at: location) }) {
                return result
            }
            guard case .section(let section) = entry else { continue }
            isInnermost = false
            for outer in sequence(first: section.nominal, next: \.parent).dropFirst() where section.isExtension {
                if let result = offer({ staticMeaning(of: name, in: outer.type, at: location) }) { return result }
            }
        }
        for group in program.globals.members(named: name.withoutWrapperPrefix ?? name, from: scope.unit)
            + (name.withoutWrapperPrefix == nil ? [] : program.globals.members(named: name, from: scope.unit))
        {
            let isMeant = { (member: Member) in member.name == name || member.isWrapped }
            if let result = offer({
                group.contains(where: isMeant) ? .members(nearestFirst(group).map { Found($0) }, receiver: nil) : nil
            }) {
                return result
            }
        }
        // The compiler wants `Self.` before a static member in an instance's method. We do not.
        return offer { scope.selfType.flatMap { staticMeaning(of: name, in: $0, at: location) } }
    }

    /// Where several targets declare a name, a file most likely means the one that is nearest to it.
    private func nearestFirst(_ members: [Member]) -> [Member] {
        guard members.count > 1, members[0].isInProgram else { return members }
        let own = scope.unit.outline.file.path
        let shared = members.map { zip($0.location.file.path.utf8, own.utf8).prefix(while: ==).count }
        return members.indices.sorted { (shared[$1], $0) < (shared[$0], $1) }.map { members[$0] }
    }

    private func special(_ name: Name, at location: SourceLocation) -> Checked? {
        guard let type = scope.selfType else { return nil }
        let instance = name == .selfValue || type.isClass || type.isExistential ? selfValue(at: location) : nil
        guard let instance else { return .metatype(type, at: location) }
        return name == .selfValue ? instance : Checked(.typeOf(instance), .metatype(type), at: location)
    }

    private func meaning(of name: Name, in entry: Scope.Entry, isInnermost: Bool, at location: SourceLocation)
        -> Meaning?
    {
        switch entry {
        case .variable(let declared, let local): return declared == name ? .value(read(local, at: location)) : nil
        case .block(let block):
            if let members = block.members[name] { return .members(members.map { Found($0) }, receiver: nil) }

            return block.variables[name].flatMap { scope.isInLocalFunction ? .value(read($0, at: location)) : nil }
        case .generics(let parameters):
            return parameters.first { $0.name == name }.map {
                .value(.metatype(scope.substitution[$0] ?? .unknown, at: location))
            }
        case .section(let section):
            let nominal = section.nominal
            if nominal.kind != .protocolType, let parameter = nominal.allGenerics.last(where: { $0.name == name }) {
                return .value(.metatype(scope.substitution[parameter] ?? .unknown, at: location))
            }
            let type =
                isInnermost
                ? scope.selfType ?? nominal.type
                : program.associatedTypes.substitute(nominal.symbolicType, scope.substitution)
            guard isInnermost, hasSelf else { return staticMeaning(of: name, in: type, at: location) }
            var bounds: [ValueType] = []
            if nominal.kind == .protocolType { bounds = [nominal.type] }
            let found = scope.memberUses.members(name, in: type, bounds: bounds)
            let own = found.filter { !$0.member.isStatic }
            if !own.isEmpty, var receiver = selfValue(at: location) {
                if receiver.type.isOptional, !type.isOptional {
                    receiver = scope.expressions.unwrap(receiver, isForced: true, at: location)
                }
                return .members(own, receiver: receiver)
            }
            let types = found.filter(\.member.isType)
            return types.isEmpty ? nil : .members(types, receiver: .metatype(type, at: location))
        }
    }

    private func staticMeaning(of name: Name, in type: ValueType, at location: SourceLocation) -> Meaning? {
        let found = scope.memberUses.members(name, in: type).filter(\.member.isStatic)
        return found.isEmpty ? nil : .members(found, receiver: .metatype(type, at: location))
    }

    private func read(_ local: Scope.Local, at location: SourceLocation) -> Checked {
        switch local {
        case .variable(let variable): scope.read(variable, at: location)
        case .derived(let make): make(scope, location)
        }
    }

    private var selfLocal: Scope.Local? {
        for entry in scope.entries {
            if case .variable(.selfValue, let local) = entry { return local }
            if case .section = entry { break }
        }
        return nil
    }

    private var hasSelf: Bool { selfLocal != nil }

    /// Nil outside an instance's members.
    func selfValue(at location: SourceLocation) -> Checked? { selfLocal.map { read($0, at: location) } }

    /// `self` as its superclass, on which nothing is dispatched. Its type is unknown if we do not have that class.
    func superValue(at location: SourceLocation) -> Checked {
        let own = scope.section.map { program.associatedTypes.substitute($0.nominal.symbolicType, scope.substitution) }
        let parent = own.flatMap(program.conformances.superclass) ?? .unknown
        guard let instance = selfValue(at: location) else { return .metatype(parent, at: location) }
        var value = Checked(.convert(instance), parent, at: location)
        value.isExact = true
        return value
    }

    func metatype(_ syntax: TypeSyntax, at location: SourceLocation) -> Checked {
        guard scope.types.lookUp(syntax) != nil else {
            return scope.complaints.missingGlobal(syntax.name ?? "", labels: nil, at: location)
        }
        return .metatype(scope.types.resolve(syntax), at: location)
    }

    /// `Swift.max` or `MyApp.Theme`, if `base` names a module and nothing else that has the member.
    func inModule(_ name: Name, base: Expression) -> [Found]? {
        guard name != .selfValue, name != .initializer, case .identifier(let module) = base.kind,
            program.globals.isModule(module.text) || program.globals.offers(name, asPartOf: module.text, to: scope.unit)
        else { return nil }
        let shadow = scope.trial { first(module, at: base.location) { _ in .void(at: base.location) } }.value
        if shadow != nil,
            !scope.memberUses.members(name, in: scope.types.resolve(.named(module))).isEmpty
                || scope.types.lookUp(.named(module)) == nil
        {
            return nil
        }
        return program.globals.members(named: name, inModule: module.text, from: scope.unit).map { Found($0) }
    }

    /// For "did you mean".
    var visibleNames: [String] {
        program.globals.names + (scope.selfType.map(program.members.names) ?? [])
            + scope.entries.flatMap { entry -> [String] in
                switch entry {
                case .variable(let name, _): [name.text]
                case .block(let block): block.members.keys.map(\.text)
                case .generics, .section: []
                }
            }
    }
}

extension Name {
    var isOperator: Bool {
        text.unicodeScalars.first.map { $0 != "#" && $0 != "(" && $0.properties.isPatternSyntax && $0 != "$" } ?? false
    }

    /// The `count` of `$count` or `_count`.
    var withoutWrapperPrefix: Name? {
        text.utf8.count > 1 && (text.utf8.first == 36 || text.utf8.first == 95) ? Name(String(text.dropFirst())) : nil
    }
}

extension Member {
    var isWrapped: Bool { isVariable && !scope.wrappers(of: modifiers).isEmpty }

    /// Whether a wrapper, or a macro on it or on its class, may keep it under its name with an underscore.
    var hasBackingStorage: Bool {
        isWrapped
            || isVariable && accessors?.get == nil
                && owner?.declaration.map { !scope.declaredAttributes($0.modifiers.attributes).isEmpty } == true
    }
}
