/// A shell that can complete our command lines. Its script is made from the commands' own declarations.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    func completionScript(for commands: [any Command]) -> String {
        switch self {
        case .bash: Self.bashScript(commands)
        case .zsh: Self.zshScript(commands)
        case .fish: Self.fishScript(commands)
        }
    }

    /// With no words to offer, bash falls back on file names.
    private static func bashScript(_ commands: [any Command]) -> String {
        func words(_ list: [String]) -> String { "words=\(list.joined(separator: " ").shellQuoted)" }
        let cases = commands.flatMap { command in
            let values = command.flags.filter { !$0.choices.isEmpty }.map {
                "\(command.name):\($0.name):*) \(words($0.choices)) ;;"
            }
            let operands = command.firstOperands.isEmpty ? [] : [command.firstOperands]
            return values + ["\(command.name):*:-*) \(words(command.flags.map(\.name) + ["--help"])) ;;"]
                + operands.map { "\(command.name):\(command.name):*) \(words($0)) ;;" }
        }
        return """
            _render_cli() {
                local words=
                if [ "$COMP_CWORD" -eq 1 ]; then
                    \(words(commands.map(\.name) + ["--help", "--version"]))
                else
                    case "${COMP_WORDS[1]}:$3:$2" in
                        \(cases.joined(separator: "\n            "))
                    esac
                fi
                # shellcheck disable=SC2207
                COMPREPLY=($(compgen -W "$words" -- "$2"))
            }
            complete -o default -F _render_cli render-cli
            """
    }

    private static func zshScript(_ commands: [any Command]) -> String {
        func escaped(_ text: String) -> String { text.map { "[]:\\".contains($0) ? "\\\($0)" : "\($0)" }.joined() }
        func offer(_ choices: [String]) -> String { "(\(choices.joined(separator: " ")))" }
        let cases = commands.map { command in
            let flags = command.flags.flatMap { flag in
                let action = flag.takesPath ? "_files" : flag.choices.isEmpty ? " " : offer(flag.choices)
                let value = flag.value.map { ":\(escaped($0)):\(action)" } ?? ""
                return [flag.name, flag.short].compactMap { $0 }.map { "*\($0)[\(escaped(flag.help))]\(value)" }
            }
            let first = command.firstOperands.isEmpty ? [] : ["1:name:\(offer(command.firstOperands))"]
            let specifications = (flags + first + ["*:file:_files"]).map(\.shellQuoted)
            return "\(command.name)) _arguments \(specifications.joined(separator: " \\\n        ")) ;;"
        }
        return """
            #compdef render-cli
            if (( CURRENT == 2 )); then
                local -a subcommands=(
                    \(commands.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: "\n        "))
                )
                _describe command subcommands
                return
            fi
            shift words
            (( CURRENT-- ))
            case $words[1] in
                \(cases.joined(separator: "\n    "))
            esac
            """
    }

    private static func fishScript(_ commands: [any Command]) -> String {
        let lines = commands.flatMap { command in
            let within = "-n '__fish_seen_subcommand_from \(command.name)'"
            func offer(_ choices: [String]) -> String { "-a \(choices.joined(separator: " ").shellQuoted)" }
            let flags = command.flags.map { flag in
                let short = flag.short.map { " -s \($0.dropFirst())" } ?? ""
                let value = flag.value == nil ? "" : flag.takesPath ? " -r" : " -x"
                let choices = flag.choices.isEmpty ? "" : " " + offer(flag.choices)
                return "\(within) -l \(flag.name.dropFirst(2))\(short)\(value)\(choices) -d \(flag.help.shellQuoted)"
            }
            return ["-n __fish_use_subcommand -f -a \(command.name) -d \(command.summary.shellQuoted)"] + flags
                + (command.firstOperands.isEmpty ? [] : ["\(within) \(offer(command.firstOperands))"])
        }
        return lines.map { "complete -c render-cli \($0)" }.joined(separator: "\n")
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
