/// A type as written.
indirect enum TypeSyntax {
    /// `Base.Name<Arguments>`.
    case named(Name, arguments: [TypeSyntax] = [], base: TypeSyntax? = nil)
    case optional(TypeSyntax)
    case array(TypeSyntax)
    case dictionary(TypeSyntax, TypeSyntax)
    case tuple([TypeSyntax], labels: [Name?])
    case function([TypeSyntax], result: TypeSyntax)
    case metatype(TypeSyntax)
    case composition([TypeSyntax])

    /// The last name of a named type.
    var name: Name? { if case .named(let name, _, _) = self { name } else { nil } }

    /// The dotted name of a named type, without generic arguments.
    var path: String? {
        guard case .named(let name, _, let base) = self else { return nil }
        return base?.path.map { "\($0).\(name)" } ?? name.text
    }
}

struct GenericParameter {
    let name: Name
    var bound: TypeSyntax?
}

/// One clause of `where`: `Subject: Constraint` or `Subject == Constraint`.
struct GenericRequirement {
    let subject: TypeSyntax
    let constraint: TypeSyntax
}
