import SceneDiagnostics

/// The types of values: finding, converting and casting.
extension Interpreter {
    func nominalType(of value: Value) -> NominalType {
        switch value {
        case .instance(let instance): instance.type
        case .object(let object): object.type
        case .enumCase(let value): value.definition.type
        case .host(let value): types.named(value.typeName)
        case .int: types.int.nominal ?? types.structural
        case .double: types.double.nominal ?? types.structural
        case .bool: types.bool.nominal ?? types.structural
        case .string: types.string.nominal ?? types.structural
        case .character: types.character.nominal ?? types.structural
        case .sized(let value): types.named(value.format.name)
        case .array: types.array
        case .set: types.set
        case .dictionary: types.dictionary
        case .range(let range): range.isClosed ? types.closedRange : types.range
        case .keyPath: types.keyPath
        case .nil: types.optional
        case .void, .tuple, .function, .type, .untyped: types.structural
        }
    }

    /// Where the members of a value are looked up.
    func memberOwner(of value: Value) -> (type: NominalType, isStatic: Bool) {
        if case .type(let type) = value {
            (type.nominal ?? types.structural, true)
        } else {
            (nominalType(of: value), false)
        }
    }

    func storage(of value: Value) -> (type: NominalType, fields: [Value])? {
        switch value {
        case .instance(let instance): (instance.type, instance.fields)
        case .object(let object): (object.type, object.fields)
        default: nil
        }
    }

    /// The type of a value; that of a collection is read from its first element.
    package func type(of value: Value) -> ValueType { type(of: value, depth: 0) }

    private func type(of value: Value, depth: Int) -> ValueType {
        func inner(_ value: Value?) -> ValueType {
            depth < 6 ? value.map { type(of: $0, depth: depth + 1) } ?? .any : .any
        }
        switch value {
        case .int: return types.int
        case .double: return types.double
        case .void: return .tuple([], labels: [])
        case .nil: return .optional(.any)
        case .untyped: return .any
        case .array(let elements): return types.array(of: inner(elements.first))
        case .set(let table): return .named(types.set, [inner(table.keys.first)])
        case .dictionary(let table):
            return .named(types.dictionary, [inner(table.keys.first), inner(table.values.first)])
        case .range(let range):
            return .named(nominalType(of: value), [inner(range.lower.isNil ? range.upper : range.lower)])
        case .tuple(let tuple): return .tuple(tuple.elements.map(inner), labels: tuple.labels.map { $0?.text })
        case .function(let callable):
            return .function(Array(repeating: .any, count: callable.parameterCount ?? 1), result: .any)
        case .type(let type): return .metatype(type)
        default:
            guard let (type, fields) = storage(of: value) else { return .named(nominalType(of: value)) }
            return .named(type, fields.suffix(type.generics.count).map { $0.isVoid ? .any : selfType(of: $0) })
        }
    }

    /// Gives an untyped value a type, and leaves any other alone.
    func settled(_ value: Value, as type: ValueType) throws -> Value {
        if case .untyped = value { try coerce(value, to: type) } else { value }
    }

    /// Makes the conversions that Swift's type checker would have made of a literal. What does not fit stays as it is.
    package func coerce(_ value: Value, to type: ValueType) throws -> Value {
        switch value {
        case .int(let number):
            switch type.nominal?.representation {
            case .double: return .double(Double(number))
            case .integer(let format): return format.value(exactly: Int128(number)) ?? value
            default: return value
            }
        case .untyped(let untyped):
            return type.nominal == nil ? value : try evaluate(untyped.expression, expecting: type, in: untyped.scope)
        case .string(let text) where type.nominal?.representation == .character && text.count == 1:
            return text.first.map(Value.character) ?? value
        case .array(let elements) where type.nominal === types.set: return try makeSet(elements)
        case .array(let elements) where type.nominal === types.array:
            guard let first = elements.first, let element = type.argument(0), needsCoercion(first, to: element) else {
                return value
            }
            return .array(try elements.map { try coerce($0, to: element) })
        case .tuple(var tuple):
            guard case .tuple(let parts, let labels) = type.unwrapped, parts.count == tuple.elements.count else {
                return value
            }
            tuple.elements = try zip(tuple.elements, parts).map { try coerce($0, to: $1) }
            if labels.contains(where: { $0 != nil }) { tuple.labels = labels.map { $0.map(Name.init) } }
            return .tuple(tuple)
        case .keyPath where type.isFunction: return try Callable(value: value, in: self).asValue
        default: return value
        }
    }

    private func needsCoercion(_ value: Value, to type: ValueType) -> Bool {
        switch value {
        case .int: type.nominal?.representation == .double
        case .untyped: true
        case .tuple(let tuple): tuple.labels.isEmpty
        default: false
        }
    }

    func makeSet(_ elements: [Value]) throws -> Value {
        var table = OrderedTable()
        for element in elements { table.set(.void, for: element, hashed: try key(for: element)) }
        return .set(table)
    }

    /// The test that `is` and `as?` make.
    func isInstance(_ value: Value, of type: ValueType) -> Bool {
        switch (type, value) {
        case (.any, _), (.function, .function), (.optional, .nil): return true
        case (.optional(let wrapped), _): return isInstance(value, of: wrapped)
        case (.parameter(_, let bound), _): return bound.map { inherits(nominalType(of: value), from: $0) } ?? false
        case (.metatype(let wanted), .type(let actual)):
            return wanted.nominal.map { ancestor in actual.nominal.map { inherits($0, from: ancestor) } ?? false }
                ?? true
        case (.tuple(let parts, _), .tuple(let tuple)):
            return parts.count == tuple.elements.count && zip(tuple.elements, parts).allSatisfy(isInstance)
        case (.named(let nominal, let arguments), .array(let elements)) where nominal === types.array:
            return arguments.first.map { element in elements.allSatisfy { isInstance($0, of: element) } } ?? true
        case (.named(let nominal, let arguments), .dictionary(let table)) where nominal === types.dictionary:
            return arguments.last.map { element in table.values.allSatisfy { isInstance($0, of: element) } } ?? true
        case (.named(let nominal, _), _): return inherits(nominalType(of: value), from: nominal)
        default: return false
        }
    }
}
