// A grid and a full picture in the two arms of one `if`, joined by matched geometry.
import SwiftUI

struct Gallery: View {
    @Namespace private var namespace
    @State private var open: Place?

    var body: some View {
        ZStack {
            if let open {
                picture(open).aspectRatio(1, contentMode: .fit).onTapGesture { show(nil) }
            } else {
                LazyVGrid(columns: [GridItem(spacing: 12), GridItem()], spacing: 12) {
                    ForEach(Place.all) { place in
                        picture(place).aspectRatio(1, contentMode: .fit).onTapGesture { show(place) }
                    }
                }
            }
        }
        .padding()
    }

    func picture(_ place: Place) -> some View {
        Landscape(place: place)
            .clipShape(RoundedRectangle(cornerRadius: 20))
            .matchedGeometryEffect(id: place.id, in: namespace)
            .accessibilityLabel(place.id)
    }

    func show(_ place: Place?) {
        withAnimation(.spring) { open = place }
    }
}

#Scene("gallery", sources: ["assets"]) {
    Gallery()
} script: {
    wait(0.1)
    tap("Atacama")
    wait(1)
    tap("Atacama")
    wait(0.9)
}
