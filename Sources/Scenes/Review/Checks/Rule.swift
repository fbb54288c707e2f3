import Raster
import SceneDiagnostics

/// Something that `check` can find. Its raw value is the finding's id.
package enum Rule: String, CaseIterable, Sendable {
    case latency, hitch, flash, photosensitive
    case layoutShift = "layout-shift"
    case longAnimation = "long-animation"
    case transitionWithoutAnimation = "transition-without-animation"
    case transitionNeverRuns = "transition-never-runs"
    case identitySwap = "identity-swap"
    case removalBehind = "removal-behind"
    case matchedDuplicate = "matched-duplicate"
    case matchedUnpaired = "matched-unpaired"
    case matchedFixedFrame = "matched-fixed-frame"
    case scrollReset = "scroll-reset"
    case invisibleTapTarget = "invisible-tap-target"

    case springFade = "spring-fade"
    case blockedInput = "blocked-input"
    case tinyChange = "tiny-change"
    case matchedAspectRatio = "matched-aspect-ratio"
    case ignoresReduceMotion = "ignores-reduce-motion"
    case heavyEffects = "heavy-effects"
    case digitJitter = "digit-jitter"

    /// Notes do not fail a run.
    package var severity: Diagnostic.Severity {
        switch self {
        case .springFade, .blockedInput, .tinyChange, .matchedAspectRatio, .ignoresReduceMotion, .heavyEffects,
            .digitJitter:
            .note
        case .latency, .hitch, .flash, .photosensitive, .layoutShift, .longAnimation, .transitionWithoutAnimation,
            .transitionNeverRuns, .identitySwap, .removalBehind, .matchedDuplicate, .matchedUnpaired,
            .matchedFixedFrame,
            .scrollReset, .invisibleTapTarget:
            .warning
        }
    }

    func finding(_ message: String, fix: String, at location: SourceLocation?, time: Double, frame: Int, region: Rect?)
        -> Diagnostic
    {
        var finding = Diagnostic(Diagnostic.ID(rawValue), severity, message, at: location, fix: fix)
        (finding.time, finding.frame) = (time, frame)
        finding.region = region.map { Diagnostic.Region(x: $0.minX, y: $0.minY, width: $0.width, height: $0.height) }
        return finding
    }
}

/// The figures beyond which a rule speaks.
package struct Thresholds: Sendable {
    /// Frames at 60 Hz between an input and the first visible change.
    package var latencyFrames = 3.0
    /// Seconds until a response to input is logically complete.
    package var longAnimation = 0.5
    /// Points that a view may jump.
    package var layoutShift = 4.0
    /// Seconds for which nothing can be tapped.
    package var blockedInput = 0.3

    package init() {}
}
