import SceneDiagnostics

/// The wording of run-time errors. Those without a location get that of the expression that is running.
extension Diagnostic {
    static let immutable = Diagnostic.error(
        .runtime, "cannot change this value, because it is immutable",
        fix: "Declare it with 'var'; in a view, with '@State var'; in a struct's method, mark the method 'mutating'.")
    static let placeVanished = Diagnostic.error(.runtime, "this value was removed while it was being changed")
    static let invertedRange = Diagnostic.error(.runtime, "a range's lower bound must not be above its upper bound")
    static let overflow = Diagnostic.error(.runtime, "arithmetic overflow")
    static let divisionByZero = Diagnostic.error(.runtime, "division by zero")
    static let unwrappedNil = Diagnostic.error(.runtime, "unexpectedly found nil while unwrapping an optional")

    static func indexOutOfRange(_ index: Int, count: Int) -> Diagnostic {
        .error(.runtime, "index \(index) is out of range for \(count) element\(count == 1 ? "" : "s")")
    }
}

extension Interpreter {
    /// An error that interpreted code can catch, for a vocabulary entry to throw.
    package func thrownError(_ value: Value, at location: SourceLocation) -> any Error {
        let text = (try? describe(value)) ?? typeName(of: value)
        return ThrownError(
            value: value, diagnostic: .error(.runtime, "an error was thrown and not caught: \(text)", at: location))
    }

    func cannotInfer(_ expression: Expression) -> Diagnostic {
        .error(
            .unknownName, "cannot tell which type '.\(expression.implicitRoot?.text ?? "")' belongs to",
            at: expression.location, fix: "Write the type's name before the dot.")
    }

    /// The host's substitute for an unknown name; throws if it has none.
    func substitute(for unknown: UnknownName, in type: NominalType? = nil, among names: () -> [String]) throws -> Value
    {
        if let fault = type.flatMap({ contents(of: $0).fault }) { throw fault }
        if unknown.kind == .global, let fault = index.faults[Name(unknown.name)] { throw fault }
        if let value = try hooks.unknownName?(unknown) { return value }
        let owners = type.map { lineage(of: $0).filter { $0.source == nil }.map(\.qualifiedName) }
        if unknown.kind != .attribute, UnsupportedNames.contains(unknown.name, owners: owners) {
            let name = unknown.typeName.map { "\($0).\(unknown.name)" } ?? unknown.name
            throw Diagnostic.error(
                .unsupportedAPI, "'\(name)' is real API that scenes cannot use", at: unknown.location,
                fix: "Declare a stand-in for it in the scene file.")
        }
        let nearest = nearestName(to: unknown.name, among: names()).map { "Did you mean '\($0)'?" }
        guard let typeName = unknown.typeName else {
            throw Diagnostic.error(
                .unknownName, "cannot find '\(unknown.name)'", at: unknown.location,
                fix: nearest ?? "If another file declares it, name that file or its folder with --sources.")
        }
        throw Diagnostic.error(
            .unknownName, "'\(typeName)' has no member '\(unknown.name)'", at: unknown.location, fix: nearest)
    }

    func unknownGlobal(_ name: Name, labels: [String]?, in scope: Scope, at location: SourceLocation) throws -> Value {
        // A host may know the name as a member of `self`, such as a modifier called in an extension of View.
        let receiver = scope.frame.selfVariable?.value
        if let receiver, labels != nil, name.text.first?.isLowercase == true {
            let asMember = UnknownName(
                kind: .member, name: name.text, receiver: receiver, typeName: typeName(of: receiver), labels: labels,
                location: location)
            if let value = try hooks.unknownName?(asMember) { return value }
        }
        return try substitute(for: UnknownName(kind: .global, name: name.text, labels: labels, location: location)) {
            let locals = sequence(first: scope.variables) { $0?.next }.prefix { $0 != nil }.compactMap { $0?.name.text }
            let members = scope.frame.owner.map { memberNames(of: $0, isStatic: false) } ?? []
            let globals = index.globals.keys.map(\.text) + index.vocabularyGlobals.keys.map(\.text)
            return locals + members + globals + Array(types.byName.keys) + Array(types.aliases.keys)
        }
    }

    func unknownMember(_ name: Name, of receiver: Value, labels: [String]?, at location: SourceLocation) throws -> Value
    {
        if case .untyped(let untyped) = receiver { throw cannotInfer(untyped.expression) }
        if receiver.isNil { throw Diagnostic.unwrappedNil.located(at: location) }
        let (type, isStatic) = memberOwner(of: receiver)
        let unknown = UnknownName(
            kind: .member, name: name.text, receiver: receiver,
            typeName: isStatic ? type.qualifiedName : typeName(of: receiver), labels: labels, location: location)
        return try substitute(for: unknown, in: type) { memberNames(of: type, isStatic: isStatic) }
    }

    func unknownImplicitMember(_ name: Name, of type: NominalType, labels: [String]?, at location: SourceLocation)
        throws -> Value
    {
        let unknown = UnknownName(
            kind: .implicitMember, name: name.text, typeName: type.qualifiedName, labels: labels, location: location)
        return try substitute(for: unknown, in: type) {
            let owners = type.isProtocol ? types.all.filter { inherits($0, from: type) } : [type]
            return owners.flatMap { memberNames(of: $0, isStatic: true) }
        }
    }

    /// The host's substitute for a call that no overload takes.
    func substitute(forCallOf overloads: Overloads, on receiver: Value, _ site: CallSite, implicitMember: Name? = nil)
        throws -> Value?
    {
        let isInitializer = overloads.name == .initializer
        let owner = receiver.isVoid ? nil : memberOwner(of: receiver).type.qualifiedName
        return try hooks.unknownName?(
            UnknownName(
                kind: .arguments, name: isInitializer ? owner ?? "" : overloads.name.text,
                receiver: receiver.isVoid ? nil : receiver, typeName: owner, labels: site.labels,
                implicitMember: implicitMember?.text, location: site.location))
    }

    func noOverload(of overloads: Overloads, on receiver: Value, _ site: CallSite) -> Diagnostic {
        let name = overloads.name == .initializer ? memberOwner(of: receiver).type.qualifiedName : overloads.name.text
        var forms: [String] = []
        for form in overloads.functions.map(\.labeledName) where !forms.contains(form) { forms.append(form) }
        let call = "\(name)(\(site.labels.map { "\($0):" }.joined()))"
        return .error(
            .unknownName, "'\(name)' cannot be called as '\(call)'", at: site.location,
            fix: forms.isEmpty ? nil : "It takes: \(forms.prefix(12).joined(separator: ", ")).")
    }
}
