import Raster

/// As a `DrawingEffect`, for one that must know how far its content reaches beyond the safe area.
package protocol ScreenEffect: Modifier, Interpolatable {
    /// `bounds` are the content's frame with the unsafe edges that it touches, as it is painted.
    func paint(_ content: Node, in bounds: Rect, with painter: Painter) throws -> [DisplayItem]
}

extension ScreenEffect {
    package func wrap(_ content: Node, in context: Context) -> Node {
        ScreenEffectNode(content, effect: context.animate(to: self), context: context)
    }
}

private final class ScreenEffectNode<Effect: ScreenEffect>: Node {
    private let effect: Animated<Effect>
    private var bounds = Rect.zero

    init(_ content: Node, effect: Animated<Effect>, context: Context) {
        self.effect = effect
        super.init(context: context, children: [content])
    }

    override func placeChildren(at site: Site) throws {
        context.graph.undo.save(self, \.bounds)
        bounds = site.local(site.safeArea.expanding(frame))
        try super.placeChildren(at: site)
    }

    override func paint(_ outer: Painter) throws -> [DisplayItem] {
        var painter = outer
        painter.note(effect.motion)
        return try painter.value(of: effect).paint(children[0], in: bounds, with: painter)
    }
}
