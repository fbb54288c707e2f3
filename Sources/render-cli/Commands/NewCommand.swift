import SceneDiagnostics
import Scenes

struct NewCommand: Command {
    let name = "new"
    let synopsis = "TEMPLATE FILE"
    let summary = "Start a scene from a template: " + Template.allCases.map(\.rawValue).joined(separator: ", ")
    let flagGroups: [FlagGroup] = []

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        let names = Template.allCases.map(\.rawValue).joined(separator: ", ")
        if let name = arguments.operands.first, Template(rawValue: name) == nil {
            throw Diagnostic.error(.usage, "there is no template '\(name)'", fix: "The templates are \(names).")
        }
        guard let template = arguments.operands.first.flatMap(Template.init) else {
            throw arguments.misuse("TEMPLATE is missing; the templates are \(names)")
        }
        let path = try arguments.operands("TEMPLATE", "FILE")[1]
        try template.write(to: path)
        try terminal.print("Wrote \(path). Render it with: render-cli render \(path.shellQuoted) -o frames")
        return .success
    }
}

extension String {
    /// The text as one word of a shell command.
    var shellQuoted: String {
        let isPlain = allSatisfy { $0.isLetter || $0.isNumber || "._/-".contains($0) }
        return isPlain
            ? self : "'" + split(separator: "'", omittingEmptySubsequences: false).joined(separator: "'\\''") + "'"
    }
}
