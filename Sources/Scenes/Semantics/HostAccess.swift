import SceneDiagnostics
import SceneSyntax

/// Lets the host use a value's members by name, whatever their access level. Each site's first operand is the receiver.
package struct HostAccess {
    private let program: Program

    package init(to program: Program) { self.program = program }

    private var scope: Scope {
        var scope = program.sceneScope
        scope.isPrivileged = true
        return scope
    }

    private func site(_ check: @escaping (Scope, [Checked], SourceLocation) -> Checked) -> DynamicSite {
        let location = program.hostLocation
        return DynamicSite(in: scope, at: location) { scope, operands, _ in check(scope, operands, location) }
    }

    private static func arguments(_ operands: some Sequence<Checked>, labels: [String?]) -> [Argument] {
        zip(labels, operands).map { Argument(label: $0.map { Name($0) }, $1) }
    }

    package func property(_ name: String) -> DynamicSite {
        site { $0.memberUses.member(Name(name), of: $1[0], at: $2) }
    }

    package func method(_ name: String, labels: [String?]) -> DynamicSite {
        site { scope, operands, location in
            scope.calls.call(
                Name(name), on: operands[0],
                CallSite(Self.arguments(operands.dropFirst(), labels: labels), at: location))
        }
    }

    package func subscripted(labels: [String?]) -> DynamicSite {
        site { scope, operands, location in
            scope.subscripts.access(
                operands[0], CallSite(Self.arguments(operands.dropFirst(), labels: labels), at: location))
        }
    }

    package func infix(_ spelling: String) -> DynamicSite {
        site { $0.operators.infix(Name(spelling), Argument($1[0]), Argument($1[1]), expecting: nil, at: $2) }
    }

    /// The `==` or `<` that is declared for two values of a type, if the compiler does not supply it.
    package func comparison(_ spelling: String, of type: ValueType) -> Code? {
        let code = Code(in: scope, at: program.hostLocation) { scope in
            let operands = [type, type].map { Argument(scope.parameter(of: $0, at: program.hostLocation)) }
            return scope.operators.declared(Name(spelling), CallSite(operands, at: program.hostLocation)).map(
                scope.returning) ?? []
        }
        return code.body.instructions.isEmpty ? nil : code
    }

    private func members(_ name: String, of type: ValueType) -> [Member] {
        program.members.lookUp(Name(name), in: type.instance ?? type).map(\.member).filter {
            $0.isStatic == (type.instance != nil) && !$0.isRequirement
        }
    }

    /// Whether values of the type have a member of this name. A metatype has the static ones.
    package func hasMember(_ name: String, in type: ValueType) -> Bool { !members(name, of: type).isEmpty }

    /// Whether the member is written in Swift, and is not the host's own.
    package func hasWrittenMember(_ name: String, in type: ValueType) -> Bool {
        members(name, of: type).contains { $0.entry == nil && !$0.isRequirement }
    }

    package func isReadOnly(_ name: String, in type: ValueType) -> Bool {
        let all = members(name, of: type)
        return !all.isEmpty
            && all.allSatisfy { member in member.entry.map { program.interface.entries[$0].setter == nil } ?? false }
    }

    package func programDeclaresMember(_ name: String, in type: ValueType) -> Bool {
        members(name, of: type).contains(where: \.isInProgram)
    }

    /// The members, other than initializers, that the program overrides in a class and its superclasses.
    package func overriddenNames(in type: ValueType) -> [String] {
        let sections = program.conformances.lineage(of: type).types.compactMap(\.nominal).flatMap(\.sections)
        return sections.flatMap(\.members).filter {
            $0.isInProgram && $0.name != .initializer && $0.modifiers.has("override")
        }.map(\.name.text)
    }

    /// The labels of each method of this name.
    package func labels(ofMethods name: String, in type: ValueType) -> [[String?]] {
        members(name, of: type).filter { $0.isCallable && $0.entry == nil }.map { $0.labels.map { $0?.text } }
    }

    /// The `deinit`s of a class and its superclasses, each of which takes the instance.
    package func deinitializers(of type: ValueType) -> [Code] {
        program.members.lookUp(.deinitializer, in: type).map { program.functions.code(of: $0, .get) }
    }
}
