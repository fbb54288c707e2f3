import SceneDiagnostics

/// Stored properties, with their observers, laziness and wrappers.
extension Interpreter {
    /// Holds a `lazy var` of a struct, so that reading it need not change the struct.
    private struct LazyCell: HostValue {
        let typeName = "Optional"
        let variable = Variable(.newValue, .void)
        var hostDescription: String { "lazy" }
    }

    func storedPlace(_ field: Field, of receiver: Value, at base: Place) -> Place {
        if case .object(let object) = receiver, field.index < object.fields.count {
            return Place(root: .field(object, field))
        }
        return base.appending(.field(field.index), type: nil)
    }

    func fieldPlace(_ field: Field, of receiver: Value, at base: Place) throws -> Place {
        var stored = storedPlace(field, of: receiver, at: base)
        if field.declaration.modifiers.isLazy, let cell = try read(stored).hosted(as: LazyCell.self) {
            stored = Place(cell.variable)
            if cell.variable.value.isVoid, let initial = field.declaration.initial {
                var scope = field.scope
                scope.frame.selfVariable = Variable(.selfValue, receiver)
                try write(deeper(at: initial.location) { try evaluate(initial, as: field.type, in: scope) }, to: stored)
            }
        }
        guard field.wrapper == nil, field.declaration.accessors.hasObservers, !base.isInitializing else {
            return stored
        }
        return observed(stored, by: field.declaration, in: field.scope, owner: base)
    }

    /// A place that runs `willSet` and `didSet` around each write.
    func observed(_ stored: Place, by declaration: VariableDeclaration, in scope: Scope, owner: Place) -> Place {
        guard !scope.frame.isInitializer || scope.frame.owner == nil else { return stored }
        return Place(type: stored.type, get: { [self] in try read(stored) }) { [self] value in
            // An observer that assigns to its own property does not run again.
            let identity = ObjectIdentifier(declaration)
            let holder: ObjectIdentifier? =
                if case .field(let object, _) = stored.root { ObjectIdentifier(object) } else { nil }
            guard runningObservers.insert([identity, holder]).inserted else { return try write(value, to: stored) }
            defer { runningObservers.remove([identity, holder]) }
            func run(_ observer: Accessor?, with value: Value, default name: Name) throws {
                guard let observer else { return }
                try self.run(
                    observer, with: value, default: name, in: scope, on: read(owner), at: owner,
                    location: declaration.location)
            }
            let old = try read(stored)
            try run(declaration.accessors.willSet, with: value, default: .newValue)
            try write(value, to: stored)
            try run(declaration.accessors.didSet, with: old, default: .oldValue)
        }
    }

    func wrappedPlace(_ field: Field, of receiver: Value, at base: Place, location: SourceLocation) throws -> Place {
        guard let wrapper = field.wrapper, wrapper.type != nil else {
            return storedPlace(field, of: receiver, at: base)
        }
        let stored = storedPlace(field, of: receiver, at: base)
        if try read(stored).isVoid {
            return Place(type: field.type, get: { .void }) { [self] value in
                try write(wrap(.value(value), in: wrapper, type: field.type, scope: field.scope), to: stored)
            }
        }
        let place = try wrappedValuePlace(in: stored, type: field.type, at: location)
        guard field.declaration.accessors.hasObservers, !base.isInitializing else { return place }
        // The observers of a property whose wrapper has a nonmutating setter cannot change the struct.
        let isHosted = wrapper.type?.source == nil
        return observed(
            place, by: field.declaration, in: field.scope,
            owner: isHosted ? Place(Variable(.selfValue, receiver)) : base)
    }

    func wrappedValuePlace(in wrapper: Place, type: ValueType?, at location: SourceLocation) throws -> Place {
        let inner = try place(.wrappedValue, of: wrapper, at: location)
        guard let type, !type.isOpen else { return inner }
        return Place(type: type, get: { [self] in try coerce(read(inner), to: type) }) { [self] in
            try write($0, to: inner)
        }
    }

    /// Makes a property wrapper, around an initial value if there is one.
    func wrap(_ initial: Argument.Source?, in wrapper: Wrapper, type: ValueType?, scope: Scope) throws -> Value {
        let location = wrapper.attribute.location
        guard let wrapperType = wrapper.type else {
            let unknown = UnknownName(
                kind: .attribute, name: wrapper.attribute.type.name?.text ?? "", location: location)
            return try substitute(for: unknown) { Array(types.byName.keys) }
        }
        var site = CallSite(wrapper.attribute.arguments ?? [], in: scope, at: location)
        if let initial { site.arguments.insert(Argument(label: .wrappedValue, initial, fallbackType: type), at: 0) }
        return try deeper(at: location) {
            try callMember(.initializer, on: Receiver(.type(.named(wrapperType, [type ?? .any]))), site)
        }
    }

    /// A variable's value or wrapper before any initializer has run; `.void` if it has none.
    func initialValue(of declaration: VariableDeclaration, wrapper: Wrapper?, type: ValueType?, in scope: Scope) throws
        -> Value
    {
        let annotation = declaration.type == nil ? nil : type
        let startsAsNil = annotation?.isOptional == true && !declaration.isConstant
        guard let wrapper else {
            return try declaration.initial.map { try evaluate($0, as: annotation, in: scope) }
                ?? (startsAsNil ? .nil : .void)
        }
        if let initial = declaration.initial {
            return try wrap(.deferred(initial, scope), in: wrapper, type: annotation, scope: scope)
        }
        guard let wrapperType = wrapper.type else { return try wrap(nil, in: wrapper, type: type, scope: scope) }
        if startsAsNil, takesWrappedValue(wrapperType) {
            return try wrap(.value(.nil), in: wrapper, type: type, scope: scope)
        }
        // The host's wrappers default to nil for the sake of optionals; any other value is left to the initializer.
        if wrapperType.source == nil, wrapper.attribute.arguments == nil, takesWrappedValue(wrapperType),
            overloads(.initializer, in: wrapperType, isStatic: true)?.functions.contains(where: \.parameters.isEmpty)
                != true
        {
            return .void
        }
        let labels = (wrapper.attribute.arguments ?? []).map { ArgumentLabel(name: $0.label, isTrailing: false) }
        let initializers = overloads(.initializer, in: wrapperType, isStatic: true)?.functions ?? []
        let needsValue = !initializers.contains { Candidate($0, labels: labels) != nil }
        return needsValue && (labels.isEmpty || takesWrappedValue(wrapperType))
            ? .void : try wrap(nil, in: wrapper, type: type, scope: scope)
    }

    /// A new instance whose fields hold what is given for them, else their initial values.
    func allocate(_ metatype: ValueType, given: [Int: Value] = [:], at location: SourceLocation) throws -> Value {
        guard let type = metatype.nominal, type.source != nil, type.kind != .enumeration else { return .void }
        if let fault = contents(of: type).fault { throw fault }
        let fields = fields(of: type)
        try spend(count: fields.count + 1)
        var values = try deeper(at: location) {
            try fields.map { field -> Value in
                if let value = given[field.index] { return value }
                if field.declaration.modifiers.isLazy { return .host(LazyCell()) }
                let value = try initialValue(
                    of: field.declaration, wrapper: field.wrapper, type: field.type, in: field.scope)
                guard field.declaration.name == nil, case .tuple(let tuple) = value else { return value }
                return zip(field.declaration.pattern.boundNames, tuple.elements).first { $0.0 == field.name }?.1
                    ?? .void
            }
        }
        values += type.generics.indices.map { metatype.argument($0).map(Value.type) ?? .void }
        return type.kind == .reference
            ? .object(Object(type: type, fields: values)) : .instance(Instance(type: type, fields: values))
    }

    /// Runs a memberwise initializer, whose omitted arguments are `.void`.
    func memberwise(_ metatype: ValueType, _ fields: [Field], _ arguments: [Value], at location: SourceLocation) throws
        -> Value
    {
        var given: [Int: Value] = [:]
        for (field, argument) in zip(fields, arguments) where !argument.isVoid {
            var value = argument
            let isBuilt = builder(among: field.declaration.modifiers.attributes, in: field.scope) != nil
            if isBuilt, field.type?.isFunction != true, case .function(let content) = value {
                value = try content.rethrowing()
            }
            if let wrapper = field.wrapper, let type = wrapper.type, nominalType(of: value) !== type,
                takesWrappedValue(type)
            {
                value = try wrap(.value(value), in: wrapper, type: field.type, scope: field.scope)
            }
            given[field.index] = value
        }
        return try allocate(metatype, given: given, at: location)
    }

    /// Declares a local, global or static variable.
    func declare(_ declaration: VariableDeclaration, in scope: inout Scope) throws {
        let outer = scope
        var type = declaration.type.map { resolve($0, in: scope) }
        let location = declaration.location
        if declaration.accessors.get != nil, let name = declaration.name {
            let builder = builder(among: declaration.modifiers.attributes, in: scope)
            let bound = BoundAccessors(declaration.accessors, scope: outer, type: type, builder: builder)
            scope.add(name, .void, type: type).behavior = .indirect { [self] in
                computedPlace(bound, on: .void, at: Place(temporary: .void), location: location)
            }
            return
        }
        let wrapper = wrapper(of: declaration, in: scope)
        var value = try initialValue(of: declaration, wrapper: wrapper, type: type, in: scope)
        guard let name = declaration.name else {
            return _ = try match(declaration.pattern, value, in: &scope)
        }
        if type == nil, declaration.needsInferredType != false, let initial = declaration.initial {
            type = staticType(of: initial, in: scope).flatMap {
                $0.isOptional || $0.argument(0)?.isOpen == false ? $0 : nil
            }
            declaration.needsInferredType = type != nil
        }
        if wrapper?.type != nil {
            if case .host = value, let replace = hooks.localWrapper { value = try replace(value, name.text, location) }
            let storage = Place(scope.add(Name("_\(name)"), value, isConstant: false))
            scope.add(Name("$\(name)"), .void).behavior = .indirect { [self] in
                try place(.projectedValue, of: storage, at: location)
            }
            scope.add(name, .void, type: type).behavior = .indirect { [self, type] in
                try wrappedValuePlace(in: storage, type: type, at: location)
            }
        } else if declaration.accessors.hasObservers {
            let storage = Place(Variable(name, value, type: type))
            let variable = scope.add(name, .void, type: type)
            variable.behavior = .indirect { [self, scope] in
                observed(storage, by: declaration, in: scope, owner: Place(temporary: .void))
            }
        } else {
            scope.add(name, value, type: type, isConstant: declaration.isConstant && declaration.initial != nil)
        }
    }
}
