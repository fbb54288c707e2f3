// Without a trigger, a phase animator never stops.
import SwiftUI

#Scene("endless-phases", size: canvas, sources: ["Parts.swift"]) {
    Image(systemName: "airplane")
        .font(.system(size: 90))
        .phaseAnimator([0.0, 40, -40]) { plane, degrees in
            plane.rotationEffect(.degrees(degrees))
        } animation: { _ in
            .linear(duration: 0.5)
        }
}
