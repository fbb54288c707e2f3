/// An identifier that compares and hashes as one integer: a 64-bit FNV-1a digest of its text.
struct Name: Hashable, Sendable, CustomStringConvertible {
    let text: String
    let id: UInt64

    init(_ text: String) {
        var digest: UInt64 = 0xCBF2_9CE4_8422_2325
        for byte in text.utf8 { digest = (digest ^ UInt64(byte)) &* 0x100_0000_01B3 }
        self.text = text
        id = digest
    }

    var description: String { text }

    static func == (a: Name, b: Name) -> Bool { a.id == b.id }
    func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

/// The names to which the language itself gives a meaning.
extension Name {
    static let selfValue = Name("self")
    static let selfType = Name("Self")
    static let initializer = Name("init")
    static let subscriptName = Name("subscript")
    static let callAsFunction = Name("callAsFunction")
    static let dynamicMember = Name("dynamicMember")
    static let keyPath = Name("keyPath")
    static let wrappedValue = Name("wrappedValue")
    static let projectedValue = Name("projectedValue")
    static let rawValue = Name("rawValue")
    static let allCases = Name("allCases")
    static let newValue = Name("newValue")
    static let oldValue = Name("oldValue")
    static let someCase = Name("some")
    static let noneCase = Name("none")
    static let error = Name("error")
    static let element = Name("Element")
    static let defaultLabel = Name("default")
    static let description = Name("description")
    static let map = Name("map")
    static let indices = Name("indices")
    static let flatMap = Name("flatMap")
    static let hash = Name("hash")
    static let integerLiteral = Name("integerLiteral")
    static let floatLiteral = Name("floatLiteral")
    static let stringLiteral = Name("stringLiteral")
    static let stringInterpolation = Name("stringInterpolation")
    static let arrayLiteral = Name("arrayLiteral")
    static let equals = Name("==")
    static let lessThan = Name("<")
}
