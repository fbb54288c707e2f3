import Foundation
import Raster
import Scenes
import Testing

/// An app's folder, with a view that needs the rest of it.
final class ProjectTests {
    let root = FileManager.default.temporaryDirectory.appendingPathComponent("project-\(UUID().uuidString)").path

    init() throws {
        try write(
            "App/Card.swift",
            "struct Card: View { var body: some View { Text(greeting()).background(Color(\"Brand\")) } }")
        try write("App/Model/Greeting.swift", "func greeting() -> String { \"from the app\" }")
        try write("App/Unreached.swift", "import Metal\nfunc broken() { let = ??? }\nclass Renderer: MTKView {}")
        try write(
            "App/Assets.xcassets/Brand.colorset/Contents.json",
            """
            {"colors": [{"color": {"color-space": "srgb", "components": {"red": "0x10", "green": "32", "blue": "0.2", "alpha": "1.000"}}},
              {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"reference": "systemRedColor"}}]}
            """)
        try write(
            "App/Assets.xcassets/hero-photo.imageset/Contents.json",
            """
            {"images": [{"filename": "a.png", "scale": "1x"}, {"filename": "b.PNG", "scale": "2x"},
              {"filename": "c.png", "scale": "1x", "appearances": [{"appearance": "luminosity", "value": "dark"}]}]}
            """)
        for (name, side, grey) in [("a.png", 40.0, 0.0), ("b.PNG", 80, 0.2), ("c.png", 40, 0.4)] {
            let list = DisplayList(
                size: Size(width: side, height: side), background: Color(red: grey, green: grey, blue: grey))
            try Files.replace(
                "\(root)/App/Assets.xcassets/hero-photo.imageset/\(name)", with: Compositor().render(list).png())
        }
    }

    deinit { try? FileManager.default.removeItem(atPath: root) }

    private func write(_ name: String, _ text: String) throws {
        try Files.replace("\(root)/\(name)", with: Array(text.utf8))
    }

    private func play(_ view: String, sources: Bool = true, _ change: (inout SceneOptions) -> Void = { _ in }) throws
        -> Played
    {
        try write("Scenes/Scene.swift", view)
        return try Played(file: "\(root)/Scenes/Scene.swift") { options in
            options.staging.screen = .canvas(Size(width: 100, height: 100))
            options.sources = sources ? ["\(root)/App"] : []
            change(&options)
        }
    }

    @Test func filesThatAreNotReachedMayHoldAnything() throws {
        let played = try play("#Preview { Card() }")
        #expect(played.texts() == ["from the app"] && played.diagnosticIDs.isEmpty)
    }

    @Test func theBundleHoldsTheSourcesDataFilesAndNothingElse() throws {
        try write("App/Resources/names.json", #"["Ada", "Grace"]"#)
        try write("secret.json", "[]")
        let played = try play(
            """
            let url = Bundle.main.url(forResource: "names", withExtension: "json")!
            let names = try! JSONDecoder().decode([String].self, from: Data(contentsOf: url))
            let others = ["\(root)/secret.json", "/Scene.app/../secret.json", "\(root)/App/Resources/names.json"]
            #Preview {
                Text(names[1])
                Text("\\(others.compactMap { try? String(contentsOfFile: $0) }.count)")
                Text(Bundle.main.path(forResource: "../secret", ofType: "json") ?? "none")
            }
            """)
        #expect(played.texts() == ["Grace", "0", "none"])
        #expect(Set(played.diagnosticIDs) == ["unsupported-api", "missing-asset"])
    }

    @Test func aDeclarationInTheSceneFileOverrides() throws {
        #expect(try play("func greeting() -> String { \"stub\" }\n#Preview { Card() }").texts() == ["stub"])
    }

    @Test func aViewCanBeGivenOnTheCommandLine() throws {
        #expect(try play("#Preview { Text(\"own\") }") { $0.view = "Card()" }.texts() == ["from the app"])
    }

    @Test func theEnclosingProjectIsSearchedWithANote() throws {
        #expect(try failure { try play("#Preview { Card() }", sources: false) }.id == .unknownName)
        try write("Shop.xcodeproj/project.pbxproj", "")
        try write("App/Hex.swift", "extension Color { init(grey: Double) { self.init(white: grey) } }")
        #expect(try play("#Preview { Color(grey: 0.2) }", sources: false).pixel(x: 5, y: 5) == [51, 51, 51])
        let played = try play("#Preview { Card() }", sources: false)
        #expect(played.texts() == ["from the app"] && played.playback.diagnostics.first?.id.name == "searched-project")
    }

    @Test(arguments: [
        "Color(\"Brand\")", "Color.brand", "Color(.brand)", "Rectangle().fill(.brand)", "Color(uiColor: UIColor.brand)",
    ])
    func aColourSetHasBothAppearances(view: String) throws {
        #expect(try play("#Preview { \(view) }").pixel(x: 5, y: 5) == [16, 32, 51])
        #expect(try play("#Preview { \(view) }") { $0.staging.isDark = true }.pixel(x: 5, y: 5) == [255, 69, 58])
    }

    @Test func aFolderOfAssetsNeedsNoTypeBesideAnother() throws {
        try write("App/Assets.xcassets/Inks/Contents.json", #"{"properties": {"provides-namespace": true}}"#)
        try write(
            "App/Assets.xcassets/Inks/Deep.colorset/Contents.json",
            #"{"colors": [{"color": {"components": {"red": "0", "green": "0", "blue": "0.2", "alpha": "1"}}}]}"#)
        let played = try play("let inks = [ColorResource.Inks.deep, .Inks.deep]\n#Preview { Color(inks[1]) }")
        #expect(played.pixel(x: 5, y: 5) == [0, 0, 51] && played.diagnosticIDs == [])
    }

    @Test(arguments: ["Image(\"hero-photo\")", "Image(.heroPhoto)"]) func anImageSetFollowsScaleAndAppearance(
        view: String
    ) throws {
        let sharp = try play("#Preview { \(view) }") { $0.staging.scale = 2 }
        #expect(try sharp.box("hero-photo", at: 0) == [30, 30, 40, 40] && sharp.pixel(x: 100, y: 100)[0] == 51)
        #expect(try play("#Preview { \(view) }") { $0.staging.isDark = true }.pixel(x: 50, y: 50)[0] == 102)
    }

    @Test func aMissingOrBrokenImageGetsAStandIn() throws {
        try write("Scenes/empty.png", "")
        let played = try play("#Preview { Image(\"gone\"); Image(\"empty\") }")
        #expect(
            played.diagnosticIDs == ["missing-asset", "missing-asset"]
                && played.playback.diagnostics[1].message.contains("empty.png"))
    }

    @Test func aLoopOfLinksEnds() throws {
        try FileManager.default.createSymbolicLink(atPath: "\(root)/App/Model/back", withDestinationPath: "..")
        #expect(try play("#Preview { Card() }").texts() == ["from the app"])
    }

    @Test(arguments: [
        "Text(\"root\")", "struct A: View { var body: some View { Text(\"root\") } }",
        "struct P: PreviewProvider { static var previews: some View { Group { Text(\"root\"); Text(\"other\") } } }",
        "#Preview { Text(\"other\") }\n#if RENDER_CLI\n#Scene(\"s\") { Text(\"root\") }\n#endif",
    ])
    func theRootIsFound(source: String) throws { #expect(try play(source).texts() == ["root"]) }

    @Test func aPreviewCanAskForItsOwnSize() throws {
        try write("Sized.swift", "#Preview(traits: .sizeThatFitsLayout) { Color.red.frame(width: 30, height: 20) }")
        var sizes: [[Int]] = []
        try SceneRenderer(file: "\(root)/Sized.swift").render { _, pixels in
            sizes.append([pixels.width, pixels.height])
        }
        #expect(sizes == [[90, 60]])
    }
}
