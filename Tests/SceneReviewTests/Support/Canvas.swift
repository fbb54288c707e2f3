import Raster
import SceneDiagnostics
import Scenes

/// A scene on a white canvas of 100 × 100 points.
func canvas(_ body: String, state: String = "", script: String = "wait(0.1)", scale: Int = 1) throws -> Scene {
    let text = """
        struct Root: View {
            \(state)
            var body: some View { ZStack(alignment: .topLeading) { \(body) }.frame(width: 100, height: 100, alignment: .topLeading) }
        }
        #Scene("test", size: CGSize(width: 100, height: 100), scale: \(scale)) { Root() } script: { \(script) }
        """
    return try SceneFile(source: SourceFile(path: "test.swift", text: text)).scene(named: nil)
}

/// A black square that a tap at 0.5 s moves 80 points to the right in 0.2 s. The scene lasts 2 s.
func slidingSquare() throws -> Scene {
    try canvas(
        """
        Color.black.frame(width: 10, height: 10).accessibilityIdentifier("square").offset(x: moved ? 80 : 0, y: 40)
            .onTapGesture { withAnimation(.linear(duration: 0.2)) { moved = true } }
        """, state: "@State var moved = false", script: #"wait(0.5); tap(id: "square"); wait(1.5)"#)
}
