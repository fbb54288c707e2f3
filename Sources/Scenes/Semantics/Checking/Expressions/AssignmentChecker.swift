import SceneDiagnostics
import SceneSyntax

/// Writes to places: assignments, and `inout` arguments.
struct AssignmentChecker {
    let scope: Scope

    func check(_ target: Expression, _ value: Argument, at location: SourceLocation) -> Checked {
        switch target.kind {
        case .wildcard:
            return Checked(
                .block([.evaluate(scope.expressions.check(value))], .void(at: location)), .void, at: location)
        case .tuple(let targets): return destructure(value, into: targets.map(\.value), at: location)
        default:
            return initializingWrapper(target, with: value, at: location)
                ?? assign(value, to: scope.expressions.check(target), at: location)
        }
    }

    func assign(_ value: Argument, to place: Checked, at location: SourceLocation) -> Checked {
        if case .missing = place.operation { return discarding(place) }
        if case .unsupported(let name) = place.mutability, location.isInProgram {
            let warning = Diagnostic.warning(.unsupportedAPI, "setting '\(name)' is not supported, and does nothing")
            return scope.complaints.fault(warning, isCertain: false, at: place.location).retyped(.void)
        }
        if place.needsDispatch, value.takesTypeFromContext {
            // The writer knows the place's type, and gives it to a closure or an implicit member.
            let untyped = scope.site([], probed: [], mentioning: [value], at: location) {
                $0.expressions.check(value, expecting: $2)
            }
            return Checked(
                .assign(writable(place), Checked(.untyped(untyped), .unknown, at: location)), .void, at: location)
        }
        let target = writable(place)
        if case .fault = target.operation { return target }
        if case .missing = target.operation { return discarding(target) }
        return Checked(.assign(target, scope.expressions.convert(value, to: place.type)), .void, at: location)
    }

    private func discarding(_ place: Checked) -> Checked {
        var use = place
        if case .missing(var missing) = place.operation {
            missing.isAssigned = true
            use = Checked(.missing(missing), place.type, at: place.location)
        }
        return Checked(.block([.evaluate(use)], .void(at: use.location)), .void, at: use.location)
    }

    func reference(to place: Checked) -> Checked {
        if place.type.isReference { return place }
        return Checked(.reference(writable(place)), .reference(place.type), at: place.location)
    }

    /// The place, or what is wrong with writing to it.
    func writable(_ place: Checked) -> Checked {
        switch place.mutability {
        case .mutable: break
        case .constantField(let name):
            scope.complaints.typeError(
                "'\(name)' is a constant, and cannot be changed", at: place.location, fix: "Declare it with 'var'.")
        case .unsupported(let name):
            let fault = Diagnostic.error(.unsupportedAPI, "setting '\(name)' is not supported")
            return scope.complaints.fault(fault, isCertain: false, at: place.location).retyped(place.type)
        case .immutable:
            let fault = Diagnostic.error(
                .runtime, "cannot change this value, because it is immutable",
                fix:
                    "Declare it with 'var'; in a view, with '@State var'; in a struct's method, mark the method 'mutating'."
            )
            return scope.complaints.fault(fault, isCertain: place.isRootedInDeclarations, at: place.location).retyped(
                place.type)
        }
        noteMutation(of: place)
        return place
    }

    func noteMutation(of place: Checked) {
        if let variable = place.variable { return scope.note(.mutates(variable)) }
        switch place.operation {
        case .field(let base, let field): if !field.isInObject { noteMutation(of: base) }
        case .tupleElement(let base, _), .element(let base, _), .entry(let base, _, _), .unwrap(let base, _),
            .weak(let base), .reference(let base):
            noteMutation(of: base)
        case .computed(let access):
            if let receiver = access.receiver, access.setterMutates { noteMutation(of: receiver) }
        default: break
        }
    }

    private func destructure(_ value: Argument, into targets: [Expression], at location: SourceLocation) -> Checked {
        let hints = scope.trial {
            targets.map { if case .wildcard = $0.kind { ValueType.unknown } else { scope.expressions.check($0).type } }
        }.value
        let whole = scope.expressions.fit(value, to: .tuple(hints, labels: []))
        let variable = scope.temporary(whole.type)
        let writes = targets.enumerated().map { index, target in
            let part = scope.memberUses.member(
                Name(String(index)), of: scope.read(variable, at: location), at: location)
            return Instruction.evaluate(check(target, Argument(part), at: location))
        }
        return Checked(.block([.declare(variable, whole)] + writes, .void(at: location)), .void, at: location)
    }

    /// In an initializer, the first write to a wrapped property makes its wrapper.
    private func initializingWrapper(_ target: Expression, with value: Argument, at location: SourceLocation)
        -> Checked?
    {
        guard let nominal = scope.function?.initializing, let name = target.ownPropertyName(in: scope),
            let type = scope.selfType,
            let found = scope.program.members.lookUp(name, in: type).first(where: {
                $0.member.isStoredInInstance && $0.member.owner === nominal
            }),
            case let storage = scope.program.properties.storage(of: found), !storage.wrappers.isEmpty,
            storage.initial == nil
        else { return nil }
        let place = PropertyAccess(
            scope: scope, found: found, receiver: scope.names.selfValue(at: location), location: location
        ).stored
        let given = scope.temporary(storage.type)
        let argument = Argument(scope.read(given, at: location))
        guard
            let wrapper = WrapperChecker(scope: scope).make(
                storage.wrappers, around: argument, of: storage.type, at: location)
        else { return nil }
        let later = scope.trial { assign(argument, to: scope.expressions.check(target), at: location) }
        let choice = Operation.conditional(
            Checked(.isUnset(place), scope.core.bool, at: location),
            Checked(.assign(place, wrapper), .void, at: location),
            later.badness == 0 ? scope.commit(later) : .void(at: location))
        return Checked(
            .block(
                [.declare(given, scope.expressions.convert(value, to: storage.type))],
                Checked(choice, .void, at: location)), .void, at: location)
    }
}

extension Checked {
    /// Whether all that makes it immutable is written in the program or in our libraries' Swift.
    fileprivate var isRootedInDeclarations: Bool {
        switch operation {
        case .variable(let variable):
            !variable.type.hasUnknown && variable.type.nominal?.isNative != true || variable.type.role != .other
        case .global: type.role != .other || type.nominal?.isInProgram == true
        case .field(let base, _):
            base.type.nominal?.isInProgram == true && (base.type.isClass || base.isRootedInDeclarations)
        case .element(let base, _), .entry(let base, _, _), .tupleElement(let base, _): base.isRootedInDeclarations
        default: false
        }
    }
}

extension Expression {
    /// The `count` of `self.count`, or of a bare `count` that no local hides.
    fileprivate func ownPropertyName(in scope: Scope) -> Name? {
        if case .member(let base, let name) = kind, case .identifier(.selfValue) = base.kind { return name }
        guard case .identifier(let name) = kind else { return nil }
        return scope.entries.contains { if case .variable(name, _) = $0 { true } else { false } } ? nil : name
    }
}
