import Raster
import SceneEngine
import SceneLanguage

/// One or more gestures, and the closures attached to them.
private struct GestureValue: HostType {
    struct Part {
        var gesture = Gesture(.tap(count: 1)) { _ in }
        /// What the closures are handed.
        var value: (Touch) throws -> Value
        /// For a sequence: the long press and the drag, which have closures of their own.
        var stages: [Part] = []
        var onChanged: [Callable] = []
        var onEnded: [Callable] = []
        var updaters: [(state: StateWrapper, body: Callable)] = []
    }

    static let typeName = "AnyGesture"

    var parts: [Part]
}

extension GestureValue {
    init(_ kind: Gesture.Kind, space: CoordinateSpace = .local, value: @escaping (Touch) throws -> Value) {
        var part = Part(value: value)
        (part.gesture.kind, part.gesture.space) = (kind, space)
        parts = [part]
    }
}

extension GestureValue.Part {
    func engineGesture(graph: @escaping () throws -> ViewGraph, interpreter: Interpreter) -> Gesture {
        func change(_ touch: Touch) throws {
            for (state, body) in updaters {
                var arguments = try [value(touch), state.binding.get(), Transaction().asValue]
                try body.call(mutating: &arguments)
                try graph().withTransaction(Transaction(value: arguments[2], in: interpreter)) {
                    try state.binding.write(arguments[1], in: interpreter, at: body.location)
                }
            }
            for body in onChanged { try body(value(touch)) }
        }
        let inner = stages.map { $0.engineGesture(graph: graph, interpreter: interpreter) }
        var result = Gesture(gesture.kind) { event in
            if let press = inner.first, let drag = inner.last { try Self.relay(event, to: press, then: drag) }
            switch event {
            case .pressed(var touch):
                // A sequence tells its first stage by the time, which no touch can otherwise have.
                touch.time = stages.isEmpty ? touch.time : .never
                if case .longPress = (stages.first?.gesture ?? gesture).kind { try change(touch) }
            case .changed(let touch): try change(touch)
            case .ended(let touch):
                for body in onEnded { try body.call(body.parameterCount == 0 ? [] : [value(touch)]) }
            case .released:
                for (state, _) in updaters {
                    try graph().withAnimation(state.resetAnimation) { try state.binding.set(state.initial(), nil) }
                }
            }
        }
        (result.priority, result.space, result.holdDuration) = (gesture.priority, gesture.space, gesture.holdDuration)
        result.takesTwoFingers = gesture.takesTwoFingers
        return result
    }

    /// The first change, with the finger still at rest, is the end of the long press.
    private static func relay(_ event: Gesture.Event, to press: Gesture, then drag: Gesture) throws {
        switch event {
        case .pressed: try press.handle(event)
        case .changed(let touch): try touch.translation == .zero ? press.handle(.ended(touch)) : drag.handle(event)
        case .ended(let touch): if touch.translation != .zero { try drag.handle(event) }
        case .released: for stage in [press, drag] { try stage.handle(event) }
        }
    }
}

extension Vocabulary {
    func declareGestures(_ session: Session) {
        declareGestureValues()
        declareGestureHandlers()
        keywords("GestureMask", "all", "gesture", "subviews", "none")
        for (name, priority) in [
            ("gesture", Gesture.Priority.normal), ("highPriorityGesture", .high),
            ("simultaneousGesture", .simultaneous),
        ] {
            modifier("\(name)(_ gesture: Gesture?, including mask: GestureMask = .all, isEnabled: Bool = true)") {
                [unowned session] view, call in
                let mask = try call.keyword("mask")
                let isOn = try call["isEnabled"] && (mask == "all" || mask == "gesture")
                let parts = isOn ? try call.optional("gesture", as: GestureValue.self)?.parts ?? [] : []
                let content = mask == "none" || mask == "gesture" ? view.ignoringGestures() : view
                return parts.reduce(content) { view, part in
                    var gesture = part.engineGesture(
                        graph: { try session.graph(for: call) }, interpreter: call.interpreter)
                    if gesture.priority == .normal { gesture.priority = priority }
                    return view.gesture(gesture)
                }
            }
        }
        modifier(
            "onTapGesture(count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: (CGPoint) -> Void)"
        ) { view, call in
            let action: Callable = try call["action"]
            var tap = Gesture.tap(count: try call["count"]) {
                try action.call(action.parameterCount == 1 ? [$0.asValue] : [])
            }
            tap.space = try call["coordinateSpace"]
            return view.gesture(tap)
        }
        for closures in [
            "perform action: () -> Void, onPressingChanged pressing: ((Bool) -> Void)? = nil",
            "pressing: ((Bool) -> Void)?, perform action: () -> Void",
        ] {
            modifier("onLongPressGesture(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, \(closures))") {
                view, call in
                let (action, pressing): (Callable, Callable?) = try (call["action"], call["pressing"])
                return view.gesture(
                    Gesture(.longPress(duration: try call[0], maximumDistance: try call[1])) { event in
                        switch event {
                        case .pressed: try pressing?(true)
                        case .ended: try action()
                        case .released: try pressing?(false)
                        case .changed: break
                        }
                    })
            }
        }
        modifier("contentShape(_ shape: Shape, eoFill: Bool = false)") {
            try $0.contentShape($1["shape", as: Shape.self].filled($1["eoFill"] ? .evenOdd : .nonZero))
        }
        modifier("allowsHitTesting(_ isOn: Bool)") { $0.allowsHitTesting(try $1["isOn"]) }
        modifier("disabled(_ isDisabled: Bool)") { $0.disabled(try $1["isDisabled"]) }
    }

    private func declareGestureValues() {
        func gesture(_ signature: String, _ make: @escaping (Call) throws -> GestureValue) {
            type(String(signature.prefix { $0 != "(" }), conforms: ["Gesture"])
            initializer(signature) { try make($0) }
        }
        protocolType("Gesture")
        Record.declare("SpatialTapGesture.Value", "location: CGPoint", in: self)
        Record.declare(
            "DragGesture.Value", "location: CGPoint", "startLocation: CGPoint", "translation: CGSize",
            "velocity: CGSize",
            "predictedEndLocation: CGPoint", "predictedEndTranslation: CGSize", in: self)
        gesture("AnyGesture(_ gesture: Gesture)") { try $0["gesture"] }
        gesture("TapGesture(count: Int = 1)") { GestureValue(.tap(count: try $0["count"])) { _ in .void } }
        gesture("SpatialTapGesture(count: Int = 1, coordinateSpace: CoordinateSpace = .local)") {
            try GestureValue(.tap(count: $0[0]), space: $0[1]) {
                Record("SpatialTapGesture.Value", ["location": $0.location]).asValue
            }
        }
        gesture("LongPressGesture(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10)") {
            try GestureValue(.longPress(duration: $0[0], maximumDistance: $0[1])) { _ in .bool(true) }
        }
        gesture("DragGesture(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local)") { call in
            try GestureValue(.drag(minimumDistance: call[0]), space: call[1]) { touch in
                let fields: [String: any ValueConvertible] = [
                    "location": touch.location, "startLocation": touch.start, "translation": Size(touch.translation),
                    "velocity": Size(touch.velocity), "predictedEndLocation": touch.predictedEnd,
                    "predictedEndTranslation": Size(touch.predictedEnd - touch.start),
                ]
                return Record("DragGesture.Value", fields).asValue
            }
        }
        Record.declare("MagnifyGesture.Value", "magnification: CGFloat", "startAnchor: UnitPoint", in: self)
        Record.declare("RotateGesture.Value", "rotation: Angle", "startAnchor: UnitPoint", in: self)
        func twoFingered(_ signature: String, _ value: @escaping (Touch) -> any ValueConvertible) {
            gesture(signature) { _ in
                var made = GestureValue(.drag(minimumDistance: 1)) { value($0).asValue }
                made.parts[0].gesture.takesTwoFingers = true
                return made
            }
        }
        func angle(_ touch: Touch) -> Angle { Angle(radians: touch.degrees * .pi / 180) }
        twoFingered("MagnificationGesture(minimumScaleDelta: CGFloat = 0.01)") { $0.scale }
        twoFingered("MagnifyGesture(minimumScaleDelta: CGFloat = 0.01)") {
            Record("MagnifyGesture.Value", ["magnification": $0.scale, "startAnchor": UnitPoint.center])
        }
        twoFingered("RotationGesture(minimumAngleDelta: Angle = .zero)", angle)
        twoFingered("RotateGesture(minimumAngleDelta: Angle = .zero)") {
            Record("RotateGesture.Value", ["rotation": angle($0), "startAnchor": UnitPoint.center])
        }
        gesture("SimultaneousGesture(_ first: Gesture, _ second: Gesture)") {
            try Self.joining($0[0], $0[1], priority: .simultaneous)
        }
        gesture("ExclusiveGesture(_ first: Gesture, _ second: Gesture)") {
            try Self.joining($0[0], $0[1], priority: .normal)
        }
        method("Gesture.simultaneously(with other: Gesture) -> Gesture") {
            try Self.joining($0.receiver(), $0[0], priority: .simultaneous)
        }
        method("Gesture.sequenced(before other: Gesture) -> Gesture") { call -> any ValueConvertible in
            let (first, second): (GestureValue, GestureValue) = try (call.receiver(), call[0])
            guard let press = first.parts.first, case .longPress(let duration, _) = press.gesture.kind,
                let drag = second.parts.first, case .drag = drag.gesture.kind
            else {
                call.unsupported("a sequence other than a long press and then a drag")
                return first
            }
            let stage = call.interpreter.metatype(named: "SequenceGestureValue") ?? .nil
            var sequence = GestureValue(.drag(minimumDistance: 0), space: drag.gesture.space) { touch in
                guard touch.time != .never else {
                    return try call.interpreter.call("first", on: stage, [(nil, .bool(true))])
                }
                return try call.interpreter.call(
                    "second", on: stage,
                    [(nil, .bool(true)), (nil, touch.translation == .zero ? .nil : drag.value(touch))])
            }
            (sequence.parts[0].stages, sequence.parts[0].gesture.holdDuration) = (
                [press, drag], duration.clamped(to: 0.001...60)
            )
            return sequence
        }
        method("Gesture.exclusively(before other: Gesture) -> Gesture") {
            try Self.joining($0.receiver(), $0[0], priority: .normal)
        }
    }

    private static func joining(_ first: GestureValue, _ second: GestureValue, priority: Gesture.Priority)
        -> GestureValue
    {
        var later = second.parts
        for index in later.indices { later[index].gesture.priority = priority }
        return GestureValue(parts: first.parts + later)
    }

    private func declareGestureHandlers() {
        func handler(_ signature: String, _ add: @escaping (inout GestureValue.Part, Call) throws -> Void) {
            method("Gesture.\(signature) -> Gesture") { call -> any ValueConvertible in
                var gesture: GestureValue = try call.receiver()
                if gesture.parts.count > 1 { call.unsupported("a handler on combined gestures") }
                if gesture.parts.count == 1 { try add(&gesture.parts[0], call) }
                return gesture
            }
        }
        handler("onChanged(_ action: (T) -> Void)") { $0.onChanged.append(try $1["action"]) }
        handler("onEnded(_ action: (T) -> Void)") { $0.onEnded.append(try $1["action"]) }
        handler("updating(_ state: GestureState, body: (T, inout U, inout Transaction) -> Void)") {
            $0.updaters.append((try $1["state"], try $1["body"]))
        }
    }
}
