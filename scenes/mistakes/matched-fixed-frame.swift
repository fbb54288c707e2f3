import SwiftUI

// The frames are inside the effect, so the card cannot grow in flight.
#Scene("matched-fixed-frame", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .frame(width: 160, height: 160)
                .matchedGeometryEffect(id: "card", in: space)
        } else {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .frame(width: 60, height: 60)
                .matchedGeometryEffect(id: "card", in: space)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}

// The frames are outside it.
#Scene("matched-fixed-frame-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 160, height: 160)
        } else {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 60, height: 60)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}
