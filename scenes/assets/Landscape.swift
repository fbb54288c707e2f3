// The pictures that the scenes show, drawn from shapes and gradients.
import SwiftUI

struct Place: Identifiable, Equatable {
    let id: String
    let region: String
    let sky: [Color]
    let land: Color
    let relief: Double

    static let all = [
        Place(id: "Lofoten", region: "Norway", sky: [.indigo, .pink, .orange], land: .indigo, relief: 1),
        Place(id: "Dolomites", region: "Italy", sky: [.blue, .cyan, .white], land: .teal, relief: 2.3),
        Place(id: "Atacama", region: "Chile", sky: [.purple, .orange, .yellow], land: .brown, relief: 3.9),
        Place(id: "Hokkaido", region: "Japan", sky: [.teal, .mint, .yellow], land: .green, relief: 5.2),
    ]
}

struct Ridge: Shape {
    let level: Double
    let phase: Double

    func path(in rect: CGRect) -> Path {
        Path { path in
            path.move(to: CGPoint(x: rect.minX, y: rect.maxY))
            for step in 0...40 {
                let x = Double(step) / 40
                let height = level + 0.07 * sin(6 * x + phase) + 0.025 * sin(17 * x + 3 * phase)
                path.addLine(to: CGPoint(x: rect.minX + x * rect.width, y: rect.minY + height * rect.height))
            }
            path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
            path.closeSubpath()
        }
    }
}

/// Takes whatever size it is offered, as a resizable photo would.
struct Landscape: View {
    let place: Place

    var body: some View {
        ZStack {
            LinearGradient(colors: place.sky, startPoint: .top, endPoint: UnitPoint(x: 0.5, y: 0.75))
            Circle().fill(.white.opacity(0.9)).scaleEffect(0.22, anchor: UnitPoint(x: 0.85, y: 0.25))
            ForEach(0..<3) { layer in
                Ridge(level: 0.56 + 0.13 * Double(layer), phase: place.relief + 2.1 * Double(layer))
                    .fill(place.land.mix(with: .black, by: 0.1 + 0.22 * Double(layer)))
            }
        }
        .compositingGroup()
    }
}
