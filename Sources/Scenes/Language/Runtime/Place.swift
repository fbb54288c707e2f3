import SceneDiagnostics

/// Somewhere that can be read and written: a root and a path of stored steps below it.
///
/// A step that runs code, or that passes through a reference, starts a new root. So following a path never runs
/// interpreted code, and can change a value in place.
struct Place {
    enum Root {
        case temporary(Value)
        case variable(Variable)
        case field(Object, Field)
        case computed(Computed)
    }

    enum Step {
        case field(Int)
        case element(Int)
        case tupleElement(Int)
        case entry(ValueKey, key: Value, fallback: Value?)
    }

    /// A getter and setter. The getter runs once for each place.
    final class Computed {
        let get: () throws -> Value
        let set: ((Value) throws -> Void)?
        var known: Value?

        init(get: @escaping () throws -> Value, set: ((Value) throws -> Void)?) {
            self.get = get
            self.set = set
        }
    }

    var root: Root
    var path: [Step] = []
    var type: ValueType?
    /// True for the `self` of an initializer, where observers do not run.
    var isInitializing = false
    /// True for the host's stand-in for an unknown name. The host has warned of it, and assignments to it are skipped.
    var isSubstitute = false

    init(root: Root, type: ValueType? = nil) {
        self.root = root
        self.type = type
    }

    init(temporary value: Value) { root = .temporary(value) }
    init(substitute value: Value) {
        root = .temporary(value)
        isSubstitute = true
    }

    init(_ variable: Variable) { self.init(root: .variable(variable), type: variable.type) }

    init(type: ValueType? = nil, get: @escaping () throws -> Value, set: ((Value) throws -> Void)?) {
        self.init(root: .computed(Computed(get: get, set: set)), type: type)
    }

    func appending(_ step: Step, type: ValueType?) -> Place {
        var place = Place(root: root, type: type)
        place.path.reserveCapacity(path.count + 1)
        place.path += path
        place.path.append(step)
        return place
    }
}

extension Interpreter {
    func read(_ place: Place) throws -> Value {
        var value: Value
        switch place.root {
        case .temporary(let temporary): value = temporary
        case .variable(let variable): value = variable.value
        case .field(let object, let field): value = read(field, of: object)
        case .computed(let computed):
            value = try computed.known ?? computed.get()
            computed.known = value
        }
        for step in place.path {
            switch (step, value) {
            case (.field(let index), .instance(let instance)) where index < instance.fields.count:
                value = instance.fields[index]
            case (.element(let index), .array(let elements)) where index < elements.count: value = elements[index]
            case (.tupleElement(let index), .tuple(let tuple)) where index < tuple.elements.count:
                value = tuple.elements[index]
            case (.entry(let key, _, let fallback), .dictionary(let table)): value = table[key] ?? fallback ?? .nil
            default: throw Diagnostic.placeVanished
            }
        }
        return value
    }

    func read(_ field: Field, of object: Object) -> Value {
        notify(field, of: object, isWrite: false)
        return object.fields[field.index]
    }

    private func notify(_ field: Field, of object: Object, isWrite: Bool) {
        guard let observe = hooks.observe else { return }
        let isObservable = !field.isIgnoredByObservation && inherits(object.type, from: types.observable)
        observe(
            FieldAccess(
                object: ObjectIdentifier(object), field: field.name.text, isWrite: isWrite, isObservable: isObservable,
                isPublished: field.isPublished))
    }

    /// Writes a value that already has the place's type.
    func write(_ value: Value, to place: Place, notifies: Bool = true) throws {
        switch place.root {
        case .temporary: throw Diagnostic.immutable
        case .variable(let variable):
            guard !variable.isConstant else { throw Diagnostic.immutable }
            willChange(variable)
            try Self.store(value, in: &variable.value, at: place.path[...])
        case .field(let object, let field):
            willChange(object)
            try Self.store(value, in: &object.fields[field.index], at: place.path[...])
            if notifies { try didWrite(field, of: object) }
        case .computed(let computed):
            guard let set = computed.set else { throw Diagnostic.immutable }
            var whole = place.path.isEmpty ? value : try computed.known ?? computed.get()
            computed.known = nil
            try Self.store(value, in: &whole, at: place.path[...])
            try set(whole)
        }
    }

    private func didWrite(_ field: Field, of object: Object) throws {
        notify(field, of: object, isWrite: true)
        if field.isPublished { try object.willChange?.send(.void, in: self) }
        try object.publishers[field.index]?.send(object.fields[field.index], in: self)
    }

    /// Writes a value, giving it the type of the place or of what the place holds.
    func assign(_ value: Value, to place: Place) throws {
        switch value {
        case .int, .untyped, .array, .string, .tuple: try write(coerce(value, to: expectedType(at: place)), to: place)
        default: try write(value, to: place)
        }
    }

    func expectedType(at place: Place) throws -> ValueType {
        if let type = place.type, !type.isOpen { return type }
        let current = try read(place)
        return current.isVoid ? .any : type(of: current)
    }

    /// Takes a value out to change it without copying its storage; `write` must put it back.
    func take(from place: Place) throws -> Value {
        let value = try read(place)
        switch place.root {
        case .variable, .field: try write(.void, to: place, notifies: false)
        case .temporary, .computed: break
        }
        return value
    }

    func modify<Result>(_ place: Place, _ change: (inout Value) throws -> Result) throws -> Result {
        var value = try take(from: place)
        let result: Result
        do {
            result = try change(&value)
        } catch {
            if error is ThrownError { try write(value, to: place) }
            throw error
        }
        try write(value, to: place)
        return result
    }

    private static func store(_ value: Value, in container: inout Value, at path: ArraySlice<Place.Step>) throws {
        guard let step = path.first else { return container = value }
        let rest = path.dropFirst()
        var taken = Value.void
        swap(&taken, &container)
        switch step {
        case .field(let index):
            guard case .instance(var instance) = taken, index < instance.fields.count else { break }
            taken = .void
            defer { container = .instance(instance) }
            return try store(value, in: &instance.fields[index], at: rest)
        case .element(let index):
            guard case .array(var elements) = taken, index < elements.count else { break }
            taken = .void
            defer { container = .array(elements) }
            return try store(value, in: &elements[index], at: rest)
        case .tupleElement(let index):
            guard case .tuple(var tuple) = taken, index < tuple.elements.count else { break }
            taken = .void
            defer { container = .tuple(tuple) }
            return try store(value, in: &tuple.elements[index], at: rest)
        case .entry(let hashed, let key, let fallback):
            guard case .dictionary(var table) = taken else { break }
            taken = .void
            defer { container = .dictionary(table) }
            if rest.isEmpty, value.isNil { return _ = table.remove(hashed) }
            if table[hashed] == nil { table.set(fallback ?? .nil, for: key, hashed: hashed) }
            return _ = try table.modify(hashed) { try store(value, in: &$0, at: rest) }
        }
        container = taken
        throw Diagnostic.placeVanished
    }
}
