import SceneDiagnostics

/// Where the interpreter calls back into its host.
package struct Hooks {
    /// Receives what `print` writes, line ends included.
    package var print: ((String) -> Void)?

    /// Asked before a name is reported as unknown. A value that it returns stands for the whole expression, call
    /// included; nil leaves the error. It may be asked twice about one place.
    package var unknownName: ((UnknownName) throws -> Value?)?

    /// The bytes of the bundle's file of this name, if it has one.
    package var resource: ((_ name: String) throws -> [UInt8]?)?

    /// Called before each read and after each write of a stored property of a class instance.
    package var observe: ((FieldAccess) -> Void)?

    /// Sees the wrapper of a local variable, such as `@Previewable @State var x = 0`, and returns the one to use.
    package var localWrapper: ((_ wrapper: Value, _ name: String, SourceLocation) throws -> Value)?
}

/// A name that neither the program nor the vocabulary declares in the way that it is used.
package struct UnknownName {
    package enum Kind {
        /// A type, function or variable.
        case global
        /// A member of `receiver`, which is a metatype for a static member.
        case member
        /// `.name` where a `typeName` is expected.
        case implicitMember
        /// A property wrapper. The substitute is the property's value.
        case attribute
        /// A known function, method or type, called with labels or an implicit member that no overload takes.
        case arguments
        /// An argument of a known function that is only a stand-in, and could not be used. `name` is what it stands for.
        case standInArgument
    }

    package let kind: Kind
    /// The base name; for an initializer, the type's.
    package let name: String
    package var receiver: Value?
    /// The type that was searched.
    package var typeName: String?
    /// The labels if the name is called, with `_` for none. A first trailing closure is `_` too.
    package var labels: [String]?
    /// For `arguments`: the implicit member that no overload has, if that is the cause.
    package var implicitMember: String?
    package let location: SourceLocation
}

package struct FieldAccess {
    package let object: ObjectIdentifier
    package let field: String
    package let isWrite: Bool
    /// Whether the class is `@Observable` and the property is not `@ObservationIgnored`.
    package let isObservable: Bool
    package let isPublished: Bool
}
