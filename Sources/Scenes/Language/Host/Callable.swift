import SceneDiagnostics

/// A closure, a reference to a function, or a key path used as a function.
package struct Callable {
    final class Target {
        enum Kind {
            case closure(Closure)
            case native((inout [Value]) throws -> Value)
        }

        private(set) var kind: Kind

        init(_ kind: Kind) { self.kind = kind }

        deinit { releases?.release(&kind, leaving: .native { _ in .void }) }

        private var releases: ReleaseQueue<Kind>? {
            if case .closure(let closure) = kind { closure.interpreter.closureReleases } else { nil }
        }
    }

    let target: Target

    init(_ closure: Closure) { target = Target(.closure(closure)) }

    init(_ kind: Target.Kind) { target = Target(kind) }

    /// A function of the host that interpreted code can call.
    package init(_ body: @escaping ([Value]) throws -> Value) { self.init(.native { try body($0) }) }

    /// Where a closure was written.
    package var location: SourceLocation? { closure?.syntax.location }

    /// How many parameters a closure names.
    package var parameterCount: Int? { closure?.syntax.parameters.count }

    var closure: Closure? { if case .closure(let closure) = target.kind { closure } else { nil } }

    /// Calls it. An error that interpreted code throws and does not catch becomes a `runtime` diagnostic.
    @discardableResult
    package func callAsFunction(_ arguments: any ValueConvertible...) throws -> Value {
        try call(arguments.map(\.asValue))
    }

    @discardableResult
    package func call(_ arguments: [Value]) throws -> Value {
        var arguments = arguments
        return try call(mutating: &arguments)
    }

    /// Calls it, and leaves in `arguments` what it wrote to its `inout` parameters.
    @discardableResult
    package func call(mutating arguments: inout [Value]) throws -> Value {
        do {
            return try invoke(&arguments)
        } catch let thrown as ThrownError {
            throw thrown.diagnostic
        }
    }

    /// Calls it and lets interpreted errors through, as a `rethrows` function does.
    package func rethrowing(_ arguments: Value...) throws -> Value {
        var arguments = arguments
        return try invoke(&arguments)
    }

    func invoke(_ arguments: inout [Value]) throws -> Value {
        switch target.kind {
        case .closure(let closure): try closure.interpreter.run(closure, &arguments)
        case .native(let body): try body(&arguments)
        }
    }
}

extension Callable: ValueConvertible {
    package init(value: Value, in interpreter: Interpreter) throws {
        switch value {
        case .function(let callable): self = callable
        case .keyPath(let path): self.init { try interpreter.read(path, of: $0.first ?? .void) }
        default: throw interpreter.mismatch(value, expected: "a function")
        }
    }

    package var asValue: Value { .function(self) }
}
