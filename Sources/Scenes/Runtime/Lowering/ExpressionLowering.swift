import SceneDiagnostics
import SceneSemantics

/// Expressions that are read.
struct ExpressionLowering {
    let context: Lowering
    private var machine: Machine { context.machine }

    func lower(_ checked: Checked) -> Node {
        let location = checked.location
        switch checked.operation {
        case .variable, .global, .field, .tupleElement, .element, .entry, .computed, .unwrap, .weak, .dynamic:
            return context.places.read(checked)
        case .constant, .closure, .list, .dictionary, .tuple, .interpolation, .keyPath, .instance, .enumCase, .range,
            .weakened, .built, .untyped:
            return context.values.lower(checked)
        case .call(let callee, let arguments): return call(callee, arguments, checked)
        case .reference(let place): return lower(place)
        case .assign(let place, let value): return AssignNode(context.places.lower(place), lower(value), at: location)
        case .update(let operation, let place, let value):
            return UpdateNode(
                operation, context.places.lower(place), lower(value), isDouble: place.type.isHeldAsDouble, at: location)
        case .isUnset(let place): return map(place, at: location) { value, _ in .bool(value.isVoid) }
        case .isNil(let operand): return map(operand, at: location) { .bool($1.standIns.optional($0).isNil) }
        case .typeOf(let operand):
            return map(operand, at: location) { [type = operand.type] in .type($1.types.type(of: $0, declared: type)) }
        case .unary(let operation, let operand): return unary(operation, operand, at: location)
        case .binary(let operation, let left, let right): return binary(operation, left, right, at: location)
        case .conditional(let condition, let first, let second):
            return ConditionalNode(lower(condition), lower(first), lower(second))
        case .coalesce(let first, let second, let unwraps):
            let optional = lower(first)
            let fallback = lower(second)
            return context.node(at: location) { frame, interpreter in
                let value = interpreter.standIns.optional(try optional.value(frame))
                guard let held = value.unwrapped else { return try fallback.value(frame) }
                return unwraps ? held : value
            }
        case .optionalChain(let inner): return catching(lower(inner), at: location) { $0 is BrokenChain ? .nil : nil }
        case .attempt(let inner, let isForced):
            return catching(lower(inner), at: location) { error in
                guard let thrown = error as? ThrownError else { return nil }
                guard isForced else { return .nil }
                throw thrown.diagnostic
            }
        case .convert(let operand): return conversion(of: operand, to: checked.type, at: location)
        case .cast(let operand, let type, let isForced):
            return cast(operand, to: type, isForced: isForced, at: location)
        case .awaited(let operand): return map(operand, at: location) { try $1.standIns.awaited($0, at: location) }
        case .block(let instructions, let result): return block(instructions, result, at: location)
        case .localWrapper(let wrapper, let name):
            return map(wrapper, at: location) { try $1.hooks.localWrapper?($0, name, location) ?? $0 }
        case .missing(let missing):
            let receiver = missing.receiver.map(lower)
            return context.node(at: location) {
                try $1.substitute(for: missing, receiver: receiver?.value($0), at: location)
            }
        case .fault(let explain):
            return context.node(at: location) { _, interpreter in
                let problem = explain()
                guard problem.severity == .warning else { throw problem }
                interpreter.log.report(problem)
                return .void
            }
        }
    }

    func map(
        _ operand: Checked, at location: SourceLocation, _ transform: @escaping (Value, Interpreter) throws -> Value
    ) -> Node {
        let node = lower(operand)
        return context.node(at: location) { try transform(node.value($0), $1) }
    }

    private func catching(_ node: Node, at location: SourceLocation, _ recover: @escaping (any Error) throws -> Value?)
        -> Node
    {
        context.node(at: location) { frame, _ in
            do {
                return try node.value(frame)
            } catch {
                guard let value = try recover(error) else { throw error }
                return value
            }
        }
    }

    private func block(_ instructions: [Instruction], _ result: Checked, at location: SourceLocation) -> Node {
        guard !instructions.isEmpty else { return lower(result) }
        let outer = exchange(&context.slots.owned, with: [])
        let statement = context.statements.sequence(instructions[...])
        let node = lower(result)
        let owned = exchange(&context.slots.owned, with: outer)
        return context.node(at: location) { frame, _ in
            defer { for slot in owned { frame[slot] = .void } }
            _ = try statement.run(frame)
            return try node.value(frame)
        }
    }

    private func unary(_ operation: UnaryOperator, _ operand: Checked, at location: SourceLocation) -> Node {
        switch operation {
        case .not:
            ConditionalNode(
                lower(operand), context.constant(.bool(false), at: location),
                context.constant(.bool(true), at: location))
        case .negate: map(operand, at: location) { try Arithmetic.negate($0, in: $1) }
        case .complement: map(operand, at: location) { try Arithmetic.complement($0, in: $1) }
        }
    }

    private func binary(_ operation: BinaryOperator, _ left: Checked, _ right: Checked, at location: SourceLocation)
        -> Node
    {
        let first = lower(left)
        let second = lower(right)
        let isWhole = left.type.role == .integer(.int) && right.type.role == .integer(.int)
        if isWhole || left.type.isHeldAsDouble && right.type.isHeldAsDouble, operation != .identical,
            operation != .notIdentical
        {
            return ArithmeticNode(operation, isWhole: isWhole, first, second, at: location)
        }
        guard operation.isComparison else {
            return context.node(at: location) {
                try Arithmetic.apply(operation, consuming: first.value($0), second.value($0), in: $1)
            }
        }
        return context.node(at: location) {
            .bool(try $1.comparisons.compare(operation, first.value($0), second.value($0)))
        }
    }

    private func conversion(of operand: Checked, to type: ValueType, at location: SourceLocation) -> Node {
        let source = operand.type
        guard type.needsConversion(from: source) else { return lower(operand) }
        if source.role == .integer(.int), type.isHeldAsDouble {
            let node = lower(operand)
            return context.node(at: location) { frame, _ in .double(try node.double(frame)) }
        }
        return map(operand, at: location) { try $1.types.convert($0, from: source, to: type) }
    }

    private func cast(_ operand: Checked, to type: ValueType, isForced: Bool, at location: SourceLocation) -> Node {
        map(operand, at: location) { [source = operand.type] value, interpreter in
            // Nothing can be told of a type that we do not have.
            if isForced, type.hasUnknown, value.standIn == nil { return value.bare }
            if isForced, let standIn = value.standIn { return interpreter.standIns.value(of: standIn, as: type) }
            let cast = try interpreter.types.cast(value, from: source, to: type)
            guard isForced else { return .optional(cast) }
            guard let cast else {
                throw Diagnostic.error(
                    .runtime,
                    "cannot cast a value of type '\(interpreter.types.type(of: value, declared: source))' to '\(type)'")
            }
            return cast
        }
    }

    func argument(_ checked: Checked) -> ArgumentNode {
        guard case .reference(let place) = checked.operation else { return ArgumentNode(node: lower(checked)) }
        return ArgumentNode(node: context.constant(.void, at: checked.location), place: context.places.lower(place))
    }

    func target(_ callee: Callee, argumentTypes: [ValueType], resultType: ValueType, at location: SourceLocation)
        -> Target
    {
        switch callee {
        case .code(let code): .function(machine.function(code))
        case .native(let use):
            .native(NativeCall(use, argumentTypes: argumentTypes, resultType: resultType, in: machine, at: location))
        case .value(let function): .value(lower(function))
        }
    }

    func call(_ callee: Callee, _ written: [Checked], _ call: Checked) -> Node {
        var arguments = written.map(argument)
        if case .code(let code) = callee, arguments.count(where: { $0.place != nil }) <= 1 {
            return DirectCallNode(machine.function(code), arguments, giving: call.type, at: call.location)
        }
        var isBrief = false
        if case .native(let use) = callee {
            if let intrinsic = IntrinsicLowering(context: context).lower(use, arguments, call) { return intrinsic }
            // The host's default arguments are constants.
            for index in use.defaulted.map({ $0 + (use.hasReceiver ? 1 : 0) }) {
                arguments[index] = ArgumentNode(node: OnceNode(arguments[index].node))
            }
            isBrief = !written.contains { $0.type.unwrapped.isFunction }
        }
        let target = target(callee, argumentTypes: written.map(\.type), resultType: call.type, at: call.location)
        guard case .native(let native) = target, arguments.allSatisfy({ $0.place == nil }) else {
            return CallNode(target, arguments, isBrief: isBrief, in: machine, at: call.location)
        }
        let operands = arguments.map(\.node)
        let node = NativeCallNode(native, operands: operands, in: machine, at: call.location)
        let isConstant = native.accessors.isPure && operands.allSatisfy { $0 is ConstantNode || $0 is OnceNode }
        return isConstant ? OnceNode(node) : node
    }
}

extension ValueType {
    var isHeldAsDouble: Bool { role == .double || role == .cgFloat }
}
