import SceneDiagnostics

/// What the collection algorithms share. Every collection is indexed by integers from zero, except a range.
extension Call {
    func elements() throws -> [Value] { try interpreter.elements(of: receiverValue) }

    /// The receiver's elements, for an algorithm that visits them all without calling interpreted code.
    func visitedElements() throws -> [Value] {
        let elements = try elements()
        try interpreter.spend(steps: elements.count / 8)
        return elements
    }

    /// Elements as the receiver's own kind of collection, where it has one.
    func likeReceiver(_ elements: some Sequence<Value>) throws -> Value {
        try collection(of: elements, like: receiverValue)
    }

    func collection(of elements: some Sequence<Value>, like model: Value) throws -> Value {
        guard case .string = model else { return .array(Array(elements)) }
        return .string(try elements.map { try String(value: $0, in: interpreter) }.joined())
    }

    func closure(_ name: String) throws -> (Value) throws -> Value {
        let callable: Callable = try self[name]
        return { try callable.rethrowing($0) }
    }

    /// The closure named `test`, or else equality with the argument named `element`.
    func predicate() throws -> (Value) throws -> Bool {
        guard has("test") else {
            return { [interpreter, wanted = try self["element", as: Value.self]] in try interpreter.areEqual($0, wanted)
            }
        }
        let test = try closure("test")
        return { [interpreter] in try Bool(value: test($0), in: interpreter) }
    }

    /// The closure named `precedes`, or else `<`.
    func ordering() throws -> (Value, Value) throws -> Bool {
        guard has("precedes") else { return interpreter.isLess }
        let precedes: Callable = try self["precedes"]
        return { [interpreter] in try Bool(value: precedes.rethrowing($0, $1), in: interpreter) }
    }

    /// An index argument, checked against a count. An insertion point may equal the count.
    func index(_ name: String, count: Int, mayBeEnd: Bool = false) throws -> Int {
        let index: Int = try self[name]
        guard index >= 0, index < count || (mayBeEnd && index == count) else {
            throw Diagnostic.indexOutOfRange(index, count: count)
        }
        return index
    }

    /// The argument named `range`, of any kind, checked against a count.
    func indices(count: Int) throws -> Range<Int> {
        let range: RangeValue = try self["range"]
        let lower = range.lower.wideInteger ?? 0
        let upper = range.upper.wideInteger.map { range.isClosed ? $0 + 1 : $0 } ?? Int128(count)
        guard lower >= 0, lower <= upper, upper <= count else {
            throw error("the range \(try interpreter.describe(range.asValue)) is out of bounds for \(count) elements")
        }
        return Int(lower)..<Int(upper)
    }
}

/// An array or string as a list of elements, so that one mutating algorithm serves both.
struct ElementList: ValueConvertible {
    var elements: [Value]
    private let isString: Bool

    init(value: Value, in interpreter: Interpreter) throws {
        elements = try interpreter.elements(of: value)
        isString = value.text != nil
    }

    var asValue: Value { isString ? .string(elements.compactMap(\.text).joined()) : .array(elements) }
}
