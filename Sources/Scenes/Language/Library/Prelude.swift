import SceneDiagnostics

/// The part of the standard library that is simplest to write in Swift itself. It is parsed as it is needed.
enum Prelude {
    static let path = "<standard library>"
    static let source = [basics, vectors, streams].joined(separator: "\n")

    private static let basics = """
        enum Result<Success, Failure> {
            case success(Success)
            case failure(Failure)
            init(catching body: () throws -> Success) {
                do { self = .success(try body()) } catch { self = .failure(error) }
            }
            func get() throws -> Success {
                switch self {
                case .success(let value): return value
                case .failure(let error): throw error
                }
            }
            func map(_ transform: (Success) -> Any) -> Result { flatMap { Result.success(transform($0)) } }
            func flatMap(_ transform: (Success) -> Result) -> Result {
                if case .success(let value) = self { transform(value) } else { self }
            }
            func mapError(_ transform: (Failure) -> Any) -> Result {
                if case .failure(let error) = self { Result.failure(transform(error)) } else { self }
            }
        }
        enum SortOrder { case forward, reverse }
        struct KeyPathComparator<Compared> {
            let keyPath: KeyPath
            var order: SortOrder
            init(_ keyPath: KeyPath, order: SortOrder = .forward) { (self.keyPath, self.order) = (keyPath, order) }
            func precedes(_ a: Any, _ b: Any) -> Bool {
                order == .forward ? a[keyPath: keyPath] < b[keyPath: keyPath] : b[keyPath: keyPath] < a[keyPath: keyPath]
            }
        }
        extension Sequence {
            func sorted(using comparator: KeyPathComparator) -> [Element] { sorted(by: comparator.precedes) }
        }
        extension Array {
            mutating func sort(using comparator: KeyPathComparator) { sort(by: comparator.precedes) }
        }
        struct IndexPath: Hashable {
            var row: Int, section: Int
            var item: Int { row }
            init(row: Int, section: Int) { (self.row, self.section) = (row, section) }
            init(item: Int, section: Int) { self.init(row: item, section: section) }
        }
        struct NSError: Error {
            let domain: String, code: Int
            var userInfo: [String: Any]? = nil
            var localizedDescription: String { "The operation couldn’t be completed. (\\(domain) error \\(code).)" }
        }
        struct Logger {
            var subsystem = "", category = ""
            func log(_ message: String) { print(message) }
            \(["trace", "debug", "info", "notice", "warning", "error", "fault"].map { "func \($0)(_ message: String) { log(message) }" }.joined(separator: "\n"))
        }
        final class DateComponentsFormatter {
            struct Units: OptionSet {
                let rawValue: Int
                static let hour = Units(rawValue: 1), minute = Units(rawValue: 2), second = Units(rawValue: 4)
            }
            enum UnitsStyle { case positional, abbreviated }
            enum Zeros { case `default`, pad }
            var allowedUnits: Units = [.hour, .minute, .second]
            var unitsStyle = UnitsStyle.positional
            var zeroFormattingBehavior = Zeros.default
            func string(from seconds: Double) -> String? {
                var (rest, parts): (Int, [(Int, String)]) = (Int(seconds), [])
                for (unit, size, name) in [(Units.hour, 3600, "h"), (Units.minute, 60, "m"), (Units.second, 1, "s")] {
                    guard allowedUnits.contains(unit) else { continue }
                    parts.append((rest / size, name))
                    rest %= size
                }
                let pads = zeroFormattingBehavior == .pad
                while !pads, parts.count > 1, parts[0].0 == 0 { parts.removeFirst() }
                if unitsStyle == .abbreviated {
                    return parts.filter { pads || $0.0 != 0 || parts.count == 1 }.map { "\\($0.0)\\($0.1)" }.joined(separator: " ")
                }
                return parts.indices.map { String(format: $0 == 0 && !pads ? "%d" : "%02d", parts[$0].0) }.joined(separator: ":")
            }
        }
        final class DispatchGroup {
            private var open = 0
            private var waiting: [() -> Void] = []
            func enter() { open += 1 }
            func leave() {
                open -= 1
                if open == 0 { while !waiting.isEmpty { waiting.removeFirst()() } }
            }
            func notify(queue: DispatchQueue, execute work: @escaping () -> Void) {
                enter()
                waiting.append { queue.async(execute: work) }
                leave()
            }
        }
        extension OptionSet {
            init() { self.init(rawValue: 0) }
            init(arrayLiteral elements: Self...) { self.init(rawValue: elements.reduce(0) { $0 | $1.rawValue }) }
            var isEmpty: Bool { rawValue == 0 }
            func contains(_ other: Self) -> Bool { rawValue & other.rawValue == other.rawValue }
            func union(_ other: Self) -> Self { Self(rawValue: rawValue | other.rawValue) }
            func intersection(_ other: Self) -> Self { Self(rawValue: rawValue & other.rawValue) }
            func subtracting(_ other: Self) -> Self { Self(rawValue: rawValue & ~other.rawValue) }
            mutating func insert(_ other: Self) { self = union(other) }
            mutating func formUnion(_ other: Self) { self = union(other) }
            mutating func remove(_ other: Self) { self = subtracting(other) }
        }
        """
}

extension Interpreter {
    func loadPrelude() {
        let file = SourceFile(path: Prelude.path, text: Prelude.source)
        let tokens = Lexer.tokens(of: file)
        learnOperatorsAndMutators(in: tokens)
        var parser = Parser(tokens: tokens, file: file, operators: index.operators, defersBodies: true)
        for statement in parser.parseFileLeniently().statements {
            guard case .declaration(.type(let declaration)) = statement.kind else { continue }
            let name = extendedName(declaration.name)
            if declaration.kind == nil {
                index.extensions[name, default: []].append((declaration, fileScope(file)))
            } else {
                index.preludeTypes[Name(name)] = makeType(declaration, in: fileScope(file))
            }
        }
    }
}
