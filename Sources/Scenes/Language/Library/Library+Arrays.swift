import SceneDiagnostics

/// Arrays and ranges, and the changes that arrays share with strings.
extension Vocabulary {
    func addArrays() {
        initializer("Array()") { _ in Value.array([]) }
        initializer("Array(_ sequence: Any)") { Value.array(try $0["sequence"]) }
        func repeated(_ call: Call) throws -> Value {
            try call.interpreter.spend(count: call.count("count"))
            return .array(Array(repeating: call.arguments[0], count: try call.count("count")))
        }
        initializer("Array(repeating element: Element, count: Int)", repeated)
        function("repeatElement(_ element: T, count: Int) -> [T]", repeated)
        addGrowth()
        addRemoval()
        addRearrangement()
        addRanges()
    }

    private func changing(_ signature: String, _ body: @escaping (inout [Value], Call) throws -> Value?) {
        mutatingMethod("RangeReplaceableCollection.\(signature)") { (list: inout ElementList, call) in
            try body(&list.elements, call) ?? .void
        }
    }

    private func addGrowth() {
        func insert(_ added: [Value], into elements: inout [Value], _ call: Call) throws -> Value? {
            try call.interpreter.spend(count: added.count)
            let index =
                call.has("index") ? try call.index("index", count: elements.count, mayBeEnd: true) : elements.count
            try call.interpreter.spend(steps: (elements.count - index) / 64)
            elements.insert(contentsOf: added, at: index)
            return nil
        }
        changing("append(_ element: Element)") { try insert([$1.arguments[0]], into: &$0, $1) }
        changing("append(contentsOf other: [Element])") { try insert($1["other"], into: &$0, $1) }
        changing("insert(_ element: Element, at index: Int)") { try insert([$1.arguments[0]], into: &$0, $1) }
        changing("insert(contentsOf other: [Element], at index: Int)") { try insert($1["other"], into: &$0, $1) }
        changing("replaceSubrange(_ range: Range<Int>, with other: [Element])") { elements, call in
            let other: [Value] = try call["other"]
            try call.interpreter.spend(count: other.count)
            elements.replaceSubrange(try call.indices(count: elements.count), with: other)
            return nil
        }
        // Capacity cannot be observed, and reserving it would get round the memory budget.
        changing("reserveCapacity(_ count: Int)") { _, _ in nil }
    }

    private func addRemoval() {
        func removable(_ count: Int, from elements: [Value], _ call: Call) throws -> Int {
            guard count <= elements.count else {
                throw call.error("cannot remove \(count) of \(elements.count) elements")
            }
            return count
        }
        changing("remove(at index: Int) -> Element") { $0.remove(at: try $1.index("index", count: $0.count)) }
        changing("removeFirst() -> Element") { $0.remove(at: try removable(1, from: $0, $1) - 1) }
        changing("removeLast() -> Element") { $0.remove(at: try $0.count - removable(1, from: $0, $1)) }
        changing("popLast() -> Element?") { elements, _ in elements.popLast() ?? .nil }
        changing("popFirst() -> Element?") { elements, _ in elements.isEmpty ? .nil : elements.removeFirst() }
        func removing(_ signature: String, _ body: @escaping (inout [Value], Call) throws -> Void) {
            changing(signature) { elements, call in
                try body(&elements, call)
                return nil
            }
        }
        removing("removeFirst(_ count: Int)") { $0.removeFirst(try removable($1.count("count"), from: $0, $1)) }
        removing("removeLast(_ count: Int)") { $0.removeLast(try removable($1.count("count"), from: $0, $1)) }
        removing("removeAll(keepingCapacity: Bool = false)") { elements, _ in elements = [] }
        removing("removeAll(where test: (Element) -> Bool)") { try $0.removeAll(where: $1.predicate()) }
        removing("removeSubrange(_ range: Range<Int>)") { $0.removeSubrange(try $1.indices(count: $0.count)) }
        removing("remove(atOffsets offsets: IndexSet)") { elements, call in
            let offsets = Set(try call["offsets", as: [Int].self])
            elements = elements.indices.filter { !offsets.contains($0) }.map { elements[$0] }
        }
    }

    private func addRearrangement() {
        for parameters in ["", "by precedes: (Element, Element) -> Bool"] {
            mutatingMethod("Array.sort(\(parameters))") { (elements: inout [Value], call) in
                try call.interpreter.spend(steps: elements.count)
                try elements.sort(by: call.ordering())
            }
        }
        mutatingMethod("Array.reverse()") { (elements: inout [Value], _) in elements.reverse() }
        mutatingMethod("Array.swapAt(_ i: Int, _ j: Int)") { (elements: inout [Value], call) in
            try elements.swapAt(call.index("i", count: elements.count), call.index("j", count: elements.count))
        }
        mutatingMethod("Array.move(fromOffsets offsets: IndexSet, toOffset index: Int)") {
            (elements: inout [Value], call) in
            let offsets = Set(try call["offsets", as: [Int].self])
            let target = try call.index("index", count: elements.count, mayBeEnd: true)
            let staying = elements.indices.filter { !offsets.contains($0) }
            let order =
                staying.filter { $0 < target } + elements.indices.filter(offsets.contains)
                + staying.filter { $0 >= target }
            elements = order.map { elements[$0] }
        }
    }

    private func addRanges() {
        for owner in ["Range", "ClosedRange"] {
            property("\(owner).lowerBound: Bound") { try $0.receiver(as: RangeValue.self).lower }
            property("\(owner).upperBound: Bound") { try $0.receiver(as: RangeValue.self).upper }
            property("\(owner).isEmpty: Bool") { call in
                let range: RangeValue = try call.receiver()
                return try !range.isClosed && call.interpreter.areEqual(range.lower, range.upper)
            }
            property("\(owner).count: Int") { call in
                let range: RangeValue = try call.receiver()
                return try call.interpreter.apply(
                    "+", call.interpreter.apply("-", range.upper, range.lower), .int(range.isClosed ? 1 : 0))
            }
            method("\(owner).contains(_ element: Bound) -> Bool") {
                try $0.interpreter.contains($0.receiver(), $0["element"])
            }
            method("\(owner).overlaps(_ other: Self) -> Bool") { call in
                let (own, other): (RangeValue, RangeValue) = try (call.receiver(), call["other"])
                return try call.interpreter.contains(own, other.lower) || call.interpreter.contains(other, own.lower)
            }
            method("\(owner).clamped(to limits: Self) -> Self") { call in
                let (own, limits): (RangeValue, RangeValue) = try (call.receiver(), call["limits"])
                let isLess = call.interpreter.isLess
                func clamp(_ bound: Value) throws -> Value {
                    try isLess(bound, limits.lower) ? limits.lower : isLess(limits.upper, bound) ? limits.upper : bound
                }
                return try RangeValue(lower: clamp(own.lower), upper: clamp(own.upper), isClosed: own.isClosed)
            }
            initializer("\(owner)(uncheckedBounds bounds: (lower: Bound, upper: Bound))") { call in
                guard case .tuple(let bounds) = call.arguments[0], bounds.elements.count == 2 else {
                    throw call.error("expected two bounds")
                }
                return try call.interpreter.apply(
                    owner == "Range" ? "..<" : "...", bounds.elements[0], bounds.elements[1])
            }
        }
        initializer("Range(_ range: Range<Int>)") { try $0["range", as: Range<Int>.self] }
        initializer("ClosedRange(_ range: Range<Int>)") { try $0["range", as: ClosedRange<Int>.self] }
        property("Range.indices: Self") { $0.receiverValue }
        property("Range.startIndex: Int") { try $0.receiver(as: RangeValue.self).lower }
        property("Range.endIndex: Int") { try $0.receiver(as: RangeValue.self).upper }
        self.subscript("Range.subscript(index: Int) -> Int") { call in
            guard try call.interpreter.contains(call.receiver(), call["index"]) else {
                throw call.error("this index is outside the range")
            }
            return call.arguments[0]
        }
    }
}
