import SceneDiagnostics
import SceneSyntax

/// `base.name` and `.name`, where they are not called.
struct MemberChecker {
    let scope: Scope
    private var program: Program { scope.program }

    /// The members that code here can use. A wrapped property also answers to `$name` and `_name`.
    func members(_ name: Name, in type: ValueType, bounds: [ValueType] = []) -> [Found] {
        let all = program.members.lookUp(name, in: type)
        var found = all.filter { $0.member.isVisible(from: scope) }
        if found.isEmpty, let plain = name.withoutWrapperPrefix {
            found = program.members.lookUp(plain, in: type).filter(\.member.hasBackingStorage)
        }
        if found.isEmpty, type.role == .double || type.role == .cgFloat {
            let twin = type.role == .double ? scope.core.cgFloat : scope.core.double
            found = program.members.lookUp(name, in: twin).filter { $0.member.isVisible(from: scope) }
        }
        guard !bounds.isEmpty, !type.isExistential else { return found }
        // What a protocol only adds, and does not require, is not looked for in the conforming type.
        let promised = program.members.lookUp(name, in: .composition(bounds)).map(\.member)
        if let nominal = type.nominal, let requirement = promised.first(where: { $0.isRequirement && $0.isInProgram }) {
            return Witnesses(conformances: program.conformances, nominal: nominal).candidates(
                among: found, for: requirement)
        }
        guard !promised.isEmpty, promised.allSatisfy({ $0.isInProgram && !$0.isRequirement }) else { return found }
        return found.filter { candidate in
            promised.contains(candidate.member) || !promised.contains { $0.labels == candidate.member.labels }
        }
    }

    /// The static members of a metatype, or else the instance's.
    func members(_ name: Name, of receiver: Checked) -> [Found] {
        let type = receiver.type.instance ?? receiver.type
        var found = members(name, in: type, bounds: receiver.bounds)
        // Apple's own class meets the requirement, with a member that our part of it lacks.
        if type.isClass, type.nominal?.isInProgram == false,
            found.allSatisfy({ $0.member.isRequirement && $0.member.isInProgram })
        {
            return []
        }
        // Another file's private member is an error that we can run past.
        if found.isEmpty, type.nominal?.isInProgram == true {
            found = program.members.lookUp(name, in: type).filter(\.member.isInProgram)
        }
        return found.filter { $0.member.isStatic == (receiver.type.instance != nil) }
    }

    func check(_ name: Name, of base: Expression, expecting expected: ValueType?, at location: SourceLocation)
        -> Checked
    {
        if let found = scope.names.inModule(name, base: base) {
            return use(name, among: found, on: nil, expecting: expected, at: location)
                ?? scope.complaints.missingGlobal(name, labels: nil, at: location)
        }
        return withReceiver(base, for: name, expecting: expected) {
            member(name, of: $0, expecting: expected, at: location)
        }
    }

    /// Checks the base of a member. One that is made of literals is tried with other number types if need be.
    func withReceiver(_ base: Expression, for name: Name, expecting expected: ValueType?, _ use: (Checked) -> Checked)
        -> Checked
    {
        if let type = spelledType(base, isCertain: name == .selfValue || name == .initializer) {
            return use(.metatype(type, at: base.location))
        }
        let receiver = scope.trial {
            scope.expressions.check(base, expecting: base.implicitRoot == nil ? nil : expected)
        }
        let hasLiteralInteger = receiver.value.isFlexible && receiver.value.type.contains { $0 == scope.core.int }
        guard hasLiteralInteger else { return use(scope.commit(receiver)) }
        func fits(_ trial: Trial<Checked>) -> Bool {
            expected.map { scope.conversions.cost(of: trial.value, as: $0) != nil } ?? true
        }
        var best = scope.trial { use(scope.commit(receiver)) }
        var numbers = best.numbers
        _ = expected?.contains { part in
            if part.role.isNumber { numbers.append(part) }
            return false
        }
        var tried: Set = [scope.core.int]
        for number in numbers where (best.badness > 0 || !fits(best)) && tried.insert(number).inserted {
            let wanted = receiver.value.type.replacing(scope.core.int, with: number)
            let other = scope.trial { use(scope.expressions.check(base, expecting: wanted)) }
            if other.badness <= best.badness, fits(other), other.badness < best.badness || !fits(best) { best = other }
        }
        return scope.commit(best)
    }

    /// `[Int]` or `Int?`, which are parsed as expressions.
    func spelledType(_ expression: Expression, isCertain: Bool) -> ValueType? {
        switch expression.kind {
        case .array, .dictionary, .optionalChain, .tuple:
            return isCertain ? expression.typeSyntax.map(scope.types.resolve) : nil
        case .bindOptional(let wrapped):
            let value = scope.trial { scope.expressions.check(wrapped) }.value
            return if case .constant(.type(let type)) = value.operation { .optional(type) } else { nil }
        default: return nil
        }
    }

    func member(_ name: Name, of receiver: Checked, expecting expected: ValueType? = nil, at location: SourceLocation)
        -> Checked
    {
        if name == .selfValue { return receiver }
        if name == "Type", let type = receiver.type.instance { return .metatype(.metatype(type), at: location) }
        if name == "none", let type = receiver.type.instance, type.isOptional {
            return Checked(.constant(.absent), type, at: location)
        }
        if case .tuple(let elements, let labels) = receiver.type,
            let index = labels.firstIndex(of: name.text) ?? Int(name.text), elements.indices.contains(index)
        {
            return Checked(
                .tupleElement(receiver, index), elements[index], at: location, mutability: receiver.mutability)
        }
        let found = members(name, of: receiver)
        if let value = use(name, among: found, on: receiver, expecting: expected, at: location) { return value }
        if let unwrapped = unwrappedForLookup(receiver) {
            return member(name, of: unwrapped, expecting: expected, at: location)
        }
        if let value = dynamicMember(name, of: receiver, at: location) { return value }
        if let method = scope.closures.unappliedMethod(name, of: receiver, at: location) { return method }
        guard !mayHaveMoreMembers(receiver) else {
            return dispatching(name, on: receiver, type: .unknown, at: location)
        }
        return scope.complaints.missingMember(
            name, in: receiver.type.instance ?? receiver.type, receiver: receiver, labels: nil, at: location)
    }

    /// An optional has no member of its wrapped type, but the host's signatures are not always right about optionals.
    func unwrappedForLookup(_ receiver: Checked) -> Checked? {
        guard let wrapped = receiver.type.wrapped else { return nil }
        if !receiver.isImplicitlyUnwrapped, !receiver.isExact, wrapped.nominal?.isInProgram == true,
            scope.complaints.isCertain(wrapped)
        {
            scope.complaints.typeError(
                "a value of type '\(receiver.type.spelling)' must be unwrapped before its members are used",
                at: receiver.location, fix: "Add '?' or '!'.")
        }
        return scope.expressions.unwrap(receiver, isForced: true, at: receiver.location)
    }

    /// Whether the value's own type may have what its static type lacks.
    func mayHaveMoreMembers(_ receiver: Checked) -> Bool {
        let type = receiver.type.instance ?? receiver.type
        return !receiver.isExact
            && (type.isUnknown || type.isExistential
                || type.nominal?.isNative == true && type.role == .other && receiver.type.instance == nil
                    && !isChaining(type))
    }

    private func isChaining(_ type: ValueType) -> Bool {
        program.interface.chainingProtocols.contains { program.conformances.conforms(type, to: scope.core.named($0)) }
    }

    /// Whether the member that is used depends on the receiver's own type.
    func isDispatched(_ found: Found, among all: [Found], on receiver: Checked?) -> Bool {
        guard let receiver, !receiver.isExact else { return false }
        let type = receiver.type.instance ?? receiver.type
        if type.isExistential {
            return receiver.type.instance != nil
                || all.contains { $0.member.isRequirement && $0.member.labels == found.member.labels }
        }
        guard type.isClass, type.nominal?.declaration?.modifiers.has("final") != true else { return false }
        return found.member.name == .initializer || program.members.overridden.contains(found.member.name)
    }

    private func dispatching(_ name: Name, on receiver: Checked, type: ValueType, at location: SourceLocation)
        -> Checked
    {
        scope.deferring([receiver], type: type, at: location) { scope, operands, _ in
            scope.memberUses.member(name, of: operands[0], at: location)
        }
    }

    /// A property, a type, a case or a function as a value. Nil if `found` is empty.
    func use(
        _ name: Name, among found: [Found], on receiver: Checked?, expecting expected: ValueType?,
        at location: SourceLocation
    ) -> Checked? {
        var values = found.filter { !$0.member.isCallable }
        // A property and a method can share a name.
        if expected?.unwrapped.isFunction == true, values.count < found.count {
            values.removeAll { $0.member.isVariable && program.properties.type(of: $0).unwrapped.nominal != nil }
        }
        let fitting = values.count > 1 ? values.first { $0.member.isVariable && fits($0, expected) } : nil
        let preferred = fitting ?? values.min { rank($0) < rank($1) }
        guard let chosen = preferred else {
            return found.isEmpty
                ? nil
                : scope.closures.reference(to: found, on: receiver, labels: nil, expecting: expected, at: location)
        }
        noteDuplicates(of: chosen, among: values)
        if chosen.member.isType {
            let type = chosen.member.scope.types.type(of: chosen.member, owner: chosen.owner)
            return .metatype(
                program.associatedTypes.substitute(
                    type, chosen.substitution.merging(scope.substitution) { own, _ in own }), at: location)
        }
        if chosen.member.isCase, let owner = chosen.owner,
            let index = owner.nominal.flatMap({
                program.layouts.cases(of: $0).firstIndex { $0.member === chosen.member }
            })
        {
            var value = Checked(
                .enumCase(index, payload: []), owner.filled(from: expected?.unwrapped ?? .unknown), at: location)
            value.isFlexible = owner.hasUnknown
            return value
        }
        if let receiver, isDispatched(chosen, among: found, on: receiver) {
            return dispatching(
                name, on: receiver, type: name == chosen.member.name ? program.properties.type(of: chosen) : .unknown,
                at: location)
        }
        return PropertyAccess(scope: scope, found: chosen, receiver: receiver, location: location).use(as: name)
    }

    private func rank(_ found: Found) -> (Int, Int, Int) {
        (
            found.member.isRequirement && found.owner?.isExistential == false ? 1 : 0, found.distance,
            found.member.scope.unit.origin.rawValue
        )
    }

    /// Only an expected type that the nearest declaration cannot have makes a farther one count.
    private func fits(_ found: Found, _ expected: ValueType?) -> Bool {
        guard let expected, !found.member.isRequirement, found.member.isStatic, !found.member.modifiers.has("override")
        else { return false }
        return !found.member.isInProgram
            ? false : scope.conversions.cost(from: program.properties.type(of: found), to: expected) != nil
    }

    func noteDuplicates(of chosen: Found, among found: [Found]) {
        guard found.count > 1, let warning = program.auditor.duplicate(of: chosen.member, among: found.map(\.member))
        else { return }
        scope.note(.problem(Problem(weight: 0, explain: { warning })))
    }

    /// Through `subscript(dynamicMember:)`.
    func dynamicMember(_ name: Name, of receiver: Checked, at location: SourceLocation) -> Checked? {
        let subscripts = members(.subscriptName, of: receiver).filter { $0.member.labels == ["dynamicMember"] }
        guard let first = subscripts.first else { return nil }
        let takesPath = program.signatures.signature(of: first.member).parameters[0].type.role == .keyPath
        let key = Expression(takesPath ? .keyPath(root: nil, [.member(name)]) : .string(name.text), at: location)
        return scope.calls.call(
            subscripts, on: receiver, CallSite([Argument(label: "dynamicMember", key)], at: location))
    }

    /// What `.name` can be where a type is expected, and the metatype that it is then a member of.
    func implicitMembers(_ name: Name, expecting expected: ValueType) -> (found: [Found], type: ValueType) {
        let type = expected.unwrapped
        var found =
            type.isExistential
            ? program.members.implicitMembers(named: name, of: type).filter { $0.member.isVisible(from: scope) }
            : members(name, in: type).filter(\.member.isStatic)
        if found.isEmpty, expected.isOptional {
            return (members(name, in: expected).filter(\.member.isStatic), expected)
        }
        for other in program.interface.alternatives[type.nominalName ?? ""] ?? []
        where found.isEmpty && type.isExistential {
            found = members(name, in: scope.core.named(other)).filter(\.member.isStatic)
        }
        return (found, type.isExistential ? found.first?.selfType ?? type : type)
    }

    func implicit(_ name: Name, expecting expected: ValueType, at location: SourceLocation) -> Checked {
        if name == "none", expected.isOptional { return Checked(.constant(.absent), expected, at: location).flexible() }
        if case .function(_, let result) = expected.unwrapped {
            return implicitFunction(name, of: result, expecting: expected, at: location)
        }
        let (found, type) = implicitMembers(name, expecting: expected)
        let values = found.filter { !$0.member.isCallable }
        guard let value = use(name, among: values, on: .metatype(type, at: location), expecting: expected, at: location)
        else {
            return scope.complaints.missingMember(
                name, in: expected.unwrapped, receiver: nil, labels: nil, at: location
            ).flexible()
        }
        // The host need not repeat that a constant has the type that it is a member of.
        return
            (value.type.isUnknown && values[0].member.entry != nil
            ? Checked(.block([], value), type, at: location) : value).flexible()
    }

    private func implicitFunction(
        _ name: Name, of type: ValueType, expecting expected: ValueType, at location: SourceLocation
    ) -> Checked {
        member(name, of: .metatype(type, at: location), expecting: expected, at: location)
    }
}

extension ValueType {
    func replacing(_ part: ValueType, with other: ValueType) -> ValueType {
        self == part ? other : mappingParts { $0.replacing(part, with: other) }
    }
}
