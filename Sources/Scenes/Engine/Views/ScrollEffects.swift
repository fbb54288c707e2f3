import Raster

private struct ScrollPosition {
    /// The id that the binding held when it was last looked at.
    var id: ViewID?
    var request: ScrollRequest?
}

extension View {
    /// Scrolls to the view whose id is written to `binding`, and writes to it as a finger scrolls.
    package func scrollPosition(_ binding: Binding<ViewID?>, anchor: UnitPoint?) -> View {
        .reading { context in
            var position: ScrollPosition = context.recall() ?? ScrollPosition()
            if let id = try binding.get(), id != position.id {
                position = ScrollPosition(
                    id: id, request: ScrollRequest(.view(id, anchor: anchor ?? .topLeading), after: position.request))
            }
            context.remember(position)
            return environment { environment in
                environment.values[ScrollRequest.self] = position.request ?? environment.values[ScrollRequest.self]
                environment.values[ScrollSettings.self].observers.append { geometry, observer in
                    observer.observe(geometry.leadingID, initial: false) { _, id in
                        guard geometry.isUnderFinger else { return }
                        context.remember(ScrollPosition(id: id, request: position.request))
                        try binding.set(id)
                    }
                }
            }
        }
    }

    /// - Parameter effect: Takes the phase: 0 in sight, −1 before the visible part and 1 after it.
    package func scrollTransition(
        isInteractive: Bool, axis given: Axis?, effect: @escaping (View, Double) throws -> View
    ) -> View {
        visualEffect { content, geometry in
            guard let visible = geometry.bounds(of: .scrollView) else { return try effect(content, 0) }
            let shares = (given.map { [$0] } ?? Axis.allCases).map { axis in
                let (before, after) = (visible[axis.start], geometry.size[axis] - visible[axis.end])
                return before > 0.5 ? -before / geometry.size[axis] : after > 0.5 ? after / geometry.size[axis] : 0
            }
            let hidden = (shares.max { abs($0) < abs($1) } ?? 0).clamped(to: -1...1)
            guard isInteractive else {
                let phase = abs(hidden) > 0.5 ? hidden.rounded() : 0
                return try effect(content, phase).animation(.default, value: Watched(phase))
            }
            return .reading { outer in
                var context = outer
                context.environment.blend = Blend(share: nil)
                _ = try context.node(for: effect(content, 0))
                context.environment.blend = Blend(share: UnitCurve.easeInOut.value(at: abs(hidden)))
                let node = try context.node(for: effect(content, hidden == 0 ? 0 : hidden < 0 ? -1 : 1))
                return View(ExistingElement { node })
            }
        }
    }
}
