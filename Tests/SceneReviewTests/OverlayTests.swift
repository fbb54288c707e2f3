import Raster
import Scenes
import Testing

@testable import SceneReview

struct OverlayTests {
    /// White, and white under each tint.
    private let white: SIMD4<UInt8> = [255, 255, 255, 255]
    private let green: SIMD4<UInt8> = [153, 255, 153, 255]
    private let magenta: SIMD4<UInt8> = [255, 153, 255, 255]
    private let yellow: SIMD4<UInt8> = [255, 255, 153, 255]

    private func draw(_ overlay: Overlay, on scene: Scene, at time: Double = 0) throws -> PixelBuffer {
        Compositor().render(try OverlayPainter([overlay], for: scene).picture(of: Inspection(scene, at: time).frame))
    }

    @Test func opaqueIsGreenAndBlendedIsRed() throws {
        let scene = try canvas(
            "Color.white.opacity(0.5).frame(width: 60, height: 60); Color.white.frame(width: 30, height: 30)")
        let pixels = try draw(.blended, on: scene)
        #expect(pixels[90, 90] == green)
        #expect(pixels[50, 50].x > 190 && pixels[50, 50].y < 160 && pixels[50, 50].z < 100)
        #expect(pixels[10, 10] == green, "an opaque view hides the blending beneath it")
    }

    @Test(arguments: [(1, true), (2, false)])
    func halfAPointIsOffTheGridOnlyAtScaleOne(scale: Int, isMisaligned: Bool) throws {
        let scene = try canvas(
            "Color.white.frame(width: 30, height: 30).scaleEffect(1.05, anchor: .topLeading)", scale: scale)
        let pixels = try draw(.misaligned, on: scene)
        #expect(pixels[10, 10] == (isMisaligned ? magenta : white))
        #expect(pixels[90, 90] == white)
    }

    @Test(arguments: [(20.0, false), (40, true), (10, true)])
    func anImageIsYellowUnlessItIsAtItsOwnSize(side: Double, isScaled: Bool) {
        let image = Image(Compositor().render(DisplayList(size: Size(width: 20, height: 20), background: .white)))
        let item = DisplayItem.image(image, in: Rect(x: 0, y: 0, width: side, height: side), .smooth)
        let shot = Shot(
            index: 0, time: 0,
            picture: DisplayList(size: Size(width: 50, height: 50), background: .white, items: [item]))
        #expect(
            Compositor().render(OverlayPainter([.misaligned], after: nil).picture(of: shot))[5, 5]
                == (isScaled ? yellow : white))
    }

    @Test(arguments: [(".compositingGroup()", true), ("", false)])
    func onlyAGroupThatFadesAsOneIsOffscreen(group: String, isOffscreen: Bool) throws {
        let scene = try canvas(
            "ZStack { Color.white; Color.white.padding(5) }.frame(width: 40, height: 40)\(group).opacity(0.5)")
        #expect(try draw(.offscreen, on: scene)[20, 20] == (isOffscreen ? yellow : white))
    }

    @Test func boundsOutlineAView() throws {
        let pixels = try draw(.bounds, on: canvas("Color.white.frame(width: 30, height: 30).offset(x: 10, y: 10)"))
        #expect(pixels[10, 20] == [0, 122, 255, 255])
        #expect(pixels[12, 20] == white)
    }

    @Test(arguments: [(0.45, false), (0.5, true), (0.9, false)])
    func aTouchShowsForAMoment(time: Double, isShown: Bool) throws {
        #expect(try draw(.touches, on: slidingSquare(), at: time)[5, 58] == (isShown ? [255, 202, 127, 255] : white))
    }
}
