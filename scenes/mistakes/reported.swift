// Kinds of fault that people have reported in real apps, each rebuilt small. docs/checks.md says which are named.
import SwiftUI

let canvas = CGSize(width: 300, height: 400)
let briskly = Animation.easeInOut(duration: 0.3)

func page(_ title: String, _ color: Color) -> some View { color.overlay(Text(title)) }

#Scene("button-behind-avatar", size: canvas) {
    @Previewable @State var editing = true
    ZStack(alignment: .bottomTrailing) {
        Circle().fill(.teal).frame(width: 120, height: 120)
        if editing { Circle().fill(.orange).frame(width: 44, height: 44) }
    }
} script: {
    withAnimation(briskly) { set("editing", to: false) }
}

#Scene("same-order-both-ways", size: canvas) {
    @Previewable @State var pushed = false
    ZStack {
        if pushed {
            page("Detail", .orange).transition(.move(edge: .trailing))
        } else {
            page("List", .teal).transition(.offset(x: -90))
        }
    }
} script: {
    withAnimation(briskly) { set("pushed", to: true) }
    settle()
    withAnimation(briskly) { set("pushed", to: false) }
}

#Scene("toast-with-two-transitions", size: canvas) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            HStack { Text("Saved").padding().background(.yellow).transition(.scale) }
                .transition(.move(edge: .top))
        }
    }
} script: {
    withAnimation(briskly) { set("shown", to: true) }
}

#Scene("artwork-ahead-of-its-page", size: canvas) {
    @Previewable @State var shown = false
    @Previewable @State var loaded = false
    ZStack {
        Color.teal
        if loaded { Color.orange.frame(width: 120, height: 120) }
    }
    .frame(width: 300, height: 400)
    .position(x: 150, y: shown ? 200 : 580)
} script: {
    withAnimation(briskly) { set("shown", to: true) }
    wait(0.08)
    set("loaded", to: true)
}

#Scene("slide-the-wrong-way", size: canvas) {
    @Previewable @State var slide = 1
    @Previewable @State var forward = true
    ZStack {
        page("Slide \(slide)", slide == 1 ? .teal : .orange).id(slide)
            .transition(
                .asymmetric(
                    insertion: .move(edge: forward ? .trailing : .leading),
                    removal: .move(edge: forward ? .leading : .trailing)))
    }
} script: {
    withAnimation(briskly) {
        set("forward", to: false)
        set("slide", to: 0)
    }
}

#Scene("spinner-from-the-corner", size: canvas) {
    @Previewable @State var turning = false
    NavigationStack {
        Color.orange.frame(width: 40, height: 40).rotationEffect(.degrees(turning ? 360 : 0))
            .animation(.linear(duration: 1).repeatForever(autoreverses: false), value: turning)
            .onAppear { turning = true }
    }
} script: {
    wait(0.5)
}

#Scene("poster-that-also-moves", size: canvas) {
    @Previewable @State var loaded = false
    VStack {
        Color.clear.frame(height: loaded ? 120 : 0)
        Color.orange.frame(width: 100, height: 150).opacity(loaded ? 1 : 0.2).animation(briskly)
    }
} script: {
    set("loaded", to: true)
}

#Scene("row-and-card-both-sources", size: canvas) {
    @Previewable @State var open = false
    @Previewable @Namespace var space
    ZStack {
        Color.teal.matchedGeometryEffect(id: "place", in: space).frame(height: 60)
        if open { Color.orange.matchedGeometryEffect(id: "place", in: space).frame(height: 240) }
    }
} script: {
    withAnimation(briskly) { set("open", to: true) }
}

struct Heading: View {
    let title: String
    let isChosen: Bool
    @Namespace private var space

    var body: some View {
        VStack {
            Text(title)
            if isChosen { Color.orange.matchedGeometryEffect(id: "line", in: space).frame(width: 60, height: 3) }
        }
    }
}

#Scene("underline-that-fades", size: canvas) {
    @Previewable @State var second = false
    HStack(alignment: .top, spacing: 60) {
        Heading(title: "One", isChosen: !second)
        Heading(title: "Two", isChosen: second)
    }
} script: {
    withAnimation(briskly) { set("second", to: true) }
}

#Scene("window-through-a-fade", size: canvas, background: .black) {
    @Previewable @State var second = false
    if second { page("Two", .white) } else { page("One", .white) }
} script: {
    withAnimation(briskly) { set("second", to: true) }
}

#Scene("shadow-through-a-card", size: canvas) {
    @Previewable @State var shown = false
    if shown { Color.white.frame(width: 240, height: 300).shadow(color: .black.opacity(0.6), radius: 12) }
} script: {
    withAnimation(briskly) { set("shown", to: true) }
}

#Scene("material-in-a-fade", size: canvas) {
    @Previewable @State var shown = false
    ZStack {
        Color.indigo
        if shown {
            Text("Usage").frame(width: 240, height: 300).background(.ultraThinMaterial)
                .transition(.move(edge: .trailing).combined(with: .opacity))
        }
    }
} script: {
    withAnimation(briskly) { set("shown", to: true) }
}

#Scene("shaking-counter", size: canvas) {
    @Previewable @State var steps = 108
    Text("\(steps) steps").font(.largeTitle)
} script: {
    for steps in 109...122 {
        wait(0.03)
        set("steps", to: steps)
    }
}

#Scene("delayed-close-button", size: canvas) {
    @Previewable @State var ready = false
    Button("Close") {}.opacity(ready ? 1 : 0)
        .onAppear { withAnimation(briskly.delay(0.8)) { ready = true } }
}
