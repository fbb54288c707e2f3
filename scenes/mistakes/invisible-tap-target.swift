import SwiftUI

// The close button takes taps while a delay keeps it unseen.
#Scene("invisible-tap-target", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            Button("Close") { shown = false }
        }
    }
    .onAppear {
        withAnimation(.easeOut(duration: 0.2).delay(0.6)) { shown = true }
    }
} script: {
    wait(1)
}

// It is inserted only when it starts to show.
#Scene("invisible-tap-target-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            Button("Close") { shown = false }
        }
    }
    .onAppear {
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.6) {
            withAnimation(.easeOut(duration: 0.2)) { shown = true }
        }
    }
} script: {
    wait(1)
}
