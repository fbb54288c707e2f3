// Two arms of an `if` are two views, which cross-fade (top). One view with a changing size grows (bottom).
import SwiftUI

#Scene("identity-swap", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = false
    VStack(spacing: 40) {
        ZStack {
            if shown {
                card("large", .red).frame(width: 300, height: 140)
            } else {
                card("small", .red).frame(width: 100, height: 60)
            }
        }
        .frame(height: 140)
        card("one", .green).frame(width: shown ? 300 : 100, height: shown ? 140 : 60).frame(height: 140)
    }
} script: {
    withAnimation(slowly) { set("shown", to: true) }
}
