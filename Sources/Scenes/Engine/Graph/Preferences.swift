import Raster

/// Names a value that flows up the view tree.
package struct Preference<Value> {
    let name: String
    let defaultValue: () throws -> Value
    let reduce: (Value, Value) throws -> Value

    package init(
        name: String, defaultValue: @escaping () throws -> Value, reduce: @escaping (Value, Value) throws -> Value
    ) {
        (self.name, self.defaultValue, self.reduce) = (name, defaultValue, reduce)
    }

    /// The value that the placed views in and beneath `node` give.
    package func value(in node: Node) throws -> Value { try given(in: node) ?? defaultValue() }

    private func given(in node: Node) throws -> Value? {
        let values = try node.children.compactMap(given)
        let inner = try values.first.map { try values.dropFirst().reduce($0, reduce) }
        guard let writer = node as? WriterNode<Value>, writer.name == name, let site = writer.site else { return inner }
        return try writer.transform(inner ?? defaultValue(), Geometry(frame: node.frame, at: site))
    }
}

private struct Writer<Value>: Modifier {
    let name: String
    let transform: (Value, Geometry) throws -> Value

    func wrap(_ content: Node, in context: Context) -> Node { WriterNode(content, writer: self, context: context) }
}

private final class WriterNode<Value>: Node {
    let name: String
    let transform: (Value, Geometry) throws -> Value
    private(set) var site: Site?

    init(_ content: Node, writer: Writer<Value>, context: Context) {
        (name, transform) = (writer.name, writer.transform)
        super.init(context: context, children: [content])
    }

    override func placeChildren(at site: Site) throws {
        self.site = site
        try super.placeChildren(at: site)
    }
}

extension View {
    package func preference<Value>(_ key: Preference<Value>, transform: @escaping (Value, Geometry) throws -> Value)
        -> View
    {
        modifier(Writer(name: key.name, transform: transform))
    }

    /// Runs `action` when the value first has been worked out, and after each update that changes it.
    package func onLayoutChange<Value: Equatable>(
        of value: @escaping (Node, Geometry) throws -> Value, perform action: @escaping (Value, Value) throws -> Void
    ) -> View {
        onPlacement { node, site in
            node.context.graph.pass.afterLayout.append {
                node.context.observe(
                    try value(node, Geometry(frame: node.frame, at: site)), initial: true, perform: action)
            }
        }
    }

    /// Lets `effect` wrap this view in effects that depend on its geometry, without changing its layout.
    package func visualEffect(_ effect: @escaping (View, Geometry) throws -> View) -> View {
        modifier(VisualEffect(effect: effect))
    }
}

private struct VisualEffect: Modifier {
    let effect: (View, Geometry) throws -> View

    func wrap(_ content: Node, in context: Context) -> Node { VisualNode(content, effect: self, context: context) }

    private final class VisualNode: Node {
        let effect: VisualEffect
        private var wrapped: Node?

        init(_ content: Node, effect: VisualEffect, context: Context) {
            self.effect = effect
            super.init(context: context, children: [content])
        }

        override func placeChildren(at site: Site) throws {
            let content = children[0]
            wrapped = try context.node(
                for: effect.effect(View(ExistingElement { content }), Geometry(frame: frame, at: site)))
            try wrapped?.place(origin: frame.origin, proposal: proposal, at: site)
        }

        override func paint(_ painter: Painter) throws -> [DisplayItem] { try wrapped?.paint(painter) ?? [] }
    }
}
