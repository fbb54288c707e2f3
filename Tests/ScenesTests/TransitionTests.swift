import Scenes
import Testing

struct TransitionTests {
    private func appearing(_ transition: String) -> String {
        "ZStack { if on { box().transition(\(transition)) } }.frame(width: 400, height: 400)"
    }

    /// x, y, width, height and opacity, half way in and then half way out.
    @Test(
        arguments: [
            (".opacity", [150, 175, 100, 50, 0.5], [150, 175, 100, 50, 0.5]),
            (".slide", [100, 175, 100, 50, 1], [200, 175, 100, 50, 1]),
            (".push(from: .top)", [150, 150, 100, 50, 0.5], [150, 200, 100, 50, 0.5]),
            (".scale(scale: 0.5, anchor: .topLeading)", [150, 175, 75, 37.5, 1], [150, 175, 75, 37.5, 1]),
            (".offset(x: 20, y: -40)", [160, 155, 100, 50, 1], [160, 155, 100, 50, 1]),
            (".move(edge: .top).combined(with: .opacity)", [150, 150, 100, 50, 0.5], [150, 150, 100, 50, 0.5]),
            (".blurReplace(.upUp)", [152.5, 176.25, 95, 47.5, 0.5], [147.5, 173.75, 105, 52.5, 0.5]),
            (
                ".opacity.animation(.linear(duration: 2)).combined(with: .offset(x: 20))", [160, 175, 100, 50, 0.25],
                [160, 175, 100, 50, 0.75]
            ),
            (".modifier(active: Drop(y: 40), identity: Drop(y: 0))", [150, 195, 100, 50, 1], [150, 195, 100, 50, 1]),
            ("Sweep()", [130, 175, 100, 50, 0.5], [170, 175, 100, 50, 0.5]),
        ] as [(String, [Double], [Double])])
    func halfWay(transition: String, arriving: [Double], leaving: [Double]) throws {
        let declarations = """
            struct Drop: ViewModifier {
                let y: CGFloat
                func body(content: Content) -> some View { content.offset(y: y) }
            }
            struct Sweep: Transition {
                func body(content: Content, phase: TransitionPhase) -> some View {
                    content.offset(x: 40 * phase.value).opacity(phase.isIdentity ? 1 : 0)
                }
            }
            """
        let played = try Played.switching(
            appearing(transition), script: "flip(); wait(2); flip()", declaring: declarations)
        #expect(try played.box("box", at: 0.5) + [played.view("box", at: 0.5).opacity] == arriving)
        #expect(try played.box("box", at: 2.5) + [played.view("box", at: 2.5).opacity] == leaving)
        #expect(played.views("box", at: 9).isEmpty)
    }

    @Test func identityAppearsAndVanishesAtOnce() throws {
        let played = try Played.switching(appearing(".identity"), script: "flip(); wait(1); flip(); wait(1)")
        #expect(try played.view("box", at: 0).opacity == 1 && played.views("box", at: 1).isEmpty)
    }

    @Test func nothingTransitionsOnFirstRender() throws {
        #expect(
            try Played.switching(appearing(".slide") + ".animation(second)", from: true, script: "wait(0.5)").shift(
                at: 0) == 0)
    }

    @Test func aTransitionWithItsOwnAnimationNeedsNoOther() throws {
        #expect(
            try Played.switching(appearing(".opacity.animation(second)"), script: "flip(nil)").view("box", at: 0.5)
                .opacity == 0.5)
        #expect(
            try Played.switching(appearing(".slide.animation(second)"), script: "flip(nil); wait(1)").shift(at: 0.5)
                == 0)
    }

    @Test func anAnimationInsideTheBranchDrivesNothing() throws {
        let played = try Played.switching(
            "if on { box().transition(.slide).animation(second, value: on) }", script: "flip(nil); wait(1)")
        #expect(try played.shift(at: 0.5) == 0)
    }

    @Test func onlyTheRootOfAnInsertionTransitions() throws {
        let played = try Played.switching("if on { VStack { box().transition(.slide) } }")
        #expect(try played.shift(at: 0.5) == 0 && played.view("box", at: 0.5).opacity == 0.5)
    }

    @Test func aRemovedViewLeavesLayoutAtOnceAndKeepsItsContent() throws {
        let view =
            "VStack(spacing: 0) { if !on { Text(\"on is \\(on)\").frame(height: 100) }; box() }.frame(height: 400, alignment: .top)"
        let played = try Played.switching(view)
        #expect(try played.box("box", at: 0.5)[1] == 50 && played.texts(at: 0.5) == ["on is false"])
    }

    @Test func aViewInsertedAgainTurnsRoundWithItsState() throws {
        let counter = """
            struct Counter: View {
                @State var count = 0
                var body: some View { Text("count \\(count)").onAppear { count += 1 }.onDisappear { print("gone") } }
            }
            """
        let played = try Played.switching(
            "if on { Counter() }", from: true, script: "flip(); wait(0.5); flip(); wait(1); flip()", declaring: counter)
        #expect(try played.views("count 1", at: 0.75).count == 1 && played.view("count 1", at: 0.75).opacity == 0.4375)
        #expect(played.texts(at: 1.5) == ["count 1"] && played.printed == ["gone"])
    }

    @Test func rowsKeepTheirIdentityWhenReordered() throws {
        let played = try Played.switching(
            "HStack(spacing: 0) { ForEach(on ? [\"b\", \"a\", \"c\"] : [\"a\", \"b\"], id: \\.self) { box($0) } }")
        #expect(try ["a", "b", "c"].map { try played.shift($0, at: 0.5) } == [-25, -25, 100])
        #expect(try ["a", "b", "c"].map { try played.view($0, at: 0.5).opacity } == [1, 1, 0.5])
    }

    @Test func theArmsOfASwitchAreDifferentViews() throws {
        let played = try Played.switching("ZStack { switch on { case true: box(\"a\")\n case false: box(\"a\") } }")
        #expect(played.views("a", at: 0.25).map(\.opacity) == [0.75, 0.25])
    }

    @Test func lazyRowsAreRealisedWithoutTransitions() throws {
        let view = """
            ScrollViewReader { proxy in
                ScrollView { LazyVStack(spacing: 0) { ForEach(0..<40) { n in box("row \\(n)").transition(.slide).onAppear { print(n) } } } }
                    .onChange(of: on) { withAnimation(second) { proxy.scrollTo(12, anchor: .top) } }
            }
            """
        let played = try Played.switching(view)
        #expect(played.views("row 12", at: 0).isEmpty && played.printed == (0...20).map(String.init))
        #expect(
            try played.box("row 12", at: 0.5) == [150, 300, 100, 50] && played.view("row 12", at: 0.5).opacity == 1)
    }

    @Test func reduceMotionTurnsTransitionsIntoFades() throws {
        let played = try Played.switching(appearing(".slide") + ".offset(y: on ? 100 : 0)") {
            $0.staging.reduceMotion = true
        }
        #expect(try played.box("box", at: 0.5) == [150, 225, 100, 50] && played.view("box", at: 0.5).opacity == 0.5)
    }

    @Test(arguments: [("", 128), (".contentTransition(.identity)", 255)])
    func changedTextCrossFades(modifier: String, grey: Int) throws {
        let played = try Played.switching(
            "Text(on ? \"..\" : \"I\").font(.system(size: 200, weight: .black))" + modifier)
        #expect(played.pixel(x: 200, y: 170, at: 0.5)[0].distance(to: grey).magnitude <= 1)
    }

    @Test func theTransitionTypesAreTheirMembers() throws {
        let transitions = [
            "AsymmetricTransition(insertion: MoveTransition(edge: .top).combined(with: ScaleTransition(0.5)), removal: OpacityTransition())",
            ".asymmetric(insertion: .move(edge: .top).combined(with: .scale(scale: 0.5)), removal: .opacity)",
        ]
        let boxes = try transitions.map {
            try Played.switching("if on { box().transition(\($0)) }").box("box", at: 0.5)
        }
        #expect(boxes[0] == boxes[1] && boxes[0][2] == 75)
    }
}

struct MatchedGeometryTests {
    /// A 100 × 50 view at the top leading corner gives way to a 200 × 100 one at the bottom trailing corner.
    private func flight(old: String = "", new: String = "", effect: String = "", isFixed: Bool = false) -> String {
        func member(_ name: String, _ size: String, _ corner: String, _ modifiers: String) -> String {
            let (matched, frame) = (".matchedGeometryEffect(id: 1, in: space\(effect))", ".frame(\(size))")
            return "Color.red.accessibilityIdentifier(\"\(name)\")" + (isFixed ? frame + matched : matched + frame)
                + ".frame(width: 400, height: 400, alignment: .\(corner))" + modifiers
        }
        return "ZStack { if on { \(member("new", "width: 200, height: 100", "bottomTrailing", new)) }"
            + " else { \(member("old", "width: 100, height: 50", "topLeading", old)) } }"
    }

    @Test func theEffectInsideTheFrameMovesAndResizes() throws {
        #expect(try Played.switching(flight()).box("new", at: 0.5) == [100, 150, 150, 75])
    }

    @Test func theEffectOutsideTheFrameCannotResize() throws {
        let played = try Played.switching(flight(isFixed: true))
        #expect(
            try played.box("new", at: 0.5) == [50, 125, 200, 100] && played.box("old", at: 0.5) == [150, 175, 100, 50])
    }

    @Test func propertiesAndAnchorChooseWhatIsShared() throws {
        #expect(
            try Played.switching(flight(effect: ", properties: .position")).box("new", at: 0.5) == [
                75, 137.5, 200, 100,
            ])
        #expect(
            try Played.switching(flight(effect: ", properties: .position, anchor: .topLeading")).box("new", at: 0.5)
                == [100, 150, 200, 100])
        #expect(try Played.switching(flight(effect: ", properties: .size")).box("new", at: 0.5) == [200, 300, 150, 75])
    }

    @Test func nothingFliesUnlessTheOldViewStaysAlive() throws {
        #expect(
            try Played.switching(flight(old: ".transition(.identity)")).box("new", at: 0.5) == [200, 300, 200, 100])
        #expect(try Played.switching(flight(new: ".transition(.identity)")).box("new", at: 0.5) == [100, 150, 150, 75])
        #expect(try Played.switching(flight(), script: "flip(nil)").box("new", at: 0) == [200, 300, 200, 100])
    }

    @Test func anInterruptedFlightTurnsRound() throws {
        let played = try Played.switching(flight(), script: "flip(.smooth); wait(0.2); flip(.smooth)")
        let xs = try played.frames.map { try played.box("old", at: $0.time.seconds)[0] }
        #expect(zip(xs, xs.dropFirst()).allSatisfy { abs($0 - $1) < 17 } && xs.last == 0 && xs.max() ?? 0 > 140)
    }

    @Test func aFollowerSitsOnItsSource() throws {
        let view = """
            HStack(spacing: 100) { box("a").matchedGeometryEffect(id: false, in: space); box("b").matchedGeometryEffect(id: true, in: space) }
                .overlay { Color.blue.accessibilityIdentifier("mark").matchedGeometryEffect(id: on, in: space, isSource: false) }
            """
        let played = try Played.switching(view)
        #expect(
            try [0, 0.5, 1].map { try played.box("mark", at: $0) } == [
                [50, 175, 100, 50], [150, 175, 100, 50], [250, 175, 100, 50],
            ])
        #expect(played.diagnosticIDs.isEmpty)
    }

    @Test func aNamespaceDiesWithItsView() throws {
        let page = """
            struct Page: View {
                let name: String
                let x: CGFloat
                @Namespace private var space
                var body: some View { box(name).matchedGeometryEffect(id: 1, in: space).position(x: x, y: 200) }
            }
            """
        let played = try Played.switching(
            "ZStack { if on { Page(name: \"new\", x: 300) } else { Page(name: \"old\", x: 100) } }", declaring: page)
        #expect(try played.shift("new", at: 0.5) == 100 && played.shift("old", at: 0.5) == -100)
    }
}
