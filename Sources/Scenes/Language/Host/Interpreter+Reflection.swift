import SceneDiagnostics

/// A stored property of a struct or class instance.
package struct StoredField {
    /// `_count` for `@State var count`, whose value is then the wrapper.
    package let name: String
    package let value: Value
    /// For `Interpreter.replaceField`.
    package let index: Int
    package let location: SourceLocation
    /// The declared or inferred type of the property; for a wrapped one, of its `wrappedValue`.
    package let type: ValueType?
}

/// Looking into values and using their members by name. See also `areEqual`, `areIdentical`, `key(for:)`,
/// `elements(of:)`, `describe` and `apply`.
extension Interpreter {
    /// The name of a value's type, with those of the enclosing types and without generic arguments.
    package func typeName(of value: Value) -> String {
        let type = nominalType(of: value)
        return type === types.structural ? self.type(of: value).description : type.qualifiedName
    }

    /// Where the program declares the type of a value or metatype.
    package func declarationLocation(of value: Value) -> SourceLocation? {
        selfType(of: value).nominal?.source?.declaration.location
    }

    /// Whether a value, or the type that a metatype names, is or conforms to the vocabulary's type of this name.
    package func conforms(_ value: Value, to name: String) -> Bool {
        guard let ancestor = types.byName[types.canonical(name)] else { return false }
        return inherits(memberOwner(of: value).type, from: ancestor)
    }

    /// Whether the type of a value or metatype has the attribute, such as `"Observable"`.
    package func hasAttribute(_ name: String, on value: Value) -> Bool {
        memberOwner(of: value).type.hasAttribute(name)
    }

    /// The stored properties of an instance of one of the program's types; empty for anything else.
    package func storedFields(of value: Value) -> [StoredField] {
        guard let (type, values) = storage(of: value) else { return [] }
        return zip(fields(of: type), values).map { field, value in
            StoredField(
                name: field.storageName, value: value, index: field.index, location: field.declaration.location,
                type: field.type)
        }
    }

    /// Replaces a stored property, running no observer or hook.
    package func replaceField(at index: Int, of value: inout Value, with replacement: Value) {
        if case .instance(var instance) = value, instance.fields.indices.contains(index) {
            value = .void
            instance.fields[index] = replacement
            value = .instance(instance)
        } else if case .object(let object) = value, object.fields.indices.contains(index) {
            willChange(object)
            object.fields[index] = replacement
        }
    }

    /// Whether a value has a property or method of this name; for a metatype, a static one.
    package func hasMember(_ name: String, in value: Value) -> Bool {
        let (type, isStatic) = memberOwner(of: value)
        return overloads(Name(name), in: type, isStatic: isStatic) != nil
    }

    /// Whether the program itself, not the vocabulary, gives a value a property or method of this name.
    package func declaresMember(_ name: String, in value: Value) -> Bool {
        let (type, isStatic) = memberOwner(of: value)
        guard let found = overloads(Name(name), in: type, isStatic: isStatic) else { return false }
        return found.properties.contains { $0.scope.frame.file != nil } || found.functions.contains { !$0.isHosted }
    }

    /// Reads a property; of a metatype, a static one or a nested type.
    package func get(_ name: String, of value: Value) throws -> Value {
        let location = declarationLocation(of: value) ?? currentLocation
        return try entering { try deeper(at: location) { try member(Name(name), of: value, at: location) } }
    }

    package func set(_ name: String, of value: inout Value, to newValue: Value) throws {
        try write(newValue, to: KeyPathValue(members: name), of: &value)
    }

    /// Calls a method; of a metatype, a static one. `call("path", on: shape, [("in", rect)])`.
    @discardableResult
    package func call(_ name: String, on receiver: Value, _ arguments: [(String?, Value)] = []) throws -> Value {
        var (receiver, arguments) = (receiver, arguments)
        return try call(name, mutating: &receiver, &arguments)
    }

    /// Calls a method, and keeps what it does to its receiver and to its `inout` arguments.
    @discardableResult
    package func call(_ name: String, mutating receiver: inout Value, _ arguments: inout [(String?, Value)]) throws
        -> Value
    {
        let target = Variable(.selfValue, receiver)
        let variables = arguments.map { Variable(.newValue, $0.1) }
        let passed = zip(arguments, variables).map { Argument(label: $0.0.map(Name.init), .place(Place($1))) }
        let site = CallSite(arguments: passed, location: declarationLocation(of: receiver) ?? currentLocation)
        // The member may be the vocabulary's own, and come back here without running any of the program.
        let result = try entering {
            try deeper(at: site.location) {
                try callMember(Name(name), on: Receiver(receiver, place: Place(target)), site)
            }
        }
        receiver = target.value
        for index in arguments.indices { arguments[index].1 = variables[index].value }
        return result
    }

    /// Calls an initializer of a metatype.
    package func construct(_ metatype: Value, _ arguments: [(String?, Value)] = []) throws -> Value {
        try call("init", on: metatype, arguments)
    }

    /// The metatype of one of the vocabulary's or the program's top-level types.
    package func metatype(named name: String) -> Value? {
        (globalType(Name(name), from: fileScope(index.sceneFile)) ?? vocabularyType(name)).map(Value.type)
    }

    /// Gives a literal or implicit member the type of `model`; any other value is returned as it is.
    package func coerce(_ value: Value, toTypeOf model: Value) throws -> Value {
        try entering { try coerce(value, to: type(of: model)) }
    }

    package func coerce(_ value: Value, toTypeNamed name: String) throws -> Value {
        try entering { try coerce(value, to: vocabularyType(name) ?? .any) }
    }

    /// The declared type of what a key path leads to from a value of the named type, where the declarations say.
    package func type(of path: KeyPathValue, inTypeNamed name: String) -> ValueType? {
        path.memberNames?.reduce(vocabularyType(name)) { type, member in
            type.flatMap { memberType(Name(member), of: $0) }
        }
    }
}
