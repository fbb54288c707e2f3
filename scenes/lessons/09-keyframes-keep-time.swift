// Keyframes run on their own clock, with or without an animation around the change.
import SwiftUI

#Scene("keyframes-keep-time", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var taps = 0
    card("card", .yellow)
        .frame(width: 80, height: 80)
        .keyframeAnimator(initialValue: 1.0, trigger: taps) { view, scale in
            view.scaleEffect(scale)
        } keyframes: { _ in
            LinearKeyframe(2.5, duration: 0.5)
            LinearKeyframe(1, duration: 0.5)
        }
} script: {
    set("taps", to: 1)
    wait(1)
    withAnimation(.linear(duration: 5)) { set("taps", to: 2) }
}
