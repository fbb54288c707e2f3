import Foundation
import Scenes
import Testing

@testable import SceneReview

struct TraceTests {
    private struct Document: Decodable {
        struct Frame: Decodable {
            let time: Double
            let views: [ViewState]
        }

        let format: Int
        let frames: [Frame]
    }

    private func trace(of scene: Scene) throws -> Document {
        var bytes: [UInt8] = []
        _ = try Trace.write(scene, sampling: Sampling()) { bytes += $0 }
        return try JSONDecoder().decode(Document.self, from: Data(bytes))
    }

    @Test func theTraceGivesTheBoxAsDrawn() throws {
        let trace = try trace(of: slidingSquare())
        let square = try #require(trace.frames[36].views.first { $0.id == "square" })
        #expect(trace.format == 1 && trace.frames.count == 121 && trace.frames[36].time == 0.6)
        #expect(
            [square.x, square.y, square.width, square.opacity] == [40, 40, 10, 1] && square.style.color == "#000000")
    }

    @Test func idsAreDistinctWithinAFrame() throws {
        let ids = try trace(of: canvas(#"ForEach(0..<4) { _ in Text("a").accessibilityIdentifier("same") }"#)).frames[0]
            .views.map(\.id)
        #expect(
            ids.filter { $0.hasPrefix("same") } == ["same", "same#2", "same#3", "same#4"] && Set(ids).count == ids.count
        )
    }

    @Test func aStoredTraceReadsBackWhateverItsText() throws {
        let trace = try Capture(canvas(#"Text("a +b=%20\n\r é view")"#), jobs: 1, for: .exact).motion().trace
        #expect(MotionTrace(text: Array(trace.text.utf8)) == trace)
        #expect(trace.tracks.allSatisfy { $0.changes.count == 1 }, "a still view is stored once")
    }

    @Test func inspectionFlagsViewsThatCannotBeSeen() throws {
        let scene = try canvas(
            """
            Text("under"); Color.red.frame(width: 60, height: 30)
            Text("framed").offset(y: 35); Rectangle().stroke(.red).frame(width: 70, height: 25).offset(y: 35)
            Text("clear").opacity(0)
            if shown { Text("going").offset(y: 70).zIndex(2) }
            """, state: "@State var shown = true",
            script: #"withAnimation(.linear(duration: 1)) { set("shown", to: false) }"#)
        let lines = try Inspection(scene, at: 0.25).lines
        func line(_ text: String) -> String { lines.first { $0.contains("\"\(text)\"") } ?? "" }
        #expect(
            line("under").contains("[covered]") && line("clear").contains("[hidden]") && !line("framed").contains("["))
        #expect(line("going").hasSuffix("opacity 0.75  zIndex 2  .linear(duration: 1)  [leaving]  test.swift:6"))
    }

    @Test func anExplodedViewShowsWhatIsCovered() throws {
        let pixels = try Inspection(canvas("Color(red: 1, green: 0, blue: 0); Color.black"), at: 0).exploded()
        #expect((0..<pixels.width).contains { pixels[$0, pixels.height / 2] == [255, 0, 0, 255] })
    }
}
