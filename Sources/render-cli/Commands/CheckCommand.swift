import Raster
import SceneDiagnostics
import SceneReview

extension Flag {
    fileprivate static let report = Flag("--format", "text|json|sarif|github", help: "How to print them")
    fileprivate static let evidence = Flag("--evidence", "DIR", help: "Write a strip of frames for each finding")
    fileprivate static let ignoreRule = Flag(
        "--ignore", "RULE", choices: Rule.allCases.map(\.rawValue),
        help: "Silence a rule; repeatable, or joined by commas")

    fileprivate static let maxLatency = Flag(
        "--max-latency", "N", help: "Frames at 60 Hz before a response (default 3)")
    fileprivate static let maxHitch = Flag("--max-hitch", "N", help: "Hitch ms for each second of motion (default 10)")
    fileprivate static let maxFlash = Flag(
        "--max-flash", "N", help: "Levels of 255 that a colour may stray (default 24)")
    fileprivate static let maxShift = Flag("--max-shift", "PT", help: "Points that a view may jump (default 4)")
    fileprivate static let maxDuration = Flag("--max-duration", "S", help: "The length of a response (default 0.5)")
    fileprivate static let maxBlocked = Flag("--max-blocked", "S", help: "The time with input blocked (default 0.3)")

    fileprivate static let tapAt = Flag("--tap-at", "T", help: "The time of a tap in the recording; repeatable")
    fileprivate static let crop = Flag("--crop", "X,Y,W,H", help: "Look only at these pixels")
    fileprivate static let folderRate = Flag("--fps", "N", help: "The rate of a folder of PNGs (default 60)")
    fileprivate static let slowAnimations = Flag(
        "--slow-animations", "N", help: "Animations ran N times slower, and stalls did not")
    fileprivate static let cameraSlowdown = Flag("--camera-slowdown", "N", help: "Everything plays N times slower")
}

struct CheckCommand: Command {
    private enum Format {
        case text, json, sarif, github
    }

    let name = "check"
    let synopsis = "PATH…"
    let summary = "Name faults in the motion of scenes and recordings"
    let flagGroups =
        [
            FlagGroup(title: "Findings", flags: [.report, .evidence, .ignoreRule, .previews]),
            FlagGroup(
                title: "Thresholds", flags: [.maxLatency, .maxHitch, .maxFlash, .maxShift, .maxDuration, .maxBlocked]),
            FlagGroup(title: "Recordings", flags: [.tapAt, .crop, .folderRate, .slowAnimations, .cameraSlowdown]),
        ] + FlagGroup.playing

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        guard !arguments.operands.isEmpty else { throw arguments.misuse("PATH is missing") }
        let formats: KeyValuePairs<String, Format> = ["text": .text, "json": .json, "sarif": .sarif, "github": .github]
        let format = try arguments.choice(.report, among: formats) ?? .text
        var plan = CheckRun.Plan()
        (plan.options, plan.fps) = try (arguments.sceneOptions(), arguments.sampling().fps)
        (plan.includesPreviews, plan.sceneName) = (arguments.has(.previews), arguments[.scene])
        (plan.evidenceFolder, plan.print) = (arguments[.evidence], { terminal.log($0.withoutControlCharacters) })
        let run = try CheckRun(paths: arguments.operands, plan: plan, checker: arguments.checker()) { result in
            terminal.report(result.diagnostics)
            switch format {
            case .text: try result.text.forEach(terminal.print)
            case .github: try result.githubAnnotations.forEach(terminal.say)
            case .json, .sarif: break
            }
        }
        let problems = run.failures.map(terminal.report(failure:))
        switch format {
        case .text, .github: if !run.results.isEmpty { try run.summary.forEach(terminal.say) }
        case .json: try terminal.print(bytes: run.json())
        case .sarif: try terminal.print(bytes: run.sarif())
        }
        return problems.first ?? (run.hasWarnings ? .findings : .success)
    }
}

extension Arguments {
    fileprivate func checker() throws -> Checker {
        var checker = Checker()
        (checker.thresholds, checker.capture) = try (thresholds(), captureSettings())
        for id in all(.ignoreRule).flatMap({ $0.split(separator: ",") }) {
            checker.silenced.insert(try Rule(id: String(id)))
        }
        return checker
    }

    private func thresholds() throws -> Thresholds {
        func amount(_ flag: Flag) throws -> Double? {
            try value(flag, expected: "a number from 0") { Spelling.number($0, in: 0...1e6, units: ["pt"]) }
        }
        var limits = Thresholds()
        limits.latencyFrames = try amount(.maxLatency) ?? limits.latencyFrames
        limits.hitchRate = try amount(.maxHitch) ?? limits.hitchRate
        limits.flash = try amount(.maxFlash) ?? limits.flash
        limits.layoutShift = try amount(.maxShift) ?? limits.layoutShift
        limits.longAnimation = try seconds(.maxDuration) ?? limits.longAnimation
        limits.blockedInput = try seconds(.maxBlocked) ?? limits.blockedInput
        return limits
    }

    private func captureSettings() throws -> CaptureSettings {
        func factor(_ flag: Flag) throws -> Double {
            try value(flag, expected: "a factor from 1 to 100") { Spelling.number($0, in: 1...100, units: ["x", "×"]) }
                ?? 1
        }
        var capture = CaptureSettings()
        (capture.slowAnimations, capture.cameraSlowdown) = try (factor(.slowAnimations), factor(.cameraSlowdown))
        capture.taps = try all(.tapAt).map { text in
            guard let time = Spelling.seconds(text) else {
                throw Diagnostic.error(.usage, "--tap-at takes a time such as 0.25 or 250ms, not '\(text)'")
            }
            return time
        }
        capture.crop = try value(.crop, expected: "pixels such as 0,100,750,1200") { text in
            let parts = text.split(separator: ",").map { Spelling.number(String($0), in: 0...1e6) }
            guard parts.count == 4, let x = parts[0], let y = parts[1], let width = parts[2], let height = parts[3]
            else { return nil }
            return Rect(x: x, y: y, width: width, height: height)
        }
        return capture
    }
}
