import Foundation
import Raster
import Testing

private struct Manifest: Decodable {
    struct Frame: Decodable, Equatable {
        let file: String
        let time: Double
        let hash: String
    }

    struct Event: Decodable, Equatable {
        let time: Double
        let kind: String
        let target: String
    }

    let format: Int
    let scene: String
    let width: Int
    let height: Int
    let frames: [Frame]
    let events: [Event]
    let fonts: [[String: String]]
}

struct RenderTests {
    let space: Workspace

    init() throws {
        space = try Workspace()
        try space.write("Toast.swift", Self.toast)
    }

    static let toast = """
        import SwiftUI

        struct Toast: View {
            @State private var shown = false

            var body: some View {
                VStack {
                    Button("Save") { withAnimation(.snappy) { shown.toggle() } }
                    if shown {
                        Text("Saved")
                            .padding()
                            .background(.white, in: RoundedRectangle(cornerRadius: 12))
                            .shadow(radius: 8)
                            .transition(.move(edge: .bottom).combined(with: .opacity))
                    }
                }
            }
        }

        #Scene("toast", device: .iPhoneSE) {
            Toast()
        } script: {
            tap("Save")
            wait(0.1)
            tap("Save")  // interrupts the entrance
            settle()
        }

        """

    private func manifest(_ folder: String) throws -> Manifest {
        try JSONDecoder().decode(Manifest.self, from: space.read("\(folder)/manifest.json"))
    }

    @Test func writesFramesAndAManifest() throws {
        let outcome = try space.cli("render", "Toast.swift", "-o", "out")
        let manifest = try manifest("out")
        #expect(outcome.status == 0 && outcome.errors.isEmpty)
        #expect(outcome.output.hasPrefix("Wrote \(manifest.frames.count) frames of 'toast' (750×1334, "))
        #expect(manifest.format == 1 && manifest.width == 750 && manifest.height == 1334)
        #expect(space.list("out") == manifest.frames.map(\.file) + ["manifest.json"])
        #expect(
            manifest.events == [
                .init(time: 0, kind: "tap", target: "Save"), .init(time: 0.1, kind: "tap", target: "Save"),
            ])
        #expect(manifest.fonts.count == 1 && manifest.fonts[0]["name"]?.contains("Inter") == true)
        #expect(
            try Image.load(path: space.url("out/frame_0005.png").path).image.buffer.pixelHash == manifest.frames[5].hash
        )
        #expect(Set(manifest.frames.prefix(20).map(\.hash)).count == 20)
    }

    @Test func slowMotionHoldsTheSameFrames() throws {
        try space.cli("render", "Toast.swift", "-o", "normal", "--scale", "1")
        try space.cli("render", "Toast.swift", "-o", "slow", "--scale", "1", "--slow", "10x")
        let (normal, slow) = try (manifest("normal").frames, manifest("slow").frames)
        #expect(slow.count == 10 * (normal.count - 1) + 1)
        #expect(normal.indices.map { slow[10 * $0].hash } == normal.map(\.hash))
        #expect(slow[33].hash != slow[34].hash)
    }

    @Test func pixelsDependOnNeitherJobsNorSelectionNorCompression() throws {
        try space.cli("render", "Toast.swift", "-o", "one", "--jobs", "1")
        try space.cli("render", "Toast.swift", "-o", "two", "--jobs", "2")
        try space.cli("render", "Toast.swift", "-o", "some", "--frames", "7..9", "--compression", "small")
        try space.cli("render", "Toast.swift", "-o", "moment", "--at", "200ms")
        let all = try manifest("one").frames
        #expect(try manifest("two").frames == all)
        #expect(try manifest("some").frames == Array(all[7...9]))
        #expect(try manifest("moment").frames == [all[12]])
        #expect(try space.read("some/frame_0008.png").count < space.read("one/frame_0008.png").count)
    }

    @Test(arguments: [[], ["--background", "clear"], ["--compression", "small"], ["--size", "33×7"]])
    func pngcheckAcceptsEveryFile(flags: [String]) throws {
        #expect(
            try space.run(
                [
                    Workspace.executable, "render", "Toast.swift", "-o", "out", "--scale", "1", "--script",
                    "set(\"shown\", to: true); wait(0.05)",
                ] + flags
            ).status == 0)
        let files = try manifest("out").frames.map { "out/" + $0.file }
        #expect(try files.count == 4 && space.run(["pngcheck", "-q"] + files).status == 0)
    }

    @Test func renderingAgainLeavesNoStaleFrameAndTouchesNothingElse() throws {
        try space.cli("render", "Toast.swift", "-o", "out", "--scale", "1")
        try space.write("out/notes.txt", "mine")
        try space.write("out/frame_9000.png", "mine too")
        #expect(try space.cli("render", "Toast.swift", "-o", "out", "--scale", "1", "--frames", "0..1").status == 0)
        #expect(
            space.list("out") == ["frame_0000.png", "frame_0001.png", "frame_9000.png", "manifest.json", "notes.txt"])
        #expect(try space.read("out/frame_9000.png") == Data("mine too".utf8))
    }

    @Test(arguments: ["frame_0001.png", "manifest.json"]) func aFileThatIsNotOursIsNeverReplaced(name: String) throws {
        try space.write("out/\(name)", "mine")
        let outcome = try space.cli("render", "Toast.swift", "-o", "out")
        #expect(outcome.status == 74 && outcome.errors.contains("'out/\(name)' was not written by render-cli"))
        #expect(try space.list("out") == [name] && space.read("out/\(name)") == Data("mine".utf8))
    }

    @Test func anEditedManifestDeletesNothingElse() throws {
        try space.write("out/manifest.json", #"{"format": 1, "frames": [{"file": "../Toast.swift"}]}"#)
        #expect(try space.cli("render", "Toast.swift", "-o", "out", "--at", "0").status == 0)
        #expect(space.list(".").contains("Toast.swift"))
    }

    @Test func aFailedRunKeepsTheLastOne() throws {
        try space.cli("render", "Toast.swift", "-o", "out", "--scale", "1")
        let (files, frames) = (space.list("out"), try manifest("out").frames)
        #expect(
            try space.cli("render", "Toast.swift", "-o", "out", "--script", "wait(0.2); tap(\"Gone\")").status == 65)
        #expect(try space.list("out") == files && manifest("out").frames == frames)
    }

    @Test func aRunThatWasKilledWhileMovingItsFramesIsClearedUp() throws {
        try space.write("out/frame_0500.png", "left behind")
        try space.write("out/.render-cli/frame_0000.png", "half written")
        try space.write("out/.render-cli/ledger.json", #"{"format": 1, "frames": [{"file": "frame_0500.png"}]}"#)
        #expect(try space.cli("render", "Toast.swift", "-o", "out", "--at", "0").status == 0)
        #expect(space.list("out") == ["frame_0000.png", "manifest.json"])
    }

    @Test func eachSceneGetsAFolderThatItsNameCannotSteer() throws {
        try space.write(
            "Two.swift",
            "#Scene(\"../up\", size: CGSize(width: 8, height: 8)) { Color.red }\n#Scene(\"b\") { Color.blue }")
        #expect(try space.cli("render", "Two.swift", "--all", "-o", "out", "--scale", "1").status == 0)
        #expect(try space.list("out") == ["b", "up"] && manifest("out/up").scene == "../up")
    }

    @Test(arguments: [String.Encoding.utf8, .utf16, .utf16LittleEndian, .utf16BigEndian])
    func theWayAFileWasSavedMakesNoDifference(encoding: String.Encoding) throws {
        let text = Self.toast.replacing("\n", with: "\r\n").replacing("    ", with: "\t").replacing(
            "some View", with: "some\u{A0}View")
        try space.write(
            "mön toast.swift", try #require((encoding == .utf8 ? "\u{FEFF}" + text : text).data(using: encoding)))
        try space.cli("render", "Toast.swift", "-o", "clean", "--at", "0.1")
        try space.cli("render", "mön toast.swift", "-o", "saved", "--at", "0.1")
        #expect(try manifest("saved").frames == manifest("clean").frames)
    }

    @Test(arguments: ["slide-in", "toast", "sheet", "product-grid"]) func aTemplateRendersCleanly(name: String) throws {
        #expect(try space.cli("new", name, "Mine.swift").status == 0)
        let outcome = try space.cli("render", "Mine.swift", "-o", "out", "--strict", "--scale", "1", "--fps", "10")
        #expect(outcome.status == 0 && outcome.errors.isEmpty)
        #expect(try Set(manifest("out").frames.map(\.hash)).count > 5)
        #expect(try space.cli("new", name, "Mine.swift").status == 74)
    }
}
