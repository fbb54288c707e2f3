// A toast slides up from the bottom edge, and leaves again by itself.
import SwiftUI

struct NoteEditor: View {
    @State private var saved = false

    var body: some View {
        ZStack(alignment: .bottom) {
            Color(.systemGroupedBackground).ignoresSafeArea()
            page

            // A view inside `if` comes and goes. `.transition` says how.
            if saved {
                toast
                    .transition(.move(edge: .bottom).combined(with: .opacity))
                    // Without this, a leaving view drops behind the page.
                    .zIndex(1)
            }
        }
    }

    var page: some View {
        VStack(alignment: .leading, spacing: 20) {
            HStack {
                Text("Notes").font(.largeTitle.bold())
                Spacer()
                Button("Save", action: save)
                    .buttonStyle(.borderedProminent)
                    .buttonBorderShape(.capsule)
            }
            note("Weekend", "Take the early ferry, walk the cliff path to the lighthouse, and be back for supper.")
            note("To pack", "Rain jacket, flask, the good map, two oranges.")
            Spacer()
        }
        .padding(20)
    }

    var toast: some View {
        HStack(spacing: 10) {
            Image(systemName: "checkmark.circle.fill").foregroundStyle(.green)
            Text("Saved to Notes").fontWeight(.semibold).foregroundStyle(.white)
        }
        .padding(.horizontal, 20)
        .padding(.vertical, 14)
        .background(Color(white: 0.16), in: Capsule())
        // The toast casts one shadow and fades as one piece.
        .compositingGroup()
        .shadow(color: .black.opacity(0.25), radius: 14, y: 6)
        .padding(.bottom, 24)
    }

    func note(_ title: String, _ text: String) -> some View {
        VStack(alignment: .leading, spacing: 6) {
            Text(title).font(.headline)
            Text(text).foregroundStyle(.secondary)
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .padding()
        .background(Color(.secondarySystemGroupedBackground), in: RoundedRectangle(cornerRadius: 16))
    }

    func save() {
        // A transition plays only inside an animation. Try .bouncy, or .easeOut(duration: 0.3).
        withAnimation(.snappy) { saved = true }
        DispatchQueue.main.asyncAfter(deadline: .now() + 1) {
            withAnimation(.easeIn(duration: 0.25)) { saved = false }
        }
    }
}

// The scene: a name, the view to show, and what a finger does to it.
#Scene("toast") {
    NoteEditor()
} script: {
    wait(0.1)
    tap("Save")
    settle()  // waits until nothing is left to happen
}
