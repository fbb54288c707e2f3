import SceneDiagnostics

/// Result builders. A body is first run into a `BuilderResult`; the program's own builders then fold that tree.
extension Interpreter {
    func build(_ body: Block, with builder: NominalType, result: ValueType?, in scope: Scope) throws -> Value {
        guard builder.source == nil else {
            let value = try fold(body, with: builder, in: scope)
            return try step("buildFinalResult", of: builder, [(nil, value)]) ?? value
        }
        let tree = try collect(body, in: scope)
        // A body whose type is concrete, such as Text, is that value and not a tree.
        if result?.nominal?.isProtocol == false, case .block(let parts) = tree, parts.count == 1,
            case .expression(let value, _) = parts[0], result?.nominal === nominalType(of: value)
        {
            return value
        }
        return .host(BuiltValue(typeName: builder.qualifiedName, result: tree))
    }

    private func collect(_ block: Block?, in scope: Scope) throws -> BuilderResult {
        .block(
            try components(of: block, in: scope) { statement, scope in
                var scope = scope
                switch statement.kind {
                case .expression(let expression):
                    let value = try evaluate(expression, in: scope)
                    return value.isVoid ? nil : .expression(value, statement.location)
                case .forIn(let loop): return .loop(try turns(of: loop, in: scope) { try collect(loop.body, in: $0) })
                case .doCatch(let body, _): return try collect(body, in: scope)
                default:
                    guard let (index, body) = try chooseArm(of: statement, in: &scope) else { return nil }
                    return .branch(index: index, try collect(body, in: scope))
                }
            })
    }

    /// Runs a block's declarations, and makes a component of each other statement.
    private func components<Component>(
        of block: Block?, in outer: Scope, _ component: (Statement, Scope) throws -> Component?
    ) throws -> [Component] {
        guard let block else { return [] }
        var scope = outer
        let functions = hoist(block, in: &scope)
        var components: [Component] = []
        for statement in block.statements {
            switch statement.kind {
            case .expression, .conditional, .switched, .forIn, .doCatch:
                if let made = try component(statement, scope) { components.append(made) }
            case .declaration, .thrown:
                _ = try execute(statement, in: &scope)
                extend(functions, to: scope)
            default:
                throw Diagnostic.error(
                    .syntax, "a result builder's body cannot hold this kind of statement", at: statement.location,
                    fix: "Move it into a function, or end the body with an explicit 'return'.")
            }
        }
        return components
    }

    private func turns<Component>(of loop: ForLoop, in outer: Scope, _ turn: (Scope) throws -> Component) throws
        -> [Component]
    {
        var iterator = try iterator(for: loop, in: outer)
        var components: [Component] = []
        var scope = outer
        while try advance(&iterator, of: loop, in: &scope) {
            try spend(at: loop.sequence.location)
            components.append(try turn(scope))
            scope = outer
        }
        return components
    }

    /// Calls one of a builder's static methods, if it has it.
    private func step(_ name: String, of builder: NominalType, _ arguments: [(String?, Value)]) throws -> Value? {
        guard overloads(Name(name), in: builder, isStatic: true) != nil else { return nil }
        return try call(name, on: .type(.named(builder)), arguments)
    }

    private func fold(_ block: Block, with builder: NominalType, in scope: Scope) throws -> Value {
        let parts = try components(of: block, in: scope) { try fold($0, with: builder, in: $1) }
        if let first = parts.first, var partial = try step("buildPartialBlock", of: builder, [("first", first)]) {
            for next in parts.dropFirst() {
                partial =
                    try step("buildPartialBlock", of: builder, [("accumulated", partial), ("next", next)]) ?? partial
            }
            return partial
        }
        return try call("buildBlock", on: .type(.named(builder)), parts.map { (nil, $0) })
    }

    private func fold(_ statement: Statement, with builder: NominalType, in outer: Scope) throws -> Value? {
        var scope = outer
        let metatype = Value.type(.named(builder))
        switch statement.kind {
        case .expression(let expression):
            if let lifts = overloads(Name("buildExpression"), in: builder, isStatic: true) {
                return try call(
                    lifts, on: Receiver(metatype),
                    CallSite([ArgumentSyntax(value: expression)], in: scope, at: statement.location))
            }
            let component = overloads(Name("buildBlock"), in: builder, isStatic: true)?.functions.first?.parameters
                .first
            return try evaluate(expression, expecting: component?.type, in: scope)
        case .forIn(let loop):
            let turns = try turns(of: loop, in: scope) { try fold(loop.body, with: builder, in: $0) }
            return try call("buildArray", on: metatype, [(nil, .array(turns))])
        case .doCatch(let body, _): return try fold(body, with: builder, in: scope)
        default:
            guard let (index, body) = try chooseArm(of: statement, in: &scope) else { return nil }
            let value = try body.map { try fold($0, with: builder, in: scope) } ?? .nil
            if case .conditional(_, _, nil) = statement.kind {
                return try step("buildOptional", of: builder, [(nil, value)])
                    ?? call("buildIf", on: metatype, [(nil, value)])
            }
            return try call("buildEither", on: metatype, [(index == 0 ? "first" : "second", value)])
        }
    }
}
