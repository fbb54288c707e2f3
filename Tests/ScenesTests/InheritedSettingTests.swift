import Scenes
import Testing

/// Controls and containers follow the settings of the views around them.
struct InheritedSettingTests {
    @Test func aFieldGrowsOnlyToItsLineLimit() throws {
        func height(of text: String, _ limit: String) throws -> Double {
            let field = #"TextField("", text: .constant("\#(text)"), axis: .vertical)\#(limit)"#
            return try Played(field + #".background(Color.red.accessibilityIdentifier("field"))"#).box("field", at: 0)[
                3]
        }
        #expect(try height(of: #"a\nb\nc\nd"#, ".lineLimit(1...2)") == height(of: #"a\nb"#, ""))
        #expect(try height(of: #"a\nb\nc\nd"#, "") > 80)
    }

    @Test(arguments: [("", 255), (".scrollContentBackground(.hidden)", 0), (".textEditorStyle(.plain)", 0)])
    func anEditorsGroundCoversABackgroundUntilItIsHidden(modifier: String, grey: Int) throws {
        let played = try Played(#"TextEditor(text: .constant(""))\#(modifier).background(.black)"#)
        #expect(played.pixel(x: 200, y: 200) == [grey, grey, grey])
    }

    @Test func anEditorKeepsItsContentMargins() throws {
        func left(_ modifier: String) throws -> Double {
            try Played(#"TextEditor(text: .constant("note"))\#(modifier)"#).box("note", at: 0)[0]
        }
        #expect(try left(".contentMargins(30)") == left("") + 30)
    }

    @Test func aButtonToggleTakesItsBorderShape() throws {
        func corner(_ modifier: String) throws -> [Int] {
            let toggle = "Toggle(isOn: .constant(true)) { Color.clear.frame(width: 76, height: 86) }"
            return try Played("\(toggle).toggleStyle(.button)\(modifier)").pixel(x: 156, y: 156, at: 0).map { Int($0) }
        }
        #expect(try corner(".buttonBorderShape(.circle)") == [255, 255, 255] && corner("") != [255, 255, 255])
    }

    @Test func aSymbolInATextTakesItsVariantAndScale() throws {
        func played(_ modifier: String) throws -> Played {
            let text = #"Text(Image(systemName: "circle")).font(.system(size: 60))"#
            return try Played(text + modifier + #".background(Color.clear.accessibilityIdentifier("box"))"#)
        }
        let (plain, filled) = try (played(""), played(".symbolVariant(.fill)"))
        #expect(plain.pixel(x: 200, y: 200) == [255, 255, 255] && filled.pixel(x: 200, y: 200) == [0, 0, 0])
        #expect(try abs(played(".imageScale(.large)").box("box", at: 0)[2] / plain.box("box", at: 0)[2] - 1.3) < 0.05)
    }

    @Test func aSectionsTextCaseReachesItsHeader() throws {
        func width(_ header: String, _ modifier: String) throws -> Double {
            try Played(#"List { Section { Text("a") } header: { \#(header) }\#(modifier) }"#).box("little", at: 0)[2]
        }
        let plain = try width(#"Text("little").textCase(nil)"#, "")
        #expect(try width(#"Text("little")"#, ".textCase(nil)") == plain && width(#"Text("little")"#, "") > plain)
    }

    @Test func aGroupBoxTakesTheBackgroundStyle() throws {
        let played = try Played("GroupBox { Color.clear }.backgroundStyle(.black)")
        #expect(played.pixel(x: 200, y: 200) == [0, 0, 0])
    }

    @Test(arguments: [
        #"Picker("", selection: .constant(0)) { Text("█").tag(0) }"#,
        #"Picker("", selection: .constant(0)) { Text("█").tag(0) }.pickerStyle(.wheel)"#,
        #"DatePicker("", selection: .constant(Date())).labelsHidden()"#,
    ])
    func aDisabledPickerIsPaler(picker: String) throws {
        func ink(_ modifier: String) throws -> Int {
            let played = try Played(picker + modifier)
            return stride(from: 150, to: 250, by: 5).map { 255 - played.pixel(x: $0, y: 200)[0] }.reduce(0, +)
        }
        #expect(try ink(".disabled(true)") < ink(""))
    }

    @Test(arguments: [
        ("Text(day, style: .date)", "1. März 2001"),
        (#"DatePicker("", selection: .constant(day), displayedComponents: .date)"#, "1. März 2001"),
    ])
    func aDateIsWrittenInTheEnvironmentsLocale(view: String, text: String) throws {
        let played = try Played(
            view + #".environment(\.locale, Locale(identifier: "de_DE"))"#,
            declaring: "let day = Date(timeIntervalSinceReferenceDate: 59 * 86_400)")
        #expect(played.texts().contains(text) && played.diagnosticIDs == [])
    }

    @Test func aBridgedEntryStartsFromTheScreensTraits() throws {
        let declarations = """
            struct IsPhone: EnvironmentKey { static let defaultValue = false }
            extension IsPhone: UITraitBridgedEnvironmentKey {
                static func read(from traits: UITraitCollection) -> Bool { traits.userInterfaceIdiom == .phone }
                static func write(to traits: inout UIMutableTraits, value: Bool) {}
            }
            extension EnvironmentValues { var isPhone: Bool { self[IsPhone.self] } }
            struct Root: View {
                @Environment(\\.isPhone) var isPhone
                var body: some View { Text(isPhone ? "phone" : "other") }
            }
            """
        #expect(try Played("Root()", declaring: declarations).texts() == ["phone"])
    }

    @Test func aRelativeTimeInAnotherLanguageIsReported() throws {
        let row = "struct Row: View { var body: some View { Text(Date(), style: .relative) } }"
        let played = try Played(
            #"Row().environment(\.locale, Locale(identifier: "de"))"#, script: "wait(0)", declaring: row)
        #expect(played.diagnosticIDs == ["unsupported-api"])
    }

    @Test func aCalendarInAnotherLanguageIsReported() throws {
        let view = #"DatePicker("", selection: .constant(Date())).datePickerStyle(.graphical)"#
        #expect(
            try Played(view + #".environment(\.locale, Locale(identifier: "de"))"#).diagnosticIDs == ["unsupported-api"]
        )
    }
}
