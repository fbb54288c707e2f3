import SwiftUI

// A late banner pushes the title down while the page slides in.
#Scene("layout-shift", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @State var loaded = false
    VStack {
        if loaded { Color.orange.frame(height: 80) }
        Text("Title").font(.title)
        Spacer()
    }
    .offset(x: shown ? 0 : 60)
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
    wait(0.2)
    set("loaded", to: true)
    wait(0.2)
}

// Room is kept for the banner.
#Scene("layout-shift-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    @Previewable @State var loaded = false
    VStack {
        Color.orange.frame(height: 80).opacity(loaded ? 1 : 0)
        Text("Title").font(.title)
        Spacer()
    }
    .offset(x: shown ? 0 : 60)
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
    wait(0.2)
    set("loaded", to: true)
    wait(0.2)
}
