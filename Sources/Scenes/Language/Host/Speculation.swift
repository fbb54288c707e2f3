struct Speculation {
    /// Numbers the speculation that is running; zero outside any.
    var epoch = 0
    var lastEpoch = 0
    var undoLog: [() -> Void] = []
}

extension Interpreter {
    package var isSpeculating: Bool { speculation.epoch != 0 }

    /// Runs `body`, then undoes what it wrote to variables and objects, scheduled, or drew at random. It prints nothing.
    package func speculate<Result>(_ body: () throws -> Result) rethrows -> Result {
        let outer = (speculation.epoch, speculation.undoLog)
        let saved = (random, clock.queue, userDefaults)
        speculation.lastEpoch += 1
        (speculation.epoch, speculation.undoLog) = (speculation.lastEpoch, [])
        defer {
            for undo in speculation.undoLog.reversed() { undo() }
            (speculation.epoch, speculation.undoLog) = outer
            (random, clock.queue, userDefaults) = saved
        }
        return try body()
    }

    /// Registers how to undo a change to the host's own state, if a speculation is running.
    package func onUndo(_ undo: @escaping () -> Void) {
        if isSpeculating { speculation.undoLog.append(undo) }
    }

    func willChange(_ variable: Variable) {
        guard isSpeculating, variable.savedEpoch != speculation.epoch else { return }
        variable.savedEpoch = speculation.epoch
        onUndo { [value = variable.value] in variable.value = value }
    }

    func willChange(_ object: Object) {
        guard isSpeculating, object.savedEpoch != speculation.epoch else { return }
        object.savedEpoch = speculation.epoch
        onUndo { [fields = object.fields] in object.fields = fields }
    }
}
