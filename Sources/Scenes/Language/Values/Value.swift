/// Any value that interpreted code can hold. Copying one is cheap, and a copy is independent unless it is an object.
///
/// Optionals are flat: a present value is itself and an absent one is `.nil`.
package enum Value {
    case void
    case `nil`
    case bool(Bool)
    case int(Int)
    /// An integer of any type but `Int`.
    case sized(SizedInteger)
    /// A `Double`, `CGFloat` or `Float`.
    case double(Double)
    case string(String)
    case character(Character)
    case array([Value])
    indirect case dictionary(OrderedTable)
    /// The members are the table's keys.
    indirect case set(OrderedTable)
    case tuple(Tuple)
    indirect case range(RangeValue)
    case instance(Instance)
    case object(Object)
    case enumCase(EnumValue)
    case function(Callable)
    case type(ValueType)
    indirect case keyPath(KeyPathValue)
    indirect case host(any HostValue)
    /// An implicit member such as `.open` that no context has given a type yet.
    case untyped(UntypedValue)

    package var isNil: Bool { if case .nil = self { true } else { false } }
    package var isVoid: Bool { if case .void = self { true } else { false } }

    /// The host value inside, if it is a `Wanted`.
    package func hosted<Wanted>(as type: Wanted.Type = Wanted.self) -> Wanted? {
        if case .host(let value) = self { value as? Wanted } else { nil }
    }

    /// Any number, as a `Double`.
    package var number: Double? {
        switch self {
        case .double(let value): value
        case .int(let value): Double(value)
        case .sized(let value): Double(value.wide)
        default: nil
        }
    }

    /// Any integer, widened so that it fits.
    var wideInteger: Int128? {
        switch self {
        case .int(let value): Int128(value)
        case .sized(let value): value.wide
        default: nil
        }
    }

    /// A string or character.
    var text: String? {
        switch self {
        case .string(let text): text
        case .character(let character): String(character)
        default: nil
        }
    }

    /// A tuple; labels are optional.
    package static func tuple(_ elements: [Value], labels: [String] = []) -> Value {
        .tuple(Tuple(elements: elements, labels: labels.map { Name($0) }))
    }
}

package struct Tuple {
    package var elements: [Value]
    /// Empty when no element has a label.
    var labels: [Name?] = []

    func index(of name: Name) -> Int? {
        let index = labels.firstIndex(of: name) ?? Int(name.text)
        return index.flatMap { elements.indices.contains($0) ? $0 : nil }
    }
}

/// A closed, half-open or one-sided range.
package struct RangeValue {
    /// `.nil` on a side that is open.
    package var lower: Value
    package var upper: Value
    package var isClosed: Bool
}

/// A value of a struct that the program declares.
package struct Instance {
    let type: NominalType
    /// The stored properties, `.void` until initialized, and then the generic arguments.
    var fields: [Value]
}

/// An instance of a class or actor that the program declares.
package final class Object {
    let type: NominalType
    var fields: [Value]
    /// The speculation during which the fields were last saved.
    var savedEpoch = 0
    /// The publishers of `@Published` fields that have been asked for, by field index.
    var publishers: [Int: Subject] = [:]
    /// Its `objectWillChange`, once that has been asked for.
    var willChange: Subject?

    init(type: NominalType, fields: [Value]) {
        self.type = type
        self.fields = fields
    }

    deinit { type.releases.release(&fields, leaving: []) }
}

package struct EnumValue {
    let definition: EnumCase
    package let payload: [Value]

    package var caseName: String { definition.name.text }
}

/// An expression that waits for a type, with the names that it can see.
package final class UntypedValue {
    let expression: Expression
    let scope: Scope

    init(_ expression: Expression, in scope: Scope) {
        self.expression = expression
        self.scope = scope
    }
}
