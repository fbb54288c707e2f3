import SceneDiagnostics

/// A named type or protocol, declared by the program or by the vocabulary.
package final class NominalType {
    enum Kind {
        case structure, reference, enumeration, protocolType
    }

    /// How the values of a type are held, where the interpreter has a case for them.
    enum Representation: Equatable {
        case other, bool, double, string, character, array, set, dictionary, range, keyPath
        case integer(IntegerFormat)
    }

    /// The name with those of the enclosing types, such as `Edge.Set`.
    package let qualifiedName: String
    package let name: String
    let kind: Kind
    var representation = Representation.other
    var generics: [GenericParameter] = []
    /// Nil for a type of the vocabulary.
    var source: (declaration: TypeDeclaration, scope: Scope)?
    var hostInherited: [String] = []
    var isResultBuilder = false
    weak var parent: NominalType?

    /// Filled by `Interpreter.contents(of:)`.
    var contents: TypeContents?
    /// Filled by `Interpreter.lineage(of:)`.
    var lineage: [NominalType]?
    /// Filled by `Interpreter.fields(of:)`.
    var fields: [Field]?
    /// The members found so far, inherited ones included, by `MemberKey`.
    var lookups: [MemberKey: Overloads?] = [:]
    var implicitLookups: [Name: NominalType?] = [:]
    /// True while its memberwise initializer is worked out, which a wrapper that wraps itself would ask for again.
    var isSynthesizing = false
    /// For the fields of its objects.
    let releases = ReleaseQueue<[Value]>()

    init(qualifiedName: String, kind: Kind) {
        self.qualifiedName = qualifiedName
        self.kind = kind
        name = qualifiedName.utf8.split(separator: 46).last.flatMap(String.init) ?? qualifiedName
    }

    /// Drops what was worked out about it, all of which refers back to it.
    func forget() { (contents, lineage, fields, lookups, implicitLookups) = (nil, nil, nil, [:], [:]) }

    var isProtocol: Bool { kind == .protocolType }

    func hasAttribute(_ text: String) -> Bool { source?.declaration.attributes.contains { $0.isNamed(text) } ?? false }
}

struct MemberKey: Hashable {
    private let id: UInt64

    init(_ name: Name, isStatic: Bool) { id = isStatic ? ~name.id : name.id }
}

/// What a type's declaration and extensions hold, without what it inherits.
final class TypeContents {
    var members: [MemberKey: [Member]] = [:]
    var nestedTypes: [Name: NominalType] = [:]
    var aliases: [Name: (type: TypeSyntax, scope: Scope)] = [:]
    var inherited: [(type: TypeSyntax, scope: Scope)] = []
    var storedVariables: [(declaration: VariableDeclaration, scope: Scope)] = []
    var cases: [EnumCase] = []
    /// The builder attributes of a protocol's requirements, which its witnesses get too.
    var requiredBuilders: [Name: [Attribute]] = [:]
    var declaresInitializer = false
    /// Why the declaration's body could not be parsed.
    var fault: Diagnostic?

    func add(_ member: Member) {
        members[MemberKey(member.name, isStatic: member.isStatic), default: []].append(member)
    }
}

final class EnumCase {
    let type: NominalType
    let index: Int
    let declaration: FunctionDeclaration
    let rawExpression: Expression?

    init(type: NominalType, index: Int, declaration: FunctionDeclaration, rawExpression: Expression?) {
        self.type = type
        self.index = index
        self.declaration = declaration
        self.rawExpression = rawExpression
    }

    var name: Name { declaration.name }
}

/// A stored property of a struct or class.
final class Field {
    /// The name of the property, without the underscore of a wrapper's storage.
    let name: Name
    let index: Int
    let declaration: VariableDeclaration
    let scope: Scope
    let wrapper: Wrapper?
    let isPublished: Bool
    let isIgnoredByObservation: Bool
    var type: ValueType?

    init(name: Name, index: Int, declaration: VariableDeclaration, scope: Scope, wrapper: Wrapper?) {
        self.name = name
        self.index = index
        self.declaration = declaration
        self.scope = scope
        self.wrapper = wrapper
        isPublished = declaration.modifiers.attributes.contains { $0.isNamed("Published") }
        isIgnoredByObservation = declaration.modifiers.attributes.contains { $0.isNamed("ObservationIgnored") }
    }

    var storageName: String { wrapper == nil ? name.text : "_\(name)" }
}

/// A property wrapper attribute. Its type is nil when nothing declares it.
struct Wrapper {
    let attribute: Attribute
    let type: NominalType?
}
