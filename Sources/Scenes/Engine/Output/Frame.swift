import Raster
import SceneDiagnostics

/// The scene at one instant.
package struct Frame: Sendable {
    package var time: Instant
    package let picture: DisplayList
    /// In paint order, parents before their children. Empty unless views were asked for.
    package let views: [ViewRecord]
}

/// A view as it is drawn: a leaf, or a named view around some.
package struct ViewRecord: Sendable {
    package struct Shadow: Hashable, Sendable {
        package let color: Color
        package let radius: Double
        package let offset: Point
    }

    package struct Style: Hashable, Sendable {
        /// Set where the view is scaled, turned or in perspective.
        package var transform: Projection?
        package var color: Color?
        package var cornerRadius: Double?
        package var blur: Double?
        package var shadow: Shadow?
    }

    package let slot: SlotID
    /// A structural path that does not depend on line numbers.
    package let path: String
    /// The view's type.
    package var kind: String
    /// The text, or the name of the picture or symbol.
    package var label: String?
    package var accessibilityLabel: String?
    package var identifier: String?
    /// The index of the named view around this one.
    package let parent: Int?
    package let isLeaf: Bool
    /// The bounds in window space, and what the window and clips leave of them. A named view's are those of its leaves.
    package var box: Rect
    package var visibleBox: Rect
    package var opacity: Double
    package var style: Style
    package let isLeaving: Bool
    /// Whether a tap on it would reach a gesture, if nothing lay in the way.
    package let isTappable: Bool
    /// The elements that this view is part of, outermost first, with their z-indices.
    package let elements: [(slot: SlotID, zIndex: Double)]
    /// The animations that are moving it, its own and those of the effects around it.
    package var animations: [Animation]
    package let location: SourceLocation?
    /// Whether it is a part of a system view that the scene did not write, such as a caret or a bar's background.
    package let isSystem: Bool
    /// The window, cut by all the clips around the view.
    package let sight: Rect
    /// Whether it is text that ends in an ellipsis for want of room.
    package var isTruncated = false

    package var isVisible: Bool { opacity > 0.01 && !visibleBox.isEmpty }

    mutating func note(_ motions: [Motion?], at time: Instant) {
        for case let motion? in motions where time < motion.end && !animations.contains(motion.animation) {
            animations.append(motion.animation)
        }
    }
}

extension ViewGraph {
    /// Paints the scene at `time`, which lies between now and the next tick. Sampling changes nothing.
    package func frame(at time: Instant, describingViews: Bool = false) throws -> Frame {
        // Nodes keep their pictures, but a survey visits them all.
        guard describingViews, work.reusesWork, isStill(at: time) else {
            return try paint(at: time, describingViews: describingViews)
        }
        var frame = try stillFrame ?? paint(at: time, describingViews: true)
        stillFrame = frame
        frame.time = time
        return frame
    }

    private func isStill(at time: Instant) -> Bool {
        let outlook = work.outlook
        return !outlook.hasEndlessMotion && !outlook.needsEveryFrame && outlook.motionEnd <= time && time < outlook.wake
    }

    private func paint(at time: Instant, describingViews: Bool) throws -> Frame {
        try sampling(at: time) {
            let survey = describingViews ? Survey() : nil
            let items = try tree?.paint(Painter(at: time, in: self, survey: survey)) ?? []
            var environment = Environment()
            environment.colorScheme = colorScheme
            environment.system = window.system
            let background = window.background.resolved(in: environment)
            let picture = DisplayList(size: window.size, scale: window.scale, background: background, items: items)
            return Frame(time: time, picture: picture, views: survey?.views ?? [])
        }
    }

    /// What can be seen and touched now.
    package func survey() throws -> Survey {
        try sampling(at: now) {
            let survey = Survey()
            _ = try tree?.paint(Painter(at: now, in: self, survey: survey))
            return survey
        }
    }
}
