// An animation on a view that stays drives the transitions inside it.
import SwiftUI

#Scene("animation-on-the-container", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = false
    VStack {
        Text("Above")
        if shown {
            card("card", .orange).frame(width: 200, height: 100).transition(.move(edge: .leading))
        }
        Text("Below")
    }
    .animation(slowly, value: shown)
} script: {
    set("shown", to: true)
}
