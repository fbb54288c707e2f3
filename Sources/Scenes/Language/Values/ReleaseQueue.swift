/// Frees things one after another, where letting each release the next would overflow the stack on a long chain.
final class ReleaseQueue<Thing> {
    private var waiting: [Thing] = []
    private var isDraining = false

    /// Takes what `owner` holds, and leaves `empty` there.
    func release(_ owner: inout Thing, leaving empty: Thing) {
        waiting.append(exchange(&owner, with: empty))
        guard !isDraining else { return }
        isDraining = true
        while let thing = waiting.popLast() { withExtendedLifetime(thing) {} }
        isDraining = false
    }
}
