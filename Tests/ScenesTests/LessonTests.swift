import Scenes
import Testing

/// Each lesson animates linearly for a second on a 400 × 400 canvas.
struct LessonTests {
    private func lesson(_ name: String) throws -> Played { try Played(file: "scenes/lessons/\(name).swift") }

    @Test func aTransitionPlaysOnlyInsideAnAnimation() throws {
        let played = try lesson("01-needs-an-animation")
        let resting = try played.box("card", at: 0)
        #expect(resting[0] == 100)
        #expect(played.views("card", at: 0.5).isEmpty)
        // It travels its own width, not from beyond the screen's edge, and does not fade.
        #expect(try played.box("card", at: 1) == [-100, resting[1], 200, 100])
        #expect(try played.box("card", at: 1.5)[0] == 0 && played.view("card", at: 1.5).opacity == 1)
        let above = try [1, 1.5, 2].map { try played.box("Above", at: $0)[1] }
        #expect(above[0] > above[2] && above[1] == (above[0] + above[2]) / 2)
    }

    @Test func anAnimationOnTheContainerDrivesTheTransition() throws {
        #expect(try lesson("02-animation-on-the-container").box("card", at: 0.5)[0] == 0)
    }

    @Test func aViewThatStaysChangesColourAndDoesNotSlide() throws {
        let played = try lesson("03-view-that-stays")
        #expect(try played.box("card", at: 0.5) == [100, 150, 200, 100])
        let blues = [0, 0.5, 1].map { played.pixel(x: 200, y: 200, at: $0)[2] }
        #expect(blues[0] == 0 && (100...200).contains(blues[1]) && blues[2] == 222)
    }

    @Test func aNewIdentityShowsBothTexts() throws {
        let played = try lesson("04-new-identity")
        let (old, new) = try (played.view("Bergen", at: 0.5), played.view("Porto", at: 0.5))
        #expect(old.isLeaving && old.opacity == 0.5 && new.opacity == 0.5)
        #expect(new.box.minY - old.box.minY == old.box.height)
        #expect(played.texts() == ["Porto"])
    }

    @Test func anAsymmetricTransitionGrowsInAndSlidesOut() throws {
        let played = try lesson("05-asymmetric")
        #expect(try played.box("card", at: 0.5) == [150, 175, 100, 50])
        #expect(try played.box("card", at: 1.5) == [200, 150, 200, 100])
    }

    @Test func aLeavingViewDropsBehindUnlessItHasAZIndex() throws {
        let played = try lesson("06-leaving-behind")
        #expect(played.pixel(x: 110, y: 240, at: 0.5) == [48, 176, 199])
        #expect(played.pixel(x: 110, y: 300, at: 0.5) == [255, 149, 0])
        #expect(played.pixel(x: 290, y: 240, at: 0.5) == [255, 149, 0])
    }

    @Test func twoSourcesAreReportedAndCoincide() throws {
        let played = try lesson("07-two-sources")
        #expect(played.diagnosticIDs == ["matched-duplicate"])
        #expect(
            try played.box("first", at: 0) == [250, 160, 80, 80] && played.box("second", at: 0) == [250, 160, 80, 80])
    }

    @Test func matchedViewsShareAFrameAndCrossFade() throws {
        let played = try lesson("08-matched-in-flight")
        for name in ["small", "large"] {
            #expect(try played.box(name, at: 0.5) == [100, 165, 200, 110] && played.view(name, at: 0.5).opacity == 0.5)
        }
        #expect(try played.box("large", at: 1) == [50, 20, 300, 160] && played.views("small", at: 1).isEmpty)
    }

    @Test func keyframesIgnoreTheTransaction() throws {
        let played = try lesson("09-keyframes-keep-time")
        #expect(
            try [0.25, 0.5, 1, 1.25, 1.5, 2].map { try played.box("card", at: $0)[2] } == [140, 200, 80, 140, 200, 80])
    }

    @Test func phasesWithoutATriggerNeverStop() throws {
        let played = try lesson("10-endless-phases")
        let sines = try [0.25, 0.5, 1, 1.5, 2].map {
            (try played.view("airplane", at: $0).style.transform?.m12 ?? 0).hundredths
        }
        #expect(played.seconds == 2 && sines == [0.34, 0.64, -0.64, 0, 0.64])
    }

    @Test func twoArmsCrossFadeWhereOneViewGrows() throws {
        let played = try lesson("11-identity-swap")
        #expect(try played.box("small", at: 0.5)[2] == 100 && played.box("large", at: 0.5)[2] == 300)
        #expect(try played.view("small", at: 0.5).opacity == 0.5)
        #expect(try played.box("one", at: 0.5)[2] == 200 && played.view("one", at: 0.5).opacity == 1)
    }
}
