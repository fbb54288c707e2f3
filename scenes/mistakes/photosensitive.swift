import SwiftUI

// The whole screen flashes five times a second. Do not play it if you are photosensitive.
#Scene("photosensitive", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var lit = false
    Circle().fill(.black).scaleEffect(2).opacity(lit ? 1 : 0)
        .onAppear {
            withAnimation(.linear(duration: 0.1).repeatCount(11)) { lit = true }
        }
} script: {
    wait(1.2)
}

// Only a small lamp blinks.
#Scene("photosensitive-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var lit = false
    Circle().fill(.black).frame(width: 24, height: 24).opacity(lit ? 1 : 0)
        .onAppear {
            withAnimation(.linear(duration: 0.1).repeatCount(11)) { lit = true }
        }
} script: {
    wait(1.2)
}
