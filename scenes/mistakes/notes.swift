// One scene for each note. Notes do not fail a run.
import SwiftUI

let canvas = CGSize(width: 300, height: 400)

#Scene("spring-fade", size: canvas) {
    @Previewable @State var shown = false
    Color.orange.frame(width: 200, height: 100).opacity(shown ? 1 : 0)
} script: {
    withAnimation(.spring(duration: 0.3)) { set("shown", to: true) }
}

#Scene("blocked-input", size: canvas) {
    @Previewable @State var moved = false
    @Previewable @State var busy = false
    Button("Move") {
        busy = true
        withAnimation(.easeOut(duration: 0.45)) {
            moved.toggle()
        } completion: {
            busy = false
        }
    }
    .offset(y: moved ? 100 : 0)
    .allowsHitTesting(!busy)
} script: {
    tap("Move")
}

#Scene("tiny-change", size: canvas) {
    @Previewable @State var moved = false
    Color.orange.frame(width: 200, height: 100).offset(y: moved ? 0.5 : 0)
} script: {
    withAnimation(.easeOut(duration: 0.2)) { set("moved", to: true) }
}

#Scene("matched-aspect-ratio", size: canvas) {
    @Previewable @State var shown = false
    @Previewable @Namespace var space
    if shown {
        Color.orange.matchedGeometryEffect(id: "card", in: space).frame(width: 240, height: 60)
    } else {
        Color.orange.matchedGeometryEffect(id: "card", in: space).frame(width: 60, height: 60)
    }
} script: {
    withAnimation(.easeOut(duration: 0.2)) { set("shown", to: true) }
}

#Scene("ignores-reduce-motion", size: canvas) {
    @Previewable @State var raised = false
    Circle().frame(width: 40).offset(y: raised ? -40 : 40)
        .onAppear { withAnimation(.easeInOut(duration: 0.5).repeatForever()) { raised = true } }
} script: {
    wait(0.3)
}

#Scene("heavy-effects", size: canvas) {
    @Previewable @State var moved = false
    Color.orange.blur(radius: 8).shadow(radius: 10).offset(y: moved ? 40 : 0)
} script: {
    withAnimation(.easeOut(duration: 0.2)) { set("moved", to: true) }
}

#Scene("digit-jitter", size: canvas) {
    @Previewable @State var count = 10
    Text("\(count)").font(.largeTitle)
} script: {
    for count in [11, 20, 21, 30, 31] {
        wait(0.05)
        set("count", to: count)
    }
}
