import Testing

struct MessageTests {
    let space: Workspace

    init() throws {
        space = try Workspace()
        try space.write("Toast.swift", RenderTests.toast)
    }

    private func expect(
        _ outcome: Workspace.Outcome, _ status: Int32, _ errors: String,
        sourceLocation: SourceLocation = #_sourceLocation
    ) {
        #expect(outcome.status == status, sourceLocation: sourceLocation)
        #expect(outcome.errors == errors + "\n", sourceLocation: sourceLocation)
        #expect(outcome.output.isEmpty && !space.list(".").contains("out"), sourceLocation: sourceLocation)
    }

    @Test func aMissingFile() throws {
        expect(
            try space.cli("render", "Gone.swift", "-o", "out"), 65,
            "error: cannot read 'Gone.swift': no such file or directory [input]")
    }

    @Test func aSyntaxError() throws {
        try space.write("Bad.swift", "#Preview {\n    Text(\"open)\n}\n")
        let outcome = try space.cli("render", "Bad.swift", "-o", "out")
        #expect(outcome.status == 65 && outcome.errors.hasPrefix("Bad.swift:2:10: error: "))
        #expect(outcome.errors.contains("[syntax]\n  2 |     Text(\"open)\n    |          ^\n"))
        #expect(outcome.errors.ranges(of: "error:").count == 1)
    }

    @Test func aMisspeltModifier() throws {
        try space.write("Bad.swift", "#Preview {\n    Text(\"a\").pading()\n}\n")
        expect(
            try space.cli("render", "Bad.swift", "-o", "out"), 65,
            """
            Bad.swift:2:15: error: 'Text' has no member 'pading' [unknown-name]
              2 |     Text("a").pading()
                |               ^
              Did you mean 'padding'?
            """)
    }

    @Test func aTapOnNothing() throws {
        expect(
            try space.cli("render", "Toast.swift", "-o", "out", "--tap", "Share"), 65,
            "error: nothing on screen matches \"Share\" [no-target]\n  These can be tapped: \"Save\".")
    }

    @Test func anUnwritableFolder() throws {
        expect(
            try space.cli("render", "Toast.swift", "-o", "Toast.swift/out"), 74,
            "error: cannot create the folder 'Toast.swift/out': not a directory [io]")
    }

    @Test func misuse() throws {
        expect(
            try space.cli("render", "Toast.swift", "-o", "out", "--slwo", "2"), 64,
            "error: render has no option --slwo [usage]\n  Did you mean --slow?")
        expect(
            try space.cli("render", "Toast.swift", "-o", "out", "--slow", "nan"), 64,
            "error: --slow takes a positive factor such as 10, not 'nan' [usage]")
        expect(
            try space.cli("rendr"), 64,
            "error: there is no command 'rendr' [usage]\n  Did you mean 'render-cli render'?")
    }

    @Test func strictTurnsWarningsIntoErrors() throws {
        try space.write("Map.swift", "#Preview { Map() }")
        let lenient = try space.cli("render", "Map.swift", "-o", "lenient")
        #expect(lenient.status == 0 && lenient.errors.hasPrefix("Map.swift:1:12: warning: 'Map' is not supported"))
        let strict = try space.cli("render", "Map.swift", "-o", "out", "--strict")
        #expect(
            strict.status == 65 && strict.errors.hasPrefix("Map.swift:1:12: error: 'Map'") && space.list("out").isEmpty)
    }

    @Test func helpAndVersion() throws {
        #expect(try space.cli("--version").output.hasPrefix("render-cli 0."))
        #expect(try space.cli("--help").output.contains("render FILE -o"))
        #expect(try space.cli("render", "--help").output.contains("--reduce-motion"))
    }
}
