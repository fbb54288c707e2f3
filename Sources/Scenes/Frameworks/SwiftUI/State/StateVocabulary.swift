import SceneDiagnostics
import SceneEngine
import SceneFrameworks
import SceneRuntime

/// `@State` and its kin: a value that the engine keeps for as long as the view's identity lasts.
struct StateWrapper: DynamicProperty, ValueConvertible {
    let typeName: String
    let initial: () throws -> Value
    /// For `@GestureState`: the animation with which it goes back when the gesture ends.
    var resetAnimation: Animation?
    private(set) var cell: StateCell<Value>?

    var asValue: Value { .host(self) }

    init(_ typeName: String, initial: @escaping () throws -> Value) {
        self.typeName = typeName
        self.initial = initial
    }

    init(value: Value, in interpreter: Interpreter) throws {
        guard let wrapper: StateWrapper = value.hosted() else { throw interpreter.mismatch(value, expected: "State") }
        self = wrapper
    }

    var observed: Value? { typeName == "StateObject" ? cell?.value : nil }

    /// Once a view has its state, the initial value no longer matters.
    func isEqual(to other: any HostValue) -> Bool? { other is StateWrapper }

    func attached(name: String, to context: Context, interpreter: Interpreter) throws -> StateWrapper {
        let host = context.environment.values[SceneHost.self]
        var copy = self
        let cell = try context.state(name, isSame: interpreter.areIdentical) { try initial() }
        host?.register(cell, storageKey: nil, in: context)
        copy.cell = cell
        return copy
    }

    /// Outside a view, as in an initializer, it reads as its initial value and ignores writes, as SwiftUI's does.
    var binding: ScriptBinding { cell.map(ScriptBinding.init) ?? ScriptBinding(get: initial) { _, _ in } }
}

struct NamespaceValue: DynamicProperty, HostType, Hashable {
    static let typeName = "Namespace"

    var slot: SlotID?
    var name = ""
    var isID = false

    var typeName: String { isID ? "Namespace.ID" : Self.typeName }

    func attached(name: String, to context: Context, interpreter: Interpreter) -> NamespaceValue {
        NamespaceValue(slot: context.slot, name: name)
    }
}

/// `@ObservedObject` and `@Bindable`. Reads of the object's properties are tracked wherever they happen.
private struct ObjectWrapper: DynamicProperty, ValueConvertible {
    let typeName: String
    var object: Value

    var asValue: Value { .host(self) }

    init(_ typeName: String, object: Value) {
        self.typeName = typeName
        self.object = object
    }

    init(value: Value, in interpreter: Interpreter) throws {
        guard let wrapper: ObjectWrapper = value.hosted() else {
            throw interpreter.mismatch(value, expected: "ObservedObject")
        }
        self = wrapper
    }

    var observed: Value? { object }

    func attached(name: String, to context: Context, interpreter: Interpreter) -> ObjectWrapper { self }

    func isEqual(to other: any HostValue) -> Bool? {
        guard case .object(let mine) = object, case .object(let theirs)? = (other as? ObjectWrapper)?.object else {
            return false
        }
        return mine === theirs
    }
}

extension Vocabulary {
    func declareState(_ host: SceneHost) {
        protocolType("DynamicProperty")
        for name in ["State", "StateObject", "GestureState", "FocusState"] {
            declareStateWrapper(name, host)
        }
        for name in ["State", "GestureState"] {
            initializer("\(name)(wrappedValue value: Value)") { Self.wrapper(name, try $0["value"]) }
            initializer("\(name)(initialValue value: Value)") { Self.wrapper(name, try $0["value"]) }
        }
        initializer("GestureState(wrappedValue value: Value, resetTransaction: Transaction)") { call in
            var wrapper = Self.wrapper("GestureState", try call["value"])
            wrapper.resetAnimation = try call["resetTransaction", as: Transaction.self].animation
            return wrapper
        }
        initializer("StateObject(wrappedValue make: @autoclosure () -> Value)") { call in
            let make: Callable = try call["make"]
            return StateWrapper("StateObject") { try make() }
        }
        // An optional is given nil as its initial value, so only a Boolean is made with none.
        initializer("FocusState(wrappedValue value: Value)") { Self.wrapper("FocusState", try $0["value"]) }
        initializer("FocusState() where Value == Bool") { _ in Self.wrapper("FocusState", .bool(false)) }
        alias("FocusState.Binding", "Binding")
        for name in ["ObservedObject", "Bindable"] {
            type("\(name)<Value>")
            initializer("\(name)(wrappedValue object: Value)") { ObjectWrapper(name, object: try $0["object"]) }
            for label in ["_", "initialValue"] {
                initializer("\(name)(\(label) object: Value)") { ObjectWrapper(name, object: try $0["object"]) }
            }
            property("\(name).wrappedValue: Value", \ObjectWrapper.object)
            property("\(name).projectedValue: Binding<Value>") {
                ScriptBinding(object: try $0.receiver(as: ObjectWrapper.self).object)
            }
        }
        dynamicMember("Bindable", result: "Binding") {
            try ScriptBinding(object: $0.receiver(as: ObjectWrapper.self).object).appending($0["keyPath"])
        }
        type("Namespace")
        type("Namespace.ID", conforms: ["Hashable"])
        initializer("Namespace()") { _ in NamespaceValue() }
        property("Namespace.wrappedValue: Namespace.ID") { call in
            var namespace: NamespaceValue = try call.receiver()
            namespace.isID = true
            return namespace
        }
    }

    private static func wrapper(_ name: String, _ value: Value) -> StateWrapper { StateWrapper(name) { value } }

    private func declareStateWrapper(_ name: String, _ host: SceneHost) {
        type("\(name)<Value>")
        property(
            "\(name).wrappedValue: Value",
            get: { try $0.receiver(as: StateWrapper.self).binding.get() },
            nonmutatingSet: { try $0.receiver(as: StateWrapper.self).binding.set($0["newValue"], $0.location) },
            lend: { [unowned host] call, change in
                guard let cell = try call.receiver(as: StateWrapper.self).cell, host.graph?.isUpdating == false else {
                    return false
                }
                cell.modify(at: call.location, change)
                return true
            })
        property("\(name).projectedValue" + (name == "GestureState" ? ": Self" : ": Binding<Value>")) { call in
            name == "GestureState" ? call.receiverValue : try call.receiver(as: StateWrapper.self).binding.asValue
        }
    }
}
