import SceneDiagnostics

/// The algorithms of every sequence and collection. All are eager.
extension Vocabulary {
    private static let test = "test: (Element) -> Bool"
    private static let order = "by precedes: (Element, Element) -> Bool"

    func addSequences() {
        addTransforms()
        addSearches()
        addSlices()
        addIndices()
        addGenerators()
    }

    private func addTransforms() {
        method("Sequence.map(_ transform: (Element) -> T) -> [T]") { call in
            let elements = try call.elements()
            try call.interpreter.spend(count: elements.count)
            return Value.array(try elements.map(call.closure("transform")))
        }
        method("Sequence.compactMap(_ transform: (Element) -> T?) -> [T]") {
            try $0.elements().map($0.closure("transform")).filter { !$0.isNil }
        }
        method("Sequence.flatMap(_ transform: (Element) -> Any)") { call in
            try Self.flattened(call.elements().map(call.closure("transform")).filter { !$0.isNil }, separator: [], call)
        }
        method("Sequence.filter(_ \(Self.test)) -> Self") { try $0.likeReceiver($0.elements().filter($0.predicate())) }
        method("Sequence.forEach(_ body: (Element) -> Void)") { call -> Void in
            let body = try call.closure("body")
            for element in try call.elements() { _ = try body(element) }
        }
        method("Sequence.reduce(_ initial: T, _ combine: (Any, Element) -> Any) -> T") { call in
            let combine: Callable = try call["combine"]
            return try call.elements().reduce(call.arguments[0]) { try combine.rethrowing($0, $1) }
        }
        method("Sequence.reduce(into initial: T, _ update: (Any, Element) -> Void) -> T") { call in
            let update: Callable = try call["update"]
            var arguments = [call.arguments[0], .void]
            for element in try call.elements() {
                arguments[1] = element
                _ = try update.invoke(&arguments)
            }
            return arguments[0]
        }
        for parameters in ["", Self.order] {
            method("Sequence.sorted(\(parameters)) -> [Element]") { try $0.visitedElements().sorted(by: $0.ordering()) }
            method("Sequence.min(\(parameters)) -> Element?") { try $0.visitedElements().min(by: $0.ordering()) }
            method("Sequence.max(\(parameters)) -> Element?") { try $0.visitedElements().max(by: $0.ordering()) }
        }
        method("Sequence.reversed() -> [Element]") { Value.array(try $0.visitedElements().reversed()) }
        method("Sequence.enumerated() -> [(offset: Int, element: Element)]") { call in
            let labels = [Name("offset"), Name("element")]
            return try call.visitedElements().enumerated().map {
                Value.tuple(Tuple(elements: [.int($0), $1], labels: labels))
            }
        }
        method("Sequence.joined(separator: Any = \"\")") { call -> Value in
            let parts = try call.visitedElements()
            guard let separator = call.arguments[0].text, parts.allSatisfy({ $0.text != nil }) else {
                return .array(try Self.flattened(parts, separator: call["separator"], call))
            }
            let texts = parts.compactMap(\.text)
            try call.interpreter.spend(
                count: texts.reduce(0) { $0 + $1.utf8.count + separator.utf8.count }, bytesEach: 1)
            return .string(texts.joined(separator: separator))
        }
        property("Sequence.lazy: Self") { $0.receiverValue }
    }

    private static func flattened(_ parts: [Value], separator: [Value], _ call: Call) throws -> [Value] {
        let lists = try parts.map(call.interpreter.elements)
        try call.interpreter.spend(count: lists.reduce(0) { $0 + $1.count + separator.count })
        return Array(lists.joined(separator: separator))
    }

    private func addSearches() {
        for parameter in ["_ element: Element", "where \(Self.test)"] {
            method("Sequence.contains(\(parameter)) -> Bool") { try Self.first(in: $0) != nil }
        }
        for parameter in ["of element: Element", "where \(Self.test)"] {
            method("Collection.firstIndex(\(parameter)) -> Int?") {
                try $0.visitedElements().firstIndex(where: $0.predicate())
            }
            method("Collection.lastIndex(\(parameter)) -> Int?") {
                try $0.visitedElements().lastIndex(where: $0.predicate())
            }
        }
        method("Sequence.first(where \(Self.test)) -> Element?") { try Self.first(in: $0) }
        method("Sequence.last(where \(Self.test)) -> Element?") { try $0.elements().last(where: $0.predicate()) }
        method("Sequence.allSatisfy(_ \(Self.test)) -> Bool") { try $0.elements().allSatisfy($0.predicate()) }
        method("Sequence.count(where \(Self.test)) -> Int") { try $0.elements().count(where: $0.predicate()) }
        method("Sequence.starts(with other: [Element]) -> Bool") {
            try $0.elements().starts(with: $0["other", as: [Value].self], by: $0.interpreter.areEqual)
        }
        method("Sequence.elementsEqual(_ other: [Element]) -> Bool") {
            try $0.elements().elementsEqual($0["other", as: [Value].self], by: $0.interpreter.areEqual)
        }
        method("Sequence.lexicographicallyPrecedes(_ other: [Element]) -> Bool") {
            try $0.elements().lexicographicallyPrecedes($0["other", as: [Value].self], by: $0.interpreter.isLess)
        }
        property("Collection.first: Element?") { try $0.interpreter.iterator(over: $0.receiverValue).next() }
        property("Collection.last: Element?") { try $0.elements().last }
        property("Collection.count: Int") { try $0.elements().count }
        property("Collection.isEmpty: Bool") { try $0.interpreter.iterator(over: $0.receiverValue).next() == nil }
    }

    /// Stops at the first match, so that it works on a sequence without end.
    private static func first(in call: Call) throws -> Value? {
        let (iterator, test) = try (call.interpreter.iterator(over: call.receiverValue), call.predicate())
        while let element = try iterator.next() {
            try call.interpreter.spend()
            if try test(element) { return element }
        }
        return nil
    }

    private func addSlices() {
        func leading(_ call: Call, limit: Int = .max, while test: (Value) throws -> Bool) throws -> Value {
            let iterator = try call.interpreter.iterator(over: call.receiverValue)
            var taken: [Value] = []
            while taken.count < limit, let element = try iterator.next(), try test(element) {
                try call.interpreter.spend()
                taken.append(element)
            }
            return try call.likeReceiver(taken)
        }
        method("Sequence.prefix(_ count: Int) -> Self") { try leading($0, limit: $0.count("count")) { _ in true } }
        method("Sequence.prefix(while \(Self.test)) -> Self") { try leading($0, while: $0.predicate()) }
        method("Sequence.suffix(_ count: Int) -> Self") { try $0.likeReceiver($0.elements().suffix($0.count("count"))) }
        method("Sequence.dropFirst(_ count: Int = 1) -> Self") {
            try $0.likeReceiver($0.visitedElements().dropFirst($0.count("count")))
        }
        method("Sequence.dropLast(_ count: Int = 1) -> Self") {
            try $0.likeReceiver($0.visitedElements().dropLast($0.count("count")))
        }
        method("Sequence.drop(while \(Self.test)) -> Self") {
            try $0.likeReceiver($0.elements().drop(while: $0.predicate()))
        }
        func slice(_ signature: String, mayBeEnd: Bool, _ cut: @escaping ([Value], Int) -> ArraySlice<Value>) {
            method("Collection.\(signature) -> Self") { call in
                let elements = try call.elements()
                return try call.likeReceiver(
                    cut(elements, call.index("index", count: elements.count, mayBeEnd: mayBeEnd)))
            }
        }
        slice("prefix(upTo index: Int)", mayBeEnd: true) { $0[..<$1] }
        slice("prefix(through index: Int)", mayBeEnd: false) { $0[...$1] }
        slice("suffix(from index: Int)", mayBeEnd: true) { $0[$1...] }
        let options = "maxSplits: Int = .max, omittingEmptySubsequences: Bool = true"
        for parameters in ["separator element: Element, \(options)", "\(options), whereSeparator \(Self.test)"] {
            method("Sequence.split(\(parameters)) -> [Self]") { call in
                try call.visitedElements().split(
                    maxSplits: call.count("maxSplits"), omittingEmptySubsequences: call["omittingEmptySubsequences"],
                    whereSeparator: call.predicate()
                ).map(call.likeReceiver)
            }
        }
    }

    private func addIndices() {
        func sum(_ call: Call, _ offset: Value) throws -> Value {
            try call.interpreter.apply("+", call["index"], offset)
        }
        property("Collection.startIndex: Int") { _ in 0 }
        property("Collection.endIndex: Int") { try $0.elements().count }
        property("Collection.indices: Range<Int>") { try 0..<$0.elements().count }
        method("Collection.index(after index: Int) -> Int") { try sum($0, .int(1)) }
        method("Collection.index(before index: Int) -> Int") { try sum($0, .int(-1)) }
        method("Collection.index(_ index: Int, offsetBy offset: Int) -> Int") { try sum($0, $0["offset"]) }
        method("Collection.index(_ index: Int, offsetBy offset: Int, limitedBy limit: Int) -> Int?") { call -> Int? in
            let (start, limit): (Int, Int) = try (call["index"], call["limit"])
            let end = try Int(value: sum(call, call["offset"]), in: call.interpreter)
            return (start <= limit && limit < end) || (end < limit && limit <= start) ? nil : end
        }
        method("Collection.distance(from start: Int, to end: Int) -> Int") {
            try $0.interpreter.apply("-", $0["end"], $0["start"])
        }
        self.subscript("Collection.subscript(index: Int) -> Element") { call in
            let elements = try call.elements()
            return elements[try call.index("index", count: elements.count)]
        }
        self.subscript("Collection.subscript(range: Range<Int>) -> Self") { call in
            let elements = try call.elements()
            return try call.likeReceiver(elements[call.indices(count: elements.count)])
        } set: { (list: inout ElementList, call) in
            list.elements.replaceSubrange(
                try call.indices(count: list.elements.count), with: try call["newValue", as: [Value].self])
        }
    }

    private func addGenerators() {
        type("AnySequence", conforms: ["Sequence"])
        type("AnyIterator", conforms: ["Sequence", "IteratorProtocol"])
        method("Sequence.makeIterator()") {
            HostIterator(next: try $0.interpreter.iterator(over: $0.receiverValue).next)
        }
        method("AnyIterator.next() -> Any?") { try $0.receiver(as: HostIterator.self).next() }
        initializer("AnyIterator(_ body: () -> Any?)") { call in
            let body: Callable = try call["body"]
            return HostIterator { try Value?(value: body.rethrowing(), in: call.interpreter) }
        }
        function("sequence(first: T, next: (T) -> T?)") { call in
            let successor = try call.closure("next")
            return Generated {
                var last: Value?
                return {
                    last = try last.map { $0.isNil ? $0 : try successor($0) } ?? call.arguments[0]
                    return last?.isNil == true ? nil : last
                }
            }
        }
        function("zip(_ first: Any, _ second: Any)") { call in
            let (first, second) = try (
                call.interpreter.iterator(over: call[0]), call.interpreter.iterator(over: call[1])
            )
            var pairs: [Value] = []
            while let a = try first.next(), let b = try second.next() {
                try call.interpreter.spend()
                pairs.append(.tuple([a, b]))
            }
            return pairs
        }
        for label in ["to", "through"] {
            function("stride(from start: T, \(label) end: T, by step: T) -> [T]") {
                try Self.stride($0, includesEnd: label == "through")
            }
        }
    }

    private static func stride(_ call: Call, includesEnd: Bool) throws -> [Value] {
        let (start, end, step): (Double, Double, Double) = try (call["start"], call["end"], call["step"])
        guard step != 0 else { throw call.error("a stride's step must not be zero") }
        let span = ((end - start) / step).rounded(.down)
        guard span >= 0 else { return [] }
        try call.interpreter.spend(count: Int(exactly: span) ?? .max)
        if case .int(let start) = call.arguments[0], case .int(let end) = call.arguments[1],
            case .int(let step) = call.arguments[2]
        {
            let numbers =
                includesEnd
                ? Array(Swift.stride(from: start, through: end, by: step))
                : Array(Swift.stride(from: start, to: end, by: step))
            return numbers.map(Value.int)
        }
        let candidates = (0...(Int(exactly: span) ?? 0) + 1).map { start.addingProduct(Double($0), step) }
        return candidates.filter { $0 == end ? includesEnd : ($0 < end) == (step > 0) }.map(Value.double)
    }
}

private struct HostIterator: HostType, HostSequence {
    static let typeName = "AnyIterator"
    let next: () throws -> Value?

    func makeIterator(in interpreter: Interpreter) -> () throws -> Value? { next }
}

/// A sequence whose elements are made on demand.
struct Generated: HostType, HostSequence {
    static let typeName = "AnySequence"
    let start: () throws -> () throws -> Value?

    func makeIterator(in interpreter: Interpreter) throws -> () throws -> Value? { try start() }
}
