import SceneDiagnostics
import Scenes

struct NewCommand: Command {
    let name = "new"
    let synopsis = "TEMPLATE FILE"
    let summary = "Start a scene from a template: " + Template.allCases.map(\.rawValue).joined(separator: ", ")
    let flagGroups: [FlagGroup] = []
    let firstOperands = Template.allCases.map(\.rawValue)

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        let names = firstOperands.joined(separator: ", ")
        if let name = arguments.operands.first, Template(rawValue: name.lowercased()) == nil {
            throw Diagnostic.error(.usage, "there is no template '\(name)'", fix: "The templates are \(names).")
        }
        guard let template = arguments.operands.first.flatMap({ Template(rawValue: $0.lowercased()) }) else {
            throw arguments.misuse("TEMPLATE is missing; the templates are \(names)")
        }
        let path = try arguments.operands("TEMPLATE", "FILE")[1]
        try template.write(to: path)
        try terminal.print("Wrote \(path). Render it with: render-cli render \(path.shellQuoted) -o frames")
        return .success
    }
}
