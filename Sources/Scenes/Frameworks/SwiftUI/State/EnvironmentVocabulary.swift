import SceneDiagnostics
import SceneEngine
import SceneRuntime
import SceneSystemUI

extension Environment: HostType {
    package static var typeName: String { "EnvironmentValues" }

    package func isEqual(to other: any HostValue) -> Bool? { (other as? Environment).map(isSame) }
}

extension DynamicTypeSize: HostType { package static var typeName: String { "DynamicTypeSize" } }
extension SizeClass: HostType { package static var typeName: String { "UserInterfaceSizeClass" } }
extension LayoutDirection: HostType { package static var typeName: String { "LayoutDirection" } }
extension ColorScheme: HostType { package static var typeName: String { "ColorScheme" } }

/// The scene's own environment entries and objects, by key, entry or type name.
private enum SceneValues: SettingKey {
    static var defaultValue: [String: Value] { [:] }
}

/// `@Environment`, `@EnvironmentObject` and `@ScaledMetric`.
private struct EnvironmentWrapper: DynamicProperty, ValueConvertible {
    let typeName: String
    let read: (Environment, SourceLocation?) throws -> Value
    var input: Value?
    /// For an object that the environment lacks, what makes one when it is first read.
    var makeMissing: (() throws -> Value)?

    var asValue: Value { .host(self) }

    init(_ typeName: String, read: @escaping (Environment, SourceLocation?) throws -> Value) {
        self.typeName = typeName
        self.read = read
    }

    init(value: Value, in interpreter: Interpreter) throws {
        guard let wrapper: EnvironmentWrapper = value.hosted() else {
            throw interpreter.mismatch(value, expected: "Environment")
        }
        self = wrapper
    }

    var observed: Value? { typeName == "EnvironmentObject" ? input : nil }

    func isEqual(to other: any HostValue) -> Bool? { other is EnvironmentWrapper }

    func attached(name: String, to context: Context, interpreter: Interpreter) throws -> EnvironmentWrapper {
        var copy = self
        copy.input = try read(context.environment, context.location)
        return copy
    }

    func value(at location: SourceLocation) throws -> Value {
        let found = try input ?? read(Environment(), location)
        return try found.isNil ? makeMissing?() ?? found : found
    }
}

/// `dismiss`, and the older `presentationMode`.
private struct Dismissal: HostType {
    static let typeName = "DismissAction"

    let action: Action?

    func isEqual(to other: any HostValue) -> Bool? {
        (other as? Dismissal).map { ($0.action == nil) == (action == nil) }
    }
}

extension Vocabulary {
    func declareEnvironment(_ host: SceneHost) {
        declareEnvironmentWrappers()
        declareEnvironmentValues(host)
        modifier("environment(_ path: KeyPath<EnvironmentValues, T>, _ value: T)") { view, call in
            let path: KeyPathValue = try call["path"]
            let value: Value = try call["value"]
            if let name = path.memberNames?.first, call.interpreter.members.isReadOnly(name, in: Environment().asValue)
            {
                // Setting a fixed entry to the value that it has changes nothing.
                let fixed = try call.interpreter.get(name, of: Environment().asValue)
                let given = try call.interpreter.coerce(value, toTypeOf: fixed)
                if Compared(fixed, in: call.interpreter) != Compared(given, in: call.interpreter) {
                    call.unsupported("setting '\(name)' in the environment")
                }
                return view
            }
            let content = path.memberNames == ["layoutDirection"] ? view.followingLayoutDirection() : view
            return content.editingEnvironment(call) { try call.interpreter.write(value, to: path, of: &$0) }
        }
        modifier("transformEnvironment(_ path: KeyPath<EnvironmentValues, T>, transform: (inout T) -> Void)") {
            view, call in
            let path: KeyPathValue = try call["path"]
            let transform: Callable = try call["transform"]
            let content = path.memberNames == ["layoutDirection"] ? view.followingLayoutDirection() : view
            return content.editingEnvironment(call) { values in
                var arguments = [try call.interpreter.read(path, of: values)]
                try transform.call(mutating: &arguments)
                try call.interpreter.write(arguments[0], to: path, of: &values)
            }
        }
        for name in ["environment", "environmentObject"] {
            setting("\(name)(_ object: T)") { call in
                let object = try call["object", as: Value.self].bare
                // It is also found under the type that it was passed as.
                let names = [call.interpreter.typeName(of: object), call.type(ofArgument: 0).unwrapped.nominalName]
                    .compactMap { $0 }
                return {
                    for name in names where !object.isNil { $0.values[SceneValues.self]["object " + name] = object }
                }
            }
        }
        setting("colorScheme(_ scheme: ColorScheme)", \.colorScheme)
        setting("dynamicTypeSize(_ size: DynamicTypeSize)", \.dynamicTypeSize)
        setting("dynamicTypeSize(_ range: ClosedRange<DynamicTypeSize>)") { call in
            let range: RangeValue = try call["range"]
            let ends = try [range.lower, range.upper].map { try DynamicTypeSize?(value: $0, in: call.interpreter) }
            return { environment in
                if let least = ends[0], environment.dynamicTypeSize.rawValue < least.rawValue {
                    environment.dynamicTypeSize = least
                }
                if let most = ends[1], environment.dynamicTypeSize.rawValue > most.rawValue {
                    environment.dynamicTypeSize = most
                }
            }
        }
        modifier("preferredColorScheme(_ scheme: ColorScheme?)") { $0.preferredColorScheme(try $1["scheme"]) }
    }

    private func declareEnvironmentWrappers() {
        for name in ["Environment", "EnvironmentObject", "ScaledMetric"] {
            type("\(name)<Value>")
            property("\(name).wrappedValue: Value") {
                try $0.receiver(as: EnvironmentWrapper.self).value(at: $0.location)
            }
        }
        property("EnvironmentObject.projectedValue: Binding<Value>") {
            ScriptBinding(object: try $0.receiver(as: EnvironmentWrapper.self).value(at: $0.location))
        }
        initializer("Environment(_ path: KeyPath<EnvironmentValues, Value>)") { call in
            let path: KeyPathValue = try call["path"]
            return EnvironmentWrapper("Environment") { values, _ in try call.interpreter.read(path, of: values.asValue)
            }
        }
        initializer("Environment(_ type: Value.Type)") { Self.objectReader("Environment", type: try $0["type"], $0) }
        initializer("EnvironmentObject()") { Self.objectReader("EnvironmentObject", type: $0.wrappedType, $0) }
        initializer(
            "ScaledMetric(wrappedValue value: Value, relativeTo style: Font.TextStyle = .body) where Value: FloatingPoint"
        ) { call in
            let value: Double = try call["value"]
            let style: TextStyle = try call["style"]
            return EnvironmentWrapper("ScaledMetric") { values, _ in
                let growth = style.growth(at: values.dynamicTypeSize)
                let scale = values.values[SceneHost.self]?.window.scale ?? 1
                return .double(growth == 1 ? value : (value * growth * scale).rounded() / scale)
            }
        }
    }

    private static func objectReader(_ wrapper: String, type: Value, _ call: Call) -> EnvironmentWrapper {
        let name = call.interpreter.name(ofMetatype: type)
        var reader = EnvironmentWrapper(wrapper) { values, _ in
            values.values[SceneValues.self]["object " + name] ?? .nil
        }
        guard !call.resultType.argument(0).isOptional else { return reader }
        let missing = MissingObject(
            type: type, modifier: wrapper == "Environment" ? "environment" : "environmentObject",
            location: call.location)
        reader.makeMissing = { [unowned interpreter = call.interpreter] in try missing.make(in: interpreter) }
        return reader
    }

    private func declareEnvironmentValues(_ host: SceneHost) {
        type("EnvironmentValues")
        initializer("EnvironmentValues()") { _ in Environment() }

        values(["light": ColorScheme.light, "dark": .dark])
        staticProperty("ColorScheme.allCases: [ColorScheme]") { _ in [ColorScheme.light, .dark] }
        enumeration(DynamicTypeSize.self)
        property("DynamicTypeSize.isAccessibilitySize: Bool", \DynamicTypeSize.isAccessibilitySize)
        infix("<(a: DynamicTypeSize, b: DynamicTypeSize) -> Bool") {
            try $0["a", as: DynamicTypeSize.self].rawValue < $0["b", as: DynamicTypeSize.self].rawValue
        }
        declareSettingValues()
        declareFixedValues(host)
        declareDismissal()
        self.subscript("EnvironmentValues.subscript<K: EnvironmentKey>(_ key: K.Type) -> K.Value") { call in
            let key: Value = try call["key"]
            let stored = try call.receiver(as: Environment.self).values[SceneValues.self][
                "key " + call.interpreter.name(ofMetatype: key)]
            let isBridged = stored == nil && call.interpreter.members.hasWrittenMember("valueFromTraits", in: key)
            return try stored ?? call.interpreter.get(isBridged ? "valueFromTraits" : "defaultValue", of: key)
        } set: { (values: inout Environment, call) in
            values.values[SceneValues.self]["key " + call.interpreter.name(ofMetatype: try call["key"])] = try call[
                "newValue", as: Value.self]
        }
        self.subscript("EnvironmentValues.subscript(entry name: String, default value: T) -> T") { call in
            try call.receiver(as: Environment.self).values[SceneValues.self][call["name"]]
                ?? call["value", as: Value.self]
        } set: { (values: inout Environment, call) in
            values.values[SceneValues.self][try call["name"]] = try call["newValue", as: Value.self]
        }
    }

    private func declareDismissal() {
        type("DismissAction")
        func dismissal(_ call: Call) throws -> Dismissal {
            Dismissal(action: try call.receiver(as: Environment.self).values[DismissAction.self])
        }
        property("EnvironmentValues.dismiss: DismissAction", get: dismissal)
        alias("PresentationMode", "DismissAction")
        property("EnvironmentValues.presentationMode: Binding<PresentationMode>") { call in
            let mode = try dismissal(call)
            var binding = ScriptBinding(object: mode.asValue)
            binding.identity = mode.action == nil ? ObjectIdentifier(Never.self) : ObjectIdentifier(Dismissal.self)
            return binding
        }
        property("DismissAction.isPresented: Bool") { try $0.receiver(as: Dismissal.self).action != nil }
        property("EnvironmentValues.isPresented: Bool") {
            try $0.receiver(as: Environment.self).values[DismissAction.self] != nil
        }

        for name in ["callAsFunction", "dismiss"] {
            method("DismissAction.\(name)()") { call -> Void in try call.receiver(as: Dismissal.self).action?() }
        }
    }
}

extension View {
    fileprivate func editingEnvironment(_ call: Call, _ edit: @escaping (inout Value) throws -> Void) -> View {
        environment { environment in
            var value = environment.asValue
            try edit(&value)
            environment = try Environment(value: value, in: call.interpreter)
        }
    }
}

extension Call {
    /// In a property wrapper's initializer, the type of the property.
    fileprivate var wrappedType: Value {
        if case .type(let wrapper) = receiverValue, case let wrapped = wrapper.argument(0) {
            .type(wrapped)
        } else {
            .nil
        }
    }
}
