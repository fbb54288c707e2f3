// A panel slides in from the side, and out again.
import SwiftUI

struct SlideIn: View {
    // State is what can change. The view below is drawn again whenever it does.
    @State private var shown = false

    var body: some View {
        VStack(spacing: 24) {
            Button("Toggle") {
                // Changes made inside `withAnimation` are animated. Try .bouncy, or .easeOut(duration: 0.3).
                withAnimation(.snappy) { shown.toggle() }
            }
            .buttonStyle(.borderedProminent)

            ZStack {
                // A view inside `if` comes and goes. `.transition` says how: try .scale, or .slide.
                if shown {
                    Text("Hello")
                        .font(.largeTitle.bold())
                        .foregroundStyle(.white)
                        .frame(width: 300, height: 180)
                        .background(.indigo.gradient, in: RoundedRectangle(cornerRadius: 24))
                        .compositingGroup()
                        .transition(.move(edge: .leading).combined(with: .opacity))
                }
            }
            // The room is kept, so that the button stays where it is.
            .frame(height: 180)
        }
    }
}

// The scene: a name, the view to show, and what a finger does to it.
#Scene("slide-in") {
    SlideIn()
} script: {
    wait(0.1)
    tap("Toggle")
    wait(0.7)
    tap("Toggle")
    wait(0.6)
}
