import SceneDiagnostics

struct Argument {
    enum Source {
        case value(Value)
        /// Not evaluated yet, so that the parameter can give it a type.
        case deferred(Expression, Scope)
        case place(Place)
    }

    var label: Name?
    var source: Source
    var isTrailing = false
    /// The type to use where the parameter's own says nothing.
    var fallbackType: ValueType?

    init(label: Name?, _ source: Source, isTrailing: Bool = false, fallbackType: ValueType? = nil) {
        self.label = label
        self.source = source
        self.isTrailing = isTrailing
        self.fallbackType = fallbackType
    }

    var expression: Expression? { if case .deferred(let expression, _) = source { expression } else { nil } }
    var isImplicit: Bool { expression?.implicitRoot != nil }
}

struct ArgumentLabel {
    let name: Name?
    let isTrailing: Bool
}

/// The arguments of one call.
struct CallSite {
    var arguments: [Argument]
    let location: SourceLocation
    var expected: ValueType?
    var syntax: CallSyntax?

    var labels: [String] { arguments.map { $0.label?.text ?? "_" } }

    /// The overloads whose labels match.
    func candidates(among overloads: Overloads) -> [Candidate] {
        if let matched = syntax?.matched, matched.overloads === overloads { return matched.candidates }
        let labels = arguments.map { ArgumentLabel(name: $0.label, isTrailing: $0.isTrailing) }
        let candidates = overloads.functions.compactMap { Candidate($0, labels: labels) }
        syntax?.matched = (overloads, candidates)
        return candidates
    }
}

extension CallSite {
    init(_ arguments: [ArgumentSyntax], in scope: Scope, at location: SourceLocation) {
        self.init(
            arguments: arguments.map {
                Argument(label: $0.label, .deferred($0.value, scope), isTrailing: $0.isTrailing)
            },
            location: location)
    }
}

/// What a method is called on.
struct Receiver {
    var value: Value
    /// Where it is kept, for a mutating method.
    var place: Place?
    /// How it was written, which may tell more of its type than an empty collection can.
    var origin: (expression: Expression, scope: Scope)?
    /// The instance that `self.init` or `super.init` goes on initializing.
    var underConstruction: Value?

    init(_ value: Value, place: Place? = nil) {
        self.value = value
        self.place = place
    }
}

/// A function whose labels match a call's.
struct Candidate {
    let function: Function
    /// The parameter that each argument goes to.
    let slots: [Int]

    init(_ function: Function, positional count: Int) {
        self.function = function
        slots = Array(0..<count)
    }

    init?(_ function: Function, labels: [ArgumentLabel]) {
        let parameters = function.parameters
        var slots: [Int] = []
        var next = 0
        for (position, label) in labels.enumerated() {
            if label.name == nil, !label.isTrailing, let last = slots.last, parameters[last].isVariadic {
                slots.append(last)
                continue
            }
            while next < parameters.count,
                !Self.takes(label, at: next, of: parameters, before: labels[(position + 1)...])
            {
                if parameters[next].isRequired { return nil }
                next += 1
            }
            guard next < parameters.count else { return nil }
            slots.append(next)
            next += 1
        }
        guard !parameters[next...].contains(where: \.isRequired) else { return nil }
        self.function = function
        self.slots = slots
    }

    /// A first trailing closure goes to the next parameter that can be a function, unless that one has a default and
    /// a later one needs it.
    private static func takes(
        _ label: ArgumentLabel, at index: Int, of parameters: [Parameter], before later: ArraySlice<ArgumentLabel>
    ) -> Bool {
        let parameter = parameters[index]
        guard label.isTrailing, label.name == nil else { return parameter.label == label.name }
        guard !parameter.isRequired else { return parameter.type.isFunction || parameter.type.isOpen }
        guard parameter.type.isFunction else { return false }
        return !parameters[(index + 1)...].prefix { later.isEmpty || $0.label != later.first?.name }.contains(
            where: \.isRequired)
    }
}
