// A photo grows out of its thumbnail in a scrolling strip, and shrinks back.
import SwiftUI

struct PhotoStrip: View {
    @Namespace private var photos
    @State private var lifted: Place?

    var body: some View {
        VStack(alignment: .leading, spacing: 18) {
            Text("Overview").font(.largeTitle.bold()).padding(.horizontal)
            ZStack {
                RoundedRectangle(cornerRadius: 18).fill(.quaternary.opacity(0.4))
                Text("Tap a photo").foregroundStyle(.secondary)
                if let lifted {
                    photo(lifted).onTapGesture { lift(nil) }.zIndex(1)
                }
            }
            .frame(height: 270)
            .padding(.horizontal)
            .zIndex(1)
            ScrollView(.horizontal) {
                HStack(spacing: 12) {
                    ForEach(Place.all) { place in
                        ZStack {
                            if place != lifted {
                                photo(place).onTapGesture { lift(place) }
                            }
                        }
                        .frame(width: 148, height: 110)
                    }
                }
            }
            .scrollClipDisabled()
            .safeAreaPadding(.horizontal)
            Spacer()
        }
        .padding(.top, 20)
    }

    func photo(_ place: Place) -> some View {
        Landscape(place: place)
            .clipShape(RoundedRectangle(cornerRadius: 18))
            .matchedGeometryEffect(id: place.id, in: photos)
            .accessibilityLabel(place.id)
    }

    func lift(_ place: Place?) {
        withAnimation(.spring(duration: 0.45)) { lifted = place }
    }
}

#Scene("photo-strip", sources: ["assets"]) {
    PhotoStrip()
} script: {
    wait(0.1)
    tap("Dolomites")
    wait(0.9)
    tap("Dolomites")
    wait(0.8)
}
