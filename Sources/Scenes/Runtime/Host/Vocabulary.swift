import SceneDiagnostics
import SceneSemantics

/// The types, functions and properties that the host offers to interpreted code, each declared by its Swift signature.
///
///     let v = Vocabulary.standard()
///     v.type("Angle", conforms: ["Equatable"])
///     v.staticMethod("Angle.degrees(_ degrees: Double) -> Angle") { call in Angle(degrees: try call["degrees"]) }
///
/// Registering only stores the text; a signature is parsed when a program first uses its name. In a signature:
/// - A type's name of one letter, such as `T`, is a generic parameter even if it is not declared.
/// - A protocol stands for any value that conforms to it, and `[T]` for any sequence.
/// - A parameter whose internal name is `_` is declared to have no effect. Any other must be read.
/// - Without a result type, the result is of unknown type, and what is done with it is checked as it runs.
/// - When overloads fit equally well, the one that needs fewer defaults wins, then the earlier.
package final class Vocabulary {
    package typealias Body = (Call) throws -> any ValueConvertible
    package typealias Entry = Interface.Entry

    /// The host's code for an entry.
    struct Accessors {
        var get: ((Call) throws -> Value)?
        /// A mutating method, or a setter that changes the receiver.
        var mutate: ((inout Value, Call) throws -> Value)?
        var nonmutatingSet: ((Call) throws -> Void)?
        /// Lets a property's value be changed where it is. False if it cannot be now.
        var lend: ((Call, (inout Value) -> Void) throws -> Bool)?
        var direct: Direct?
        /// Reads a property with no `Call`. Nil if the receiver is of another type.
        var shortcut: ((any HostValue) -> Value?)?
        var isPure = false
    }

    /// The form of an entry that takes its receiver and arguments as they are.
    enum Direct {
        case constant(any ValueConvertible)
        case unary((Value, Interpreter) throws -> Value)
        case binary((Value, Value, Interpreter) throws -> Value)
    }

    package private(set) var interface = Interface()
    /// For each of the interface's entries.
    private(set) var accessors: [Accessors] = []
    /// The heading under which the support table lists each of the interface's entries.
    package private(set) var families: [String] = []
    private var family = ""
    private var isHiding = false
    private var watchers: [(Field) -> Bool] = []

    private static let usualEntryCount = 6_000

    package init() {
        // Growing copies entries that are large.
        interface.entries.reserveCapacity(Self.usualEntryCount)
        accessors.reserveCapacity(Self.usualEntryCount)
    }

    /// Registers what `declare` does under a heading.
    package func family(_ name: String, _ declare: () -> Void) {
        let outer = family
        family = name
        declare()
        family = outer
    }

    /// Registers what only the frameworks' own libraries can use.
    package func hidden(_ declare: () -> Void) {
        isHiding = true
        declare()
        isHiding = false
    }

    /// Registers entries whose results are values that depend on their arguments alone. Given constants, each runs once.
    package func pure(_ declare: () -> Void) {
        let first = accessors.count
        declare()
        for index in first..<accessors.count { accessors[index].isPure = true }
    }

    /// Adds the part of some modules that is written in Swift.
    package func framework(_ modules: [String], library: [ModuleFile]) {
        interface.modules.formUnion(modules)
        interface.libraries += library
    }

    /// Has `Hooks.observe` told of each use of the class properties that pass the test.
    package func watchFields(where test: @escaping (Field) -> Bool) { watchers.append(test) }

    func watches(_ field: Field) -> Bool { watchers.contains { $0(field) } }

    // MARK: Types

    /// Declares a type, such as `"Edge.Set"` or `"Binding<Value>"`. Declaring it again adds conformances.
    ///
    /// A type is a property wrapper when it has a `wrappedValue` property.
    package func type(_ name: String, conforms: [String] = [], kind: Nominal.Kind = .structure) {
        let parts = name.utf8.split { $0 == 60 || $0 == 62 || $0 == 44 || $0 == 32 }.compactMap(String.init)
        var type = Interface.DeclaredType(name: parts.first ?? name)
        type.generics = Array(parts.dropFirst())
        type.inherited = conforms
        type.kind = kind
        type.isHidden = isHiding
        interface.types.append(type)
    }

    /// Declares a protocol that has no requirements. One that has is declared in a library.
    package func protocolType(_ name: String, inherits: [String] = []) {
        type(name, conforms: inherits, kind: .protocolType)
    }

    package func alias(_ name: String, _ target: String) {
        interface.aliases[name] = interface.aliases[target] ?? target
    }

    /// Declares a builder whose results are `BuilderResult` trees that conform to `builds`.
    package func resultBuilder(_ name: String, builds: String, allowsLoops: Bool = false) {
        type(name)
        interface.builders[name] = Interface.Builder(builds: builds, allowsLoops: allowsLoops)
    }

    /// Lets the entries that take a `type` take these too. For a protocol, `.name` is also looked for in them.
    package func accept(_ alternatives: String..., for type: String) {
        interface.alternatives[type, default: []] += alternatives
    }

    /// Says that `Hooks.unknownName` may supply static members of these types.
    package func leaveOpen(_ types: String...) { interface.openTypes.formUnion(types) }

    /// Declares an attached macro, all that is left of which is that its type conforms to a protocol.
    package func macro(_ name: String, conformsTo protocolName: String) { interface.macros[name] = protocolName }

    /// Says that every method of a protocol's values gives such a value again, even one that is not declared.
    package func chain(_ protocolName: String) { interface.chainingProtocols.append(protocolName) }

    // MARK: Direct entries

    /// A property, function or method with one operand in all, which is run without a `Call` where that can be done.
    package func direct(
        _ kind: Entry.Kind, _ signature: String, _ compute: @escaping (Value, Interpreter) throws -> Value
    ) {
        let get = { (call: Call) in try compute(kind == .function ? call[0] : call.receiverValue, call.interpreter) }
        add(kind, signature, Accessors(get: get, direct: .unary(compute)))
    }

    /// The same with two operands.
    package func direct(
        _ kind: Entry.Kind, _ signature: String, binary compute: @escaping (Value, Value, Interpreter) throws -> Value
    ) {
        let get = { (call: Call) in
            try kind == .function
                ? compute(call[0], call[1], call.interpreter) : compute(call.receiverValue, call[0], call.interpreter)
        }
        add(kind, signature, Accessors(get: get, direct: .binary(compute)))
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

    /// `"+(lhs: Angle, rhs: Angle) -> Angle"`. `+=` follows from `+`, `!=` from `==`, and the other comparisons from `<`.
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
    package func property(
        _ signature: String, get: @escaping Body, nonmutatingSet: @escaping (Call) throws -> Void,
        lend: ((Call, (inout Value) -> Void) throws -> Bool)? = nil
    ) {
        add(.property, signature, Accessors(get: { try get($0).asValue }, nonmutatingSet: nonmutatingSet, lend: lend))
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

    /// The same for a number that drawing code reads often. Following a key path takes longer than all the rest of a read.
    package func property<Receiver: HostType>(
        _ signature: String, _ path: KeyPath<Receiver, Double>, quickly read: @escaping (Receiver) -> Double
    ) {
        property(signature, path)
        accessors[accessors.count - 1].shortcut = { host in
            host.isA(Receiver.self) ? .double(read(host.known(toBe: Receiver.self))) : nil
        }
    }

    package func staticProperty(_ signature: String, get: @escaping Body) { add(.staticProperty, signature, get) }

    /// A static property that is always the same, and so is not read again each time that the code runs.
    package func constant(_ signature: String, _ value: any ValueConvertible) {
        add(.staticProperty, signature, Accessors(get: { _ in value.asValue }, direct: .constant(value)))
    }

    /// Static properties with fixed values, such as the cases of an enum.
    package func constants(_ owner: String, _ values: KeyValuePairs<String, any ValueConvertible>) {
        for (name, value) in values { constant("\(owner).\(name): \(owner)", value) }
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

    /// Serves `value.member` and `value[index]` from `call["keyPath"]`, for a type whose generic parameter is `Value`.
    package func dynamicMember(_ owner: String, result: String, get: @escaping Body) {
        self.subscript("\(owner).subscript(dynamicMember keyPath: KeyPath<Value, T>) -> \(result)<T>", get: get)
    }

    // MARK: Literals

    /// Lets an array literal stand for the type, whose elements are in `call["elements"]`. They are of the type itself,
    /// as for an option set, unless `element` says otherwise.
    ///
    /// Initializers labelled `integerLiteral:` and `floatLiteral:` do the same for numbers.
    package func arrayLiteral(_ type: String, element: String? = nil, _ body: @escaping Body) {
        initializer("\(type)(arrayLiteral elements: \(element ?? type)...)", body)
    }

    /// Lets a string literal stand for the type. `call["literal"]` is a
    /// `StringLiteral`. A value that is a string already arrives as it is.
    package func stringLiteral(_ type: String, _ body: @escaping Body) {
        hidden { self.type(StringLiteral.typeName) }
        initializer("\(type)(stringInterpolation literal: StringLiteralSegments)", body)
    }

    /// A form of `\(…)` for every string, such as `"(_ value: Any, specifier: String)"`. The result is interpolated.
    package func interpolation(_ parameters: String, _ body: @escaping Body) {
        function("appendInterpolation\(parameters)", body)
    }

    func add(_ kind: Entry.Kind, _ signature: String, _ body: @escaping Body) {
        add(kind, signature, Accessors(get: { try body($0).asValue }))
    }

    func add(_ kind: Entry.Kind, _ signature: String, _ accessors: Accessors) {
        let setter: Entry.Setter? =
            accessors.nonmutatingSet != nil
            ? .nonmutating : accessors.mutate != nil && kind != .mutatingMethod ? .mutating : nil
        interface.entries.append(Entry(kind, signature, setter: setter, isHidden: isHiding))
        self.accessors.append(accessors)
        families.append(family)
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
