import Scenes
import Testing

struct AnimationTests {
    private let sliding = "box().offset(x: on ? 100 : 0)"

    @Test(
        arguments: [
            (".linear(duration: 1).delay(0.5)", [0, 0, 50]), (".linear(duration: 2).speed(2)", [25, 50, 100]),
            (".linear(duration: 0.4).repeatCount(3)", [62.5, 75, 50]),
            (".linear(duration: 0.4).repeatForever(autoreverses: false)", [62.5, 25, 50]),
            (".timingCurve(0.25, 0.25, 0.75, 0.75, duration: 1)", [25, 50, 100]),
            (".timingCurve(.circularEaseIn, duration: 1)", [3.18, 13.4, 100]),
            (".interpolatingSpring(mass: 1, stiffness: 100, damping: 10)", [102.34, 107.46, 100.22]),
            ("nil", [100, 100, 100]),
        ] as [(String, [Double])])
    func progress(animation: String, expected: [Double]) throws {
        let played = try Played.switching(sliding, script: "flip(\(animation)); wait(1)")
        #expect(try [0.25, 0.5, 1].map { try played.shift(at: $0) } == expected)
    }

    @Test(arguments: [".default", ".smooth", ".spring", ".spring()", ".spring(duration: 0.5)", ".spring(Spring())"])
    func theDefaultSpringEndsWhenAPixelIsLeft(animation: String) throws {
        #expect(try Played.switching(sliding, script: "flip(\(animation))").seconds.hundredths == 0.62)
    }

    @Test func aSpringKeepsItsVelocityWhenInterrupted() throws {
        let played = try Played.switching(sliding, script: "flip(.smooth); wait(0.1); flip(.smooth)", slow: 10)
        let step = 1.0 / 600
        let before = try played.view("box", at: 0.1).box.midX - played.view("box", at: 0.1 - step).box.midX
        let after = try played.view("box", at: 0.1 + step).box.midX - played.view("box", at: 0.1).box.midX
        #expect(before > 0.5 && abs(after - before) < 0.05 * before)
        #expect(try played.shift(at: 9) == 0)
    }

    @Test func aSpringThatInterruptsACurveStartsAtRest() throws {
        let played = try Played.switching(sliding, script: "flip(); wait(0.5); flip(.smooth)")
        #expect(
            try played.shift(at: 0.5) == 50 && played.frames.allSatisfy { try played.shift(at: $0.time.seconds) <= 50 })
    }

    @Test func curvesPlayOnTopOfEachOther() throws {
        // The first has reached 75, and the second has taken back a quarter of that.
        #expect(try Played.switching(sliding, script: "flip(); wait(0.5); flip()").shift(at: 0.75) == 56.25)
    }

    @Test func aChangeWithoutAnimationShiftsARunningOne() throws {
        #expect(try Played.switching(sliding, script: "flip(); wait(0.5); flip(nil)").shift(at: 0.75) == -25)
    }

    @Test func slowMotionIsSmoothBetweenIntegratorSteps() throws {
        let played = try Played.switching(sliding, script: "flip(.smooth); wait(0.2)", slow: 50)
        let positions = try played.frames.dropFirst(20).map { try played.view("box", at: $0.time.seconds).box.midX }
        #expect(zip(positions, positions.dropFirst()).allSatisfy { $0 < $1 })
    }

    @Test(
        arguments: [
            (".animation(.linear(duration: 2), value: on)", "second", 25),
            (".animation(nil, value: on)", "second", 100),
            (".animation(.linear(duration: 2), value: 7)", "second", 50), (".animation(second)", "nil", 50),
            (".animation(second, value: on).animation(.linear(duration: 2), value: on)", "nil", 50),
            (".transaction { $0.animation = .linear(duration: 2) }", "nil", 25),
            (".animation(.linear(duration: 2), value: on).transaction { $0.disablesAnimations = true }", "second", 50),
        ] as [(String, String, Double)])
    func whichAnimationApplies(modifiers: String, outer: String, halfWay: Double) throws {
        #expect(try Played.switching(sliding + modifiers, script: "flip(\(outer)); wait(1)").shift(at: 0.5) == halfWay)
    }

    @Test func aModifierWrittenAfterTheAnimationIsNotCovered() throws {
        let played = try Played.switching(
            sliding + ".animation(second, value: on).opacity(on ? 0.2 : 1)", script: "flip(nil)")
        #expect(try played.shift(at: 0.5) == 50 && played.view("box", at: 0.5).opacity == 0.2)
    }

    @Test func eachWriteUsesItsOwnTransaction() throws {
        let played = try Played.switching(sliding, from: true, script: "flip(nil); flip()")
        #expect(try played.shift(at: 0) == 0 && played.shift(at: 0.5) == 50)
    }

    @Test(arguments: [("logicallyComplete", 0.5), ("removed", 0.62)])
    func completionWaitsForItsCriteria(criteria: String, time: Double) throws {
        let script =
            "withAnimation(.smooth, completionCriteria: .\(criteria)) { set(\"on\", to: true) } completion: { done = true }"
        let played = try Played(
            "@Previewable @State var on = false\n@Previewable @State var done = false\nButton(done ? \"done\" : \"go\") { "
                + script.replacing("set(\"on\", to: true)", with: "on = true")
                + " }.buttonStyle(Bare()).overlay { Color.red.offset(x: on ? 100 : 0).allowsHitTesting(false) }",
            script: "tap(\"go\")",
            declaring:
                "struct Bare: ButtonStyle { func makeBody(configuration: Configuration) -> some View { configuration.label } }"
        )
        #expect(played.frames.first { played.texts(at: $0.time.seconds) == ["done"] }?.time.seconds.hundredths == time)
    }

    @Test func completionFiresAtOnceIfNothingAnimates() throws {
        #expect(
            try Played("Text(\"a\").onAppear { withAnimation { } completion: { print(\"done\") } }").printed == ["done"]
        )
    }

    @Test func layoutRunsOnceAndLeavesAnimate() throws {
        let view =
            "GeometryReader { let _ = print($0.size.width); Color.red.accessibilityIdentifier(\"box\") }.frame(width: on ? 300 : 100)"
        let played = try Played.switching(view.replacing("{ let _ = print($0", with: "{ space in let _ = print(space"))
        #expect(try played.printed == ["100.0", "300.0"] && played.box("box", at: 0.5)[2] == 200)
    }

    @Test(arguments: [("", 100), (".geometryGroup()", 50)] as [(String, Double)])
    func aChildInsertedIntoAMovingParent(modifier: String, halfWay: Double) throws {
        let view =
            "Color.blue.frame(width: 100, height: 50).overlay { if on { box() } }\(modifier).padding(.leading, on ? 200 : 0)"
        #expect(try Played.switching(view).shift(at: 0.5) == halfWay)
    }

    @Test func coloursMixInOklab() throws {
        let played = try Played.switching("on ? Color(red: 0, green: 0, blue: 1) : Color(red: 1, green: 0, blue: 0)")
        #expect(played.pixel(x: 5, y: 5, at: 0.5) == [140, 83, 162])
    }

    @Test func opacityIsPerLeafUnlessGrouped() throws {
        let layers = "ZStack { Color.black; Color.black }"
        #expect(try Played(layers + ".opacity(0.5)").pixel(x: 5, y: 5)[0] <= 64)
        #expect(try Played(layers + ".compositingGroup().opacity(0.5)").pixel(x: 5, y: 5)[0] >= 127)
    }

    @Test func bodiesRunAgainOnlyWhenWhatTheyReadChanges() throws {
        let declarations = "struct Quiet: View { var body: some View { let _ = print(\"body\"); Text(\"quiet\") } }"
        #expect(try Played.switching("Quiet()\n" + sliding, declaring: declarations).printed == ["body"])
    }

    @Test(arguments: [
        ".linear(duration: 0)", ".linear(duration: -1)", ".linear(duration: .nan)", ".linear(duration: .infinity)",
        ".spring(duration: 0)", ".spring(duration: -1)", ".spring(duration: .nan)", ".spring(duration: .infinity)",
        ".spring(duration: 1e-9)",
        ".spring(bounce: 1)", ".spring(bounce: -1)", ".spring(response: 0.1, dampingFraction: 1e9)",
        ".spring(dampingFraction: -1)",
        ".interpolatingSpring(stiffness: 0, damping: 0)", ".interpolatingSpring(stiffness: -5, damping: 1)",
        ".interpolatingSpring(stiffness: .infinity, damping: .nan)",
        ".interpolatingSpring(stiffness: 50, damping: 5, initialVelocity: .nan)",
        ".linear.speed(0)", ".linear.speed(-1)", ".linear.speed(.infinity)", ".linear.delay(.nan)", ".linear.delay(-5)",
        ".linear.delay(.infinity)",
        ".linear(duration: 0).repeatForever()", ".linear.repeatCount(-1)", ".linear.repeatCount(.max)",
        ".timingCurve(.nan, .nan, .infinity, 0)",
    ])
    func senselessAnimationsEndInSensibleFrames(animation: String) throws {
        let played = try Played.switching(
            sliding, script: "flip(\(animation)); wait(0.1); flip(\(animation)); wait(0.1)")
        #expect(try played.frames.allSatisfy { (-300...300).contains(try played.shift(at: $0.time.seconds)) })
    }

    @Test(arguments: ["Double.nan", "Double.infinity", "-Double.infinity", "-10.0", "0.0", "1e300"])
    func senselessSizesEndInAFrame(number: String) throws {
        let views = """
            let n = on ? \(number) : 20
            Group {
                Circle().frame(width: n, height: n)
                RoundedRectangle(cornerRadius: n).stroke(lineWidth: n).frame(minWidth: n, maxHeight: n).padding(n)
                Text("a").font(.system(size: n)).tracking(n).lineSpacing(n).offset(x: n).position(x: n, y: n)
                Circle().trim(from: n, to: n).scaleEffect(n).rotationEffect(.degrees(n)).blur(radius: n).shadow(radius: n).opacity(n)
                HStack(spacing: n) { Spacer(minLength: n); Color.blue.aspectRatio(n, contentMode: .fill) }
                ScrollView { LazyVGrid(columns: [GridItem(.adaptive(minimum: n), spacing: n)], spacing: n) { Color.blue } }
                Image(systemName: "star").font(.system(size: n)).rotation3DEffect(.degrees(n), axis: (n, 1, 0), perspective: n)
            }.frame(width: 40, height: 40)
            """
        let played = try Played.switching("ZStack { \(views) }.overlay(box())", script: "flip(); wait(1)")
        #expect([0.5, 1].map { played.pixel(x: 200, y: 200, at: $0) } == [[255, 59, 48], [255, 59, 48]])
    }
}
