// A card whose details slide down, and whose star bounces.
import SwiftUI

struct TripCard: View {
    let place: Place
    @State private var showsDetails = false
    @State private var isFavorite = false

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Landscape(place: place)
                .frame(height: 190)
                .overlay(alignment: .topTrailing) { star.padding(12) }
            header.padding(16)
            // The clip hides the details while they are still behind the header.
            VStack {
                if showsDetails {
                    details.transition(.move(edge: .top).combined(with: .opacity))
                }
            }
            .frame(maxWidth: .infinity)
            .clipped()
        }
        .background(Color(.secondarySystemGroupedBackground))
        .clipShape(RoundedRectangle(cornerRadius: 22))
        .shadow(color: .black.opacity(0.12), radius: 14, y: 6)
    }

    var header: some View {
        HStack {
            VStack(alignment: .leading, spacing: 2) {
                Text(place.id).font(.title2.bold())
                Text(place.region).foregroundStyle(.secondary)
            }
            Spacer()
            Button {
                withAnimation(.snappy) { showsDetails.toggle() }
            } label: {
                HStack(spacing: 6) {
                    Text("Details")
                    Image(systemName: "chevron.down").rotationEffect(.degrees(showsDetails ? 180 : 0))
                }
                .font(.subheadline.weight(.semibold))
            }
        }
    }

    var details: some View {
        VStack(spacing: 14) {
            Divider()
            fact("calendar", "Dates", "12 to 19 June")
            fact("airplane", "Journey", "4 h 20 min")
            fact("house", "Stay", "Fisherman's cabin")
            fact("sun.max", "Daylight", "All night long")
        }
        .padding([.horizontal, .bottom], 16)
    }

    var star: some View {
        Button("Favorite", systemImage: isFavorite ? "star.fill" : "star") { isFavorite.toggle() }
            .labelStyle(.iconOnly)
            .font(.title3)
            .tint(isFavorite ? .yellow : .white)
            .keyframeAnimator(initialValue: 1.0, trigger: isFavorite) { icon, scale in
                icon.scaleEffect(scale)
            } keyframes: { _ in
                CubicKeyframe(1.5, duration: 0.12)
                SpringKeyframe(1, duration: 0.38, spring: Spring(duration: 0.28, bounce: 0.4))
            }
            .frame(width: 42, height: 42)
            .background(.black.opacity(0.25), in: Circle())
    }

    func fact(_ symbol: String, _ title: String, _ value: String) -> some View {
        HStack(spacing: 12) {
            Image(systemName: symbol).foregroundStyle(.indigo).frame(width: 24)
            Text(title)
            Spacer()
            Text(value).foregroundStyle(.secondary)
        }
    }
}

struct Trips: View {
    var body: some View {
        VStack(alignment: .leading, spacing: 18) {
            Text("Trips").font(.largeTitle.bold())
            TripCard(place: Place.all[0])
            Spacer()
        }
        .padding(20)
        .background(Color(.systemGroupedBackground))
    }
}

#Scene("trip-card", sources: ["assets"]) {
    Trips()
} script: {
    wait(0.1)
    tap("Details")
    wait(0.8)
    tap("Details")
    wait(0.6)
}

#Scene("bouncing-star", sources: ["assets"]) {
    Trips()
} script: {
    wait(0.1)
    tap("Favorite")
}
