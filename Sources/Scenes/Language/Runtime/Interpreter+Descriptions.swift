import SceneDiagnostics

/// Values as text, the way `print` writes them.
extension Interpreter {
    package func describe(_ value: Value) throws -> String { try describe(value, as: nil) }

    /// The static type, where it is known, says which values are optional.
    func describe(_ value: Value, as type: ValueType?, isQuoted: Bool = false) throws -> String {
        if case .optional(let wrapped)? = type, !value.isNil {
            return "Optional(\(try describe(value, as: wrapped, isQuoted: true)))"
        }
        func list(_ values: [Value], labels: [String?] = [], types: (Int) -> ValueType? = { _ in nil }) throws -> String
        {
            try deeper(at: currentLocation) {
                let parts = try values.enumerated().map { index, value in
                    let label = index < labels.count ? labels[index].map { "\($0): " } : nil
                    return (label ?? "") + (try describe(value, as: types(index), isQuoted: true))
                }
                try spend(count: parts.reduce(0) { $0 + $1.utf8.count }, bytesEach: 1)
                return parts.joined(separator: ", ")
            }
        }
        if let custom = try customDescription(of: value, isQuoted: isQuoted) { return custom }
        switch value {
        case .void: return "()"
        case .nil: return "nil"
        case .bool(let flag): return String(flag)
        case .int(let number): return String(number)
        case .sized(let number): return String(number.wide)
        case .double(let number): return String(number)
        case .string(let text): return isQuoted ? text.debugDescription : text
        case .character(let character): return isQuoted ? character.debugDescription : String(character)
        case .array(let elements): return "[\(try list(elements) { _ in type?.argument(0) })]"
        case .set(let table): return "[\(try list(table.keys))]"
        case .dictionary(let table):
            let labels = try table.keys.map { try describe($0, as: nil, isQuoted: true) }
            return table.count == 0 ? "[:]" : "[\(try list(table.values, labels: labels))]"
        case .tuple(let tuple): return "(\(try list(tuple.elements, labels: tuple.labels.map { $0?.text })))"
        case .range(let range):
            let bounds = try [range.lower, range.upper].map { $0.isNil ? "" : try describe($0) }
            let text = bounds.joined(separator: range.isClosed || range.upper.isNil ? "..." : "..<")
            return isQuoted ? "\(typeName(of: value))(\(text))" : text
        case .instance(let instance):
            let fields = fields(of: instance.type)
            let parts = try list(Array(instance.fields.prefix(fields.count)), labels: fields.map(\.storageName)) {
                fields[$0].type
            }
            return "\(isQuoted ? "main.\(instance.type.qualifiedName)" : self.type(of: value).description)(\(parts))"
        case .object(let object): return "main.\(object.type.qualifiedName)"
        case .enumCase(let subject):
            let name = (isQuoted ? "main.\(subject.definition.type.qualifiedName)." : "") + subject.caseName
            let labels = subject.definition.declaration.parameters.map { $0.label?.text }
            return subject.payload.isEmpty ? name : "\(name)(\(try list(subject.payload, labels: labels)))"
        case .function: return "(Function)"
        case .type(let type): return type.description
        case .keyPath(let path): return "\\." + (path.memberNames?.joined(separator: ".") ?? "subscript")
        case .host(let hosted): return hosted.hostDescription
        case .untyped(let untyped): throw cannotInfer(untyped.expression)
        }
    }

    private func customDescription(of value: Value, isQuoted: Bool) throws -> String? {
        switch value {
        case .instance, .object, .enumCase: break
        default: return nil
        }
        let sources = [
            ("CustomStringConvertible", "description"), ("CustomDebugStringConvertible", "debugDescription"),
        ]
        for (protocolName, member) in isQuoted ? sources.reversed() : sources
        where conforms(value, to: protocolName) && declaresMember(member, in: value) {
            return try get(member, of: value).text
        }
        return nil
    }
}
