// A bell that shakes through its phases whenever a message arrives.
import SwiftUI

struct Bell: View {
    @State private var unread = 0

    var body: some View {
        VStack(spacing: 28) {
            Image(systemName: "bell.fill")
                .font(.system(size: 96))
                .foregroundStyle(.orange.gradient)
                .phaseAnimator([0.0, 18, -14, 8], trigger: unread) { bell, degrees in
                    bell.rotationEffect(.degrees(degrees), anchor: .top)
                } animation: { _ in
                    .easeInOut(duration: 0.1)
                }
            Text("\(unread) unread")
                .font(.title2.weight(.semibold).monospacedDigit())
                .contentTransition(.numericText())
            Button("Ring") { withAnimation(.snappy) { unread += 1 } }.buttonStyle(.bordered)
        }
    }
}

#Scene("bell") {
    Bell()
} script: {
    wait(0.1)
    tap("Ring")
}
