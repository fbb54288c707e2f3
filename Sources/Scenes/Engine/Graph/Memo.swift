/// Something whose change makes the bodies that read it run again.
package enum Dependency: Hashable {
    case state(ObjectIdentifier)
    case property(ObjectIdentifier, String)
}

private struct Memo<Input, Output> {
    let input: Input
    let output: Output
    let reads: Set<Dependency>
    let revision: Int
}

/// A closure with an identity, so that its result can be kept for as long as the body that made it is.
package final class Recipe<Input, Output> {
    package let make: (Input) throws -> Output

    package init(_ make: @escaping (Input) throws -> Output) { self.make = make }
}

extension Context {
    /// Runs `compute` only if its input, or state that it read, has changed. A removed view ignores changed state.
    package func memoized<Input, Output>(
        _ input: Input, isSame: (Input, Input) throws -> Bool, compute: () throws -> Output
    ) throws -> Output {
        if let memo: Memo<Input, Output> = recall(), isLeaving || !graph.hasChanged(memo.reads, since: memo.revision),
            try isSame(memo.input, input)
        {
            return memo.output
        }
        let (output, reads) = try graph.trackingReads(compute)
        remember(Memo(input: input, output: output, reads: reads, revision: graph.revision))
        return output
    }

    package func make<Input: Equatable, Output>(_ recipe: Recipe<Input, Output>, from input: Input) throws -> Output {
        try memoized((recipe, input), isSame: { $0.0 === $1.0 && $0.1 == $1.1 }, compute: { try recipe.make(input) })
    }
}
