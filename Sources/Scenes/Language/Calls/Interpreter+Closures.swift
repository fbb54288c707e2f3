import SceneDiagnostics

extension Interpreter {
    func makeClosure(_ syntax: ClosureSyntax, expected: ValueType?, builder: NominalType?, in outer: Scope) throws
        -> Value
    {
        var scope = outer
        scope.frame.isInitializer = false
        for (name, expression) in syntax.captures where name != .selfValue {
            scope.add(name, try evaluate(expression, in: outer))
        }
        var closure = Closure(syntax: syntax, scope: scope, interpreter: self, builder: builder)
        if case .function(let parameters, let result)? = expected?.unwrapped {
            if parameters.count == syntax.parameters.count { closure.parameterTypes = parameters }
            closure.resultType = result
        }
        if syntax.parameters.contains(where: { $0.type != nil }) {
            closure.parameterTypes = syntax.parameters.map { $0.type.map { resolve($0, in: scope) } ?? .any }
        }
        if let result = syntax.result { closure.resultType = resolve(result, in: scope) }
        return .function(Callable(closure))
    }

    func run(_ closure: Closure, _ arguments: inout [Value]) throws -> Value {
        let syntax = closure.syntax
        var isSplatted = false
        var values: [Value] = []
        if syntax.parameters.count > 1, arguments.count == 1, case .tuple(let tuple) = arguments[0] {
            (values, isSplatted) = (tuple.elements, true)
        } else if syntax.parameters.count == 1, arguments.count > 1, syntax.parameters[0].name.text != "$0" {
            (values, isSplatted) = ([.tuple(Tuple(elements: arguments))], true)
        }
        let count = isSplatted ? values.count : arguments.count
        guard count >= syntax.parameters.count else {
            throw Diagnostic.error(
                .runtime, "this closure takes \(syntax.parameters.count) arguments, but is given \(count)",
                at: syntax.location)
        }
        var scope = closure.scope
        var variables: [Variable] = []
        for (index, parameter) in syntax.parameters.enumerated() {
            let type = index < closure.parameterTypes.count ? closure.parameterTypes[index] : nil
            var value = Value.void
            // The argument moves into the variable, so that an inout collection is changed in place.
            if isSplatted { value = values[index] } else { swap(&value, &arguments[index]) }
            if let type { value = try coerce(value, to: type) }
            let variable = scope.add(parameter.name, value, type: type, isConstant: false)
            variables.append(variable)
            guard parameter.isProjected else { continue }
            scope.add(Name(String(parameter.name.text.dropFirst())), .void).behavior = .indirect { [self] in
                try place(.wrappedValue, of: Place(variable), at: syntax.location)
            }
        }
        defer {
            if !isSplatted { for (index, variable) in variables.enumerated() { arguments[index] = variable.value } }
        }
        let result = try run(
            syntax.body, result: closure.resultType, builder: closure.builder, in: scope, at: syntax.location)
        try sampleNesting(of: result)
        return result
    }
}
