// What the lessons share. Each animates linearly over one second, so that half way through is half done.
import SwiftUI

let slowly = Animation.linear(duration: 1)
let canvas = CGSize(width: 400, height: 400)

func card(_ name: String, _ color: Color) -> some View {
    RoundedRectangle(cornerRadius: 16).fill(color).accessibilityIdentifier(name)
}
