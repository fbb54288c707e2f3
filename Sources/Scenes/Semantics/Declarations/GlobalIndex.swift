import SceneDiagnostics
import SceneSyntax

/// The top-level names of all files and frameworks, and Swift's rules for which of them a file means.
final class GlobalIndex {
    private struct Key: Hashable {
        let name: Name
        let unit: SourceUnit
    }

    private unowned let program: Program
    private var unitsByName: [Name: [SourceUnit]] = [:]
    /// Apple's modules of which a library has a part. Its file says so by importing the module.
    private var partialModules: Set<String> = []
    private var lookups: [Key: [[Member]]] = [:]

    init(_ program: Program) { self.program = program }

    func add(_ unit: SourceUnit) {
        if unit.isFramework { partialModules.formUnion(unit.outline.imports) }
        for name in unit.outline.globals where unitsByName[name]?.last !== unit {
            unitsByName[name, default: []].append(unit)
        }
    }

    var names: [String] { unitsByName.keys.map(\.text) + program.natives.globalNames }

    /// What a file can mean by a name, in groups that shadow the later ones.
    func members(named name: Name, from unit: SourceUnit) -> [[Member]] {
        let key = Key(name: name, unit: unit)
        if let known = lookups[key] { return known }
        let user = Scope(in: unit, of: program)
        // A file's own names include those that no outline can show.
        let units = (unitsByName[name] ?? []).filter { $0 !== unit && canSee($0, from: unit) } + [unit]
        let all = units.flatMap { declarations(of: $0)[name] ?? [] } + program.natives.members(named: name, of: nil)
        let ranked = Dictionary(grouping: all.filter { $0.isVisible(from: user) }) { rank(of: $0, from: unit) }
        let groups = ranked.sorted { $0.key < $1.key }.map(\.value)
        lookups[key] = groups
        return groups
    }

    /// A name such as `Product` is the system's only where its module is imported.
    private func canSee(_ home: SourceUnit, from user: SourceUnit) -> Bool {
        guard home.isFramework else { return !user.isFramework }
        return home.outline.imports.isEmpty || home.outline.imports.contains(where: user.outline.imports.contains)
    }

    private func rank(of member: Member, from user: SourceUnit) -> Int {
        let home = member.scope.unit
        if home.isFramework { return 5 }
        if home.origin == .scene || member.modifiers.access.map({ $0 <= .fileprivate }) == true { return 0 }
        if home.origin == .stub { return 1 }
        if home.module == user.module { return 2 }
        // Another module's internal names count only where nothing else has the name.
        let isOffered =
            member.modifiers.access.map { $0 >= .package } ?? (home.module.isEmpty || user.origin != .source)
        guard isOffered else { return user.outline.imports.contains(home.module) ? 7 : 9 }
        // A module that the file does not import may still be one that an import passes on.
        return user.outline.imports.contains(home.module) ? 3 : 6
    }

    /// `Module.name`. An app's own module goes by names that we may not know.
    func members(named name: Name, inModule module: String, from unit: SourceUnit) -> [Member] {
        let all = members(named: name, from: unit).joined()
        if program.interface.modules.contains(module) || partialModules.contains(module) {
            return all.filter { !$0.isInProgram }
        }
        guard isModule(module) else { return [] }
        let exact = all.filter { $0.scope.unit.module == module }
        return exact.isEmpty ? all.filter(\.isInProgram) : exact
    }

    /// Whether a library has this name as part of one of Apple's modules, which the file imports.
    func offers(_ name: Name, asPartOf module: String, to unit: SourceUnit) -> Bool {
        partialModules.contains(module) && unit.outline.imports.contains(module)
            && !members(named: name, inModule: module, from: unit).isEmpty
    }

    func isModule(_ name: String) -> Bool {
        program.interface.modules.contains(name) || program.moduleNames.contains(name)
    }

    /// The syntax error that keeps a name from being declared.
    func fault(for name: Name) -> Diagnostic? { unitsByName[name]?.lazy.compactMap { $0.faults[name] }.first }

    func declarations(of unit: SourceUnit) -> [Name: [Member]] {
        if let known = unit.globals { return known }
        let (statements, faults) = program.parsing.declarations(of: unit.outline, conditions: unit.conditions)
        unit.faults = faults
        declare(statements, in: unit)
        return unit.globals ?? [:]
    }

    func declare(_ statements: [Statement], in unit: SourceUnit) {
        let scope = Scope(in: unit, of: program)
        var members: [Member] = []
        for statement in statements {
            guard case .declaration(let declaration) = statement.kind else { continue }
            members += Declarer(scope: scope).members(of: declaration)
            if case .type(let type) = declaration, type.kind == nil { program.members.add(extension: type, in: scope) }
        }
        unit.globals = Dictionary(grouping: members, by: \.name)
    }
}
