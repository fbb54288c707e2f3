// A view that is neither inserted nor removed never runs its transition. Only its colour changes.
import SwiftUI

#Scene("view-that-stays", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = false
    card("card", shown ? .purple : .orange).frame(width: 200, height: 100).transition(.move(edge: .leading))
} script: {
    withAnimation(slowly) { set("shown", to: true) }
}
