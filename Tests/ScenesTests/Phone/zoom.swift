// Recorded on iOS 26: the tile lifts, scales and stays pinned to the card's top, and its slot is empty. The card is
// opaque by about 0.1 s, casts a shadow and keeps round corners. The page behind dims about 15%, and shrinks.
import SwiftUI

struct Shelf: View {
    @Namespace var space
    var body: some View {
        NavigationStack {
            HStack(spacing: 10) {
                ForEach(0..<4) { number in
                    NavigationLink {
                        Color.white.ignoresSafeArea().toolbar(.hidden)
                            .navigationTransition(.zoom(sourceID: number, in: space))
                    } label: {
                        Text("Tile \(number)").foregroundStyle(.black).frame(width: 100, height: 100)
                            .background(Color(white: 0.88), in: .rect(cornerRadius: 8))
                            .matchedTransitionSource(id: number, in: space)
                    }
                }
            }
            .frame(width: 402).offset(x: -35).padding(.top, 20).frame(maxHeight: .infinity, alignment: .top)
        }
    }
}
#Scene("zoom", device: .iPhone17) { Shelf() } script: {
    tap("Tile 1")
    settle()
}
