import SwiftUI

// The transition is on the stack, which stays, so the card only fades.
#Scene("transition-never-runs", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100)
        }
    }
    .transition(.slide)
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}

// The transition is on the card.
#Scene("transition-never-runs-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).transition(.slide)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}
