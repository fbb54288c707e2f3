import Raster
import SceneDiagnostics
import SceneEngine

/// What a script can do with a finger.
extension Director {
    private static let mostControls = 8

    /// Every step begins here, once the changes made before it have taken effect.
    func beginStep() throws {
        endsInWait = false
        try countEvent()
        try graph.withTransaction(Transaction()) { try runDueEvents() }
    }

    func tap(_ target: Target, count: Int = 1, at location: SourceLocation?) throws {
        let point = try aim(.tap, at: target, location: location)
        for _ in 0..<min(max(count, 1), 10) { try touch(at: point) {} }
    }

    func press(_ target: Target, for seconds: Double, at location: SourceLocation?) throws {
        try touch(at: aim(.press, at: target, location: location)) {
            try run(until: graph.now.adding(seconds: seconds))
        }
    }

    /// The finger moves at a steady speed, reporting on every tick, and lifts while still moving.
    func drag(_ target: Target, by distance: Point, duration: Double, hold: Double = 0, at location: SourceLocation?)
        throws
    {
        let origin = try aim(.drag, at: target, location: location)
        try touch(at: origin) {
            try run(until: graph.now.adding(seconds: hold))
            let (start, end) = (graph.now, graph.now.adding(seconds: duration))
            repeat {
                try run(until: min(graph.now.nextTick, end))
                let share = graph.now < end ? graph.now.seconds(since: start) / duration : 1
                try graph.touchMoved(to: origin + Point(x: distance.x.asFinite * share, y: distance.y.asFinite * share))
            } while graph.now < end
        }
    }

    /// Takes no time: each scroll view is stepped through until the target shows.
    func scroll(to target: Target, at location: SourceLocation?) throws {
        try beginStep()
        graph.record(.input(Journal.Input(kind: .scroll, target: target.description, point: nil, location: location)))
        guard try graph.scroll(toShow: { try Targets(graph).views(matching: target) }) else {
            throw try Targets(graph).missing("no scrolling brings \"\(target.description)\" into sight", at: location)
        }
    }

    func type(_ text: String, at location: SourceLocation?) throws {
        try beginStep()
        guard let field = graph.focusedField else {
            throw Diagnostic.error(
                .init("no-target"), "no text field has the focus", at: location, fix: "Tap one first.")
        }
        graph.record(.input(Journal.Input(kind: .type, target: text, point: nil, location: location)))
        try field.text.set(field.text.get() + text.filter { $0 != "\n" })
        if text.hasSuffix("\n") { try field.submit() }
    }

    /// Uses each of the first controls that can still be reached, with the gesture that it takes.
    func useEveryControl() throws {
        var used: Set<SlotID> = []
        for _ in 0..<Self.mostControls {
            try settle(at: nil)
            guard try Targets(graph).controlsAndScrollViews.contains(where: { !used.contains($0.listener.slot) }) else {
                return
            }
            try leadIn {
                guard
                    let control = try Targets(graph).controlsAndScrollViews.first(where: {
                        !used.contains($0.listener.slot)
                    })
                else { return }
                used.insert(control.listener.slot)
                let target = Target.control(control.point, name: control.name)
                switch control.listener.gesture.kind {
                case .tap(let count): try tap(target, count: count, at: nil)
                case .longPress(let duration, _): try press(target, for: duration.clamped(to: 0...10) + 0.1, at: nil)
                case .drag(_, let axes):
                    // Along a given axis the finger goes forwards through the content; otherwise towards the middle.
                    let middle = graph.window.bounds.center
                    var distance = Point(
                        x: control.point.x > middle.x + 1 ? -150 : 150, y: control.point.y > middle.y + 30 ? -120 : 120)
                    if let axes { distance = axes.contains(.vertical) ? Point(x: 0, y: -200) : Point(x: -150, y: 0) }
                    let hold = control.listener.gesture.holdDuration
                    try drag(target, by: distance, duration: 0.4, hold: hold > 0 ? hold + 0.1 : 0, at: nil)
                }
            }
        }
    }

    private func aim(_ kind: Journal.Input.Kind, at target: Target, location: SourceLocation?) throws -> Point {
        try beginStep()
        let targets = try Targets(graph)
        let point = try targets.point(of: target, at: location)
        var input = Journal.Input(kind: kind, target: target.description, point: point, location: location)
        input.unseenTaker = targets.unseenTaker(at: point, of: target)
        graph.record(.input(input))
        return point
    }

    private func touch(at point: Point, whileDown: () throws -> Void) throws {
        try graph.withTransaction(Transaction()) {
            try graph.touchDown(at: point)
            try whileDown()
            try graph.touchUp()
        }
    }
}
