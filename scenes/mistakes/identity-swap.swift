import SwiftUI

// The two arms of the `if` are two cards, which cross-fade.
#Scene("identity-swap", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 240, height: 160)
        } else {
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 80, height: 60)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}

// One card changes its size.
#Scene("identity-swap-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: shown ? 240 : 80, height: shown ? 160 : 60)
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}
