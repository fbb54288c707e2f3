import SceneDiagnostics

struct ValueIterator {
    let next: () throws -> Value?
}

/// A host value that `for … in` and the sequence algorithms can walk.
package protocol HostSequence: HostValue {
    /// A function that gives the next element on each call, then nil.
    func makeIterator(in interpreter: Interpreter) throws -> () throws -> Value?
}

extension Interpreter {
    /// The elements of any finite sequence.
    package func elements(of value: Value) throws -> [Value] {
        let elements: [Value]
        switch value {
        case .array(let array): return array
        case .set(let table): return table.keys
        case .dictionary(let table): elements = table.entries
        case .string(let text):
            try spend(count: text.utf8.count)
            elements = text.map(Value.character)
        default:
            let iterator = try iterator(over: value)
            var gathered: [Value] = []
            while let element = try iterator.next() {
                try spend()
                try spend(count: 1)
                gathered.append(element)
            }
            return gathered
        }
        try spend(steps: elements.count / 8)
        return elements
    }

    func iterator(over value: Value) throws -> ValueIterator {
        switch value {
        case .array, .set, .dictionary, .string:
            var iterator = try elements(of: value).makeIterator()
            return ValueIterator { iterator.next() }
        case .range(let range):
            guard var next = range.lower.wideInteger,
                case .integer(let format) = nominalType(of: range.lower).representation
            else { break }
            let last = range.upper.wideInteger.map { range.isClosed ? $0 : $0 - 1 } ?? format.maximum
            return ValueIterator {
                defer { next += 1 }
                return next <= last ? format.value(truncating: next) : nil
            }
        case .host(let sequence as any HostSequence): return ValueIterator(next: try sequence.makeIterator(in: self))
        case .instance, .object, .enumCase:
            if declaresMember("makeIterator", in: value) {
                return try iterator(calling: call("makeIterator", on: value))
            }
            if declaresMember("next", in: value) { return iterator(calling: value) }
            guard declaresMember("startIndex", in: value) else { break }
            let positions = try iterator(over: apply("..<", get("startIndex", of: value), get("endIndex", of: value)))
            return ValueIterator { [self] in
                try positions.next().map { try read(KeyPathValue([.subscripted([$0], labels: [])]), of: value) }
            }
        default: break
        }
        throw mismatch(value, expected: "Sequence")
    }

    private func iterator(calling source: Value) -> ValueIterator {
        var source = source
        return ValueIterator { [self] in
            var arguments: [(String?, Value)] = []
            let element = try call("next", mutating: &source, &arguments)
            return element.isNil ? nil : element
        }
    }
}
