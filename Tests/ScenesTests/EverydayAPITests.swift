import Scenes
import Testing

/// Small parts of Apple's API that apps reach on their way to a first picture.
struct EverydayAPITests {
    private static let months = """
        let formatter = DateComponentsFormatter()
        formatter.allowedUnits = [.year, .month, .day]
        let span = DateComponents(year: 2, month: 1, day: 3)
        """

    @Test(arguments: [
        (months + "\nformatter.unitsStyle = .full; print(formatter.string(from: span)!)", "2 years, 1 month, 3 days"),
        (
            months + "\nformatter.unitsStyle = .abbreviated; formatter.maximumUnitCount = 1"
                + "\nprint(formatter.string(from: span)!)", "2y"
        ),
        (
            "print(Measurement(value: 2, unit: UnitInformationStorage.megabytes).formatted(.byteCount(style: .file)))",
            "2 MB"
        ),
        (#"print(String(try AttributedString(markdown: Data("**a** b".utf8)).characters))"#, "a b"),
        (#"print(Locale.localeIdentifier(fromComponents: [NSLocale.Key.countryCode.rawValue: "FR"]))"#, "_FR"),
        (#"print(Locale(identifier: "de_DE").quotationBeginDelimiter!)"#, "„"),
        (
            #"var text = "a1"; text.replace(/\d/) { "<\($0.output)>" }; text.replace(/a/, with: "b"); print(text)"#,
            "b<1>"
        ),
        ("print(NSNumber(value: 3.9).int64Value, NSNumber(value: 7).int16Value)", "3 7"),
        ("print(NSIntersectionRange(NSRange(location: 0, length: 5), NSRange(location: 3, length: 9)).length)", "2"),
        (
            "print((1 - SIMD16<Float>(stride(from: 0, to: 16, by: 1))).sum(), SIMD8<Int>(repeating: 2).sum())",
            "-104.0 16"
        ),
        ("print(sin(SIMD2<Double>(0, .pi / 2)).y, sin(0.0))", "1.0 0.0"),
        (
            "print(UIColor.red.cgColor.converted(to: CGColorSpaceCreateDeviceRGB(), intent: .defaultIntent, options: nil)!.components!)",
            "[1.0, 0.0, 0.0, 1.0]"
        ),
        (
            """
            let file = URL.documentsDirectory.appending(path: "a")
            try Data([1, 2, 3]).write(to: file)
            print(try FileManager.default.attributesOfItem(atPath: file.path)[.size] as? Int ?? 0)
            """, "3"
        ),
        (
            "print([40, 5000, 80_000].map { MKDistanceFormatter().string(fromDistance: $0) })",
            #"["150 ft", "3.1 mi", "50 mi"]"#
        ),
    ])
    func itGivesTheRightValue(script: String, printed: String) throws {
        let played = try Played("Color.clear", script: script, declaring: "import simd")
        #expect(played.printed == [printed] && played.diagnosticIDs == [])
    }

    @Test func markdownsEmphasisCanBeFoundAndReplaced() throws {
        let script = """
            let strong = AttributeContainer([.inlinePresentationIntent: InlinePresentationIntent.stronglyEmphasized.rawValue])
            let text = try AttributedString(markdown: "a **b** *c*")
            let tinted = text.replacingAttributes(strong, with: AttributeContainer().foregroundColor(.red))
            print(text.runs.map { $0.inlinePresentationIntent?.rawValue ?? 0 })
            print(tinted.runs.map { $0.inlinePresentationIntent?.rawValue ?? 0 }, tinted.runs.map { $0.foregroundColor == .red })
            """
        let printed = try Played("Color.clear", script: script).printed
        #expect(printed == ["[0, 2, 0, 1]", "[0, 0, 0, 1] [false, true, false, false]"])
    }

    @Test func aTimerSourceRepeatsUntilItIsCancelled() throws {
        let script = """
            let timer = DispatchSource.makeTimerSource(queue: .main)
            timer.schedule(deadline: .now() + 0.5, repeating: .seconds(1))
            timer.setEventHandler { print("tick") }
            timer.resume()
            wait(2)
            timer.cancel()
            wait(2)
            """
        #expect(try Played("Color.clear", script: script).printed == ["tick", "tick"])
    }

    @Test func valuesAreCollectedByTime() throws {
        let script = """
            let subject = PassthroughSubject<Int, Never>()
            let kept = subject.collect(.byTime(DispatchQueue.main, .seconds(1))).sink { print($0) }
            for value in 1...3 { subject.send(value); wait(0.6) }
            wait(2)
            """
        #expect(try Played("Color.clear", script: script).printed == ["[1, 2]", "[3]"])
    }

    @Test func aMethodWithoutParametersCanWatchAChange() throws {
        let root = """
            struct Root: View {
                @State var count = 0
                func note() { print(count) }
                var body: some View { Button("Add") { count += 1 }.onChange(of: count, note) }
            }
            """
        let played = try Played("Root()", script: #"tap("Add")"#, declaring: root)
        #expect(played.printed == ["1"] && played.diagnosticIDs == [])
    }

    @Test func aStringsHashCanIdentifyIt() throws {
        let identity = "extension String: Identifiable { public var id: Int { hash } }"
        #expect(try Played(#"ForEach(["a", "b"]) { Text($0) }"#, declaring: identity).texts() == ["a", "b"])
    }

    @Test func aStyleOfTheScenesOwnIsResolvedWhereItIsUsed() throws {
        let styles = """
            struct Ink: ShapeStyle {
                func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
                    Color(white: environment.colorScheme == .dark ? 0.2 : 0.4)
                }
            }
            struct Endless: ShapeStyle { func resolve(in environment: EnvironmentValues) -> some ShapeStyle { opacity(0.5) } }
            """
        let view = #"VStack { Rectangle().fill(Ink()); Rectangle().fill(Ink()).environment(\.colorScheme, .dark) }"#
        let played = try Played(view, declaring: styles)
        #expect(played.pixel(x: 9, y: 9) == [102, 102, 102] && played.pixel(x: 9, y: 390) == [51, 51, 51])
        #expect(played.diagnosticIDs == [])
        #expect(try Played("Rectangle().fill(Endless())", declaring: styles).diagnosticIDs == ["unsupported-api"])
    }

    @Test func aResolvedColourIsAColourAgain() throws {
        let view = "Color(Color(white: 0.2).resolve(in: EnvironmentValues()))"
        #expect(try Played(view).pixel(x: 9, y: 9) == [51, 51, 51])
    }

    @Test func smallCapitalsAreSmallerCapitals() throws {
        func width(_ text: String, _ font: String) throws -> Double {
            try Played("Text(\"\(text)\").font(.system(size: \(font))").box(text, at: 0)[2]
        }
        #expect(try width("nab", "50).lowercaseSmallCaps()") == width("NAB", "40)"))
        #expect(try width("NAB", "50).lowercaseSmallCaps()") == width("NAB", "50)"))
        #expect(try width("NAB", "50).smallCaps()") == width("NAB", "40)"))
    }

    @Test func aPinnedFooterStaysAtTheEndUntilItsSectionDoes() throws {
        let view = """
            ScrollView { LazyVStack(spacing: 0, pinnedViews: .sectionFooters) { ForEach(0..<2, id: \\.self) { number in
                Section { Color.red.frame(height: 500) } footer: { Color.blue.frame(height: 40).accessibilityIdentifier("end \\(number)") }
            } } }
            """
        let played = try Played(view, script: "drag(x: 9, y: 350, by: CGSize(width: 0, height: -300), duration: 1)")
        #expect(try played.box("end 0", at: 0)[1] == 360 && played.box("end 1", at: 1)[1] == 360)
        #expect(try played.box("end 0", at: 1)[1] < 220 && played.diagnosticIDs == [])
    }

    @Test(arguments: [("leading", 0.0), ("center", 0.5), ("trailing", 1)])
    func aFieldsTextFollowsItsAlignment(alignment: String, share: Double) throws {
        let box = try Played(#"TextField("", text: .constant("12")).multilineTextAlignment(.\#(alignment))"#).box(
            "12", at: 0)
        #expect(abs(box[0] - share * (400 - box[2])) < 0.5)
    }

    @Test func aTabsBadgeTakesItsProxysColour() throws {
        func picture(_ setUp: String) throws -> [Int] {
            let played = try Played(
                #"TabView { Color.white.tabItem { Text("Tab") }.badge("ii") }.onAppear { \#(setUp) }"#)
            let box = try played.box("ii", at: 9)
            return played.pixel(x: Int(box[0]) - 3, y: Int(box[1] + box[3] / 2))
        }
        #expect(
            try picture("UITabBarItem.appearance().badgeColor = .blue") == [0, 0, 255] && picture("") == [255, 59, 48])
    }
}
