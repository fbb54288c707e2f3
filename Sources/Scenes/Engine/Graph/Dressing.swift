/// Builds views around a node that has already been made, and so can depend on what making it brought to light.
private struct Dressing: Modifier {
    let dress: (View, Context) throws -> View

    func wrap(_ content: Node, in context: Context) throws -> Node {
        try context.node(for: dress(View(ExistingElement { content }), context))
    }
}

/// An element that has its own identity and context already.
struct ExistingElement: ViewContent {
    let makeNode: () throws -> Node

    func resolve(in context: Context) -> [Element] {
        [Element(context: context.part(of: Self.self)) { _ in try makeNode() }]
    }
}

private struct ElementMap: ViewContent {
    let content: View
    let transform: ([Element], Context) throws -> [Element]

    func resolve(in outer: Context) throws -> [Element] {
        let context = outer.part(of: Self.self)
        return try transform(content.resolve(in: context), context)
    }
}

extension Element {
    /// The element inside the views that `dress` puts around it. Its identity and traits stay.
    package func dressed(in context: Context, _ dress: @escaping (View) throws -> View) -> Element {
        wrapped(in: Dressing { view, _ in try dress(view) }, context: context)
    }

    /// The element as a view, to be shown once.
    package var view: View { View(ExistingElement { try makeNode() }) }
}

extension View {
    /// Dresses each element once all the views inside it have been resolved.
    package func dressed(_ dress: @escaping (View, Context) throws -> View) -> View { modifier(Dressing(dress: dress)) }

    /// For containers that treat their children one by one, as lists and pickers do.
    package func mapElements(_ transform: @escaping ([Element], Context) throws -> [Element]) -> View {
        View(ElementMap(content: self, transform: transform))
    }

    /// A view made from this one's elements.
    package func withElements(_ body: @escaping ([Element], Context) throws -> View) -> View {
        mapElements { try body($0, $1).resolve(in: $1.part(of: Element.self)) }
    }
}
