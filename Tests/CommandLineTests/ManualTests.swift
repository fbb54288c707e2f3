import Foundation
import Testing

struct ManualTests {
    @Test(arguments: ["README.md", "docs/scenes.md"]) func theScenesThatThePagesPrintRenderAndMove(page: String) throws
    {
        let text = try String(contentsOfFile: "\(Workspace.repository)/\(page)", encoding: .utf8)
        let scenes = text.components(separatedBy: "```").filter { $0.hasPrefix("swift\n") && $0.contains("#Scene(") }
        let space = try Workspace()
        try space.write("Scene.swift", String(try #require(scenes.first).dropFirst("swift\n".count)))
        let outcome = try space.cli("render", "Scene.swift", "-o", "out", "--strict", "--scale", "1", "--fps", "20")
        #expect(outcome.status == 0 && outcome.errors.isEmpty && space.list("out").count > 5)
    }

    @Test func theReadmeShowsTheRasterExampleThatIsCompiled() throws {
        func lines(_ path: String) throws -> [String] {
            try String(contentsOfFile: "\(Workspace.repository)/\(path)", encoding: .utf8).split(separator: "\n").map {
                $0.trimmingCharacters(in: .whitespaces)
            }
        }
        let shown = try lines("README.md").drop { $0 != "import Raster" }.prefix { $0 != "```" }
        #expect(try shown.count > 5 && Set(shown).isSubset(of: lines("Tests/RasterTests/Support/Example.swift")))
    }
}
