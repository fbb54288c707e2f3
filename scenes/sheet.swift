// A sheet with a shadow rises over a dimmed page, and drops away again.
import SwiftUI

struct Contact: Identifiable {
    let id: String
    let message: String
    let color: Color
}

let contacts = [
    Contact(id: "Climbing club", message: "Ropes are in the shed by the gate.", color: .orange),
    Contact(id: "Family", message: "Who is bringing the pudding?", color: .pink),
    Contact(id: "Book group", message: "Chapter nine changes everything.", color: .indigo),
    Contact(id: "Allotment", message: "The beans have come up at last.", color: .green),
    Contact(id: "Choir", message: "Rehearsal moves to Thursday.", color: .teal),
]

struct Messages: View {
    @State private var sharing = false

    var body: some View {
        ZStack(alignment: .bottom) {
            page

            // The dimming stays in the tree and only changes its opacity.
            Color.black
                .opacity(sharing ? 0.35 : 0)
                .ignoresSafeArea()
                .onTapGesture { show(false) }

            if sharing {
                sheet
                    .transition(.move(edge: .bottom))
                    // Without this, the sheet would leave behind the dimming.
                    .zIndex(1)
            }
        }
        // `.move` travels the view's own height, so the sheet must reach the screen's edge.
        .ignoresSafeArea(edges: .bottom)
    }

    var page: some View {
        VStack(alignment: .leading, spacing: 18) {
            HStack {
                Text("Groups").font(.largeTitle.bold())
                Spacer()
                Button("Share") { show(true) }
            }
            ForEach(contacts) { contact in
                HStack(spacing: 14) {
                    badge("person.2.fill", contact.color)
                    VStack(alignment: .leading, spacing: 2) {
                        Text(contact.id).font(.headline)
                        Text(contact.message).font(.subheadline).foregroundStyle(.secondary)
                    }
                }
            }
            Spacer()
        }
        .padding(20)
    }

    var sheet: some View {
        VStack(spacing: 22) {
            Capsule().fill(.tertiary).frame(width: 36, height: 5)
            Text("Invite a friend").font(.title2.bold())
            HStack(spacing: 28) {
                action("Message", "message.fill", .green)
                action("Mail", "envelope.fill", .blue)
                action("Link", "link", .orange)
                action("More", "ellipsis", .gray)
            }
            Button {
                show(false)
            } label: {
                Text("Done").fontWeight(.semibold).frame(maxWidth: .infinity)
            }
            .buttonStyle(.borderedProminent)
            .controlSize(.large)
        }
        .padding(.horizontal, 20)
        .padding(.top, 8)
        .padding(.bottom, 48)
        .background {
            UnevenRoundedRectangle(topLeadingRadius: 28, topTrailingRadius: 28)
                .fill(Color(.secondarySystemGroupedBackground))
                .shadow(color: .black.opacity(0.2), radius: 16, y: -2)
        }
    }

    func badge(_ symbol: String, _ color: Color) -> some View {
        Image(systemName: symbol)
            .font(.title3)
            .foregroundStyle(.white)
            .frame(width: 54, height: 54)
            .background(color.gradient, in: Circle())
    }

    func action(_ title: String, _ symbol: String, _ color: Color) -> some View {
        VStack(spacing: 6) {
            badge(symbol, color)
            Text(title).font(.caption)
        }
    }

    func show(_ isShown: Bool) {
        // Try another duration, or add `extraBounce: 0.1`.
        withAnimation(.smooth(duration: 0.4)) { sharing = isShown }
    }
}

// The scene: a name, the view to show, and what a finger does to it.
#Scene("sheet") {
    Messages()
} script: {
    wait(0.1)
    tap("Share")
    wait(0.8)
    tap("Done")
    wait(0.6)
}
