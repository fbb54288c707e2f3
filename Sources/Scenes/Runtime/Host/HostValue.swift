import SceneDiagnostics

/// A Swift value of the host that interpreted code can hold, as `Value.host`.
///
/// Equality, hashing and description follow the Swift type's own conformances unless it says otherwise.
package protocol HostValue {
    /// The name of its type in the vocabulary, such as `"Edge.Set"`.
    var typeName: String { get }
    /// Nil if values of this type cannot be compared.
    func isEqual(to other: any HostValue) -> Bool?
    /// Nil if values of this type cannot be hashed.
    var hashKey: AnyHashable? { get }
    /// What `print` and interpolation show.
    var hostDescription: String { get }

    /// How many values it is built from. Using it recurses over them, so a call may not return one with too many.
    var partCount: Int { get }
}

extension HostValue {
    package func isEqual(to other: any HostValue) -> Bool? { nil }
    package var hashKey: AnyHashable? { nil }

    package var partCount: Int { 1 }
    package var hostDescription: String { String(describing: self) }

    /// Quicker than `is`, and than `type(of:)`, which looks inside existentials.
    func isA<Other>(_ type: Other.Type) -> Bool { Self.self == type }

    /// Spares a cast, where the types have been compared.
    func known<Same>(toBe type: Same.Type) -> Same { unsafeBitCast(self, to: type) }
}

extension HostValue where Self: Equatable {
    package func isEqual(to other: any HostValue) -> Bool? { self == other as? Self }
}

extension HostValue where Self: Hashable {
    package var hashKey: AnyHashable? { AnyHashable(self) }
}

/// A Swift type that arguments can be read as, and that vocabulary entries can return.
package protocol ValueConvertible {
    /// Throws a `Diagnostic` if the value is of another kind; the call that is running gives it a location.
    init(value: Value, in interpreter: Interpreter) throws
    var asValue: Value { get }
}

/// Both of the above, in one line:
///
///     extension Point: HostType { static let typeName = "CGPoint" }
///
/// Write `init(value:in:)` as well to accept other values, and `var typeName` if the name varies by value.
package protocol HostType: HostValue, ValueConvertible {
    static var typeName: String { get }
}

extension HostType {
    package var typeName: String { Self.typeName }
    package var asValue: Value { .host(self) }

    package init(value: Value, in interpreter: Interpreter) throws {
        if case .host(let host) = value, host.isA(Self.self) {
            self = host.known(toBe: Self.self)
        } else {
            self = try Self.coerced(from: value, in: interpreter)
        }
    }

    /// Apart, since a function that has an optional of `Self` looks up its metadata on each entry.
    @inline(never) private static func coerced(from value: Value, in interpreter: Interpreter) throws -> Self {
        guard let hosted: Self = try value.hosted() ?? interpreter.coerce(value, toTypeNamed: Self.typeName).hosted()
        else {
            throw interpreter.mismatch(value, expected: Self.typeName)
        }
        return hosted
    }
}

extension Value {
    package var standIn: StandIn? { if case .standIn(let standIn) = bare { standIn } else { nil } }
}

/// A host value that can be read as a `Double`.
package protocol HostNumber: HostValue {
    var approximation: Double { get }
}
