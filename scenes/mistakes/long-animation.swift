import SwiftUI

// Each row waits for the one above, so the last arrives late.
#Scene("long-animation", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    VStack {
        ForEach(0..<5) { row in
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 40).offset(x: shown ? 0 : 60)
                .animation(.easeOut(duration: 0.3).delay(Double(row) * 0.15), value: shown)
        }
    }
} script: {
    set("shown", to: true)
}

// The rows follow each other closely.
#Scene("long-animation-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    VStack {
        ForEach(0..<5) { row in
            RoundedRectangle(cornerRadius: 16).fill(.orange).frame(width: 200, height: 40).offset(x: shown ? 0 : 60)
                .animation(.easeOut(duration: 0.3).delay(Double(row) * 0.03), value: shown)
        }
    }
} script: {
    set("shown", to: true)
}
