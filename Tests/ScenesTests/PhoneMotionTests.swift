import Foundation
import Raster
import Scenes
import Testing

/// Motion as recorded on iOS. Each file under `Phone` says where its figures are from.
struct PhoneMotionTests {
    /// How far a critically damped spring has gone.
    private func spring(_ response: Double, at time: Double) -> Double {
        1 - (1 + 2 * .pi * time / response) * exp(-2 * .pi * time / response)
    }

    @Test func anAlertSpringsInAndOnlyFadesOut() throws {
        let played = try Played(phone: "alert")
        #expect(try abs(played.view("Keep it?", at: 0.1).opacity - spring(0.276, at: 0.1)) < 0.04)
        #expect(try played.rect("Keep", at: 0.5).midY == played.rect("Bin", at: 0.5).midY)
        #expect(try played.rect("Keep it?", at: 0.7) == played.rect("Keep it?", at: 0.59))
        #expect(try abs(played.view("Keep it?", at: 0.7).opacity - 1 + spring(0.276, at: 0.1)) < 0.04)
    }

    @Test func anOlderAlertHasOnlyItsOwnButtons() throws {
        let alert =
            #"Alert(title: Text("Sure?"), primaryButton: .default(Text("Yes")), secondaryButton: .destructive(Text("No")))"#
        let played = try Played(onPhone: "Color.clear.alert(isPresented: .constant(true)) { \(alert) }")
        #expect(try played.texts() == ["Sure?", "Yes", "No"] && played.rect("Yes").midY == played.rect("No").midY)
    }

    @Test func aButtonRecoversSlowly() throws {
        let played = try Played(phone: "button-recovery")
        for (time, opacity) in [(0.1, 0.41), (0.2, 0.74), (0.3, 0.92)] {
            #expect(try abs(played.view("Press", at: time).opacity - opacity) < 0.06)
        }
    }

    @Test func aContextMenuLiftsItsViewAndBlursTheRest() throws {
        let played = try Played(phone: "context-menu")
        let (before, orange) = try (played.rect("Hold", at: 0), #require(played.leaves("Color", at: 0).first).box)
        #expect(try (1.02...1.16).contains(played.rect("Hold").width / before.width) && played.texts().contains("Copy"))
        let (inside, outside) = (
            played.pixel(x: 20, y: Int(orange.minY) + 2), played.pixel(x: 20, y: Int(orange.minY) - 2)
        )
        #expect(abs(inside[2] - outside[2]) < 20 && played.pixel(x: 20, y: 20)[0] < 235)
    }

    @Test func aCubicKeyframeHandsItsSpeedToASpring() throws {
        let played = try Played(file: "Tests/ScenesTests/Phone/cubic-into-spring.swift", slow: 16)
        for (time, offset) in [(0.521, -13), (0.621, -40.5), (0.788, 108.5)] {
            #expect(try abs(played.rect("dot", at: time).midX - 405 - offset) < 2.5)
        }
    }

    @Test func aLocalDragJittersInAViewThatItMoves() throws {
        func path(_ scene: String) throws -> [Double] {
            let played = try Played(phone: "divider-jitters", scene: scene)
            return try played.frames.map { try played.rect("handle", at: $0.time.seconds).minX }
        }
        let (faulty, mended) = try (path("faulty"), path("mended"))
        #expect(faulty != faulty.sorted() && abs((faulty.last ?? 0) - 140) < 10)
        #expect(mended == mended.sorted() && mended.last == 200)
    }

    @Test func aFieldTakesNoAnimation() throws {
        let played = try Played(phone: "field-ignores-animation")
        #expect(played.texts(at: 0.7) == ["Oslo"])
        #expect(try played.leaves("Capsule", at: 0.7).first?.box.maxX == played.rect("Oslo", at: 0.7).maxX)
    }

    @Test(arguments: [(SystemVersion.iOS18, 0.344), (.iOS26, 0.267)])
    func theKeyboardLiftsWhatDoesNotIgnoreIt(system: SystemVersion, response: Double) throws {
        let faulty = try Played(phone: "keyboard-lifts-tab-bar", scene: "faulty") { $0.staging.system = system }
        #expect(try faulty.rect("bar").minY == 617 - 260)
        #expect(try abs(faulty.rect("bar", at: 0.1).minY - 617 + 260 * spring(response, at: 0.1)) < 8)
        #expect(
            try faulty.rect("bar", at: 0.1).maxY
                ~= #require(faulty.frame(at: 0.1).views.first { $0.kind == "Keyboard" }).box.minY)
        #expect(try Played(phone: "keyboard-lifts-tab-bar", scene: "mended").rect("bar").minY == 617)
    }

    @Test(arguments: ["probe", "probe2"]) func anOffsetReachesAnInnerAnimation(name: String) throws {
        let played = try Played(phone: "offset-reaches-inner-animation")
        #expect(try [0.1, 0.6, 1.1].map { try played.box(name, at: $0)[0] } == [0, 100, 200])
    }

    @Test func aPhaseOfFourTenthsTakes25Frames() throws {
        let played = try Played(phone: "phase-period")
        let xs = played.frames.compactMap { $0.views.last?.box.midX }
        let rises = xs.indices.dropFirst().filter { xs[$0 - 1] < 196.5 && xs[$0] >= 196.5 }
        #expect(zip(rises.dropFirst(2), rises.dropFirst()).map(-) == [50, 50, 50])
    }

    @Test func aPhaseTriggerCarriesOtherState() throws {
        #expect(try Played(phone: "phase-trigger-carries-state").rect("probe", at: 0.6).width ~= 120)
    }

    @Test func aPushKeepsOneBar() throws {
        let played = try Played(phone: "push-bar", scene: "push")
        let progress = try 1 - (played.rect("Body", at: 0.1).midX - 196.5) / 393
        #expect(abs(progress - spring(0.344, at: 0.1)) < 0.03)
        let row = try #require(played.views("Letter", at: 0.1).first)
        #expect(row.box.minX ~= 40 - 0.3 * 393 * progress)
        #expect(try played.rect("chevron.backward", at: 0.05) == played.rect("chevron.backward"))
        let words = played.views("Inbox", at: 0.1)
        #expect(
            words.count == 2 && abs(words[0].box.midX - words[1].box.midX) < 2 && (60...150).contains(words[0].box.midX)
        )
        let (lit, ground) = (played.pixel(x: 100, y: Int(row.box.midY), at: 0.1), played.pixel(x: 100, y: 400, at: 0.1))
        #expect(lit[0] < ground[0] - 20)
    }

    @Test func aBackSwipePopsWithTheFinger() throws {
        let played = try Played(phone: "push-bar", scene: "swipe-back")
        let xs = played.frames.compactMap { $0.views.first { $0.label == "Body" }?.box.midX.rounded() }
        let leaving = xs.drop { $0 > 197 }
        #expect(
            leaving.contains { $0 ~= 196.5 + 150 }
                && zip(leaving, leaving.dropFirst()).allSatisfy { $1 >= $0 - 1 })
        #expect(played.texts() == ["Letter", "Inbox"])
    }

    @Test func aToolbarItemIsDrawnOnceInAPop() throws {
        let played = try Played(phone: "toolbar-item-twice")
        #expect(played.frames.map { frame in frame.views.count { $0.isLeaf && $0.label == "Sort" } }.max() == 1)
    }

    @Test func aPlaceholderKeepsItsGradient() throws {
        let played = try Played(phone: "redacted-keeps-gradient")
        let (left, right) = (played.pixel(x: 50, y: 40), played.pixel(x: 290, y: 40))
        #expect(
            left[0] > left[2] && right[2] > right[0]
                && played.pixel(x: 170, y: 40, at: 0) != played.pixel(x: 170, y: 40))
    }

    @Test(arguments: [("faulty", "1 1"), ("mended", "0 1")]) func defaultButtonsInARowAllFire(
        scene: String, log: String
    ) throws {
        #expect(try Played(phone: "row-buttons-all-fire", scene: scene).view("log", at: 9).label == log)
    }

    @Test func aGlideDecaysExponentially() throws {
        let played = try Played(phone: "scroll-glide")
        for (time, distance) in [(0.1, 91.0), (0.2, 165), (0.3, 225), (1, 432)] {
            let gone = try played.rect("Row 9", at: 0.3).minY - played.rect("Row 9", at: 0.3 + time).minY
            #expect(abs(gone / distance - 1) < 0.01)
        }
    }

    @Test func aSecondSheetWaitsForTheFirst() throws {
        let faulty = try Played(phone: "second-sheet-waits", scene: "faulty")
        #expect(
            faulty.views("second", at: 9).isEmpty
                && faulty.pixel(x: 187, y: 25) == faulty.pixel(x: 187, y: 25, at: 0.99))
        #expect(try Played(phone: "second-sheet-waits", scene: "mended").view("second", at: 9).isVisible)
    }

    @Test(arguments: [("faulty", "Untitled"), ("mended", "Fern")]) func aLeavingSheetStaysLive(
        scene: String, title: String
    ) throws {
        #expect(try Played(phone: "sheet-cleared-on-dismiss", scene: scene).view("content", at: 1.05).label == title)
    }

    @Test func aZoomLiftsItsSource() throws {
        let played = try Played(phone: "zoom")
        let (slot, early) = try (played.rect("Tile 1", at: 0), played.views("Tile 1", at: 0.05))
        #expect(early.count == 2 && early[0].opacity == 0 && early[1].box.width > 1.3 * slot.width)
        let card = try #require(played.leaves("Color", at: 0.12).last)
        // From antiraum's recording: the card is 437 high when it is 266 wide.
        let shown = try #require(played.leaves("Color", at: 0.1).last).visibleBox
        #expect(abs(shown.width - 266) < 6 && abs(shown.height - 437) < 12)
        #expect(card.opacity > 0.97 && played.pixel(x: Int(card.visibleBox.midX), y: 300, at: 0.12)[0] >= 254)
        let (far, near) = (
            played.pixel(x: 395, y: 860, at: 0.12)[0],
            played.pixel(x: Int(card.visibleBox.maxX) + 3, y: 400, at: 0.12)[0]
        )
        #expect((220...240).contains(far) && near < far - 10)
        #expect(played.pixel(x: 12, y: 12, at: 0.35)[0] < 230 && played.pixel(x: 2, y: 2) == [255, 255, 255])
    }

    /// From antiraum's recording: a neighbour's top and bottom, and how much is left of the source's label.
    @Test(arguments: [(4, 92.3, 189.0, 0.52), (5, 95.7, 191.7, 0.27), (6, 98.7, 193.7, 0.12), (12, 108, 200.3, 0)])
    func thePageBehindAZoomSinksAndTheSourceFades(frame: Int, top: Double, bottom: Double, label: Double) throws {
        let played = try Played(phone: "zoom")
        let time = Double(frame) / 60
        let neighbour = try #require(played.leaves("RoundedRectangle", at: time).first).box
        #expect(abs(neighbour.minY - top) < 1 && abs(neighbour.maxY - bottom) < 1)
        #expect(try abs(#require(played.views("Tile 1", at: time).last).opacity - label) < 0.07)
    }

    @Test func noMarginOpensRoundThePageBehindAZoom() throws {
        let played = try Played(phone: "zoom-over-colour")
        for (x, y) in [(1, 1), (1, 700), (400, 700), (200, 872), (400, 872)] {
            let pixel = played.pixel(x: x, y: y, at: 0.1)
            #expect(pixel[0] == 0 && pixel[2] > 200, "at \(x), \(y)")
        }
    }

    @Test func aZoomsShadowDoesNotShowThroughIt() throws {
        let played = try Played(phone: "zoom")
        let card = try #require(played.leaves("Color", at: 0.05).last).visibleBox
        // Recorded: 251, on a page dimmed to 246.
        #expect(abs(Int(played.pixel(x: Int(card.midX), y: Int(card.maxY) - 8, at: 0.05)[0]) - 251) <= 1)
    }

    @Test func aSheetZoomsOutOfItsButton() throws {
        let played = try Played(phone: "zoom-sheet")
        let cards = [0.03, 0.1, 9].compactMap { time in
            played.frame(at: time).views.last { $0.kind == "Color" && !$0.isSystem }?.visibleBox
        }
        #expect(cards.map(\.width) == cards.map(\.width).sorted() && cards[0].width < 150 && cards[2].width == 393)
        #expect(cards.allSatisfy { $0.midX ~= 196.5 } && played.diagnosticIDs.isEmpty)
    }
}
