import SceneReview

struct TraceCommand: Command {
    let name = "trace"
    let synopsis = "FILE"
    let summary = "Print every view's geometry in every frame, as JSON"
    let flagGroups = [.sampling] + FlagGroup.playing

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        let (path, sampling) = try (arguments.operands("FILE")[0], arguments.sampling())
        let playback = try Trace.write(
            arguments.scene(at: path, terminal: terminal), sampling: sampling, to: terminal.print(bytes:))
        terminal.report(playback.diagnostics)
        return .success
    }
}
