// A new id makes a new view, so the old text leaves while the new one arrives.
import SwiftUI

#Scene("new-identity", size: canvas, sources: ["Parts.swift"]) {
    @Previewable @State var city = "Bergen"
    Text(city).font(.largeTitle).id(city).transition(.push(from: .bottom))
} script: {
    withAnimation(slowly) { set("city", to: "Porto") }
}
