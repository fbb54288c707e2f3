import SwiftUI

// Half way through the cross-fade, the white window shows through both dark pages.
#Scene("flash", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            Color(white: 0.1).overlay(Text("Player").foregroundStyle(.white)).transition(.opacity)
        } else {
            Color(white: 0.15).overlay(Text("Library").foregroundStyle(.white)).transition(.opacity)
        }
    }
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}

// A dark colour lies behind the pages.
#Scene("flash-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            Color(white: 0.1).overlay(Text("Player").foregroundStyle(.white)).transition(.opacity)
        } else {
            Color(white: 0.15).overlay(Text("Library").foregroundStyle(.white)).transition(.opacity)
        }
    }
    .background(Color(white: 0.1))
} script: {
    withAnimation(.easeOut(duration: 0.25)) { set("shown", to: true) }
}
