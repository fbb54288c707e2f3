import Foundation
import SceneDiagnostics

struct DecodingFailure: HostType, Hashable {
    static let typeName = "DecodingError"

    let hostDescription: String
}

/// Makes values from JSON, as the compiler's synthesized `init(from:)` would.
extension Interpreter {
    func decode(_ type: ValueType, from cursor: JSONCursor) throws -> Value {
        try spend(count: 1)
        if type.isOptional, case .null = cursor.json { return .nil }
        guard case .named(let nominal, _) = type.unwrapped, !nominal.isProtocol else {
            throw Diagnostic.error(.runtime, "cannot tell which type to decode", fix: "Name the type in the call.")
        }
        let value = try deeper(at: currentLocation) {
            try nominal.source == nil
                ? decodeStandard(type.unwrapped, nominal, from: cursor)
                : decodeDeclared(type.unwrapped, nominal, from: cursor)
        }
        guard let value, !value.isNil else { throw decodingFailure("expected \(type.unwrapped)", at: cursor) }
        return value
    }

    /// Decodes a member of an object. One that is absent is nil if its type is optional.
    func decode(_ type: ValueType, member name: String, of cursor: JSONCursor) throws -> Value {
        guard let members = cursor.members else { throw decodingFailure("expected an object", at: cursor) }
        try spend(steps: cursor.convertsSnakeCase ? members.count : 1)
        guard let member = members[name] ?? (type.isOptional ? .null : nil) else {
            throw decodingFailure("the key '\(name)' is missing", at: cursor)
        }
        return try decode(type, from: cursor.entering(member, named: name))
    }

    func codingName(of key: EnumCase) throws -> String { try rawValue(of: key)?.text ?? key.name.text }

    func decodingFailure(_ problem: String, at cursor: JSONCursor) -> any Error {
        let place = cursor.path.isEmpty ? "the top level" : "'\(cursor.path.joined(separator: "."))'"
        return thrownError(DecodingFailure(hostDescription: "\(problem) at \(place)").asValue, at: currentLocation)
    }

    private func decodeStandard(_ type: ValueType, _ nominal: NominalType, from cursor: JSONCursor) throws -> Value? {
        switch (nominal.representation, cursor.json) {
        case (.bool, .bool(let flag)): return .bool(flag)
        case (.double, let json): return json.number.map(Value.double)
        case (.integer(let format), .integer(let whole)): return format.value(exactly: whole)
        case (.string, .string(let text)): return .string(text)
        case (.array, .array(let elements)), (.set, .array(let elements)):
            let values = try elements.enumerated().map {
                try decode(type.argument(0) ?? .any, from: cursor.entering($1, named: String($0)))
            }
            return nominal.representation == .set ? try makeSet(values) : .array(values)
        case (.dictionary, .object(let members)):
            var table = OrderedTable()
            for (name, member) in members.sorted(by: { $0.key < $1.key }) {
                let isNumbered = type.argument(0)?.nominal?.representation == .integer(.int)
                guard let key = isNumbered ? Int(name).map(Value.int) : .string(name) else { return nil }
                let value = try decode(type.argument(1) ?? .any, from: cursor.entering(member, named: name))
                table.set(value, for: key, hashed: try self.key(for: key))
            }
            return .dictionary(table)
        case (.range, .array(let ends)) where ends.count == 2:
            let bounds = try ends.map {
                try decode(type.argument(0) ?? .any, from: cursor.entering($0, named: "bound"))
            }
            guard try !isLess(bounds[1], bounds[0]) else { return nil }
            return .range(RangeValue(lower: bounds[0], upper: bounds[1], isClosed: nominal === types.closedRange))
        case (.other, let json):
            switch nominal.qualifiedName {
            case "UUID": return json.text.flatMap(UUID.init(uuidString:))?.asValue
            case "URL": return json.text.flatMap { URL(string: $0) }?.asValue
            case "Date": return Self.date(from: json, strategy: cursor.dateStrategy)?.asValue
            default: throw Diagnostic.error(.unsupportedAPI, "decoding a '\(nominal.name)' is not supported")
            }
        default: return nil
        }
    }

    private static func date(from json: JSON, strategy: String) -> Date? {
        if strategy == "iso8601" { return json.text.flatMap { try? Date($0, strategy: .iso8601) } }
        guard let number = json.number, abs(number) < 1e15 else { return nil }
        let date =
            strategy == "deferredToDate"
            ? Date(timeIntervalSinceReferenceDate: number)
            : Date(timeIntervalSince1970: strategy == "millisecondsSince1970" ? number / 1000 : number)
        return abs(date.timeIntervalSinceReferenceDate) < 1e12 ? date : nil
    }

    private func decodeDeclared(_ type: ValueType, _ nominal: NominalType, from cursor: JSONCursor) throws -> Value? {
        func construct(_ label: String, _ value: Value) throws -> Value {
            let site = CallSite(arguments: [Argument(label: Name(label), .value(value))], location: currentLocation)
            return try callMember(.initializer, on: Receiver(.type(type)), site)
        }
        let initializers = overloads(.initializer, in: nominal, isStatic: true)?.functions ?? []
        if initializers.contains(where: { $0.parameters.map(\.type.nominalName) == [JSONCursor.typeName] }) {
            var decoder = cursor
            decoder.typeName = JSONCursor.typeName
            return try construct("from", decoder.asValue)
        }
        if let raw = rawType(of: nominal) { return try construct("rawValue", decode(raw, from: cursor)) }
        guard nominal.kind != .enumeration else {
            throw Diagnostic.error(.unsupportedAPI, "decoding an enum without raw values is not supported")
        }
        let keys = nestedType(Name("CodingKeys"), in: nominal)?.nominal.map { contents(of: $0).cases }
        var given: [Int: Value] = [:]
        for field in fields(of: nominal) {
            let declaration = field.declaration
            if declaration.isConstant && declaration.initial != nil || declaration.modifiers.isLazy { continue }
            guard let name = try keys.map({ try $0.first { $0.name == field.name }.map(codingName) }) ?? field.name.text
            else { continue }
            guard field.wrapper == nil else {
                throw Diagnostic.error(
                    .unsupportedAPI, "decoding the wrapped property '\(field.name)' is not supported")
            }
            given[field.index] = try decode(specialized(field.type ?? .any, on: type), member: name, of: cursor)
        }
        return try allocate(type, given: given, at: currentLocation)
    }
}
