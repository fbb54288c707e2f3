import SwiftUI

// The main thread is blocked while the card moves.
#Scene("hitch", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).offset(y: shown ? -100 : 100)
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
    wait(0.1)
    stall(0.08)
}

// The work is done when the card has stopped.
#Scene("hitch-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).offset(y: shown ? -100 : 100)
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
    settle()
    stall(0.08)
}
