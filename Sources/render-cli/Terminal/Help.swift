enum Help {
    static func overview(of commands: [any Command]) -> String {
        """
        render-cli renders every frame of a SwiftUI transition, with no simulator.

        Usage: render-cli COMMAND [OPTIONS]

        \(table(commands.map { ("\($0.name) \($0.synopsis)", $0.summary) }))

        To begin:
          render-cli new toast Toast.swift
          render-cli render Toast.swift -o frames

        'render-cli COMMAND --help' lists a command's options; --version prints the version.
        Exit status: 0 fine, 1 findings or a mismatch, 64 usage, 65 bad input, 74 I/O.
        """
    }

    static func page(for command: any Command) -> String {
        let groups = command.flagGroups.map { group in
            let rows = group.flags.map { flag in
                ((flag.short.map { "\($0), " } ?? "") + flag.name + (flag.value.map { " \($0)" } ?? ""), flag.help)
            }
            return "\(group.title):\n\(table(rows))"
        }
        return (["Usage: render-cli \(command.name) \(command.synopsis)", command.summary + "."] + groups).joined(
            separator: "\n\n")
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let width = max(22, rows.map(\.0.count).max() ?? 0)
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
    }
}
