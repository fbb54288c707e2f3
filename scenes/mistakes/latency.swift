import SwiftUI

// The card waits for work that it does not need.
#Scene("latency", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    VStack {
        Button("Open") {
            DispatchQueue.main.asyncAfter(deadline: .now() + 0.2) {
                withAnimation(.easeOut(duration: 0.25)) { shown = true }
            }
        }
        RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).offset(y: shown ? 0 : 80)
    }
} script: {
    wait(0.1)
    tap("Open")
}

// The card starts at once.
#Scene("latency-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    VStack {
        Button("Open") {
            withAnimation(.easeOut(duration: 0.25)) { shown = true }
        }
        RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 100).offset(y: shown ? 0 : 80)
    }
} script: {
    wait(0.1)
    tap("Open")
}
