// One way in and another way out.
import SwiftUI

#Scene("asymmetric", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = false
    if shown {
        card("card", .green)
            .frame(width: 200, height: 100)
            .transition(.asymmetric(insertion: .scale, removal: .move(edge: .trailing)))
    }
} script: {
    withAnimation(slowly) { set("shown", to: true) }
    wait(1)
    withAnimation(slowly) { set("shown", to: false) }
}
