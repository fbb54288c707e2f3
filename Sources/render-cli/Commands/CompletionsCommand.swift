struct CompletionsCommand: Command {
    let name = "completions"
    let synopsis = "SHELL"
    let summary = "Print a completion script for bash, zsh or fish"
    let flagGroups: [FlagGroup] = []
    let firstOperands = Shell.allCases.map(\.rawValue)

    func run(_ arguments: Arguments, terminal: Terminal) throws -> ExitStatus {
        let name = try arguments.operands("SHELL")[0]
        guard let shell = Shell(rawValue: name) else {
            throw arguments.misuse("the shells are \(firstOperands.joined(separator: ", ")), not '\(name)'")
        }
        try terminal.print(shell.completionScript(for: Program.commands))
        return .success
    }
}
