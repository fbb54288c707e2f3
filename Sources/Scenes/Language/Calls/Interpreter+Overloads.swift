import SceneDiagnostics

/// How well an argument suits a parameter. A call goes to the overload whose fits add up highest.
enum Fit {
    static let exact = 20
    /// A literal of a type that is not its default.
    static let literal = 16
    static let conformance = 12
    static let open = 8
    /// What Swift would not convert, but may have inferred where this interpreter could not.
    static let lenient = 4
    static let none = 0
}

extension Interpreter {
    /// Protocols that the compiler synthesizes or that say nothing at run time: any value may be passed as one.
    private static let looseProtocols: Set = [
        "Equatable", "Hashable", "Comparable", "Sendable", "Codable", "Identifiable",
    ]

    /// The best candidate, and whether its types fit. Arguments that have a type of their own are evaluated, once.
    func choose(among candidates: [Candidate], _ site: inout CallSite, checksSingle: Bool = false) throws -> (
        candidate: Candidate, fits: Bool
    )? {
        guard let first = candidates.first else { return nil }
        if candidates.count == 1, !checksSingle, !site.arguments.contains(where: \.isImplicit) { return (first, true) }
        for index in site.arguments.indices {
            let isLazy = candidates.contains { $0.function.parameters[$0.slots[index]].isAutoclosure }
            if !isLazy, candidates.count > 1 || checksSingle { try prepare(&site.arguments[index]) }
        }
        var best: (candidate: Candidate, score: Int)?
        for candidate in candidates {
            guard let score = try score(candidate, site) else { continue }
            if let best {
                let isSibling =
                    candidate.function.owner === best.candidate.function.owner
                    && candidate.function.isHosted == best.candidate.function.isHosted
                let isTighter =
                    isSibling && candidate.function.parameters.count < best.candidate.function.parameters.count
                guard score > best.score || (score == best.score && isTighter) else { continue }
            }
            best = (candidate, score)
        }
        return best.map { ($0.candidate, true) } ?? (first, false)
    }

    private func prepare(_ argument: inout Argument) throws {
        while case .deferred(let expression, let scope) = argument.source {
            switch expression.kind {
            case .inoutArgument(let operand): argument.source = .place(try place(of: operand, in: scope))
            case .ternary(let condition, let first, let second):
                let (chosen, other) = try isTrue(condition, in: scope) ? (first, second) : (second, first)
                let type = armType(chosen, beside: other, expected: nil, in: scope)
                if let type, fit(chosen, to: type) > Fit.none {
                    argument.source = .value(try evaluate(chosen, expecting: type, in: scope))
                } else {
                    argument.source = .deferred(chosen, scope)
                }
            case _ where expression.isUntyped: return
            default: argument.source = .value(try evaluate(expression, in: scope))
            }
        }
    }

    private func score(_ candidate: Candidate, _ site: CallSite) throws -> Int? {
        var total = 0
        for (argument, slot) in zip(site.arguments, candidate.slots) {
            let type = candidate.function.parameters[slot].type
            let fit =
                switch argument.source {
                case .value(let value): fit(value, to: type)
                case .place(let place): fit(try read(place), to: type)
                case .deferred(let expression, _): fit(expression, to: type)
                }
            guard fit > Fit.none else { return nil }
            total += fit
        }
        if let expected = site.expected?.nominal, candidate.function.result?.nominal === expected { total += 1 }
        return total
    }

    func fit(_ value: Value, to type: ValueType) -> Int {
        if case .untyped(let untyped) = value { return fit(untyped.expression, to: type) }
        switch type {
        case .any, .parameter(_, nil): return Fit.open
        case .optional(let wrapped): return value.isNil ? Fit.exact : max(fit(value, to: wrapped) - 1, Fit.none)
        case .function(let parameters, _):
            if case .keyPath = value { return Fit.literal }
            guard case .function(let callable) = value else { return Fit.none }
            return callable.parameterCount.map { $0 == parameters.count } == false ? Fit.lenient : Fit.exact
        case .tuple(let parts, _):
            guard case .tuple(let tuple) = value else { return value.isVoid && parts.isEmpty ? Fit.exact : Fit.none }
            return tuple.elements.count == parts.count ? Fit.exact : Fit.none
        case .metatype(let wanted):
            guard case .type = value else { return Fit.none }
            return wanted.nominal == nil ? Fit.conformance : isInstance(value, of: type) ? Fit.exact : Fit.none
        case .named(let wanted, _), .parameter(_, let wanted?):
            return fit(value, to: wanted, element: type.argument(0))
        }
    }

    private func fit(_ value: Value, to wanted: NominalType, element: ValueType?) -> Int {
        let actual = nominalType(of: value)
        if actual === wanted {
            guard let element, !element.isOpen else { return Fit.exact }
            if case .array(let elements) = value, let first = elements.first { return fit(first, to: element) }
            if case .range(let range) = value, !range.lower.isNil { return fit(range.lower, to: element) }
            return Fit.exact
        }
        if inherits(actual, from: wanted) { return Fit.conformance + min(lineage(of: wanted).count, 3) }
        switch (value, wanted.representation) {
        case (.int, .double), (.int, .integer), (.sized, .integer), (.character, .string), (.string, .character),
            (.array, .set), (.range, .range):
            return Fit.lenient
        case (.string, _) where literalInitializer(.stringInterpolation, of: .named(wanted)) != nil: return Fit.lenient
        case (.nil, _) where wanted.isProtocol: return Fit.lenient
        default: return Self.looseProtocols.contains(wanted.name) ? Fit.open : Fit.none
        }
    }

    /// How well an expression would fit, judged by its shape.
    func fit(_ expression: Expression, to type: ValueType) -> Int {
        guard expression.isUntyped else { return Fit.open }
        if case .nilLiteral = expression.kind {
            return type.isOptional ? Fit.exact : type.isOpen ? Fit.lenient : Fit.none
        }
        if type.isOptional, expression.implicitRoot == .noneCase || expression.implicitRoot == .someCase {
            return Fit.literal
        }
        if case .optional(let wrapped) = type { return max(fit(expression, to: wrapped) - 1, Fit.none) }
        if type.isOpen, type.nominal == nil { return expression.implicitRoot == nil ? Fit.open : Fit.lenient }
        if let root = expression.implicitRoot {
            guard case .type(let owner)? = implicitReceiver(root, expected: type) else {
                let isNumber = type.nominal.map { inherits(nominalType(of: .double(0)), from: $0) } ?? false
                return isNumber && type.nominal?.isProtocol == true ? Fit.lenient : Fit.none
            }
            let fit = owner.nominal === type.nominal ? Fit.exact : Fit.conformance
            guard let found = owner.nominal.flatMap({ overloads(root, in: $0, isStatic: true) }) else { return fit }
            // Types may share a member's name and differ in how it is called.
            let isUsable =
                expression.implicitCall.map { !matching(found.functions, $0).isEmpty } ?? !found.properties.isEmpty
            return isUsable ? fit : Fit.lenient
        }
        func literal(_ sample: Value, label: Name, isAlso: Bool) -> Int {
            isAlso || literalInitializer(label, of: type) != nil ? Fit.literal : fit(sample, to: type)
        }
        let representation = type.nominal?.representation
        switch expression.kind {
        case _ where expression.typing == .integerLiteral:
            if case .integer(let format)? = representation { return format == .int ? Fit.exact : Fit.literal - 1 }
            return literal(.int(0), label: .integerLiteral, isAlso: representation == .double)
        case _ where expression.typing == .floatingLiteral:
            return literal(.double(0), label: .floatLiteral, isAlso: false)
        case .string, .interpolated:
            if literalInitializer(.stringInterpolation, of: type) != nil { return Fit.exact + 2 }
            guard representation == .character else {
                return literal(.string(""), label: .stringLiteral, isAlso: false)
            }
            if case .string(let text) = expression.kind, text.count == 1 { return Fit.literal } else { return Fit.none }
        case .array(let elements):
            guard representation == .array || representation == .set else {
                return literal(.array([]), label: .arrayLiteral, isAlso: false)
            }
            let worst =
                elements.prefix(4).filter(\.isUntyped).map { fit($0, to: type.argument(0) ?? .any) }.min() ?? Fit.exact
            return representation == .array ? worst : max(worst - 2, Fit.none)
        case .dictionary: return fit(.dictionary(OrderedTable()), to: type)
        case .tuple(let elements): return fit(.tuple(Tuple(elements: elements.map { _ in .void })), to: type)
        case .keyPath: return fit(.keyPath(KeyPathValue()), to: type)
        case .closure(let closure):
            guard case .function(let parameters, _) = type else { return Fit.none }
            return closure.parameters.count == parameters.count ? Fit.exact : Fit.lenient
        case .ternary(_, let first, let second): return min(fit(first, to: type), fit(second, to: type))
        case .binary(let operation, let left, let right) where operation.makesRange:
            let bound = left.typing == .floatingLiteral || right.typing == .floatingLiteral ? Value.double(0) : .int(0)
            let sample = RangeValue(lower: bound, upper: bound, isClosed: operation.builtin == .closedRange)
            return fit(.range(sample), to: type)
        case .binary(_, let operand, _), .prefix(_, let operand): return fit(operand, to: type)
        default: return Fit.open
        }
    }
}
