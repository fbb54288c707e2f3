import SceneDiagnostics

extension Vocabulary {
    /// The host's code for an entry.
    struct Accessors {
        var get: ((Call) throws -> Value)?
        /// A mutating method, or a setter that changes the receiver.
        var mutate: ((inout Value, Call) throws -> Value)?
        var nonmutatingSet: ((Call) throws -> Void)?
    }

    /// One registered function, property or subscript.
    package struct Entry {
        package enum Kind: String {
            case initializer, method, mutatingMethod, staticMethod, function, operatorFunction
            case property, staticProperty, subscriptMember
        }

        enum Syntax {
            case property(TypeSyntax?)
            case function(FunctionDeclaration)
        }

        package let kind: Kind
        package let signature: String
        package let family: String
        let accessors: Accessors

        /// The type that it belongs to; empty for a global.
        package var owner: String {
            if kind == .initializer { return String(head) }
            return lastDot.map { String(signature[..<$0]) } ?? ""
        }

        /// The base name: `init` for an initializer.
        package var name: String {
            if kind == .initializer { return "init" }
            return String(lastDot.map { head[$0...].dropFirst() } ?? head)
        }

        var isStatic: Bool { kind == .initializer || kind == .staticMethod || kind == .staticProperty }

        /// The dotted name, up to the parameters or the type.
        private var head: Substring {
            let isOperator = kind == .operatorFunction
            let end = signature.utf8.firstIndex { $0 == 40 || (!isOperator && ($0 == 58 || $0 == 60 || $0 == 63)) }
            return signature[..<(end ?? signature.endIndex)]
        }

        private var lastDot: String.Index? { kind == .operatorFunction ? nil : head.utf8.lastIndex(of: 46) }

        func parse(operators: OperatorTable) throws -> Syntax {
            var parser = Parser(signature: String(signature[head.endIndex...]), operators: operators)
            let syntax: Syntax
            if kind == .property || kind == .staticProperty {
                syntax = .property(parser.take(":") ? try parser.parseType() : nil)
            } else {
                let modifiers = Modifiers(isStatic: isStatic, isMutating: kind == .mutatingMethod)
                let declaration = FunctionDeclaration(name: Name(name), modifiers: modifiers, at: parser.location)
                let hasLabels = kind != .operatorFunction && kind != .subscriptMember
                try parser.parseSignature(of: declaration, labelsByDefault: hasLabels)
                syntax = .function(declaration)
            }
            guard parser.current.isEnd else { throw parser.unexpected("the end of the signature") }
            return syntax
        }
    }
}

extension Parser {
    init(signature: String, operators: OperatorTable) {
        let file = SourceFile(path: Prelude.path, text: signature)
        self.init(tokens: Lexer.tokens(of: file), file: file, operators: operators)
    }
}

extension Interpreter {
    /// What is wrong with the vocabulary: signatures that do not parse and defaults that do not evaluate. For tests.
    package func vocabularyFaults() -> [String] {
        types.entries.values.joined().compactMap { entry in
            do {
                guard case .function(let declaration) = try entry.parse(operators: index.operators) else { return nil }
                let scope = vocabularyScope(of: types.byName[types.canonical(entry.owner)])
                for parameter in makeFunction(declaration, owner: scope.frame.owner, in: scope).parameters {
                    guard let value = parameter.defaultValue else { continue }
                    _ = try entering { try evaluate(value, as: parameter.type, in: scope) }
                }
                return nil
            } catch {
                return "\(entry.signature): \((error as? Diagnostic)?.message ?? "\(error)")"
            }
        }
        .sorted()
    }
}

/// A string literal, for a type that `Vocabulary.stringLiteral` registers.
package struct StringLiteral: HostType {
    package enum Segment {
        case text(String)
        /// An interpolated value, after any custom interpolation, and the text that a `String` would show for it.
        case value(Value, description: String)
    }

    package static let typeName = "StringLiteralType"
    package let segments: [Segment]

    /// The literal as a `String`.
    package var text: String {
        segments.reduce(into: "") { result, segment in
            switch segment {
            case .text(let text), .value(_, let text): result += text
            }
        }
    }
}
