// Set plainly, the card is just there. It slides only inside an animation.
import SwiftUI

#Scene("needs-an-animation", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = false
    VStack {
        Text("Above")
        if shown {
            card("card", .orange).frame(width: 200, height: 100).transition(.move(edge: .leading))
        }
        Text("Below")
    }
} script: {
    set("shown", to: true)
    wait(0.5)
    set("shown", to: false)
    wait(0.5)
    withAnimation(slowly) { set("shown", to: true) }
}
