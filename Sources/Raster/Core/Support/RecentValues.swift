/// A dictionary that forgets what has not been used for a while, and holds at most twice its capacity.
struct RecentValues<Key: Hashable, Value> {
    private let capacity: Int
    private var recent: [Key: Value] = [:]
    private var older: [Key: Value] = [:]

    init(capacity: Int) { self.capacity = capacity }

    mutating func removeAll() { (recent, older) = ([:], [:]) }

    subscript(key: Key) -> Value? {
        mutating get {
            if let value = recent[key] { return value }
            guard let value = older[key] else { return nil }
            self[key] = value
            return value
        }
        set {
            if recent.count >= capacity { (older, recent) = (recent, [:]) }
            recent[key] = newValue
        }
    }
}
