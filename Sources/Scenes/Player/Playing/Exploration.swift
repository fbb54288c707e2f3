import Raster
import SceneDiagnostics
import SceneEngine

/// `--tap-all`: uses each of the first controls that can still be reached, with the gesture that it takes.
struct Exploration {
    private static let mostControls = 8
    /// After this many controls from one line of source, as in a `ForEach`, the others get their turn first.
    private static let mostAlike = 3

    private let director: Director
    private var used: [GestureListener] = []

    private var graph: ViewGraph { director.graph }

    init(director: Director) { self.director = director }

    mutating func run() throws {
        for _ in 0..<Self.mostControls {
            try director.settle(at: nil)
            guard try nextControl() != nil else { return }
            try director.leadIn {}
            guard let control = try nextControl() else { return }
            used.append(control.listener)
            if control.listener.gesture.takesTwoFingers {
                // One pinch both spreads and turns.
                used += try Targets(graph).controls.filter { $0.point == control.point }.map(\.listener).filter(
                    \.gesture.takesTwoFingers)
            }
            try use(control)
        }
    }

    /// In reading order, but what would leave the screen comes last.
    private func nextControl() throws -> Targets.Control? {
        func rank(_ control: Targets.Control) -> Int {
            let alike = used.count { $0.location == control.listener.location }
            return control.listener.gesture.leavesScreen || control.name == "Back" ? 2 : alike >= Self.mostAlike ? 1 : 0
        }
        let untried = try Targets(graph).controlsAndScrollViews.filter { control in
            !used.contains { $0.slot == control.listener.slot }
        }
        return untried.min { rank($0) < rank($1) }
    }

    private func use(_ control: Targets.Control) throws {
        let (gesture, target) = (control.listener.gesture, Target.control(control.point, name: control.name))
        switch gesture.kind {
        case .tap where gesture.showsPress: try director.press(target, for: 0.2, at: nil)
        case .tap(let count):
            let hadFocus = graph.focusedField != nil
            try director.tap(target, count: count, at: nil)
            if !hadFocus, try graph.focusedField?.text.get().isEmpty == true {
                try director.leadIn { try director.type("Hello", at: nil) }
            }
        case .longPress(let duration, _): try director.press(target, for: duration.clamped(to: 0...10) + 0.1, at: nil)
        case .drag where gesture.takesTwoFingers:
            try director.pinch(target, scale: 1.8, degrees: 45, duration: 0.4, at: nil)
        case .drag(_, let axes?):
            // Forwards through the content.
            try drag(control, by: axes.contains(.vertical) ? Point(x: 0, y: -200) : Point(x: -150, y: 0))
        case .drag: try dragUntilSomethingLasts(control)
        }
    }

    /// First towards the middle. If all springs back, it may have wanted another direction, or a longer way.
    private func dragUntilSomethingLasts(_ control: Targets.Control) throws {
        let middle = graph.window.bounds.center
        let (x, y) = (control.point.x > middle.x + 1 ? -1.0 : 1, control.point.y > middle.y + 30 ? -1.0 : 1)
        let before = try director.sample(at: graph.now).picture
        try drag(control, by: Point(x: 150 * x, y: 120 * y))
        for distance in [Point(x: 280 * x, y: 0), Point(x: -280 * x, y: 0), Point(x: 0, y: 320 * y)] {
            try director.settle(at: nil)
            guard try director.sample(at: graph.now).picture == before else { return }
            try director.leadIn { try drag(control, by: distance) }
        }
    }

    private func drag(_ control: Targets.Control, by distance: Point) throws {
        let hold = control.listener.gesture.holdDuration
        try director.drag(
            .control(control.point, name: control.name), by: distance, duration: 0.4, hold: hold > 0 ? hold + 0.1 : 0,
            at: nil)
    }
}
