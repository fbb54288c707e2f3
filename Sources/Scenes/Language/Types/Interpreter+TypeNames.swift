/// Turns written types into `ValueType`s.
extension Interpreter {
    func resolve(_ syntax: TypeSyntax, in scope: Scope, generics: [GenericParameter] = []) -> ValueType {
        // Aliases and bounds may refer to themselves.
        guard typeResolutionDepth < 64 else { return .any }
        typeResolutionDepth += 1
        defer { typeResolutionDepth -= 1 }
        func inner(_ syntax: TypeSyntax) -> ValueType { resolve(syntax, in: scope, generics: generics) }
        switch syntax {
        case .optional(let wrapped): return .optional(inner(wrapped))
        case .array(let element): return types.array(of: inner(element))
        case .dictionary(let key, let value): return .named(types.dictionary, [inner(key), inner(value)])
        case .tuple(let elements, let labels): return .tuple(elements.map(inner), labels: labels.map { $0?.text })
        case .function(let parameters, let result): return .function(parameters.map(inner), result: inner(result))
        case .metatype(let instance): return .metatype(inner(instance))
        case .composition(let parts): return parts.map(inner).first { $0.nominal != nil } ?? .any
        case .named(let name, let arguments, let base):
            var found: ValueType?
            if let base {
                found = inner(base).nominal.flatMap { nestedType(name, in: $0) }
                if found == nil, isModuleName(base.name) { found = global(name, from: scope)?.type }
            } else if let generic = generics.first(where: { $0.name == name }) {
                found = parameterType(generic, in: scope)
            } else {
                found = type(named: name, in: scope)
            }
            guard let found else { return .parameter(syntax.path ?? name.text, bound: nil) }
            guard !arguments.isEmpty, case .named(let type, _) = found else { return found }
            return type === types.optional ? .optional(inner(arguments[0])) : .named(type, arguments.map(inner))
        }
    }

    func isModuleName(_ name: Name?) -> Bool {
        ["Swift", "SwiftUI", "Foundation", "UIKit", "CoreGraphics", "Darwin", "Combine"].contains(name?.text)
    }

    private func parameterType(_ generic: GenericParameter, in scope: Scope) -> ValueType {
        var bound: NominalType?
        if let name = generic.bound?.name, name != generic.name {
            bound = generic.bound?.path == name.text ? type(named: name, in: scope, seesGenerics: false)?.nominal : nil
        }
        return .parameter(generic.name.text, bound: bound)
    }

    func type(named name: Name, in scope: Scope, seesGenerics: Bool = true) -> ValueType? {
        if case .type(let local)? = scope.variable(named: name)?.value { return local }
        if name == .selfType, let owner = scope.frame.owner {
            if let receiver = scope.frame.selfVariable { return selfType(of: receiver.value) }
            return owner.isProtocol ? .parameter("Self", bound: owner) : .named(owner)
        }
        var enclosing = scope.frame.owner
        while let type = enclosing {
            if seesGenerics, let generic = type.generics.first(where: { $0.name == name }) {
                return scope.frame.selfVariable.flatMap { genericArgument(name, of: $0.value) }
                    ?? parameterType(generic, in: scope)
            }
            if let nested = nestedType(name, in: type) { return nested }
            enclosing = type.parent
        }
        return globalType(name, from: scope)
    }

    /// What `Self` means in a method of this receiver.
    func selfType(of receiver: Value) -> ValueType {
        if case .type(let type) = receiver { type } else { type(of: receiver) }
    }

    func nestedType(_ name: Name, in outer: NominalType) -> ValueType? {
        let contents = contents(of: outer)
        if let type = contents.nestedTypes[name] { return .named(type) }
        if let alias = contents.aliases[name] { return resolve(alias.type, in: alias.scope) }
        return outer.source == nil ? vocabularyType("\(outer.qualifiedName).\(name)") : nil
    }

    func vocabularyType(_ name: String) -> ValueType? {
        if name == "Any" || name == "AnyObject" { return .any }
        if name == "Void" { return .tuple([], labels: []) }
        return types.byName[types.canonical(name)].map { .named($0) }
    }

    /// The type that a value's generic parameter stands for, where the value shows it.
    func genericArgument(_ name: Name, of value: Value) -> ValueType? {
        let type = selfType(of: value)
        guard let index = type.nominal?.generics.firstIndex(where: { $0.name == name }) else { return nil }
        return type.argument(index).flatMap { $0.isOpen ? nil : $0 }
    }

    /// The type of the elements of a sequence.
    func elementType(of sequence: ValueType) -> ValueType? {
        switch sequence.nominal?.representation {
        case .string: return types.character
        case .dictionary:
            return .tuple([sequence.argument(0) ?? .any, sequence.argument(1) ?? .any], labels: ["key", "value"])
        case .array, .set, .range: return sequence.argument(0)
        default: return nil
        }
    }

    /// What a generic parameter of a member stands for on a receiver of this type.
    func binding(of parameter: String, on receiver: ValueType) -> ValueType? {
        if parameter == "Self" { return receiver.unwrapped }
        if let index = receiver.nominal?.generics.firstIndex(where: { $0.name.text == parameter }) {
            return receiver.argument(index).flatMap { if case .any = $0 { nil } else { $0 } }
        }
        return parameter == "Element" ? elementType(of: receiver) : nil
    }
}
