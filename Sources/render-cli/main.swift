import Foundation

// A closed pipe is reported by the write that meets it, and must not kill a run halfway through its files.
signal(SIGPIPE, SIG_IGN)
exit(Program(terminal: Terminal()).run(Array(CommandLine.arguments.dropFirst())).rawValue)
