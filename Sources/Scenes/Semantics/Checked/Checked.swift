import SceneDiagnostics

/// An expression whose names are resolved and whose type is known.
package struct Checked {
    enum Mutability {
        case mutable, immutable
        /// A `let` property of something that can change. The compiler forbids a write, but it can be done.
        case constantField(String)
        /// One of the host's properties for which we have no setter.
        case unsupported(String)
    }

    package let operation: Operation
    package internal(set) var type: ValueType
    package let location: SourceLocation
    var mutability = Mutability.immutable
    /// Whether another expected type could give it another type, as it does a literal.
    var isFlexible = false
    /// Whether `type` is that of the value itself, so that nothing is left to dispatch on.
    var isExact = false
    /// Whether the running program has found it to be a stand-in, whose type stays unknown.
    var isStandIn = false
    var isImplicitlyUnwrapped = false
    /// What taking a literal as other than its default type counts against an overload.
    var literalCost = 0
    /// In generic code, the protocols through which its members are looked up.
    var bounds: [ValueType] = []

    init(_ operation: Operation, _ type: ValueType, at location: SourceLocation, mutability: Mutability = .immutable) {
        self.operation = operation
        self.type = type
        self.location = location
        self.mutability = mutability
    }

    static func void(at location: SourceLocation) -> Checked { Checked(.tuple([]), .void, at: location) }

    static func metatype(_ type: ValueType, at location: SourceLocation) -> Checked {
        var checked = Checked(.constant(.type(type)), .metatype(type), at: location)
        checked.isExact = true
        return checked
    }

    func retyped(_ type: ValueType) -> Checked {
        var copy = self
        copy.type = type
        return copy
    }

    func flexible(cost: Int = 0) -> Checked {
        var copy = self
        copy.isFlexible = true
        copy.literalCost = cost
        return copy
    }

    /// Whether it is a place that the code may write to.
    package var isWritable: Bool { isMutable }
    var isMutable: Bool { if case .mutable = mutability { true } else { false } }
    /// Whether only the running program can say what its type is.
    var needsDispatch: Bool { type.referent.unwrapped.isUnknown && !isFlexible && !isExact }
    var variable: Variable? { if case .variable(let variable) = operation { variable } else { nil } }
}

package indirect enum Operation {
    case constant(Constant)

    // Places, which can be written as well as read.
    case variable(Variable)
    case global(Global)
    case field(Checked, Field)
    case tupleElement(Checked, Int)
    case element(of: Checked, index: Checked)
    case entry(of: Checked, key: Checked, fallback: Checked?)
    case computed(ComputedAccess)
    /// `x!`, or with `isForced` false the `x?` that abandons the enclosing `optionalChain`.
    case unwrap(Checked, isForced: Bool)
    /// A place that refers to an object without keeping it.
    case weak(Checked)
    case dynamic(DynamicSite, [Checked])

    /// A method's first argument is its receiver.
    case call(Callee, [Checked])
    /// An `inout` argument.
    case reference(Checked)
    case assign(Checked, Checked)
    /// Whether a place has yet to be given its first value.
    case isUnset(Checked)

    case closure(Code)
    /// An array or a set.
    case list([Checked])
    case dictionary([(key: Checked, value: Checked)])
    case tuple([Checked])
    /// A string, or with `keepsValues` the segments from which the host makes one.
    case interpolation([Checked], keepsValues: Bool)
    case keyPath([KeyPathStep])
    /// An instance of a struct or class. A field without a value gets its initial one.
    case instance([Int: Checked])
    case enumCase(Int, payload: [Checked])
    case range(lower: Checked?, upper: Checked?, isClosed: Bool)
    case weakened(Checked)
    case typeOf(Checked)

    case unary(UnaryOperator, Checked)
    case binary(BinaryOperator, Checked, Checked)
    /// `place += value`.
    case update(BinaryOperator, Checked, Checked)
    case conditional(Checked, Checked, Checked)
    /// `a ?? b`. `unwraps` is false where the result is as optional as `a`.
    case coalesce(Checked, Checked, unwraps: Bool)
    case isNil(Checked)
    case optionalChain(Checked)
    /// From the operand's type to this one's.
    case convert(Checked)
    /// `as?`, whose operand's value is nil unless it can be a value of the type.
    case cast(Checked, ValueType, isForced: Bool)
    /// `try?` or `try!`.
    case attempt(Checked, isForced: Bool)
    /// `try await`, of what may be a stand-in.
    case awaited(Checked)
    case block([Instruction], Checked)
    case built(BuiltPart)
    /// The wrapper of a local variable, which the host may exchange.
    case localWrapper(Checked, name: String)
    /// An expression such as `.open` that waits for the running program to give it a type.
    case untyped(DynamicSite)
    case missing(MissingName)
    /// What cannot be run. If it gives only a warning, it is skipped.
    case fault(() -> Diagnostic)
}

package enum Constant {
    case absent
    case bool(Bool)
    /// The expression's type says how a number or a text is held.
    case integer(Int128)
    case floating(Double)
    case text(String)
    case type(ValueType)
}

package enum UnaryOperator {
    case negate, not, complement
}

/// The operators that need no declaration. Comparisons take any two values of one type.
package enum BinaryOperator: String {
    case add = "+", subtract = "-", multiply = "*", divide = "/", remainder = "%"
    case wrappingAdd = "&+", wrappingSubtract = "&-", wrappingMultiply = "&*"
    case bitAnd = "&", bitOr = "|", bitXor = "^", shiftLeft = "<<", shiftRight = ">>"
    case maskingShiftLeft = "&<<", maskingShiftRight = "&>>"
    case equal = "==", notEqual = "!=", less = "<", lessOrEqual = "<=", greater = ">", greaterOrEqual = ">="
    case identical = "===", notIdentical = "!=="

    package var isComparison: Bool { isEquality || isOrdering || self == .identical || self == .notIdentical }
    package var isEquality: Bool { self == .equal || self == .notEqual }
    package var isOrdering: Bool {
        self == .less || self == .lessOrEqual || self == .greater || self == .greaterOrEqual
    }
    package var isShift: Bool {
        self == .shiftLeft || self == .shiftRight || self == .maskingShiftLeft || self == .maskingShiftRight
    }
    var takesFractions: Bool {
        self == .add || self == .subtract || self == .multiply || self == .divide || isComparison
    }
}

package enum Callee {
    case code(Code)
    case native(NativeUse)
    case value(Checked)
}

/// One use of one of the host's entries.
package struct NativeUse {
    package enum Kind {
        case call, get, set
    }

    package let entry: Int
    package let kind: Kind
    package let hasReceiver: Bool
    /// A setter's last is `newValue`.
    package let parameterNames: [String]
    /// The arguments that the program wrote, and that are not declared to have no effect, with their labels.
    package var written: [(index: Int, label: String)] = []
    /// The arguments that are their parameters' defaults.
    package var defaulted: Set<Int> = []
}

/// A property or subscript that runs code.
package struct ComputedAccess {
    package let receiver: Checked?
    package let indices: [Checked]
    package let getter: Callee
    /// Takes the new value last.
    package var setter: Callee?
    package var getterMutates = false
    package var setterMutates = false
}

package enum KeyPathStep {
    case member(String)
    case subscripted([Checked], labels: [String?])
    case optionalChain, forceUnwrap
}

/// A part of a body under one of the host's result builders.
package enum BuiltPart {
    case expression(Checked)
    case block([Checked])
    case branch(Int, Checked)
    /// From an array of the turns.
    case loop(Checked)
}

/// A name that nothing declares in the way that it is used. The host may supply a value for it.
package struct MissingName {
    package enum Kind {
        /// A type, function or variable.
        case global
        /// A member of the receiver, which is a metatype for a static member.
        case member
        /// `.name` where a `typeName` is expected.
        case implicitMember

        /// A known function, method or type, called with labels that no overload takes.
        case arguments

    }

    package let kind: Kind
    /// The base name; for an initializer, the type's.
    package let name: String
    package var receiver: Checked?
    /// The type that was searched.
    package var searched: ValueType?
    /// The labels if the name is called, with `_` for none. A first trailing closure is `_` too.
    package var labels: [String]?
    /// Whether the searched type, or else the enclosing one, gets members from a macro or an ancestor that we do not have.
    package var isInOpenType = false
    package var isAssigned = false
    /// The word in it that is one slip of the hand away from a known one.
    package var slip: () -> String? = { nil }
    /// The error, if the host has nothing for it.
    package let explain: () -> Diagnostic
}
