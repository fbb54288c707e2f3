// Half way, both views have the frame in between, and each is half faded.
import SwiftUI

#Scene("matched-in-flight", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    if shown {
        card("large", .indigo)
            .matchedGeometryEffect(id: "card", in: space)
            .frame(width: 300, height: 160)
            .position(x: 200, y: 100)
    } else {
        card("small", .indigo)
            .matchedGeometryEffect(id: "card", in: space)
            .frame(width: 100, height: 60)
            .position(x: 200, y: 340)
    }
} script: {
    withAnimation(slowly) { set("shown", to: true) }
}
