import SceneDiagnostics

/// A freestanding macro or a bare expression at the top level of the scene file.
package struct TopLevelItem {
    /// Such as `"#Scene"`; nil for a bare expression.
    package let macroName: String?
    /// A macro's first argument, if it is a plain string: the name of a scene, known without running anything.
    package let literalName: String?
    package let location: SourceLocation
    let expression: Expression
}

/// A type that the program declares at its top level.
package struct ProgramType {
    package let name: String
    /// The metatype, for `Interpreter.construct` and for static members.
    package let metatype: Value
    package let location: SourceLocation
    package let isInSceneFile: Bool
}

/// What the loaded program offers.
extension Interpreter {
    package var topLevelItems: [TopLevelItem] {
        index.sceneStatements.compactMap { statement in
            guard case .expression(let expression) = statement.kind else { return nil }
            var macroName: String?
            var literalName: String?
            if case .call(let call) = expression.kind, case .identifier(let name) = call.callee.kind,
                name.text.hasPrefix("#")
            {
                macroName = name.text
                if case .string(let text)? = call.arguments.first?.value.kind { literalName = text }
            }
            return TopLevelItem(
                macroName: macroName, literalName: literalName, location: statement.location, expression: expression)
        }
    }

    /// The program's types in source order, those of the scene file first. Listing them parses nothing.
    package var declaredTypes: [ProgramType] {
        index.declaredTypes.compactMap { type in
            guard let location = type.source?.declaration.location, !type.isProtocol else { return nil }
            return ProgramType(
                name: type.name, metatype: .type(.named(type)), location: location,
                isInSceneFile: location.file === index.sceneFile)
        }
    }

    /// Whether `T()` is a valid call.
    package func needsNoArguments(_ type: ProgramType) -> Bool {
        selfType(of: type.metatype).nominal.map(needsNoArguments) ?? false
    }

    /// Evaluates an expression, or a macro as a call of the vocabulary's function of that name.
    package func evaluate(_ item: TopLevelItem) throws -> Value {
        try entering { try evaluate(item.expression, in: fileScope(index.sceneFile)) }
    }

    /// Runs statements in the program's global scope, and returns the value of the last if it is an expression.
    @discardableResult
    package func evaluate(_ source: SourceFile) throws -> Value {
        try compile(source).call([])
    }

    /// Parses statements now, to run them later in the program's global scope.
    package func compile(_ source: SourceFile) throws -> Callable {
        let tokens = Lexer.tokens(of: source)
        learnOperatorsAndMutators(in: tokens)
        var parser = Parser(tokens: tokens, file: source, operators: index.operators)
        var statements = try parser.parseFile().statements
        if let last = statements.last, case .expression(let expression) = last.kind {
            statements[statements.count - 1] = Statement(.returned(expression), at: last.location)
        }
        let start = SourceLocation(file: source, line: 1, column: 1)
        let syntax = ClosureSyntax(captures: [], parameters: [], result: nil, body: Block(statements), at: start)
        return Callable(Closure(syntax: syntax, scope: fileScope(index.sceneFile ?? source), interpreter: self))
    }

    /// Runs the scene file from top to bottom, as a `main.swift` is run.
    package func runTopLevelCode() throws {
        try entering {
            var scope = fileScope(index.sceneFile)
            for statement in index.sceneStatements {
                guard case .declaration(let declaration) = statement.kind else {
                    _ = try execute(statement, in: &scope)
                    continue
                }
                guard case .variables(let variables) = declaration else { continue }
                for variable in variables where variable.accessors.get == nil {
                    let names = variable.pattern.boundNames
                    if names.isEmpty { try declare(variable, in: &scope) }
                    for name in names { _ = try place(named: name, in: scope, at: variable.location) }
                }
            }
        }
    }

    /// Runs interpreted code for the host, so that whatever goes wrong is a located diagnostic.
    func entering<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let thrown as ThrownError {
            throw thrown.diagnostic
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: currentLocation)
        }
    }
}
