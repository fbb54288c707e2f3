import SceneDiagnostics

/// Literals, which take their type from what is expected of them.
extension Interpreter {
    func integerLiteral(_ magnitude: UInt64, isNegative: Bool, expected: ValueType?) throws -> Value {
        let wide = isNegative ? -Int128(magnitude) : Int128(magnitude)
        switch expected?.nominal?.representation {
        case .double: return .double(isNegative ? 0 - Double(magnitude) : Double(magnitude))
        case .integer(let format): if let value = format.value(exactly: wide) { return value }
        default: break
        }
        guard let value = IntegerFormat.int.value(exactly: wide) ?? IntegerFormat.uint64.value(exactly: wide) else {
            throw Diagnostic.overflow
        }
        return try converted(literal: value, label: .integerLiteral, to: expected)
    }

    /// The initializer by which a type is written as a kind of literal.
    func literalInitializer(_ label: Name, of type: ValueType?) -> Function? {
        guard let nominal = type?.nominal, nominal.representation == .other, !nominal.isProtocol else { return nil }
        return overloads(.initializer, in: nominal, isStatic: true)?.functions.first {
            $0.parameters.count == 1 && $0.parameters[0].label == label
        }
    }

    func converted(literal: Value, label: Name, to expected: ValueType?) throws -> Value {
        guard let initializer = literalInitializer(label, of: expected), let expected else { return literal }
        var arguments = [try coerce(literal, to: initializer.parameters[0].type)]
        var receiver = Receiver(.type(expected.unwrapped))
        return try invoke(initializer, on: &receiver, &arguments, CallSite(arguments: [], location: currentLocation))
    }

    func stringLiteral(_ text: String, expected: ValueType?) throws -> Value {
        guard let expected, expected.nominal?.representation != .string else { return .string(text) }
        if literalInitializer(.stringInterpolation, of: expected)?.isHosted == true {
            return try converted(
                literal: StringLiteral(segments: [.text(text)]).asValue, label: .stringInterpolation, to: expected)
        }
        return try converted(literal: coerce(.string(text), to: expected), label: .stringLiteral, to: expected)
    }

    func interpolate(_ segments: [StringSegment], expected: ValueType?, in scope: Scope) throws -> Value {
        let literal = StringLiteral(
            segments: try segments.map { segment in
                switch segment {
                case .text(let text): .text(text)
                case .interpolation(let arguments): try interpolation(arguments, in: scope)
                }
            })
        if literalInitializer(.stringInterpolation, of: expected)?.isHosted == true {
            return try converted(literal: literal.asValue, label: .stringInterpolation, to: expected)
        }
        return try converted(literal: .string(literal.text), label: .stringLiteral, to: expected)
    }

    private func interpolation(_ arguments: [ArgumentSyntax], in scope: Scope) throws -> StringLiteral.Segment {
        guard let first = arguments.first else { return .text("") }
        let (value, text): (Value, String)
        if arguments.count == 1, first.label == nil {
            value = try evaluate(first.value, in: scope)
            text = try describe(value, as: staticType(of: first.value, in: scope))
        } else {
            let name = Name("appendInterpolation")
            let site = CallSite(arguments, in: scope, at: first.value.location)
            value =
                try declaredInterpolation(name, site)
                ?? call(global(name, from: scope) ?? Overloads(name), on: Receiver(.void), site)
            text = try describe(value)
        }
        try spend(count: text.utf8.count, bytesEach: 1)
        return .value(value, description: text)
    }

    /// Runs the program's own `appendInterpolation`, if it has one with these labels.
    private func declaredInterpolation(_ name: Name, _ site: CallSite) throws -> Value? {
        guard let found = overloads(name, in: types.named(InterpolationBuffer.typeName), isStatic: false),
            site.candidates(among: found).contains(where: { !$0.function.isHosted })
        else { return nil }
        let buffer = Variable(.selfValue, InterpolationBuffer().asValue)
        _ = try call(found, on: Receiver(buffer.value, place: Place(buffer)), site)
        return buffer.value.hosted(as: InterpolationBuffer.self)?.text.asValue
    }

    func arrayLiteral(_ elements: [Expression], expected: ValueType?, in scope: Scope) throws -> Value {
        if let initializer = literalInitializer(.arrayLiteral, of: expected), let expected {
            let values = try fellows(elements, as: specialized(initializer.parameters[0].type, on: expected), in: scope)
            return try converted(literal: .array(values), label: .arrayLiteral, to: expected)
        }
        let isSet = expected?.nominal === types.set
        let isCollection = isSet || expected?.nominal === types.array || expected?.nominal?.isProtocol == true
        let values = try fellows(elements, as: isCollection ? expected?.argument(0) : nil, in: scope)
        return isSet ? try makeSet(values) : .array(values)
    }

    /// Evaluates the elements of a literal, so that those with a type lend it to those without.
    private func fellows(_ elements: [Expression], as expected: ValueType?, in scope: Scope) throws -> [Value] {
        try spend(count: elements.count)
        if let expected, !expected.isOpen { return try elements.map { try evaluate($0, as: expected, in: scope) } }
        if case .any? = expected, elements.allSatisfy({ $0.implicitRoot == nil }) {
            return try elements.map { try evaluate($0, in: scope) }
        }
        let typed = try elements.map { $0.isUntyped ? nil : try evaluate($0, in: scope) }
        var common = typed.lazy.compactMap { $0 }.first.map(type(of:))
        if common == nil, elements.contains(where: { $0.typing == .floatingLiteral || $0.implicitRoot?.text == "pi" }) {
            common = types.double
        }
        return try zip(elements, typed).map { try $1 ?? evaluate($0, expecting: common, in: scope) }
    }

    func dictionaryLiteral(_ pairs: [(key: Expression, value: Expression)], expected: ValueType?, in scope: Scope)
        throws -> Value
    {
        let keys = try fellows(pairs.map(\.key), as: expected?.argument(0), in: scope)
        let values = try fellows(pairs.map(\.value), as: expected?.argument(1), in: scope)
        var table = OrderedTable()
        for (key, value) in zip(keys, values) {
            let hashed = try self.key(for: key)
            guard table[hashed] == nil else {
                throw Diagnostic.error(.runtime, "a dictionary literal has the key '\(hashed)' twice")
            }
            table.set(value, for: key, hashed: hashed)
        }
        return .dictionary(table)
    }

    func tupleLiteral(_ elements: [ArgumentSyntax], expected: ValueType?, in scope: Scope) throws -> Value {
        guard !elements.isEmpty else { return .void }
        var parts: [ValueType] = []
        if case .tuple(let types, _)? = expected?.unwrapped, types.count == elements.count { parts = types }
        let values = try elements.enumerated().map {
            try evaluate($1.value, expecting: parts.isEmpty ? nil : parts[$0], in: scope)
        }
        let labels = elements.contains { $0.label != nil } ? elements.map(\.label) : []
        return try coerce(.tuple(Tuple(elements: values, labels: labels)), to: expected ?? .any)
    }
}
