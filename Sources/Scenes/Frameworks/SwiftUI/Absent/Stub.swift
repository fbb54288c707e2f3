import SceneRuntime

/// Writes the Swift that would take the place of one absent name, and of all that the program has asked of it.
///
/// Each step of a chain such as `Store.shared.user.name` gives the stub's own type again, but for the last one, which
/// gives what it was read as.
struct Stub {
    private struct Member: Hashable {
        let step: StandIn.Step
        let isStatic: Bool
    }

    private struct Result {
        let type: String
        let value: String
    }

    private static let plainValues = [
        "Color": ".gray", "Font": ".body", "Image": "Image(systemName: \"photo\")", "UIImage": "UIImage()",
        "Date": ".now", "Data": "Data()", "URL": ".temporaryDirectory", "String": "\"\"", "Animation": ".default",
    ]

    private var root: (kind: StandIn.Root, step: StandIn.Step)?
    private var initializers: [[String]] = []
    private var members: [Member] = []
    private var results: [Member: Result] = [:]
    private var isView = false

    mutating func add(_ standIn: StandIn, _ event: StandInLedger.Event) {
        let first = standIn.steps[0]
        if root == nil || standIn.root == .wrapper { root = (standIn.root, first) }
        if let labels = first.labels, !initializers.contains(labels) { initializers.append(labels) }
        if event == .used(.shown) { isView = true }
        let asked = standIn.steps.enumerated().map {
            Member(step: $1, isStatic: $0 == 1 && first.labels == nil && isType)
        }
        members += asked.dropFirst().filter { !members.contains($0) }
        if let last = asked.last, let result = Self.result(of: event) { results[last] = result }
    }

    private var isType: Bool { root.map { $0.kind == .global && $0.step.name.first?.isUppercase == true } ?? false }

    private static func result(of event: StandInLedger.Event) -> Result? {
        switch event {
        case .skipped: Result(type: "some View", value: "self")
        case .used(.read(let type?, let became)):
            Result(
                type: type,
                value: became != "empty" ? became.filter { $0 != "'" } : type == "String" ? "\"\"" : ".init()")
        case .used(.handedOn(let type)): plainValues[type].map { Result(type: type, value: $0) }
        default: nil
        }
    }

    /// Nil for a name that has no type to be declared in.
    var text: String? {
        guard let root, root.step.name.first != "#" else { return nil }
        let name = root.step.name
        if root.kind == .wrapper {
            let initializer = "init(wrappedValue: Value, _ arguments: Any...) { self.wrappedValue = wrappedValue }"
            return Self.block("@propertyWrapper struct \(name)<Value>", ["var wrappedValue: Value", initializer])
        }
        if case .initializer(let isOfClass) = root.kind {
            let forms = initializers.map { "\(isOfClass ? "convenience " : "")init(\(Self.parameters($0)))" }
            return Self.block("extension \(name)", forms.map { $0 + " { self.init(/* as it is usually made */) }" })
        }
        if isType { return type(named: name, initializers: initializers) }
        let own = name.prefix(1).uppercased() + name.dropFirst() + "Stub"
        var isStatic = false
        if case .member(_, true) = root.kind { isStatic = true }
        let result = results[Member(step: root.step, isStatic: false)]
        let entry = Self.declaration(
            of: Member(step: root.step, isStatic: isStatic), result ?? Result(type: own, value: "\(own)()"))
        let helper = result == nil ? "\n" + type(named: own, initializers: []) : ""
        guard case .member(let owner, _) = root.kind else { return entry + helper }
        return owner.map { Self.block("extension \($0)", [entry]) + helper }
    }

    private func type(named name: String, initializers: [[String]]) -> String {
        let forms = initializers.isEmpty || initializers.contains([]) ? initializers : initializers + [[]]
        var lines = forms.map { "init(\(Self.parameters($0))) {}" }
        lines += members.map { Self.declaration(of: $0, results[$0] ?? Result(type: name, value: "\(name)()")) }
        if isView { lines.append("var body: some View { Color.gray }") }
        return Self.block("struct \(name)\(isView ? ": View" : "")", lines)
    }

    private static func declaration(of member: Member, _ result: Result) -> String {
        let start = member.isStatic ? "static " : ""
        let name = member.step.name
        if name == "subscript" { return "\(start)subscript(_ key: Any?) -> \(result.type) { \(result.value) }" }
        guard let labels = member.step.labels else {
            return "\(start)var \(name): \(result.type) { get { \(result.value) } set {} }"
        }
        return "\(start)func \(name)(\(parameters(labels))) -> \(result.type) { \(result.value) }"
    }

    private static func parameters(_ labels: [String]) -> String {
        labels.map { "\($0 == "_" ? "" : $0 + " ")_: Any?" }.joined(separator: ", ")
    }

    private static func block(_ heading: String, _ lines: [String]) -> String {
        (["\(heading) {"] + lines.map { "    " + $0 } + ["}"]).joined(separator: "\n")
    }
}
