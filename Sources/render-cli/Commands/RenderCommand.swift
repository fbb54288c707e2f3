import Foundation
import Raster
import SceneDiagnostics
import Scenes

extension Flag {
    static let output = Flag("--output", short: "-o", "PATH", help: "Where to write")
    static let allScenes = Flag("--all", help: "Render every scene of the file, each into a subfolder")
    static let jobs = Flag("--jobs", "N", help: "Threads to draw with (default: one for each core)")
    static let compression = Flag("--compression", "fast|small", help: "Smaller files take several times as long")
}

struct RenderCommand: Command {
    let name = "render"
    let synopsis = "FILE -o DIR"
    let summary = "Write every frame as a PNG file, with a manifest"
    let flagGroups =
        [FlagGroup(title: "Output", flags: [.output, .allScenes, .compression, .jobs, .format]), .sampling]
        + FlagGroup.playing

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        let (path, output) = try (arguments.operands("FILE")[0], arguments.required(.output))
        try arguments.requireAtMostOne(of: .allScenes, .scene)
        var renderer = FrameRenderer()
        renderer.sampling = try arguments.sampling()
        renderer.jobs = try arguments.jobs()
        renderer.compression = try arguments.choice(.compression, among: ["fast": .fast, "small": .small]) ?? .fast
        let wantsJSON = try arguments.wantsJSON
        let file = try SceneFile(path: path, options: arguments.sceneOptions(), print: terminal.log)
        let targets =
            arguments.has(.allScenes)
            ? try file.scenesWithDistinctNames().map { ($0, Files.join(output, Files.safeName($0.name))) }
            : [(try file.scene(named: arguments[.scene]), output)]
        for (scene, folder) in targets {
            renderer.progress = { terminal.showProgress(scene.name, done: $0, total: $1) }
            let (playback, manifest) = try renderer.render(scene, into: folder)
            terminal.report(playback.diagnostics)
            if wantsJSON {
                try terminal.print(bytes: manifest.jsonBytes(indented: targets.count == 1))
            } else {
                let frames = manifest.frames.count == 1 ? "1 frame" : "\(manifest.frames.count) frames"
                let details =
                    "\(manifest.width)×\(manifest.height), \(String(format: "%.2f", playback.duration.seconds)) s"
                try terminal.print(
                    "Wrote \(frames) of '\(scene.name)' (\(details)) and \(Manifest.fileName) to \(folder)"
                        .withoutControlCharacters)
            }
        }
        return .success
    }
}

extension Arguments {
    func jobs() throws -> Int {
        try value(.jobs, expected: "a whole number from 1 to 256") {
            Int($0).flatMap { (1...256).contains($0) ? $0 : nil }
        }
            ?? ProcessInfo.processInfo.activeProcessorCount
    }
}
