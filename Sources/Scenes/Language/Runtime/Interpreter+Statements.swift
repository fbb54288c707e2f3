import SceneDiagnostics

/// How a statement ends.
enum Flow {
    case next
    case returned(Value)
    case breakOut(Name?)
    case continueLoop(Name?)
    case fallThrough
}

extension Interpreter {
    /// Runs a body, whose only expression, `if` or `switch` is its result.
    func resultOfBody(_ body: Block, in scope: Scope) throws -> Value {
        if body.statements.count == 1, body.statements[0].isExpression {
            return try value(of: body.statements[0], expected: scope.frame.resultType, in: scope)
        }
        if case .returned(let value) = try execute(body, in: scope) { return value }
        return .void
    }

    func value(of statement: Statement, expected: ValueType?, in scope: Scope) throws -> Value {
        if case .expression(let expression) = statement.kind {
            return try evaluate(expression, expecting: expected, in: scope)
        }
        var inner = scope
        guard let arm = try chooseArm(of: statement, in: &inner)?.body else { return .void }
        inner.frame.resultType = expected
        return try resultOfBody(arm, in: inner)
    }

    /// The arm that an `if` or `switch` takes, with its bindings added to the scope.
    func chooseArm(of statement: Statement, in scope: inout Scope) throws -> (index: Int, body: Block?)? {
        switch statement.kind {
        case .conditional(let conditions, let body, let otherwise):
            return try hold(conditions, in: &scope) ? (0, body) : (1, otherwise)
        case .switched(let subject, let cases):
            let value = try evaluate(subject, in: scope)
            guard let index = try firstCase(of: cases, matching: value, in: &scope) else {
                throw Diagnostic.error(.runtime, "no case matches \(try describe(value))", at: statement.location)
            }
            return (index, cases[index].body)
        default: return nil
        }
    }

    func execute(_ block: Block, in outer: Scope) throws -> Flow {
        var scope = outer
        let functions = hoist(block, in: &scope)
        var deferred: [(Block, Scope)] = []
        var flow = Flow.next
        do {
            for statement in block.statements {
                if case .deferred(let body) = statement.kind { deferred.append((body, scope)) }
                flow = try execute(statement, in: &scope)
                guard case .next = flow else { break }
                extend(functions, to: scope)
            }
        } catch let thrown as ThrownError {
            for (body, scope) in deferred.reversed() { _ = try execute(body, in: scope) }
            throw thrown
        }
        for (body, scope) in deferred.reversed() { _ = try execute(body, in: scope) }
        return flow
    }

    /// Declares a block's functions and types, which can be used before their declarations.
    func hoist(_ block: Block, in scope: inout Scope) -> [Function] {
        guard !block.hoisted.isEmpty else { return [] }
        var declaredTypes: [NominalType] = []
        var functions: [Function] = []
        for case .type(let declaration) in block.hoisted {
            let type = makeType(declaration, in: fileScope(scope.frame.file))
            declaredTypes.append(type)
            scope.add(Name(type.name), .type(.named(type)))
        }
        for case .alias(let name, let type) in block.hoisted { scope.add(name, .type(resolve(type, in: scope))) }
        for type in declaredTypes { type.source?.scope.variables = scope.variables }
        for case .function(let declaration) in block.hoisted {
            let function = makeFunction(declaration, owner: nil, in: scope)
            let siblings = functions.filter { $0.name == function.name }
            scope.add(function.name, .void).behavior = .functions(
                Overloads(function.name, functions: siblings + [function]))
            functions.append(function)
        }
        for function in functions { function.scope = scope }
        return functions
    }

    /// Lets local functions see the variables that have been declared so far.
    func extend(_ functions: [Function], to scope: Scope) {
        for function in functions { function.scope.variables = scope.variables }
    }

    func execute(_ statement: Statement, in scope: inout Scope) throws -> Flow {
        do {
            switch statement.kind {
            case .expression(let expression): _ = try evaluate(expression, in: scope)
            case .declaration(.variables(let variables)):
                for variable in variables { try declare(variable, in: &scope) }
            case .declaration, .deferred: break
            case .returned(let expression):
                return .returned(
                    try expression.map { try evaluate($0, expecting: scope.frame.resultType, in: scope) } ?? .void)
            case .guarded(let conditions, let otherwise):
                return try hold(conditions, in: &scope) ? .next : execute(otherwise, in: scope)
            case .thrown(let expression): throw thrownError(try evaluate(expression, in: scope), at: statement.location)
            case .breakOut(let label): return .breakOut(label)
            case .continueLoop(let label): return .continueLoop(label)
            case .fallThrough: return .fallThrough
            case .conditional, .switched, .forIn, .whileLoop, .repeatLoop, .doCatch:
                let flow = try executeCompound(statement, in: scope)
                if case .breakOut(let label?) = flow, label == statement.label { return .next }
                return flow
            }
            return .next
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: statement.location)
        }
    }

    private func executeCompound(_ statement: Statement, in outer: Scope) throws -> Flow {
        var scope = outer
        switch statement.kind {
        case .switched(_, let cases):
            for index in (try chooseArm(of: statement, in: &scope)?.index ?? cases.count)..<cases.count {
                let flow = try execute(cases[index].body, in: scope)
                if case .fallThrough = flow { continue }
                if case .breakOut(nil) = flow { return .next } else { return flow }
            }
            return .next
        case .forIn(let loop):
            var iterator = try iterator(for: loop, in: outer)
            return try repeating(statement) {
                var inner = outer
                return try advance(&iterator, of: loop, in: &inner) ? execute(loop.body, in: inner) : nil
            }
        case .whileLoop(let conditions, let body):
            return try repeating(statement) {
                var inner = outer
                return try hold(conditions, in: &inner) ? execute(body, in: inner) : nil
            }
        case .repeatLoop(let body, let condition):
            var isFirst = true
            return try repeating(statement) {
                defer { isFirst = false }
                return try isFirst || isTrue(condition, in: outer) ? execute(body, in: outer) : nil
            }
        case .doCatch(let body, let handlers):
            do {
                return try execute(body, in: outer)
            } catch let thrown as ThrownError {
                scope.add(.error, thrown.value)
                guard let index = try firstCase(of: handlers, matching: thrown.value, in: &scope) else { throw thrown }
                return try execute(handlers[index].body, in: scope)
            }
        default: return try chooseArm(of: statement, in: &scope)?.body.map { try execute($0, in: scope) } ?? .next
        }
    }

    /// Runs turns of a loop until one returns nil or jumps out.
    private func repeating(_ loop: Statement, _ turn: () throws -> Flow?) throws -> Flow {
        while let flow = try turn() {
            try spend(at: loop.location)
            switch flow {
            case .next, .continueLoop(nil): continue
            case .continueLoop(let label) where label == loop.label: continue
            case .breakOut(nil): return .next
            default: return flow
            }
        }
        return .next
    }

    func iterator(for loop: ForLoop, in scope: Scope) throws -> ValueIterator {
        let expected = loop.type.map { types.array(of: resolve($0, in: scope)) }
        return try iterator(over: evaluate(loop.sequence, expecting: expected, in: scope))
    }

    /// Binds the next element that passes the loop's pattern and filter.
    func advance(_ iterator: inout ValueIterator, of loop: ForLoop, in scope: inout Scope) throws -> Bool {
        let outer = scope
        while let element = try iterator.next() {
            if try match(loop.pattern, element, in: &scope), try loop.filter.map({ try isTrue($0, in: scope) }) ?? true
            {
                return true
            }
            try spend(at: loop.sequence.location)
            scope = outer
        }
        return false
    }
}

extension Statement {
    /// Whether it can stand as an expression: it is one, or a complete `if` or `switch` whose arms are or throw.
    var isExpression: Bool {
        func yields(_ block: Block) -> Bool {
            guard block.statements.count == 1 else { return false }
            if case .thrown = block.statements[0].kind { return true }
            return block.statements[0].isExpression
        }
        return switch kind {
        case .expression: true
        case .conditional(_, let body, let otherwise?): yields(body) && yields(otherwise)
        case .switched(_, let cases): cases.allSatisfy { yields($0.body) }
        default: false
        }
    }
}
