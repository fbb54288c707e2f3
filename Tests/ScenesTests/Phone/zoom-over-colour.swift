// As the page behind a zoom shrinks, its edges stay at the screen's, under a tab bar too.
import SwiftUI

struct Shelf: View {
    @Namespace var space
    var body: some View {
        TabView {
            NavigationStack {
                NavigationLink("Tile") { Text("Page").navigationTransition(.zoom(sourceID: 0, in: space)) }
                    .matchedTransitionSource(id: 0, in: space)
                    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
                    .background(Color(red: 0, green: 0, blue: 1))
            }
            .tabItem { Text("Home") }
        }
    }
}

#Scene("zoom", device: .iPhone17) { Shelf() } script: {
    tap("Tile")
    wait(0.2)
}
