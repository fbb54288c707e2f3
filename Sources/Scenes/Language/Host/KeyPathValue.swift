import SceneDiagnostics

/// A key path. `\.self` has no components.
package struct KeyPathValue {
    package enum Component {
        case member(String)
        case subscripted([Value], labels: [String?])
        case optionalChain
        case forceUnwrap
    }

    package var components: [Component]

    package init(_ components: [Component] = []) { self.components = components }

    /// `KeyPathValue(members: "id")` is `\.id`.
    package init(members: String...) { components = members.map(Component.member) }

    package func appending(_ other: KeyPathValue) -> KeyPathValue { KeyPathValue(components + other.components) }

    /// The names of the components, if all of them are members.
    package var memberNames: [String]? {
        let names = components.compactMap { if case .member(let name) = $0 { name } else { nil } }
        return names.count == components.count ? names : nil
    }
}

extension KeyPathValue: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        guard case .keyPath(let path) = value else { throw interpreter.mismatch(value, expected: "KeyPath") }
        self = path
    }

    package var asValue: Value { .keyPath(self) }
}

extension Interpreter {
    package func read(_ path: KeyPathValue, of root: Value) throws -> Value {
        do {
            return try entering { try read(place(path, from: Place(temporary: root), at: currentLocation)) }
        } catch is BrokenChain {
            return .nil
        }
    }

    /// Writes through a key path. An implicit member or literal takes the type of what it replaces.
    package func write(_ value: Value, to path: KeyPathValue, of root: inout Value) throws {
        let variable = Variable(.selfValue, root)
        do {
            try entering { try assign(value, to: place(path, from: Place(variable), at: currentLocation)) }
        } catch is BrokenChain {
            return
        }
        root = variable.value
    }
}
