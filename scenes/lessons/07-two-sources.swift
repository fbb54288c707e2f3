// Two live sources in one group get a warning, and end up on top of each other.
import SwiftUI

#Scene("two-sources", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @Namespace var space
    HStack(spacing: 100) {
        card("first", .teal).matchedGeometryEffect(id: "card", in: space).frame(width: 80, height: 80)
        card("second", .orange).opacity(0.6).matchedGeometryEffect(id: "card", in: space).frame(width: 80, height: 80)
    }
}
