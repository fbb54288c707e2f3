import SwiftUI

// The animation is inside the branch, so it is not there yet when the card is inserted.
#Scene("transition-without-animation", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).transition(.slide)
                .animation(.easeOut(duration: 0.25), value: shown)
        }
    }
} script: {
    wait(0.1)
    set("shown", to: true)
}

// The animation is on the stack, which stays.
#Scene("transition-without-animation-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).transition(.slide)
        }
    }
    .animation(.easeOut(duration: 0.25), value: shown)
} script: {
    wait(0.1)
    set("shown", to: true)
}
