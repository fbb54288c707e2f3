import SwiftUI

// The thumbnail is only hidden, so the id has two sources.
#Scene("matched-duplicate", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    ZStack {
        RoundedRectangle(cornerRadius: 16).fill(.orange)
            .matchedGeometryEffect(id: "card", in: space)
            .frame(width: 60, height: 60)
            .opacity(shown ? 0 : 1)
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 160, height: 160)
        }
    }
} script: {
    wait(0.1)
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}

// The thumbnail leaves as the detail arrives.
#Scene("matched-duplicate-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    ZStack {
        if !shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 60, height: 60)
        }
        if shown {
            RoundedRectangle(cornerRadius: 16).fill(.orange)
                .matchedGeometryEffect(id: "card", in: space)
                .frame(width: 160, height: 160)
        }
    }
} script: {
    wait(0.1)
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}
