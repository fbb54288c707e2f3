import Raster
import SceneDiagnostics
import Scenes

/// What the pixel rules found in a scene, held against its journal and given a source line.
extension SceneStudy {
    func pictureFindings(flashes: [Flash], others: [Diagnostic]) -> [Diagnostic] {
        let placed = others.map { finding in
            let region = finding.region.map { Rect(x: $0.x, y: $0.y, width: $0.width, height: $0.height) }
            return finding.located(at: region.flatMap { location(of: $0, atFrame: finding.frame ?? 0) })
        }
        return placed + Flash.findings(of: flashes.filter(isAccident)) { location(of: $0.region, atFrame: $0.frame) }
    }

    /// A colour that a second input takes back, or that a press or an animator swings, was meant to come back.
    private func isAccident(_ flash: Flash) -> Bool {
        let isUndone = journal.inputs.contains {
            $0.time.seconds > flash.span.lowerBound + 1e-3 && $0.time.seconds <= flash.span.upperBound + 1e-3
        }
        let isPressed = moments[flash.frame].leaves.contains {
            $0.animations.contains(.pressRecovery)
                && $0.visibleBox.intersection(flash.region).area > flash.region.area / 2
        }
        let comesOrGoes = journal.changes.contains {
            (flash.span.lowerBound - 0.5...flash.span.upperBound).contains($0.time.seconds)
        }
        let isBrief = flash.span.upperBound - flash.span.lowerBound < 0.11
        let isHeld = responses.last { $0.span.lowerBound.seconds <= flash.time }?.input.kind == .press
        let isSwung = journal.entries { if case .clockedMotion(_, let end, _) = $0 { end } else { nil } }.contains {
            $0.time.seconds <= flash.time && flash.time <= $0.value.seconds
        }
        return !isUndone && !isPressed && (comesOrGoes || isBrief && !isHeld && !isSwung)
    }
}
