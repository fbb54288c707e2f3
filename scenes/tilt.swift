// A transition of one's own, made from a modifier's absent and present states.
import SwiftUI

struct Leaning: ViewModifier {
    let degrees: Double

    func body(content: Content) -> some View {
        content
            .rotationEffect(.degrees(degrees), anchor: .bottom)
            .opacity(degrees == 0 ? 1 : 0)
    }
}

extension AnyTransition {
    static let lean = AnyTransition.modifier(active: Leaning(degrees: 25), identity: Leaning(degrees: 0))
}

struct Postcard: View {
    @State private var dealt = false

    var body: some View {
        VStack(spacing: 32) {
            ZStack {
                if dealt {
                    Landscape(place: Place.all[3]).clipShape(RoundedRectangle(cornerRadius: 20)).transition(.lean)
                }
            }
            .frame(width: 240, height: 320)
            Button("Deal") { withAnimation(.snappy) { dealt.toggle() } }.buttonStyle(.borderedProminent)
        }
    }
}

#Scene("tilt", sources: ["assets"]) {
    Postcard()
} script: {
    wait(0.1)
    tap("Deal")
    wait(0.9)
    tap("Deal")
    wait(0.7)
}
