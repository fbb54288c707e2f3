import SceneDiagnostics

/// Subscripts, key paths and dynamic members as places.
extension Interpreter {
    func subscriptPlace(of base: Place, _ call: CallSyntax, in scope: Scope, at location: SourceLocation) throws
        -> Place
    {
        var index: Value?
        if call.arguments.count == 1, call.arguments[0].label == nil, !call.arguments[0].value.isUntyped {
            index = try evaluate(call.arguments[0].value, in: scope)
        }
        // An element of an array is by far the commonest subscript, and needs no call.
        if case .int(let position)? = index, case .array(let elements) = try read(base),
            elements.indices.contains(position)
        {
            return base.appending(.element(position), type: base.type?.argument(0))
        }
        var site = CallSite(call.arguments, in: scope, at: location)
        if let index { site.arguments[0].source = .value(index) }
        var base = base
        if base.type == nil, call.arguments.first?.value.implicitRoot != nil {
            base.type = staticType(of: call.callee, in: scope)
        }
        // String.Index is Int here, so a program's `subscript(Int)` on String would otherwise call itself.
        let isBuiltIn = try scope.frame.isSubscript && site.arguments.first?.label == nil && read(base).text != nil
        return try subscriptPlace(of: base, site, hostOnly: isBuiltIn)
    }

    func subscriptPlace(of base: Place, _ site: CallSite, hostOnly: Bool = false) throws -> Place {
        let receiver = try read(base)
        var site = site
        if let first = site.arguments.first, let place = try builtinSubscript(of: base, receiver, first: first, &site) {
            return place
        }
        let (type, isStatic) = memberOwner(of: receiver)
        let found = overloads(.subscriptName, in: type, isStatic: isStatic) ?? Overloads(.subscriptName)
        let candidates = site.candidates(among: found).filter { !hostOnly || $0.function.isHosted }
        guard let candidate = try choose(among: candidates, &site)?.candidate else {
            let values = try site.arguments.map { try value(of: $0, as: nil) }
            let component = KeyPathValue.Component.subscripted(values, labels: site.arguments.map { $0.label?.text })
            if let place = try dynamicMember(component, of: base, receiver, at: site.location) { return place }
            if !found.isEmpty { throw noOverload(of: found, on: receiver, site) }
            return Place(
                temporary: try unknownMember(.subscriptName, of: receiver, labels: site.labels, at: site.location))
        }
        let function = candidate.function
        let (arguments, bindings) = try bind(site, to: candidate, on: Receiver(receiver, place: base))
        switch function.body {
        case .host(let accessors):
            return hostPlace(
                accessors, parameters: function.parameters, arguments: arguments, on: receiver, at: base,
                location: site.location)
        case .declared(let declaration):
            var scope = scope(of: function, arguments: arguments, bindings: bindings).scope
            scope.frame.isSubscript = true
            let bound = BoundAccessors(
                declaration.accessors, scope: scope, type: function.result, builder: function.builder)
            return computedPlace(bound, on: receiver, at: base, location: site.location)
        case .memberwise, .enumCase, .fromRawValue: throw noOverload(of: found, on: receiver, site)
        }
    }

    private func builtinSubscript(of base: Place, _ receiver: Value, first: Argument, _ site: inout CallSite) throws
        -> Place?
    {
        if first.label == .keyPath {
            return try place(KeyPathValue(value: value(of: first, as: nil), in: self), from: base, at: site.location)
        }
        guard first.label == nil else { return nil }
        switch receiver {
        case .array(let elements) where site.arguments.count == 1:
            let index = try value(of: first, as: first.isImplicit ? types.int : nil)
            site.arguments[0].source = .value(index)
            guard case .int(let position) = index else { return nil }
            guard elements.indices.contains(position) else {
                throw Diagnostic.indexOutOfRange(position, count: elements.count)
            }
            return base.appending(.element(position), type: base.type?.argument(0))
        case .dictionary where site.arguments.count == 1 || site.arguments[1].label == .defaultLabel:
            let known = base.type?.argument(0)?.isOpen == false ? base.type : type(of: receiver)
            let key = try value(of: first, as: known?.argument(0))
            let valueType = known?.argument(1)
            let fallback = site.arguments.count > 1 ? try value(of: site.arguments[1], as: valueType) : nil
            let step = Place.Step.entry(try self.key(for: key), key: key, fallback: fallback)
            return base.appending(step, type: fallback == nil ? valueType.map { .optional($0) } : valueType)
        default: return nil
        }
    }

    func dynamicMember(
        _ component: KeyPathValue.Component, of base: Place, _ receiver: Value, at location: SourceLocation
    ) throws -> Place? {
        let (type, isStatic) = memberOwner(of: receiver)
        let subscripts = overloads(.subscriptName, in: type, isStatic: isStatic)?.functions ?? []
        guard
            let parameter = subscripts.lazy.compactMap(\.parameters.first).first(where: { $0.label == .dynamicMember })
        else { return nil }
        var argument = Value.keyPath(KeyPathValue([component]))
        if parameter.type.nominal?.representation == .string {
            guard case .member(let name) = component else { return nil }
            argument = .string(name)
        }
        return try subscriptPlace(
            of: base, CallSite(arguments: [Argument(label: .dynamicMember, .value(argument))], location: location))
    }

    func place(_ path: KeyPathValue, from root: Place, at location: SourceLocation) throws -> Place {
        try path.components.reduce(root) { base, component in
            switch component {
            case .member(let name): return try place(Name(name), of: base, at: location)
            case .subscripted(let values, let labels):
                let arguments = values.enumerated().map { index, value in
                    Argument(label: index < labels.count ? labels[index].map(Name.init) : nil, .value(value))
                }
                return try subscriptPlace(of: base, CallSite(arguments: arguments, location: location))
            case .optionalChain, .forceUnwrap:
                guard try read(base).isNil else { return base }
                if case .forceUnwrap = component { throw Diagnostic.unwrappedNil }
                throw BrokenChain()
            }
        }
    }
}
