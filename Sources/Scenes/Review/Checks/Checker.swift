import Raster
import SceneDiagnostics
import Scenes

/// What `check` made of one scene or recording.
package struct CheckResult: Sendable {
    package let name: String
    /// The scene's source file, or the recording.
    package let file: String
    /// Warnings and notes, in order of time.
    package var findings: [Diagnostic] = []
    /// What the player said that is not a finding, such as a missing image.
    package var diagnostics: [Diagnostic] = []
    /// What could not be judged, and why.
    package var unchecked: [String] = []
    package var frameCount = 0

    package var warnings: [Diagnostic] { findings.filter { $0.severity == .warning } }
}

/// Names what is wrong with the motion of a scene or a recording.
package struct Checker: Sendable {
    package var thresholds = Thresholds()
    package var silenced: Set<Rule> = []
    package var capture = CaptureSettings()

    package init() {}

    package func check(_ footage: Footage) throws -> CheckResult {
        switch footage {
        case .scene(let scene): try check(scene)
        case .recording(let recording): try check(recording)
        }
    }

    package func check(_ scene: Scene) throws -> CheckResult {
        let encoder = SequenceEncoder(jobs: 1)
        var pixels = PixelStudy(thresholds: thresholds, capture: nil)
        var last: (picture: DisplayList, grid: Grid)?
        var hasChanged = false
        let study = try SceneStudy(scene) { numbered in
            let picture = numbered.frame.picture.overWhite
            let grid =
                last.flatMap { $0.picture == picture ? $0.grid : nil }
                ?? Grid(
                    encoder.render(picture.fitted(toLongestSide: Double(Grid.longestSideOfScene))),
                    covering: picture.bounds)
            hasChanged = hasChanged || last.map { $0.picture != picture } == true
            last = (picture, grid)
            pixels.add(Sample(index: numbered.index, time: numbered.frame.time.seconds, grid: grid))
        }
        var result = CheckResult(name: scene.name, file: scene.source.path, frameCount: study.moments.count)
        let verdict = pixels.finish()
        let seen = study.pictureFindings(flashes: verdict.flashes, others: verdict.findings)
        result.findings = study.findings(thresholds, inPictures: seen).filter(isWanted)
        result.diagnostics = study.playback.diagnostics.filter {
            Rule(rawValue: $0.id.name) == nil && $0.id.name != "nothing-moved"
        }
        result.unchecked = ["a phone's real speed, since a scene plays on a simulated clock"]
        if !hasChanged { result.unchecked.append("any transition, since nothing moved (add a script, or --tap-all)") }
        return result
    }

    package func check(_ recording: Recording) throws -> CheckResult {
        var capture = capture
        if capture.taps.isEmpty { capture.taps = recording.events.filter { $0.kind == "tap" }.map(\.time) }
        var pixels = PixelStudy(thresholds: thresholds, capture: capture)
        var result = CheckResult(name: Files.name(of: recording.path), file: recording.path)
        try recording.readGrids(in: capture.crop) { sample in
            pixels.add(sample)
            result.frameCount += 1
        }
        let verdict = pixels.finish()
        (result.findings, result.unchecked) = (verdict.findings.filter(isWanted), verdict.unchecked)
        return result
    }

    private func isWanted(_ finding: Diagnostic) -> Bool {
        guard let rule = Rule(rawValue: finding.id.name) else { return true }
        return !silenced.contains(rule) && finding.location?.silences(rule) != true
    }
}

extension SourceLocation {
    /// Whether `// check:ignore`, alone or followed by the rule's id, ends this line or is the whole line above.
    fileprivate func silences(_ rule: Rule) -> Bool {
        let above = file.line(line - 1).flatMap { $0.drop(while: \.isWhitespace).hasPrefix("//") ? $0 : nil }
        return [file.line(line), above].contains { text in
            guard let text, let comment = text.firstRange(of: "//"),
                let marker = text[comment.upperBound...].firstRange(of: "check:ignore")
            else { return false }
            let ids = text[marker.upperBound...].split { $0.isWhitespace || $0 == "," }
            return ids.isEmpty || ids.contains(rule.rawValue[...])
        }
    }
}
