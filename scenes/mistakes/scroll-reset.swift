import SwiftUI

// The detail replaces the list, which comes back scrolled to the top.
#Scene("scroll-reset", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        if shown {
            Color.teal
        } else {
            ScrollView {
                VStack {
                    ForEach(0..<20) { Text("Row \($0)").frame(height: 44) }
                }
            }
        }
    }
} script: {
    scrollTo("Row 15")
    wait(0.1)
    set("shown", to: true)
    wait(0.1)
    set("shown", to: false)
    wait(0.1)
}

// The list stays under the detail.
#Scene("scroll-reset-mended", size: CGSize(width: 300, height: 400)) {
    @Previewable @State var shown = false
    ZStack {
        ScrollView {
            VStack {
                ForEach(0..<20) { Text("Row \($0)").frame(height: 44) }
            }
        }
        if shown { Color.teal }
    }
} script: {
    scrollTo("Row 15")
    wait(0.1)
    set("shown", to: true)
    wait(0.1)
    set("shown", to: false)
    wait(0.1)
}
