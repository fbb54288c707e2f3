import Raster

/// A modifier that changes how its content is drawn, and not where.
package protocol DrawingEffect: Modifier, Interpolatable {
    func paint(_ content: Node, with painter: Painter) throws -> [DisplayItem]
}

extension DrawingEffect {
    package func wrap(_ content: Node, in context: Context) -> Node {
        EffectNode(content, effect: context.animate(to: self), context: context)
    }
}

private final class EffectNode<Effect: DrawingEffect>: Node {
    private let effect: Animated<Effect>

    init(_ content: Node, effect: Animated<Effect>, context: Context) {
        self.effect = effect
        super.init(context: context, children: [content])
    }

    override func paint(_ outer: Painter) throws -> [DisplayItem] {
        var painter = outer
        painter.note(effect.motion)
        return try painter.value(of: effect).paint(children[0], with: painter)
    }
}

struct Opacity: DrawingEffect {
    static var attribute: Attribute { .opacity }
    var components: [Double]

    init(_ value: Double) { components = [value] }

    func paint(_ content: Node, with outer: Painter) throws -> [DisplayItem] {
        let opacity = components[0].clamped(to: 0...1)
        guard opacity > 0 || outer.isSurveying else { return [] }
        var painter = outer
        painter.describe { $0.opacity *= opacity }
        return try content.paintIfMoving(painter).faded(by: opacity)
    }
}

private struct Shadow: DrawingEffect {
    static var attribute: Attribute { .filter }
    var color: Color
    var radius: Double
    var offset: Point

    var components: [Double] {
        get { color.animatableComponents + [radius, offset.x, offset.y] }
        set {
            color = Color(animatableComponents: newValue[0..<4])
            radius = newValue[4]
            offset = Point(x: newValue[5], y: newValue[6])
        }
    }

    func paint(_ content: Node, with outer: Painter) throws -> [DisplayItem] {
        guard color.alpha > 0 else { return try content.paintIfMoving(outer) }
        var painter = outer
        painter.describe { $0.style.shadow = ViewRecord.Shadow(color: color, radius: radius.asLength, offset: offset) }
        return try content.paintIfMoving(painter).filteringLeaves(
            .shadow(color, radius: radius.asLength, offset: offset))
    }
}

private struct Blur: DrawingEffect {
    static var attribute: Attribute { .filter }
    var components: [Double]
    let isOpaque: Bool

    func paint(_ content: Node, with outer: Painter) throws -> [DisplayItem] {
        let radius = components[0]
        guard radius > 0 else { return try content.paintIfMoving(outer) }
        var painter = outer
        painter.describe { $0.style.blur = [$0.style.blur ?? 0, radius].magnitude }
        return try content.paintIfMoving(painter).filteringLeaves(.blur(radius: radius, opaque: isOpaque))
    }
}

/// A colour matrix made from animatable amounts.
private struct ColorAdjustment: DrawingEffect {
    static var attribute: Attribute { .filter }
    var components: [Double]
    let matrix: ([Double]) -> ColorMatrix

    func paint(_ content: Node, with painter: Painter) throws -> [DisplayItem] {
        let items = try content.paintIfMoving(painter)
        let matrix = matrix(components)
        return matrix == ColorMatrix() ? items : items.filteringLeaves(.colorMatrix(matrix))
    }
}

/// Rearranges what its content drew.
private struct Regrouping: DrawingEffect {
    static var attribute: Attribute { .filter }
    var components: [Double] = []
    let regroup: ([DisplayItem]) -> [DisplayItem]

    func paint(_ content: Node, with painter: Painter) throws -> [DisplayItem] {
        regroup(try content.paintIfMoving(painter))
    }
}

extension View {
    package func opacity(_ opacity: Double) -> View { modifier(Opacity(opacity.asFinite)) }

    /// Keeps its place in layout, and is neither seen nor touched.
    package func hidden() -> View { opacity(0) }

    package func shadow(color: DynamicColor = .black.opacity(0.33), radius: Double, offset: Point = .zero) -> View {
        .reading {
            modifier(Shadow(color: color.resolved(in: $0.environment), radius: radius.asFinite, offset: offset))
        }
    }

    package func blur(radius: Double, opaque: Bool = false) -> View {
        modifier(Blur(components: [radius.asFinite], isOpaque: opaque))
    }

    package func adjustingColors(by amount: Double, _ matrix: @escaping (Double) -> ColorMatrix) -> View {
        modifier(
            ColorAdjustment(components: [amount.asFinite * animatableUnitScale]) { matrix($0[0] / animatableUnitScale) }
        )
    }

    package func colorMultiply(_ color: DynamicColor) -> View {
        .reading { context in
            let components = color.resolved(in: context.environment).animatableComponents
            return modifier(ColorAdjustment(components: components) { .multiply(Color(animatableComponents: $0[...])) })
        }
    }

    /// Makes the content one leaf for the opacity, shadows and blurs that follow.
    package func compositingGroup() -> View {
        modifier(Regrouping { $0.isEmpty ? [] : [.group(Group(items: $0, isolated: true))] })
    }

    package func blendMode(_ mode: BlendMode) -> View {
        modifier(Regrouping { mode == .normal ? $0 : $0.leaves.map { .group(Group(items: [$0], blendMode: mode)) } })
    }
}
