// A grid of products, one of which opens into a detail page with no flash and no jump.
import SwiftUI

struct Product: Identifiable, Equatable {
    let id: String
    let price: String
    let symbol: String
    let color: Color
}

let products = [
    Product(id: "Headphones", price: "$149", symbol: "headphones", color: .indigo),
    Product(id: "Camera", price: "$620", symbol: "camera.fill", color: .orange),
    Product(id: "Bicycle", price: "$480", symbol: "bicycle", color: .teal),
    Product(id: "Umbrella", price: "$35", symbol: "umbrella.fill", color: .pink),
    Product(id: "Alarm clock", price: "$29", symbol: "alarm.fill", color: .green),
    Product(id: "Lamp", price: "$75", symbol: "lightbulb.fill", color: .blue),
]

/// It takes whatever size it is offered, so it can grow in flight.
struct Picture: View {
    let product: Product

    var body: some View {
        Image(systemName: product.symbol)
            .resizable()
            .scaledToFit()
            .scaleEffect(0.42)
            .foregroundStyle(.white)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(product.color.gradient, in: RoundedRectangle(cornerRadius: 22))
            .compositingGroup()
    }
}

struct Shop: View {
    // The namespace belongs to the view that stays, so it outlives both pictures.
    @Namespace private var pictures
    @State private var selected: Product?

    var body: some View {
        ZStack {
            // The grid is never removed, so it keeps its scroll position and nothing bare shows through.
            grid
            if let selected {
                page(for: selected).zIndex(1)
                // The picture is a layer of its own, so it flies above the page while that fades.
                hero(for: selected).zIndex(2)
            }
        }
    }

    var grid: some View {
        ScrollView {
            Text("Shop").font(.largeTitle.bold()).frame(maxWidth: .infinity, alignment: .leading)
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 150), spacing: 16)], spacing: 18) {
                ForEach(products) { product in
                    cell(for: product).onTapGesture { select(product) }
                }
            }
        }
        .padding(.horizontal, 20)
    }

    func cell(for product: Product) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            // Only one view holds the id at a time. The frame comes after the effect, or it could not resize.
            ZStack {
                if product != selected {
                    Picture(product: product).matchedGeometryEffect(id: product.id, in: pictures)
                }
            }
            .aspectRatio(1, contentMode: .fit)
            .frame(height: 168)
            Text(product.id).font(.headline)
            Text(product.price).font(.subheadline).foregroundStyle(.secondary)
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    func hero(for product: Product) -> some View {
        Picture(product: product)
            .matchedGeometryEffect(id: product.id, in: pictures)
            .aspectRatio(1, contentMode: .fit)
            .padding(.horizontal, 20)
            .padding(.top, 52)
            .frame(maxHeight: .infinity, alignment: .top)
            // Any transition but `.identity` lets it fly. This one leaves it solid all the way.
            .transition(.scale(scale: 0.999))
    }

    func page(for product: Product) -> some View {
        VStack(alignment: .leading, spacing: 12) {
            Button("Back", systemImage: "chevron.left") { select(nil) }.frame(height: 40)
            Color.clear.aspectRatio(1, contentMode: .fit)
            Text(product.id).font(.largeTitle.bold())
            Text(product.price).font(.title2).foregroundStyle(.secondary)
            Text("Made to be mended, packed without plastic, and at your door in two days.")
            Spacer()
        }
        .padding(.horizontal, 20)
        .background(Color(.systemBackground))
        .compositingGroup()
    }

    func select(_ product: Product?) {
        withAnimation(.spring(response: 0.4, dampingFraction: 0.85)) { selected = product }
    }
}

// The scene: a name, the view to show, and what a finger does to it.
#Scene("product-grid") {
    Shop()
} script: {
    wait(0.1)
    tap("Umbrella")
    wait(0.9)
    tap("Back")
    wait(0.7)
}
