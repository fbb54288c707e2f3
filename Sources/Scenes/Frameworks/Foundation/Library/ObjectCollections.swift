// Objective-C's ordered sets.

class NSOrderedSet: Sequence {
    package var members: [AnyHashable] = []

    init() {}
    init(array: [AnyHashable]) { for member in array where !members.contains(member) { members.append(member) } }
    convenience init(object: AnyHashable) { self.init(array: [object]) }

    var array: [Any] { members }
    var count: Int { members.count }
    var firstObject: Any? { members.first }
    var lastObject: Any? { members.last }

    subscript(index: Int) -> Any { members[index] }

    func object(at index: Int) -> Any { members[index] }
    func contains(_ member: AnyHashable) -> Bool { members.contains(member) }
    func index(of member: AnyHashable) -> Int { members.firstIndex(of: member) ?? NSNotFound }
    func makeIterator() -> AnyIterator<Any> { AnyIterator(array.makeIterator()) }
    func mutableCopy() -> Any { NSMutableOrderedSet(array: members) }
}

final class NSMutableOrderedSet: NSOrderedSet {
    func add(_ member: AnyHashable) { insert(member, at: count) }
    func addObjects(from array: [AnyHashable]) { for member in array { add(member) } }
    func insert(_ member: AnyHashable, at index: Int) { if !contains(member) { members.insert(member, at: index) } }
    func remove(_ member: AnyHashable) { members.removeAll { $0 == member } }
    func removeObject(at index: Int) { members.remove(at: index) }
    func removeAllObjects() { members = [] }
}
