// A panel that grows out of the very point that was tapped.
import SwiftUI

/// `progress` is animated, and the body is worked out again for every frame.
struct Bloom: ViewModifier, Animatable {
    let origin: CGPoint
    var progress: Double

    var animatableData: Double {
        get { progress }
        set { progress = newValue }
    }

    func body(content: Content) -> some View {
        GeometryReader { space in
            content
                .scaleEffect(0.05 + 0.95 * progress)
                .opacity(min(1, 3 * progress))
                .position(
                    x: origin.x + (space.size.width / 2 - origin.x) * progress,
                    y: origin.y + (space.size.height / 2 - origin.y) * progress)
        }
    }
}

struct Atlas: View {
    @State private var tapped: CGPoint?

    var body: some View {
        ZStack {
            Color(.systemGroupedBackground).ignoresSafeArea()
            Text("Tap anywhere")
                .foregroundStyle(.secondary)
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .contentShape(Rectangle())
                .onTapGesture { point in withAnimation(.snappy) { tapped = point } }
            if let tapped {
                Landscape(place: Place.all[1])
                    .frame(width: 320, height: 420)
                    .clipShape(RoundedRectangle(cornerRadius: 28))
                    .shadow(color: .black.opacity(0.2), radius: 20, y: 8)
                    .onTapGesture { withAnimation(.smooth(duration: 0.35)) { self.tapped = nil } }
                    .transition(
                        .modifier(
                            active: Bloom(origin: tapped, progress: 0), identity: Bloom(origin: tapped, progress: 1))
                    )
                    .zIndex(1)
            }
        }
    }
}

#Scene("expand-from-tap", sources: ["assets"]) {
    Atlas()
} script: {
    wait(0.1)
    tap(x: 70, y: 720)
    wait(0.9)
    tap(x: 196, y: 426)
    wait(0.6)
}
