import Foundation
import SceneDiagnostics

/// What a program may use between two calls of `Interpreter.resetBudget()`.
package struct Limits {
    /// Calls, turns of loops, and elements that the library visits.
    package var steps = 10_000_000
    /// Bytes added to strings and collections.
    package var bytes = 512 << 20
    /// Bytes that strings and collections may hold on to from one update to the next.
    package var keptBytes = 768 << 20
    package var callDepth = 1000
    /// Tasks that have started and not ended; each holds a thread.
    package var tasks = 1000
}

struct Usage {
    var untilNestingSample = 0
    var nestingGaps = SeededGenerator(seed: 0)

    /// The part of the usage that belongs to one thread.
    struct Stack {
        var depth = 0
        /// The address at which the outermost call began.
        var base = 0
        /// Bytes; it leaves room for the deepest expression that one call can hold.
        var allowance = LargeStack.mainBytes - LargeStack.reserveBytes
    }

    var steps = 0
    var bytes = 0
    /// Since the program began.
    var allBytes = 0
    let peakAtStart = Usage.peakOfProcess
    var stack = Stack()

    /// In bytes.
    static var peakOfProcess: Int {
        var usage = rusage()
        #if os(Linux)
            getrusage(RUSAGE_SELF.rawValue, &usage)
            return usage.ru_maxrss << 10
        #else
            getrusage(RUSAGE_SELF, &usage)
            return usage.ru_maxrss
        #endif
    }
}

extension Interpreter {
    /// Starts a new budget of steps and memory. Call it before each update.
    package func resetBudget() {
        (usage.steps, usage.bytes) = (0, 0)
    }

    /// Counts work against the budget.
    package func spend(steps: Int = 1, at location: SourceLocation? = nil) throws {
        guard steps <= limits.steps - usage.steps else {
            throw Diagnostic.error(
                .limit, "the code took more than \(limits.steps) steps in one update", at: location ?? currentLocation,
                fix: "Look for a loop that never ends.")
        }
        usage.steps += steps
    }

    /// Counts memory against the budget, before it is allocated.
    package func spend(count: Int, bytesEach: Int = MemoryLayout<Value>.stride) throws {
        let (bytes, overflows) = count.multipliedReportingOverflow(by: bytesEach)
        guard !overflows, bytes <= limits.bytes - usage.bytes else {
            throw Diagnostic.error(
                .limit, "the code used more than \(limits.bytes >> 20) MB of memory in one update",
                fix: "Look for a string or collection that keeps growing.")
        }
        usage.bytes += max(bytes, 0)
        try checkHoard(adding: max(bytes, 0))
    }

    /// What is freed is not counted, so once enough has been asked for, the system is asked what was kept.
    private func checkHoard(adding bytes: Int) throws {
        let before = usage.allBytes
        usage.allBytes += bytes
        guard usage.allBytes > limits.keptBytes, usage.allBytes >> 24 != before >> 24,
            Usage.peakOfProcess - usage.peakAtStart + bytes > limits.keptBytes
        else { return }
        throw Diagnostic.error(
            .limit, "the code holds more than \(limits.keptBytes >> 20) MB of memory",
            fix: "Look for a string or collection that keeps growing.")
    }

    /// Runs `body` one call deeper.
    func deeper<Result>(at location: SourceLocation, _ body: () throws -> Result) throws -> Result {
        var marker = 0
        let address = withUnsafePointer(to: &marker) { Int(bitPattern: $0) }
        if usage.stack.depth == 0 { usage.stack.base = address }
        guard usage.stack.depth < limits.callDepth, usage.stack.base - address < usage.stack.allowance else {
            throw Diagnostic.error(
                .limit, "calls are nested more than \(usage.stack.depth) deep", at: location,
                fix: "Look for a function, property or view that uses itself without end.")
        }
        try spend(at: location)
        usage.stack.depth += 1
        defer { usage.stack.depth -= 1 }
        return try body()
    }
}
