/// A type with its names looked up. Where nothing is known, as for an unbound generic parameter, it accepts anything.
package indirect enum ValueType: CustomStringConvertible {
    case any
    /// A nominal type and as many of its generic arguments as are known.
    case named(NominalType, [ValueType] = [])
    case optional(ValueType)
    case tuple([ValueType], labels: [String?])
    case function([ValueType], result: ValueType)
    case metatype(ValueType)
    /// A generic parameter, or a name that nothing declares.
    case parameter(String, bound: NominalType?)

    /// The type inside any optionals.
    package var unwrapped: ValueType { if case .optional(let wrapped) = self { wrapped.unwrapped } else { self } }

    /// The name of the nominal type inside any optionals, without generic arguments, as `Interpreter.typeName(of:)` gives it.
    package var nominalName: String? { nominal?.qualifiedName }

    var isOptional: Bool { if case .optional = self { true } else { false } }
    var isFunction: Bool { if case .function = unwrapped { true } else { false } }

    /// The nominal type, or the bound of a parameter, inside any optionals.
    var nominal: NominalType? {
        switch self {
        case .named(let type, _): type
        case .optional(let wrapped): wrapped.nominal
        case .parameter(_, let bound): bound
        case .any, .tuple, .function, .metatype: nil
        }
    }

    /// Whether the type says nothing definite about its values.
    var isOpen: Bool {
        switch unwrapped {
        case .any, .parameter: true
        default: false
        }
    }

    var hasParameters: Bool {
        switch self {
        case .any: false
        case .parameter: true
        case .named(_, let types), .tuple(let types, _): types.contains { $0.hasParameters }
        case .optional(let type), .metatype(let type): type.hasParameters
        case .function(let types, let result): result.hasParameters || types.contains { $0.hasParameters }
        }
    }

    /// A generic argument, inside any optionals.
    package func argument(_ index: Int) -> ValueType? {
        guard case .named(_, let arguments) = unwrapped, index < arguments.count else { return nil }
        return arguments[index]
    }

    func substituting(_ binding: (String) -> ValueType?) -> ValueType {
        switch self {
        case .any: self
        case .parameter(let name, _): binding(name) ?? self
        case .named(let type, let arguments): .named(type, arguments.map { $0.substituting(binding) })
        case .optional(let type): .optional(type.substituting(binding))
        case .metatype(let type): .metatype(type.substituting(binding))
        case .tuple(let types, let labels): .tuple(types.map { $0.substituting(binding) }, labels: labels)
        case .function(let types, let result):
            .function(types.map { $0.substituting(binding) }, result: result.substituting(binding))
        }
    }

    /// Binds the parameters in this type to the matching parts of `actual`, keeping earlier bindings.
    func bindParameters(to actual: ValueType, in bindings: inout [String: ValueType]) {
        switch (self, actual) {
        case (_, .any), (_, .parameter): break
        case (.parameter(let name, _), _): if bindings[name] == nil { bindings[name] = actual }
        case (.optional(let inner), _): inner.bindParameters(to: actual.unwrapped, in: &bindings)
        case (_, .optional(let other)): bindParameters(to: other, in: &bindings)
        case (.metatype(let inner), .metatype(let other)): inner.bindParameters(to: other, in: &bindings)
        case (.named(_, let inner), .named(_, let others)), (.tuple(let inner, _), .tuple(let others, _)):
            for (type, other) in zip(inner, others) { type.bindParameters(to: other, in: &bindings) }
        default: break
        }
    }

    package var description: String {
        func list(_ types: [ValueType]) -> String { types.map(\.description).joined(separator: ", ") }
        return switch self {
        case .any: "Any"
        case .named(let type, let arguments): arguments.isEmpty ? type.name : "\(type.name)<\(list(arguments))>"
        case .optional(let type): "Optional<\(type)>"
        case .tuple(let types, _): "(\(list(types)))"
        case .function(let types, let result): "(\(list(types))) -> \(result)"
        case .metatype(let type): "\(type).Type"
        case .parameter(let name, _): name
        }
    }
}
