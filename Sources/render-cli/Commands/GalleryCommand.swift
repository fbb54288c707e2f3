import SceneReview
import Scenes

extension Flag {
    fileprivate static let untouched = Flag(
        "--no-taps", help: "Touch no preview; by default its first control is tried")
}

struct GalleryCommand: Command {
    let name = "gallery"
    let synopsis = "PATH… -o DIR"
    let summary = "Make a static site of every preview, with its motion and findings"
    let flagGroups =
        [FlagGroup(title: "Output", flags: [.output, .variant, .untouched, .ignoreRule, .format, .jobs])]
        + FlagGroup.playing(without: [.scene, .view, .script, .tap, .duration, .strict])

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        try arguments.requireAtMostOne(of: .untouched, .tapAll)
        let wantsJSON = try arguments.wantsJSON
        var gallery = Gallery()
        gallery.variants = try arguments.variants()
        gallery.common = Variant(try arguments.sceneOptions().staging)
        gallery.checker = try arguments.checker()
        gallery.jobs = try arguments.jobs()
        gallery.touchesPreviews = !arguments.has(.untouched)
        gallery.progress = terminal.showProgress
        let search = try arguments.search(includesPreviews: true, terminal: terminal)
        let names = arguments.operands.map { Files.name(of: Files.realPath($0)) }
        let title = names.prefix(3).joined(separator: ", ") + (names.count > 3 ? " and \(names.count - 3) more" : "")
        let (content, index) = try gallery.write(search, titled: title, to: arguments[.output] ?? "gallery")
        if wantsJSON {
            try terminal.print(bytes: content.jsonBytes())
        } else {
            try summarize(content, index: index, on: terminal)
        }
        return .success
    }

    private func summarize(_ content: Gallery.Content, index: String, on terminal: Terminal) throws {
        let counts = Exhibit.Status.allCases.compactMap { status -> String? in
            let count = content.previews.count { $0.status == status }
            return count == 0 ? nil : "\(count) \(status.rawValue)"
        }
        try terminal.say(
            "Wrote \(content.previews.count.counted("preview")) (\(counts.joined(separator: ", "))) to \(index)")
        guard !content.stubs.isEmpty else { return }
        try terminal.say(
            "These stubs would mend the most. Put them in a folder, and name it with --stubs or in render-cli.json:")
        for advice in content.stubs {
            try terminal.say("")
            try terminal.say("// Needed by \(advice.previews.counted("preview")); makes \(advice.mends) whole.")
            for line in advice.stub.split(separator: "\n") { try terminal.say(String(line)) }
        }
    }
}
