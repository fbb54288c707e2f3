import Raster
import Testing

@testable import Scenes

/// Views whose place, shape or behaviour is decided by what lies around them.
struct SurroundingsTests {
    @Test func aRelativeShapeIsConcentricWithItsContainer() throws {
        let played = try Played(
            #"ContainerRelativeShape().accessibilityIdentifier("inner").padding(10).containerShape(.rect(cornerRadius: 24))"#
        )
        #expect(try played.view("inner", at: 0).style.cornerRadius == 14)
    }

    @Test func aScrollViewAnchoredAtTheBottomKeepsItsLastRowThere() throws {
        let chat = """
            struct Chat: View {
                @State var count = 2
                var body: some View {
                    ScrollView {
                        VStack(spacing: 0) { ForEach(0..<count, id: \\.self) { Text("Row \\($0)").frame(height: 50) } }
                    }
                    .defaultScrollAnchor(.bottom).frame(height: 300)
                    .task { for more in [10, 20] { try? await Task.sleep(for: .seconds(0.5)); count = more } }
                }
            }
            """
        let played = try Played("Chat()", script: "wait(1.5)", declaring: chat)
        let places = try [("Row 1", 0.2), ("Row 9", 0.8), ("Row 19", 1.4)].map { try played.rect($0, at: $1).midY }
        #expect(places[0] ~= places[1] && places[1] ~= places[2])
    }

    @Test(arguments: ["segmented", "inline", "wheel"]) func anOptionThatIsDisabledCannotBeChosen(style: String) throws {
        let picker = """
            struct Choice: View {
                @State var chosen = 0
                var body: some View {
                    Picker("P", selection: $chosen) {
                        Text("A").tag(0)
                        Text("B").tag(1).selectionDisabled()
                        Text("C").tag(2)
                    }
                    .pickerStyle(.\(style)).onChange(of: chosen) { print(chosen) }
                }
            }
            """
        #expect(
            try Played("Choice()", script: #"tap("B"); wait(0.5); tap("C"); wait(0.5)"#, declaring: picker).printed == [
                "2"
            ])
    }

    @Test func aSearchFieldFollowsTheFocusThatItIsBoundTo() throws {
        let search = """
            struct Finder: View {
                @State var text = ""
                @FocusState var isFocused: Bool
                var body: some View {
                    NavigationStack { Button("Find") { isFocused = true }.searchable(text: $text).searchFocused($isFocused) }
                        .onChange(of: text) { print(text) }
                }
            }
            """
        let played = try Played(
            "Finder()", script: #"tap("Find"); wait(0.6); typeText("x"); wait(0.1)"#, declaring: search)
        #expect(played.printed == ["x"] && played.diagnosticIDs == [])
    }

    @Test(arguments: [("", false), (".scrollDismissesKeyboard(.never)", true)])
    func scrollingAListPutsTheKeyboardAway(modifier: String, keepsFocus: Bool) throws {
        let form = """
            struct Entry: View {
                @State var text = ""
                @FocusState var isFocused: Bool
                var body: some View {
                    List {
                        ForEach(0..<3) { Text("Row \\($0)") }
                        TextField("Name", text: $text).focused($isFocused)
                        ForEach(3..<30) { Text("Row \\($0)") }
                    }\(modifier).onChange(of: isFocused) { print(isFocused) }
                }
            }
            """
        let script =
            #"tap("Name"); wait(0.6); drag("Row 2", by: CGSize(width: 0, height: -40), duration: 1); wait(0.6)"#
        #expect(try Played("Entry()", script: script, declaring: form).printed.last == "\(keepsFocus)")
    }

    @Test(arguments: [(Device.iPhone15Pro, ["Ann", "Bo"]), (.iPadPro11, ["Ann", "Bo", "Name", "Age", "7", "9"])])
    func aTableShowsOnlyItsFirstColumnOnAPhone(device: Device, texts: [String]) throws {
        let table = #"""
            Table([Person(id: "Ann", age: 7), Person(id: "Bo", age: 9)]) {
                TableColumn("Name", value: \.id)
                TableColumn("Age") { Text("\($0.age)") }.width(80)
            }
            """#
        let played = try Played(table, declaring: "struct Person: Identifiable { let id: String; let age: Int }") {
            $0.staging.screen = .device(device)
        }
        #expect(played.texts().sorted() == texts.sorted() && played.diagnosticIDs == [])
    }

    @Test func aMenuAndAFormTakeStylesOfTheScenesOwn() throws {
        let styles = """
            struct Marked: MenuStyle {
                func makeBody(configuration: Configuration) -> some View { HStack { Menu(configuration); Text("!") } }
            }
            struct Headed: FormStyle {
                func makeBody(configuration: Configuration) -> some View { VStack { Text("Head"); configuration.content } }
            }
            """
        let form = #"Form { Menu("M") { Button("A") {} }.menuStyle(Marked()) }.formStyle(Headed())"#
        let played = try Played(form, declaring: styles)
        #expect(played.texts() == ["Head", "M", "!"] && played.diagnosticIDs == [])
    }

    @Test func aChartsTitlesStandWhereTheyAreAskedTo() throws {
        let chart = """
            Chart([1, 2], id: \\.self) { BarMark(x: .value("x", "\\($0)"), y: .value("y", $0)) }
                .chartXAxisLabel("Across", alignment: .center).chartYAxisLabel("Down", position: .leading)
            """
        let played = try Played(chart) { $0.staging.screen = .canvas(Size(width: 200, height: 200)) }
        let down = try played.rect("Down")
        #expect(try played.rect("Across").midX ~= 100 && down.maxX < 20 && down.height > down.width)
    }

    @Test func aPublisherThatFallsSilentTimesOut() throws {
        let script = """
            let subject = PassthroughSubject<Int, Never>()
            let kept = subject.timeout(1, scheduler: RunLoop.main).sink { print($0) } receiveValue: { print($0) }
            wait(0.8); subject.send(1); wait(0.8); print("still"); wait(0.3); kept.cancel()
            """
        #expect(try Played("Color.red", script: script).printed == ["1", "still", "finished"])
    }

    @Test func aGaugeTakesAStyleOfTheScenesOwn() throws {
        let style = #"""
            struct Worded: GaugeStyle {
                func makeBody(configuration: Configuration) -> some View { Text("\(Int(configuration.value * 100))%") }
            }
            """#
        let played = try Played(#"Gauge(value: 5, in: 0...20) { Text("A") }.gaugeStyle(Worded())"#, declaring: style)
        #expect(played.texts() == ["25%"] && played.diagnosticIDs == [])
    }

    @Test func aChartShowsItsVisibleDomainAndTellsWhereItIsScrolled() throws {
        let chart = """
            struct Wide: View {
                @State var start = 40.0
                var body: some View {
                    Chart(0..<101, id: \\.self) { day in
                        PointMark(x: .value("Day", day), y: .value("Count", day % 7))
                            .annotation { if day % 5 == 0 { Text("Day \\(day)") } }
                    }
                    .chartScrollableAxes(.horizontal).chartXVisibleDomain(length: 10).chartScrollPosition(x: $start)
                    .chartYAxis(.hidden).frame(width: 300, height: 200).onChange(of: start) { print(Int(start.rounded())) }
                }
            }
            """
        let script = #"wait(0.2); drag("Day 45", by: CGSize(width: -100, height: 0), duration: 1); wait(2)"#
        let played = try Played("Wide()", script: script, declaring: chart) {
            $0.staging.screen = .canvas(Size(width: 300, height: 240))
        }
        #expect(try played.rect("Day 45", at: 0.1).midX ~= 150)
        #expect((43...50).contains(played.printed.last.flatMap { Int($0) } ?? 0) && played.diagnosticIDs == [])
    }

    @Test func aTouchOnAChartSelectsTheValueBeneathIt() throws {
        let charts = """
            struct Charts: View {
                @State var x: Double?
                @State var sum: Int?
                var body: some View {
                    VStack(spacing: 0) {
                        Chart([0.0, 10], id: \\.self) { PointMark(x: .value("x", $0), y: .value("y", 1)) }
                            .chartYAxis(.hidden).chartXSelection(value: $x)
                        Chart([10, 30], id: \\.self) { SectorMark(angle: .value("n", $0)) }.chartAngleSelection(value: $sum)
                    }
                    .onChange(of: x) { if let x { print(x) } }.onChange(of: sum) { if let sum { print(sum) } }
                }
            }
            """
        let script = "press(x: 50, y: 100, for: 0.1); press(x: 100, y: 380, for: 0.1); wait(0.1)"
        let played = try Played("Charts()", script: script, declaring: charts) {
            $0.staging.screen = .canvas(Size(width: 200, height: 400))
        }
        #expect(played.printed == ["2.5", "20"])
    }

    @Test func aLegendOfAFewKeysIsNoFault() throws {
        let chart =
            #"Chart(["a", "b", "c"], id: \.self) { BarMark(x: .value("x", 1)).foregroundStyle(by: .value("k", $0)) }"#
        #expect(try Played(chart).diagnosticIDs == [])
    }

    /// Figures from the recording of a push in fzhlee/SwiftUI-Guide.
    @Test func aLargeTitleCrossesOverBothPagesAndTheChevronComesLast() throws {
        let stack = #"NavigationStack { NavigationLink("Go") { Text("Next") }.navigationTitle("Index Page") }"#
        let played = try Played(stack, script: #"tap("Go"); wait(0.6)"#)
        let leaves = played.frame(at: 0.1).views.filter(\.isVisible)
        let page = try #require(leaves.firstIndex { $0.label == "Next" })
        let titles = leaves.indices.filter { leaves[$0].isLeaf && leaves[$0].label == "Index Page" }
        #expect(titles.count == 2 && titles.allSatisfy { $0 > page })
        #expect(titles.allSatisfy { leaves[$0].box.minX ~= leaves[titles[0]].box.minX })
        #expect(played.views("chevron.backward", at: 0.15).allSatisfy { $0.opacity == 0 })
        #expect(try played.view("chevron.backward", at: 0.35).opacity > 0.8)
    }

    @Test func digestsAgreeWithTheStandardsExamples() throws {
        let script = #"""
            print(SHA256.hash(data: Data("abc".utf8)))
            print(Insecure.MD5.hash(data: Data("abc".utf8)).map { String(format: "%02x", $0) }.joined())
            print(UTType(filenameExtension: "JPG") == .jpeg, UTType.png.conforms(to: .image), UTType.json.conforms(to: .image))
            print(NSOrderedSet(array: [3, 1, 3]).array.count)
            """#
        #expect(
            try Played("Color.red", script: script).printed == [
                "SHA256 digest: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
                "900150983cd24fb0d6963f7d28e17f72", "true true false", "2",
            ])
    }
}
