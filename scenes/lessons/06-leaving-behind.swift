// A leaving view drops behind its sibling (left), unless it has a zIndex (right).
import SwiftUI

#Scene("leaving-behind", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = true
    HStack(spacing: 40) {
        ForEach([0.0, 1.0], id: \.self) { zIndex in
            ZStack {
                card("stays \(zIndex)", .teal)
                if shown {
                    card("leaves \(zIndex)", .orange).transition(.move(edge: .bottom)).zIndex(zIndex)
                }
            }
            .frame(width: 140, height: 140)
        }
    }
} script: {
    withAnimation(slowly) { set("shown", to: false) }
}
