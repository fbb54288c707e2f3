import SceneDiagnostics

/// A value of code that we do not have. Whatever is asked of it gives another, until it is read as a value of a known type.
package final class StandIn {
    package enum Origin: Hashable {
        /// A package, a system service or generated code, in words such as "'Kingfisher'".
        case absent(String)
        /// Real API of a framework that we model.
        case unsupported
        /// The result of code that failed, which has been reported.
        case abandoned
    }

    /// A name, with its labels if it is called.
    package struct Step: Hashable {
        package let name: String
        package let labels: [String]?

        package init(_ name: String, labels: [String]?) {
            self.name = name
            self.labels = labels
        }
    }

    /// What the first step is.
    package enum Root: Hashable {
        case global, wrapper
        /// An initializer that a type which we do have lacks.
        case initializer(ofClass: Bool)
        /// A member of a type that we do have, or of one that nothing names.
        case member(of: String?, isStatic: Bool)
    }

    /// A loop such as `node = node.next` must not make it grow without end.
    private static let mostSteps = 8

    package let origin: Origin
    package let root: Root
    /// Never empty.
    package let steps: [Step]
    /// Where its last step is written.
    package let location: SourceLocation

    package init(_ origin: Origin, root: Root, step: Step, after earlier: [Step] = [], at location: SourceLocation) {
        self.origin = origin
        self.root = root
        self.location = location
        steps = earlier.prefix(Self.mostSteps - 1) + [step]
    }

    package func followed(by step: Step, at location: SourceLocation) -> StandIn {
        StandIn(origin, root: root, step: step, after: steps, at: location)
    }

    package var asWrapper: StandIn { StandIn(origin, root: .wrapper, step: steps[0], at: location) }

    /// As in "Keychain.shared.token".
    package var name: String { steps.map(\.name).joined(separator: ".") }

    /// Whether an initializer has just made it, so that it is surely not nil.
    var isInstance: Bool { steps.last.map { $0.labels != nil && $0.name.first?.isUppercase == true } ?? false }

    /// The `dark` of `.dark` or `Theme.dark`, which is all that tells such a constant from another.
    var constantName: String? {
        let isConstant =
            root == .global && steps.count == 2 || root == .member(of: nil, isStatic: true) && steps.count == 1
        return isConstant && steps.allSatisfy { $0.labels == nil } ? steps.last?.name : nil
    }
}
