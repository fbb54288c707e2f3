import SceneDiagnostics

/// The top-level declarations of every file, by name. Nothing in it has been resolved or run.
final class ProgramIndex {
    enum Global {
        case member(Member)
        case type(NominalType)
        case alias(TypeSyntax, Scope)
    }

    var operators = OperatorTable()
    var sceneFile: SourceFile?
    var globals: [Name: [(file: SourceFile, global: Global)]] = [:]
    var vocabularyGlobals: [Name: [Member]] = [:]
    var extensions: [String: [(declaration: TypeDeclaration, scope: Scope)]] = [:]
    var declaredTypes: [NominalType] = []
    /// Nested, local and prelude types too.
    var madeTypes: [NominalType] = []
    var preludeTypes: [Name: NominalType] = [:]
    /// Why a declaration among the sources could not be parsed.
    var faults: [Name: Diagnostic] = [:]
    /// The name of every mutating method. Only a call of one of these needs its receiver's place.
    var mutatingNames: Set<Name> = []
    var sceneStatements: [Statement] = []
    var lookups: [GlobalKey: Overloads?] = [:]

    struct GlobalKey: Hashable {
        let name: UInt64
        let file: ObjectIdentifier?
    }
}

extension Interpreter {
    /// Makes the declarations of a scene file and its sources known, without running anything. Call it once.
    ///
    /// The scene file is parsed whole, so that its syntax errors are thrown here. The sources are only indexed: a body
    /// is parsed when it is first used. A declaration in the scene file hides one of the same name in the sources.
    package func load(scene: SourceFile, sources: [SourceFile] = []) throws {
        let files = ([scene] + sources).map { (file: $0, tokens: Lexer.tokens(of: $0)) }
        for (_, tokens) in files { learnOperatorsAndMutators(in: tokens) }
        index.sceneFile = scene
        for (file, tokens) in files {
            var parser = Parser(tokens: tokens, file: file, operators: index.operators, defersBodies: file !== scene)
            if file === scene {
                index.sceneStatements = try parser.parseFile().statements
                register(index.sceneStatements, of: file)
            } else {
                let (statements, faults) = parser.parseFileLeniently()
                index.faults.merge(faults) { first, _ in first }
                register(statements, of: file)
            }
        }
    }

    func learnOperatorsAndMutators(in tokens: [Token]) {
        index.operators.addDeclarations(in: tokens)
        for position in tokens.indices where tokens[position].isWord && tokens[position].text == "mutating" {
            let name = tokens[position...].prefix(6).drop { $0.text != "func" }.dropFirst().first
            if let name { index.mutatingNames.insert(Name(name.text)) }
        }
    }

    func fileScope(_ file: SourceFile?) -> Scope { Scope(frame: Frame(owner: nil, file: file)) }

    private func register(_ statements: [Statement], of file: SourceFile) {
        let scope = fileScope(file)
        func add(_ name: Name, _ global: ProgramIndex.Global) {
            index.globals[name, default: []].append((file, global))
        }
        for statement in statements {
            guard case .declaration(let declaration) = statement.kind else { continue }
            switch declaration {
            case .variables(let variables):
                for member in variables.flatMap({ members(of: $0, isStatic: true, in: scope) }) {
                    add(member.name, .member(member))
                }
            case .function(let function):
                add(function.name, .member(Member(function.name, isStatic: true, .function(function, scope))))
            case .type(let declaration) where declaration.kind == nil:
                index.extensions[extendedName(declaration.name), default: []].append((declaration, scope))
            case .type(let declaration):
                let type = makeType(declaration, in: scope)
                let name = Name(type.name)
                guard file === index.sceneFile || index.globals[name]?.first?.file !== index.sceneFile else { continue }
                index.declaredTypes.append(type)
                add(name, .type(type))
            case .alias(let name, let type): add(name, .alias(type, scope))
            case .cases, .ignored: break
            }
        }
    }

    func extendedName(_ type: TypeSyntax) -> String {
        switch type {
        case .array: "Array"
        case .dictionary: "Dictionary"
        case .optional: "Optional"
        case .named(let name, _, let base) where isModuleName(base?.name): types.canonical(name.text)
        default: types.canonical(type.path ?? "")
        }
    }

    /// The declarations of a name as seen from a file: the scene's, else the file's own, before the rest.
    private func declarations(of name: Name, from file: SourceFile?) -> [ProgramIndex.Global] {
        guard let file, let all = index.globals[name] else { return [] }
        let preferred = all.first?.file === index.sceneFile ? index.sceneFile : file
        return (all.filter { $0.file === preferred } + all.filter { $0.file !== preferred }).map(\.global)
    }

    func globalType(_ name: Name, from scope: Scope) -> ValueType? {
        for declaration in declarations(of: name, from: scope.frame.file) {
            switch declaration {
            case .type(let type): return .named(type)
            case .alias(let type, let scope): return resolve(type, in: scope)
            case .member: continue
            }
        }
        return vocabularyType(name.text) ?? index.preludeTypes[name].map { .named($0) }
    }

    func global(_ name: Name, from scope: Scope) -> Overloads? {
        let key = ProgramIndex.GlobalKey(name: name.id, file: scope.frame.file.map(ObjectIdentifier.init))
        if let known = index.lookups[key] { return known }
        let found = Overloads(name)
        for case .member(let member) in declarations(of: name, from: scope.frame.file) {
            add(member, of: nil, to: found)
        }
        found.type = globalType(name, from: scope)
        if found.type?.nominal?.source == nil {
            for member in index.vocabularyGlobals[name] ?? [] { add(member, of: nil, to: found) }
        }
        index.lookups[key] = .some(found.isEmpty ? nil : found)
        return found.isEmpty ? nil : found
    }
}
