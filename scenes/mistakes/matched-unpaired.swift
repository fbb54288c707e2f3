import SwiftUI

// The two cards are in different namespaces, so nothing flies.
#Scene("matched-unpaired", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    @Previewable @Namespace var other
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: other)
                .frame(width: 160, height: 160)
                .offset(y: -100)
        } else {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 60, height: 60)
                .offset(y: 120)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}

// They share one namespace.
#Scene("matched-unpaired-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    ZStack {
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 160, height: 160)
                .offset(y: -100)
        } else {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 60, height: 60)
                .offset(y: 120)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}
