import SceneDiagnostics
import SceneSemantics

/// A stored property of a struct or class instance.
package struct StoredField {
    /// `_count` for `@State var count`, whose value is then the wrapper.
    package let name: String
    package let value: Value
    /// For `Reflection.replaceField`.
    package let index: Int
    package let location: SourceLocation
}

/// Uses a value's members by name. Errors that the program throws pass through as they are.
package final class Reflection {
    private enum Use: Hashable {
        case property(String)
        case method(String, [String?])
        case subscripted([String?])
        case infix(String)
    }

    private unowned let interpreter: Interpreter
    private var dispatchers: [Use: Dispatcher] = [:]
    private var machine: Machine { interpreter.machine }
    private var access: HostAccess { HostAccess(to: machine.program) }

    init(_ interpreter: Interpreter) { self.interpreter = interpreter }

    private func dispatcher(_ use: Use) -> Dispatcher {
        if let known = dispatchers[use] { return known }
        let site =
            switch use {
            case .property(let name): access.property(name)
            case .method(let name, let labels): access.method(name, labels: labels)
            case .subscripted(let labels): access.subscripted(labels: labels)
            case .infix(let spelling): access.infix(spelling)
            }
        let made = Dispatcher(site, in: machine)
        dispatchers[use] = made
        return made
    }

    package func get(_ name: String, of value: Value) throws -> Value {
        var operands = [value]
        return try dispatcher(.property(name)).read(&operands)
    }

    package func set(_ name: String, of value: inout Value, to newValue: Value) throws {
        try write(newValue, through: .property(name), of: &value, indices: [])
    }

    package func element(of value: Value, at indices: [Value], labels: [String?]) throws -> Value {
        var operands = [value] + indices
        return try dispatcher(.subscripted(labels)).read(&operands)
    }

    package func setElement(of value: inout Value, at indices: [Value], labels: [String?], to newValue: Value) throws {
        try write(newValue, through: .subscripted(labels), of: &value, indices: indices)
    }

    private func write(_ newValue: Value, through use: Use, of value: inout Value, indices: [Value]) throws {
        var operands = [exchange(&value, with: .void)] + indices
        defer { value = operands[0] }
        try dispatcher(use).write(newValue, &operands)
    }

    /// Keeps what the method does to its receiver and to its `inout` arguments.
    package func call(_ name: String, mutating receiver: inout Value, _ arguments: inout [(String?, Value)]) throws
        -> Value
    {
        var operands = [exchange(&receiver, with: .void)] + arguments.map(\.1)
        defer {
            receiver = operands[0]
            for index in arguments.indices { arguments[index].1 = operands[index + 1] }
        }
        return try dispatcher(.method(name, arguments.map(\.0))).read(&operands)
    }

    package func callRethrowing(_ name: String, on receiver: Value, _ arguments: [(String?, Value)] = []) throws
        -> Value
    {
        var operands = [receiver] + arguments.map(\.1)
        return try dispatcher(.method(name, arguments.map(\.0))).read(&operands)
    }

    package func apply(_ spelling: String, _ left: Value, _ right: Value) throws -> Value {
        var operands = [left, right]
        return try dispatcher(.infix(spelling)).read(&operands)
    }

    /// Gives a literal or implicit member the type of `model`; any other value is returned as it is.
    package func coerce(_ value: Value, toTypeOf model: Value) throws -> Value {
        model.isNil || model.isVoid
            ? value : try interpreter.types.convert(value, from: .unknown, to: interpreter.types.type(of: model))
    }

    /// Whether a value has a property or method of this name; for a metatype, a static one.
    package func hasMember(_ name: String, in value: Value) -> Bool {
        access.hasMember(name, in: interpreter.types.type(of: value))
    }

    /// Whether that member is written in Swift, by the program or by a library.
    package func hasWrittenMember(_ name: String, in value: Value) -> Bool {
        access.hasWrittenMember(name, in: interpreter.types.type(of: value))
    }

    /// Whether it is one of the host's properties, and has no setter.
    package func isReadOnly(_ name: String, in value: Value) -> Bool {
        access.isReadOnly(name, in: interpreter.types.type(of: value))
    }

    package func programDeclaresMember(_ name: String, in value: Value) -> Bool {
        access.programDeclaresMember(name, in: interpreter.types.type(of: value))
    }

    package func overriddenNames(in value: Value) -> [String] {
        access.overriddenNames(in: interpreter.types.type(of: value))
    }

    /// The labels of each method of this name that is written in Swift.
    package func labels(ofMethods name: String, in value: Value) -> [[String?]] {
        access.labels(ofMethods: name, in: interpreter.types.type(of: value))
    }

    package func layout(of type: ValueType) -> TypeLayout? {
        type.nominal?.isNative == false && !type.isExistential ? machine.layout(of: type) : nil
    }

    /// The stored properties of an instance of a type that is written in Swift; empty for anything else.
    package func storedFields(of value: Value) -> [StoredField] {
        guard let storage = value.storage else { return [] }
        return zip(storage.layout.fields, storage.values).map { field, value in
            StoredField(
                name: field.isWrapped ? "_" + field.name : field.name, value: value.strengthened, index: field.index,
                location: field.location)
        }
    }

    /// Replaces a stored property, running no observer or hook.
    package func replaceField(at index: Int, of value: inout Value, with replacement: Value) {
        if case .instance(var record) = value, (0..<record.count).contains(index) {
            value = .void
            if !isKnownUniquelyReferenced(&record) { record = record.copy() }
            record.base[index] = replacement
            value = .instance(record)
        } else if case .object(let object) = value, (0..<object.count).contains(index) {
            machine.willChange(object)
            object.base[index] = replacement
        }
    }

    /// An instance with these fields, and the initial values of the others.
    package func allocate(_ layout: TypeLayout, given: [Int: Value]) throws -> Value {
        var value: Value =
            layout.type.isClass
            ? .object(interpreter.allocateObject(layout)) : .instance(Record(layout, count: layout.fields.count))
        for field in layout.fields {
            replaceField(
                at: field.index, of: &value,
                with: try given[field.index] ?? field.initialValue.map { try machine.function($0).invoke() } ?? .void)
        }
        return value
    }

    /// Those of an enum's cases, in order; nil if it has no raw type.
    package func rawValues(of layout: TypeLayout) throws -> [Value]? {
        if let known = layout.rawValues { return known }
        guard let type = layout.type.nominal.flatMap(machine.program.conformances.rawType) else { return nil }
        var values: [Value] = []
        for enumCase in layout.cases {
            let written = try machine.program.layouts.writtenRawValue(of: enumCase).map {
                try Function($0, in: machine).invoke()
            }
            let implied =
                type.role.isNumber
                ? try values.last.map { try Arithmetic.apply(.add, consuming: $0, .int(1), in: interpreter) } ?? .int(0)
                : .string(enumCase.name)
            values.append(try written ?? interpreter.types.convert(implied, from: .unknown, to: type))
        }
        layout.rawValues = values
        return values
    }

    func forget() { dispatchers = [:] }
}
