import SceneDiagnostics
import Testing

struct DiagnosticTests {
    let file = SourceFile(path: "a.swift", text: "let a = 1\r\nText(\"x\").pading()\n")

    @Test func terminalTextPointsAtTheColumn() {
        let place = SourceLocation(file: file, line: 2, column: 11)
        let diagnostic = Diagnostic.error(.unknownName, "no 'pading'", at: place, fix: "did you mean 'padding'?")
        #expect(
            diagnostic.terminalText() == """
                a.swift:2:11: error: no 'pading' [unknown-name]
                  2 | Text("x").pading()
                    |           ^
                  did you mean 'padding'?
                """)
    }

    @Test func controlCharactersDoNotReachTheTerminal() {
        #expect(Diagnostic.error(.runtime, "a\u{1B}[2Jb").terminalText() == "error: a [2Jb [runtime]")
    }

    @Test func theLogKeepsOneDiagnosticAPlace() {
        let log = DiagnosticLog()
        for line in [1, 1, 2] {
            log.report(.warning(.missingAsset, "gone", at: SourceLocation(file: file, line: line, column: 1)))
        }
        #expect(log.diagnostics.map(\.location?.line) == [1, 2])
    }

    @Test func nearestNameForgivesSlipsButNotOtherWords() {
        let names = ["padding", "offset", "opacity"]
        #expect(nearestName(to: "pading", among: names) == "padding")
        #expect(nearestName(to: "Opactiy", among: names) == "opacity")
        #expect(nearestName(to: "banana", among: names) == nil)
    }
}
