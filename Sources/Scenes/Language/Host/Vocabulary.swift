import SceneDiagnostics

/// The types, functions and properties that the host offers to interpreted code, each declared by its Swift signature.
///
///     let v = Vocabulary.standard()
///     v.type("Angle", conforms: ["Equatable"])
///     v.staticMethod("Angle.degrees(_ degrees: Double) -> Angle") { call in Angle(degrees: try call["degrees"]) }
///
/// Registering only stores the text; a signature is parsed when a program first uses its name. In a signature:
/// - A name that is not registered, such as `T`, accepts any value; parameters that share one share a type.
/// - `Self`, `Element` and the owner's generic parameters stand for what the receiver makes of them.
/// - Result and property types are optional. They help to type literals, as in `flag ? 1 : size.width`.
/// - When overloads fit equally well, the one that needs fewer defaults wins, then the earlier.
package final class Vocabulary {
    package typealias Body = (Call) throws -> any ValueConvertible

    package struct DeclaredType {
        package let name: String
        package let isProtocol: Bool
        package let inherited: [String]
        package let family: String
        var generics: [String] = []
        var requirements: [String] = []
        var isResultBuilder = false
    }

    package private(set) var entries: [Entry] = []
    package private(set) var types: [DeclaredType] = []
    package private(set) var aliases: [String: String] = [:]
    /// The heading under which the support table lists what is registered from now on.
    package var family = ""

    package init() {}

    /// Registers what `declare` does under a heading.
    package func family(_ name: String, _ declare: () -> Void) {
        let outer = family
        family = name
        declare()
        family = outer
    }

    // MARK: Types

    /// Declares a type, such as `"Edge.Set"` or `"Binding<Value>"`. Declaring it again adds conformances.
    ///
    /// A type is a property wrapper when it has a `wrappedValue` property.
    package func type(_ name: String, conforms: [String] = []) {
        let parts = name.utf8.split { $0 == 60 || $0 == 62 || $0 == 44 || $0 == 32 }.compactMap(String.init)
        types.append(
            DeclaredType(
                name: parts.first ?? name, isProtocol: false, inherited: conforms, family: family,
                generics: Array(parts.dropFirst())))
    }

    /// Declares a protocol. A builder attribute on a requirement applies to the program's witnesses of it.
    package func protocolType(_ name: String, inherits: [String] = [], requirements: [String] = []) {
        types.append(
            DeclaredType(name: name, isProtocol: true, inherited: inherits, family: family, requirements: requirements))
    }

    package func alias(_ name: String, _ target: String) { aliases[name] = aliases[target] ?? target }

    /// Declares a builder whose results are `BuilderResult` trees that conform to `builds`: by default, its name
    /// without "Builder".
    package func resultBuilder(_ name: String, builds: String? = nil) {
        let built = builds ?? (name.hasSuffix("Builder") ? String(name.dropLast(7)) : nil)
        types.append(
            DeclaredType(
                name: name, isProtocol: false, inherited: built.map { [$0] } ?? [], family: family,
                isResultBuilder: true))
    }

    // MARK: Functions

    /// `"VStack(spacing: CGFloat? = nil, @ViewBuilder content: () -> View)"`.
    package func initializer(_ signature: String, _ body: @escaping Body) { add(.initializer, signature, body) }

    /// `"View.opacity(_ opacity: Double)"`. A method named `callAsFunction` makes the type's values callable.
    @_disfavoredOverload
    package func method(_ signature: String, _ body: @escaping Body) { add(.method, signature, body) }

    @_disfavoredOverload
    package func staticMethod(_ signature: String, _ body: @escaping Body) { add(.staticMethod, signature, body) }

    /// A global function, or a freestanding macro such as `"#Preview(…)"`. The program's own functions come first.
    @_disfavoredOverload
    package func function(_ signature: String, _ body: @escaping Body) { add(.function, signature, body) }

    /// `"+(lhs: Angle, rhs: Angle)"`. `+=` follows from `+`, `!=` from `==`, and the other comparisons from `<`.
    package func infix(_ signature: String, _ body: @escaping Body) { add(.operatorFunction, signature, body) }

    /// `"-(angle: Angle)"`.
    package func prefix(_ signature: String, _ body: @escaping Body) { add(.operatorFunction, signature, body) }

    /// `v.mutatingMethod("Path.move(to point: CGPoint)") { (path: inout Path, call) in … }`.
    @_disfavoredOverload
    package func mutatingMethod<Receiver: ValueConvertible>(
        _ signature: String, _ body: @escaping (inout Receiver, Call) throws -> any ValueConvertible
    ) {
        let mutate = { (value: inout Value, call: Call) throws -> Value in
            try Self.withReceiver(&value, call) { try body(&$0, call).asValue }
        }
        add(.mutatingMethod, signature, Accessors(mutate: mutate))
    }

    // MARK: Properties and subscripts

    /// `"CGRect.midX: CGFloat"`, or a global such as `"NSEC_PER_SEC"`.
    package func property(_ signature: String, get: @escaping Body) { add(.property, signature, get) }

    /// A property whose setter changes the receiver. The setter reads `call["newValue"]`.
    package func property<Receiver: ValueConvertible>(
        _ signature: String, get: @escaping Body, set: @escaping (inout Receiver, Call) throws -> Void
    ) {
        add(.property, signature, Self.accessors(get: get, set: set))
    }

    /// A property whose setter leaves the receiver as it is, as that of a class or of `State` does.
    package func property(_ signature: String, get: @escaping Body, nonmutatingSet: @escaping (Call) throws -> Void) {
        add(.property, signature, Accessors(get: { try get($0).asValue }, nonmutatingSet: nonmutatingSet))
    }

    /// A property that is a stored or computed property of the Swift type: `v.property("CGPoint.x: CGFloat", \Point.x)`.
    package func property<Receiver: ValueConvertible, Member: ValueConvertible>(
        _ signature: String, _ path: KeyPath<Receiver, Member>
    ) {
        let get: Body = { try $0.receiver(as: Receiver.self)[keyPath: path] }
        guard let writable = path as? WritableKeyPath<Receiver, Member> else { return property(signature, get: get) }
        property(signature, get: get) { (receiver: inout Receiver, call) in
            receiver[keyPath: writable] = try call["newValue"]
        }
    }

    package func staticProperty(_ signature: String, get: @escaping Body) { add(.staticProperty, signature, get) }

    /// Static properties with fixed values, such as the cases of an enum.
    package func constants(_ owner: String, _ values: KeyValuePairs<String, any ValueConvertible>) {
        for (name, value) in values { add(.staticProperty, "\(owner).\(name)") { _ in value } }
    }

    /// `"Path.subscript(index: Int)"`; as in Swift, a parameter has a label only if it has two names.
    ///
    /// Two subscripts have a meaning of their own:
    /// - `subscript(dynamicMember path: KeyPath)` serves the members and subscripts that the type lacks.
    /// - `subscript(entry name: String, default value: Any)` serves each `@Entry var` that extends the type.
    package func `subscript`(_ signature: String, get: @escaping Body) { add(.subscriptMember, signature, get) }

    package func `subscript`<Receiver: ValueConvertible>(
        _ signature: String, get: @escaping Body, set: @escaping (inout Receiver, Call) throws -> Void
    ) {
        add(.subscriptMember, signature, Self.accessors(get: get, set: set))
    }

    package func `subscript`(
        _ signature: String, get: @escaping Body, nonmutatingSet: @escaping (Call) throws -> Void
    ) {
        add(.subscriptMember, signature, Accessors(get: { try get($0).asValue }, nonmutatingSet: nonmutatingSet))
    }

    /// Serves `value.member` and `value[index]` from `call["keyPath"]`, as `Binding` does.
    package func dynamicMember(_ owner: String, get: @escaping Body) {
        self.subscript("\(owner).subscript(dynamicMember keyPath: KeyPath)", get: get)
    }

    // MARK: Literals

    /// Lets an array literal stand for the type, whose elements are in `call["elements"]`. They are of the type itself,
    /// as for an option set, unless `element` says otherwise.
    ///
    /// Initializers labelled `integerLiteral:` and `floatLiteral:` do the same for numbers.
    package func arrayLiteral(_ type: String, element: String? = nil, _ body: @escaping Body) {
        initializer("\(type)(arrayLiteral elements: \(element ?? type)...)", body)
    }

    /// Lets a string literal stand for the type, which it then prefers to `String`. `call["literal"]` is a
    /// `StringLiteral`. A value that is a string already arrives as it is.
    package func stringLiteral(_ type: String, _ body: @escaping Body) {
        initializer("\(type)(stringInterpolation literal: Any)", body)
    }

    /// A form of `\(…)` for every string, such as `"(_ value: Any, specifier: String)"`. The result is interpolated.
    package func interpolation(_ parameters: String, _ body: @escaping Body) {
        function("appendInterpolation\(parameters)", body)
    }

    func add(_ kind: Entry.Kind, _ signature: String, _ body: @escaping Body) {
        add(kind, signature, Accessors(get: { try body($0).asValue }))
    }

    func add(_ kind: Entry.Kind, _ signature: String, _ accessors: Accessors) {
        entries.append(Entry(kind: kind, signature: signature, family: family, accessors: accessors))
    }

    static func accessors<Receiver: ValueConvertible>(
        get: @escaping Body, set: @escaping (inout Receiver, Call) throws -> Void
    ) -> Accessors {
        let mutate = { (value: inout Value, call: Call) throws -> Value in
            try withReceiver(&value, call) { try set(&$0, call) }
            return .void
        }
        return Accessors(get: { try get($0).asValue }, mutate: mutate)
    }

    /// Moves the receiver out of `value` while it changes, so that its storage is not copied.
    static func withReceiver<Receiver: ValueConvertible, Result>(
        _ value: inout Value, _ call: Call, _ change: (inout Receiver) throws -> Result
    ) throws -> Result {
        var receiver = try Receiver(value: value, in: call.interpreter)
        value = .void
        defer { value = receiver.asValue }
        return try change(&receiver)
    }
}
