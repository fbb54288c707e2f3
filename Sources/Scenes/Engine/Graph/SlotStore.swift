/// A view's identity: the same slot in two updates is the same view.
package struct SlotID: Hashable, Comparable, Sendable {
    /// Later slots have larger numbers, and none is used twice.
    package let number: Int

    static let root = SlotID(number: 0)

    package static func < (a: SlotID, b: SlotID) -> Bool { a.number < b.number }
}

/// An explicit identity, from `ForEach`, `.id` or `.tag`.
package struct ViewID: Hashable, CustomStringConvertible {
    package let value: AnyHashable

    package init(_ value: some Hashable) { self.value = AnyHashable(value) }

    package var description: String { String(describing: value.base) }
}

/// One step of the path from the root to a slot.
package enum SlotKey: Hashable {
    case index(Int)
    case branch(Int)
    /// `occurrence` tells apart the rows that wrongly share an id.
    case id(ViewID, occurrence: Int)
    case view(String)
    /// Something that a view or modifier keeps for itself. It does not show in paths.
    case part(ObjectIdentifier, Int)

    fileprivate var pathComponent: String? {
        switch self {
        case .index(let index): "\(index)"
        case .branch(let index): "case\(index)"
        case .id(let id, let occurrence): occurrence == 0 ? "[\(id)]" : "[\(id)]#\(occurrence)"
        case .view(let name): name.isEmpty ? nil : name
        case .part: nil
        }
    }
}

/// Something that must act when its view has gone for good.
package protocol Finalizable {
    var finalAction: Action? { get }
}

/// All that outlives an update, keyed by identity. It is a value, so that a speculative update is undone by putting
/// the earlier copy back.
struct SlotStore {
    private struct Address: Hashable {
        let parent: SlotID
        let key: SlotKey
    }

    private class AnyMemory {
        var finalAction: Action? { nil }
    }

    private final class Memory<Value>: AnyMemory {
        let value: Value

        init(_ value: Value) { self.value = value }

        override var finalAction: Action? { (value as? any Finalizable)?.finalAction }
    }

    private struct Slot {
        let address: Address
        let bornInUpdate: Int
        let bornInPass: Int
        var seenInPass: Int
        var memories: [AnyMemory] = []
    }

    private var ids: [Address: SlotID] = [:]
    private var slots: [SlotID: Slot] = [
        .root: Slot(address: Address(parent: .root, key: .index(0)), bornInUpdate: 0, bornInPass: 0, seenInPass: .max)
    ]
    private var lastNumber = 0
    var update = 0
    /// Counts on across updates. An update takes more than one pass when a transition begins.
    var pass = 0

    mutating func visit(_ key: SlotKey, under parent: SlotID) -> SlotID {
        let address = Address(parent: parent, key: key)
        if let id = ids[address] {
            slots[id]?.seenInPass = pass
            return id
        }
        lastNumber += 1
        let id = SlotID(number: lastNumber)
        ids[address] = id
        slots[id] = Slot(address: address, bornInUpdate: update, bornInPass: pass, seenInPass: pass)
        return id
    }

    /// Keeps a slot that is no longer in the view tree, and the state of the views around it.
    mutating func keepAlive(_ id: SlotID) {
        var current = id
        while let slot = slots[current], slot.seenInPass < pass {
            slots[current]?.seenInPass = pass
            current = slot.address.parent
        }
    }

    func parent(of id: SlotID) -> SlotID? { id == .root ? nil : slots[id]?.address.parent }

    func isNew(_ id: SlotID) -> Bool { slots[id]?.bornInUpdate == update }

    func isNewInThisPass(_ id: SlotID) -> Bool { slots[id]?.bornInPass == pass }

    func wasSeenInThisPass(_ id: SlotID) -> Bool { slots[id]?.seenInPass == pass }

    func contains(_ id: SlotID) -> Bool { slots[id] != nil }

    /// A name for the slot that does not depend on line numbers.
    func path(of id: SlotID) -> String {
        sequence(first: id, next: parent(of:)).dropLast().compactMap { slots[$0]?.address.key.pathComponent }
            .reversed().joined(separator: "/")
    }

    /// A slot remembers one value of each type.
    func memory<Value>(_ kind: Value.Type, in id: SlotID) -> Value? {
        guard let memories = slots[id]?.memories else { return nil }
        for memory in memories where type(of: memory) == Memory<Value>.self { return (memory as? Memory<Value>)?.value }
        return nil
    }

    mutating func remember<Value>(_ value: Value, in id: SlotID) {
        if let index = slots[id]?.memories.firstIndex(where: { type(of: $0) == Memory<Value>.self }) {
            slots[id]?.memories[index] = Memory(value)
        } else {
            slots[id]?.memories.append(Memory(value))
        }
    }

    /// Drops the slots that the latest pass did not reach, and returns what they ask to be done, oldest first.
    mutating func sweep() -> [Action] {
        let gone = slots.filter { $0.value.seenInPass < pass }.sorted { $0.key < $1.key }
        for (id, slot) in gone {
            slots[id] = nil
            ids[slot.address] = nil
        }
        return gone.flatMap { $0.value.memories.compactMap(\.finalAction) }
    }
}
