/// The types of the vocabulary, by name, with those that the interpreter itself needs close at hand.
final class TypeTable {
    private(set) var byName: [String: NominalType] = [:]
    /// In the order of their declaration.
    private(set) var all: [NominalType] = []
    private(set) var entries: [String: [Vocabulary.Entry]] = [:]
    private(set) var requirements: [String: [String]] = [:]
    let aliases: [String: String]

    private(set) lazy var int = ValueType.named(named("Int"))
    private(set) lazy var double = ValueType.named(named("Double"))
    private(set) lazy var bool = ValueType.named(named("Bool"))
    private(set) lazy var string = ValueType.named(named("String"))
    private(set) lazy var character = ValueType.named(named("Character"))
    private(set) lazy var array = named("Array")
    private(set) lazy var set = named("Set")
    private(set) lazy var dictionary = named("Dictionary")
    private(set) lazy var range = named("Range")
    private(set) lazy var closedRange = named("ClosedRange")
    private(set) lazy var keyPath = named("KeyPath")
    private(set) lazy var optional = named("Optional")
    private(set) lazy var observable = named("Observable", kind: .protocolType)
    /// The type of values that have no members: tuples, functions and metatypes.
    private(set) lazy var structural = named("Void")

    init(_ vocabulary: Vocabulary) {
        aliases = vocabulary.aliases
        for declared in vocabulary.types {
            let type = named(declared.name, kind: declared.isProtocol ? .protocolType : .structure)
            if type.generics.isEmpty { type.generics = declared.generics.map { GenericParameter(name: Name($0)) } }
            type.hostInherited += declared.inherited
            type.isResultBuilder = type.isResultBuilder || declared.isResultBuilder
            requirements[declared.name, default: []] += declared.requirements
        }
        for entry in vocabulary.entries {
            let owner = canonical(entry.owner)
            entries[owner, default: []].append(entry)
            if !owner.isEmpty { _ = named(owner) }
        }
        let representations: [(String, NominalType.Representation)] = [
            ("Bool", .bool), ("Double", .double), ("String", .string), ("Character", .character), ("Array", .array),
            ("Set", .set), ("Dictionary", .dictionary), ("Range", .range), ("ClosedRange", .range),
            ("KeyPath", .keyPath),
        ]
        for (name, representation) in representations { named(name).representation = representation }
        for format in IntegerFormat.all { named(format.name).representation = .integer(format) }
    }

    func canonical(_ name: String) -> String { aliases[name] ?? name }

    /// The type of this name, made if the vocabulary only mentions it.
    func named(_ name: String, kind: NominalType.Kind = .structure) -> NominalType {
        if let type = byName[name] { return type }
        if let alias = aliases[name], let type = byName[alias] { return type }
        let type = NominalType(qualifiedName: name, kind: kind)
        byName[name] = type
        all.append(type)
        if let dot = name.utf8.lastIndex(of: 46) { type.parent = named(String(name[..<dot])) }
        return type
    }

    func array(of element: ValueType) -> ValueType { .named(array, [element]) }
}
