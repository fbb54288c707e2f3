import Foundation
import Raster
import SceneDiagnostics
import SceneReview
import Scenes

extension Flag {
    static let allScenes = Flag("--all", help: "Render every scene of the file, each into a subfolder")
    static let compression = Flag("--compression", "fast|small", help: "Smaller files take several times as long")
}

struct RenderCommand: Command {
    let name = "render"
    let synopsis = "FILE -o DIR"
    let summary = "Write every frame as a PNG file, or as one .apng, .gif or .mp4 movie"
    let flagGroups =
        [
            FlagGroup(title: "Output", flags: [.output, .allScenes, .overlay, .compression, .jobs, .format, .watch]),
            .sampling,
        ] + FlagGroup.playing

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        let path = try arguments.operands("FILE")[0]
        let output = try arguments.required(.output)
        try arguments.requireAtMostOne(of: .allScenes, .scene)
        let movie = MovieWriter.Format(path: output)
        let suffix = Files.kind(of: output) == .folder ? "" : Files.pathExtension(of: output)
        let isStill = suffix == "png" && arguments.has(.at)
        if !isStill, ["png", "jpg", "jpeg", "mov", "webm", "webp", "html", "json", "swift"].contains(suffix) {
            throw arguments.misuse(
                "-o takes a folder, an .apng, .gif or .mp4 movie, or with --at a .png, not '\(output)'")
        }
        if movie != nil || isStill, try arguments.has(.allScenes) || arguments.wantsJSON {
            throw arguments.misuse("--all and --format json need a folder of frames, not one file")
        }
        var renderer = FrameRenderer()
        renderer.sampling = try arguments.sampling()
        renderer.jobs = try arguments.jobs()
        renderer.compression = try arguments.choice(.compression, among: ["fast": .fast, "small": .small]) ?? .fast
        let wantsJSON = try arguments.wantsJSON
        let overlays = try arguments.overlays()
        return try arguments.repeatingOnSave(of: path, terminal: terminal) {
            var options = try arguments.sceneOptions()
            options.freesMemory = arguments.has(.watch) || arguments.has(.allScenes) || movie != nil
            let file = try SceneFile(path: path, options: options, print: terminal.log)
            let chosen = try file.scene(named: arguments[.scene])
            let targets =
                arguments.has(.allScenes)
                ? file.scenes.map { ($0, Files.join(output, Files.safeName($0.name))) } : [(chosen, output)]
            if file.scenes.count > 1, !arguments.has(.allScenes), !arguments.has(.scene) {
                let message = "the file has \(file.scenes.count) scenes, and this is the first"
                terminal.report([Diagnostic(.init("first-scene"), .note, message, fix: "Pass --scene NAME or --all.")])
            }
            for (scene, target) in targets {
                let painter = try OverlayPainter(overlays, for: scene)
                renderer.picture = painter.picture
                renderer.sampling.describesViews = painter.needsViews
                renderer.progress = { terminal.showProgress(scene.name, done: $0, total: $1) }
                if isStill {
                    let (playback, png) = try renderer.still(of: scene)
                    terminal.report(playback.diagnostics)
                    try arguments.write(png, to: target, sparing: playback.imageFiles)
                    try terminal.say("Wrote \(Self.summary(1, playback)) to \(target)")
                    continue
                }
                if let movie {
                    let outcome = try MovieWriter(renderer).write(scene, as: movie, to: target)
                    terminal.report(outcome.playback.diagnostics)
                    let hint = movie == .apng ? ". A web browser plays it; some viewers show only its first frame." : ""
                    try terminal.say(
                        "Wrote \(Self.summary(outcome.frameCount, outcome.playback)) at \(outcome.fps.brief) fps to \(target)\(hint)"
                    )
                    continue
                }
                let (playback, manifest) = try renderer.render(scene, into: target)
                terminal.report(playback.diagnostics)
                if wantsJSON {
                    try terminal.print(bytes: manifest.jsonBytes(indented: targets.count == 1))
                } else {
                    try terminal.say(
                        "Wrote \(Self.summary(manifest.frames.count, playback)) and \(Manifest.fileName) to \(target)")
                }
            }
        }
    }

    private static func summary(_ frames: Int, _ playback: Playback) -> String {
        let size = playback.pixelSize
        let seconds = String(format: "%.2f", playback.duration.seconds)
        return "\(frames.counted("frame")) of '\(playback.name)' (\(size.width)×\(size.height), \(seconds) s)"
    }
}
