import Raster
import SceneEngine
import SceneLanguage

extension GlyphSlice: HostType { package static var typeName: String { "Text.Layout.RunSlice" } }

extension Vocabulary {
    func declareTextRenderers(_ session: Session) {
        protocolType("TextRenderer", inherits: ["Animatable"])
        protocolType("TextAttribute")
        alias("Text.Layout", "Array")
        type(GlyphSlice.typeName)
        property("\(GlyphSlice.typeName).typographicBounds") { try Self.bounds(of: [$0.receiver()]) }
        Record.declare(
            "Text.Layout.TypographicBounds", "origin: CGPoint", "width: CGFloat", "ascent: CGFloat", "descent: CGFloat",
            "rect: CGRect", in: self)
        function("boundsOfGlyphs(of slices: [Any])") { try Self.bounds(of: $0["slices"]) }
        self.subscript("\(GlyphSlice.typeName).subscript(_ type: Any.Type)") { [unowned session] call in
            let name = call.interpreter.name(ofMetatype: try call["type"])
            return try call.receiver(as: GlyphSlice.self).marks.contains(name) ? session.textAttributes[name] : nil
        }
        // Without pixel snapping there is nothing for `disablesSubpixelQuantization` to turn off.
        keywords("Text.Layout.DrawingOptions", "disablesSubpixelQuantization")
        method("GraphicsContext.draw(_ part: Any, options: Text.Layout.DrawingOptions? = nil)") { call -> Void in
            let part: Value = try call["part"]
            let slices =
                try part.hosted().map { [$0] }
                ?? [GlyphSlice](value: call.interpreter.get("slices", of: part), in: call.interpreter)
            try call.interpreter.spend(count: slices.count, bytesEach: 1_024)
            try call.receiver(as: CanvasState.self).draw(slices.flatMap(\.items))
        }
        method("Text.customAttribute(_ attribute: TextAttribute) -> Text") {
            [unowned session] call -> any ValueConvertible in
            var value: TextValue = try call.receiver()
            let name = call.interpreter.typeName(of: try call["attribute"])
            session.textAttributes[name] = try call["attribute", as: Value.self]
            for index in value.text.runs.indices { value.text.runs[index].marks.append(name) }
            return value
        }
        modifier("textRenderer(_ renderer: TextRenderer)") { view, call in
            let interpreter = call.interpreter
            return view.applying(
                ScriptedComponent(try call["renderer"], in: interpreter) { renderer, content in
                    let draw: TextRendering.Draw = {
                        _ = try interpreter.call("render", on: renderer, [(nil, $0.asValue), (nil, $1.asValue)])
                    }
                    return content.environment { $0.values[TextRendering.self] = draw }.asValue
                })
        }
    }

    private static func bounds(of slices: [GlyphSlice]) -> Record {
        let origin = slices.first?.origin ?? .zero
        let width = (slices.last.map { $0.origin.x + $0.width } ?? 0) - origin.x
        let (ascent, descent) = (slices.map(\.ascent).max() ?? 0, slices.map(\.descent).max() ?? 0)
        let rect = Rect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent)
        return Record(
            "Text.Layout.TypographicBounds",
            ["origin": origin, "width": width, "ascent": ascent, "descent": descent, "rect": rect])
    }
}

extension Prelude {
    /// A line is a collection of runs, and a run of glyphs.
    static let textLayout = """
        struct TextLayoutPart: RandomAccessCollection {
            let parts: [Any]
            let slices: [Any]
            var startIndex: Int { 0 }
            var endIndex: Int { parts.count }
            var typographicBounds: Any { boundsOfGlyphs(of: slices) }
            subscript(position: Int) -> Any { parts[position] }
            subscript(type: Any.Type) -> Any? { slices.first?[type] }
        }
        extension TextRenderer {
            func render(_ lines: [[[Any]]], _ given: GraphicsContext) {
                var context = given
                let layout = lines.map { runs in
                    TextLayoutPart(parts: runs.map { TextLayoutPart(parts: $0, slices: $0) }, slices: runs.flatMap { $0 })
                }
                draw(layout: layout, in: &context)
            }
        }
        """
}
