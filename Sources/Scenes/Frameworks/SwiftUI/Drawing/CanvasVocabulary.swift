import Raster
import SceneEngine
import SceneRuntime

extension CanvasState: HostType { package static var typeName: String { "GraphicsContext" } }

private struct Shading: HostType {
    static let typeName = "GraphicsContext.Shading"

    let paint: (_ bounds: Rect, Environment) -> Paint
}

private struct CanvasFilter: HostType {
    static let typeName = "GraphicsContext.Filter"

    let add: (inout CanvasState) -> Void
}

private enum ClipOption: HostType, CaseIterable {
    static let typeName = "GraphicsContext.ClipOption"

    case inverse
}

/// Resolved text, a resolved image or a resolved symbol.
private struct Drawable: HostType {
    static let typeName = "GraphicsContext.Resolved"

    var shading: Shading?
    let picture: (Proposal, Color?) throws -> CanvasPicture
}

extension Vocabulary {
    func declareCanvas() {
        for symbols in ["", ", @ViewBuilder symbols: () -> View"] {
            view(
                "Canvas(opaque: Bool = false, rendersAsynchronously _: Bool = false, renderer: (inout GraphicsContext, CGSize) -> Void\(symbols))"
            ) { call in
                let renderer: Callable = try call["renderer"]
                let canvas = View(Canvas(symbols: try call.view("symbols")) { try renderer($0, $1) })
                return try call["opaque"] ? canvas.background(.color(.black)) : canvas
            }
        }
        type("GraphicsContext")
        property("GraphicsContext.opacity: Double", \CanvasState.opacity)
        property("GraphicsContext.blendMode: BlendMode", \CanvasState.blendMode)
        property("GraphicsContext.transform: CGAffineTransform", \CanvasState.transform)
        func change(_ signature: String, _ body: @escaping (inout CanvasState, Call) throws -> Void) {
            mutatingMethod("GraphicsContext.\(signature)") { (state: inout CanvasState, call: Call) -> Void in
                try body(&state, call)
                try call.interpreter.limitParts(state.nesting, of: "context's stack of clips and filters")
            }
        }
        func map(_ signature: String, _ make: @escaping (Call) throws -> Transform) {
            change(signature) { $0.transform = try make($1).then($0.transform) }
        }
        map("translateBy(x: CGFloat, y: CGFloat)") { try .translation(x: $0["x"], y: $0["y"]) }
        map("scaleBy(x: CGFloat, y: CGFloat)") { try .scale(x: $0["x"], y: $0["y"]) }
        map("rotate(by angle: Angle)") { .rotation(radians: try $0.radians("angle")) }
        map("concatenate(_ transform: CGAffineTransform)") { try $0["transform"] }
        property("GraphicsContext.environment: EnvironmentValues") {
            try $0.receiver(as: CanvasState.self).recording.context.environment
        }
        Options<ClipOption>.declare(in: self)
        let options = "options: \(Options<ClipOption>.typeName) = []"
        func isInverse(_ call: Call) throws -> Bool {
            try !call["options", as: Options<ClipOption>.self].members.isEmpty
        }
        change("clip(to path: Path, style: FillStyle = FillStyle(), \(options))") { state, call in
            let outline = try Outline.path(call["path"], call["style"])
            guard try isInverse(call) else { return state.clip(to: outline) }
            state.clipToLayer(opacity: 1, isInverse: true) { $0.draw([.fill(outline, .color(.black))]) }
        }
        change("clipToLayer(opacity: Double = 1, \(options), content: (inout GraphicsContext) -> Void)") {
            state, call in
            try state.clipToLayer(opacity: call["opacity"], isInverse: isInverse(call)) {
                try call["content", as: Callable.self]($0)
            }
        }
        change("addFilter(_ filter: GraphicsContext.Filter)") { try $1["filter", as: CanvasFilter.self].add(&$0) }
        declareCanvasDrawing()
        pure(declareShadings)
        declareCanvasFilters()
    }

    private func declareCanvasDrawing() {
        func draw(_ signature: String, _ body: @escaping (CanvasState, Call) throws -> Void) {
            method("GraphicsContext.\(signature)") { call -> Void in
                let state: CanvasState = try call.receiver()
                try call.interpreter.spend(count: 1 + state.nesting, bytesEach: 1_024)
                try body(state, call)
            }
        }
        func paint(_ outline: Outline, _ state: CanvasState, _ call: Call) throws -> Paint {
            try Shading(value: call.value(at: 1), in: call.interpreter)
                .paint(outline.bounds, state.recording.context.environment)
        }
        draw("fill(_ path: Path, with shading: GraphicsContext.Shading, style: FillStyle = FillStyle())") {
            let path: Path = try $1[0]
            let rule: FillRule = try $1[2]
            let outline = path.ellipseBounds.map(Outline.ellipse) ?? .path(path, rule)
            try $0.draw(.fill(outline, paint(outline, $0, $1)))
        }
        for line in ["lineWidth: CGFloat = 1", "style: StrokeStyle"] {
            draw("stroke(_ path: Path, with shading: GraphicsContext.Shading, \(line))") {
                let outline = try Outline.path($1[0], .nonZero)
                try $0.draw(.stroke(outline, $1.strokeStyle(), paint(outline, $0, $1)))
            }
        }
        draw("drawLayer(content: (inout GraphicsContext) -> Void)") { state, call in
            try state.drawLayer { try call["content", as: Callable.self]($0) }
        }
        draw("draw(_ content: Any, at point: CGPoint, anchor: UnitPoint = .center)") { state, call in
            let picture = try call.drawable().picture(.unspecified, in: state)
            state.draw(
                picture.items.transformed(
                    by: try .translation(
                        call["point", as: Point.self] - call["anchor", as: UnitPoint.self].point(in: picture.size))))
        }
        draw("draw(_ content: Any, in rect: CGRect)") { state, call in
            let rect = try call["rect", as: Rect.self]
            let isText = try call["content", as: Value.self].hosted(as: TextValue.self) != nil
            let picture = try call.drawable().picture(isText ? Proposal(rect.size) : .unspecified, in: state)
            let fit =
                isText
                ? .identity : Transform.scale(x: rect.width / picture.size.width, y: rect.height / picture.size.height)
            state.draw(picture.items.transformed(by: Projection(fit).then(.translation(rect.origin))))
        }
        type("GraphicsContext.Resolved")
        method("GraphicsContext.resolve(_ content: View) -> GraphicsContext.Resolved") { try $0.drawable() }
        method("GraphicsContext.resolveSymbol(id: Any) -> GraphicsContext.Resolved?") { call -> any ValueConvertible in
            try call.receiver(as: CanvasState.self).recording.symbol(tagged: call.id("id")).map { picture in
                Drawable { _, _ in picture }
            }
        }
        property("GraphicsContext.Resolved.shading: GraphicsContext.Shading?", \Drawable.shading)
        property("GraphicsContext.Resolved.size: CGSize") {
            try $0.receiver(as: Drawable.self).picture(.unspecified, nil).size
        }
        method("GraphicsContext.Resolved.measure(in size: CGSize) -> CGSize") {
            try $0.receiver(as: Drawable.self).picture(Proposal($0["size", as: Size.self]), nil).size
        }
    }

    private func declareShadings() {
        func shading(_ signature: String, _ make: @escaping (Call) throws -> (Rect, Environment) -> Paint) {
            staticMethod("GraphicsContext.Shading.\(signature)") { Shading(paint: try make($0)) }
        }
        func styled(_ style: Style) -> (Rect, Environment) -> Paint { { style.resolved(in: $1).paint(in: $0) } }
        func gradient(_ signature: String, _ make: @escaping (Call) throws -> (Gradient) -> Paint) {
            shading(signature) { call in
                let stops = try call["gradient", as: GradientValue.self].stops
                let paint = try make(call)
                return { _, environment in
                    paint(
                        Gradient(
                            stops: stops.map {
                                Gradient.Stop(color: $0.color.resolved(in: environment), location: $0.location)
                            }))
                }
            }
        }
        values(["foreground": Shading(paint: styled(.primary))])
        shading("color(_ color: Color)") { styled(try $0[0]) }
        shading("color(red: Double, green: Double, blue: Double, opacity: Double = 1)") {
            styled(.color(DynamicColor(try Color(red: $0[0], green: $0[1], blue: $0[2], alpha: $0[3]))))
        }
        shading("style(_ style: ShapeStyle)") { styled(try $0[0]) }
        gradient("linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint)") { call in
            let start: Point = try call[1]
            let end: Point = try call[2]
            return { .linear($0, start: start, end: end) }
        }
        gradient("radialGradient(_ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat)") {
            call in
            let center: Point = try call[1]
            let start: Double = try call[2]
            let end: Double = try call[3]
            return { .radial($0, center: center, startRadius: start, endRadius: end) }
        }
        gradient("conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero)") { call in
            let center: Point = try call[1]
            let angle: Double = try call.radians("angle")
            return { .angular($0, center: center, startAngle: angle, endAngle: angle + 2 * .pi) }
        }
    }

    private func declareCanvasFilters() {
        func filter(_ signature: String, _ make: @escaping (Call) throws -> Filter) {
            staticMethod("GraphicsContext.Filter.\(signature)") { call -> any ValueConvertible in
                let filter = try make(call)
                return CanvasFilter { $0.addFilter(filter) }
            }
        }
        func colored(_ signature: String, _ make: @escaping (Call) throws -> (Color) -> Filter) {
            staticMethod("GraphicsContext.Filter.\(signature)") { call -> any ValueConvertible in
                let color: DynamicColor = try call["color"]
                let filter = try make(call)
                return CanvasFilter { $0.addFilter(filter(color.resolved(in: $0.recording.context.environment))) }
            }
        }
        type("GraphicsContext.Filter")
        filter("blur(radius: CGFloat)") { .blur(radius: try $0[0], opaque: false) }
        colored(
            "shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)"
        ) { call in
            let radius = try call.number("radius")
            let offset = try call.point()
            return { .shadow($0, radius: radius, offset: offset) }
        }
        colored("colorMultiply(_ color: Color)") { _ in { .colorMatrix(.multiply($0)) } }
        filter("colorInvert()") { _ in .colorMatrix(.invert) }
        filter("colorMatrix(_ matrix: Any)") { call in
            let rows = try ["r", "g", "b", "a"].map { row in
                try (1...5).map {
                    try Double(value: call.interpreter.get("\(row)\($0)", of: call["matrix"]), in: call.interpreter)
                }
            }
            let weights = rows.map { SIMD4($0.prefix(4)) }
            return .colorMatrix(
                ColorMatrix(
                    red: weights[0], green: weights[1], blue: weights[2], alpha: weights[3],
                    bias: SIMD4(rows.map { $0[4] })))
        }
        filter("hueRotation(_ angle: Angle)") { .colorMatrix(.hueRotation(radians: try $0.radians("angle"))) }
        for (name, matrix) in ColorMatrix.adjustments {
            filter("\(name)(_ amount: Double)") { .colorMatrix(matrix(try $0[0])) }
        }
        staticMethod("GraphicsContext.Filter.alphaThreshold(min level: Double, max: Double = 1, color: Color = .black)")
        {
            call -> any ValueConvertible in
            if try call.number("max") < 1 { call.unsupported("an upper alpha threshold") }
            let level = try call.number("level")
            let ink: DynamicColor = try call["color"]
            return CanvasFilter {
                $0.addAlphaThreshold(level, color: ink.resolved(in: $0.recording.context.environment))
            }
        }
    }
}

extension Call {
    fileprivate func drawable() throws -> Drawable {
        if let resolved: Drawable = try self["content", as: Value.self].hosted() { return resolved }
        let view = try self.view("content")
        let recording = try receiver(as: CanvasState.self).recording
        return Drawable { proposal, ink in
            try recording.picture(
                of: ink.map { view.foregroundStyle([.color(DynamicColor($0))]) } ?? view, proposal: proposal)
        }
    }
}

extension Drawable {
    fileprivate func picture(_ proposal: Proposal, in state: CanvasState) throws -> CanvasPicture {
        guard case .color(let ink)? = shading?.paint(.zero, state.recording.context.environment) else {
            return try picture(proposal, nil)
        }
        return try picture(proposal, ink)
    }
}
