/// The size and signedness of an integer type.
struct IntegerFormat: Hashable {
    let bitWidth: UInt8
    let isSigned: Bool
    /// True for `Int` and `UInt`, which are types of their own though they have 64 bits.
    var isWord = false

    static let int = IntegerFormat(bitWidth: 64, isSigned: true, isWord: true)
    static let uint64 = IntegerFormat(bitWidth: 64, isSigned: false)
    static let all: [IntegerFormat] = [true, false].flatMap { isSigned in
        [IntegerFormat(bitWidth: 64, isSigned: isSigned, isWord: true)]
            + [8, 16, 32, 64].map { IntegerFormat(bitWidth: $0, isSigned: isSigned) }
    }

    var name: String { (isSigned ? "Int" : "UInt") + (isWord ? "" : String(bitWidth)) }
    var minimum: Int128 { isSigned ? -(Int128(1) << (bitWidth - 1)) : 0 }
    var maximum: Int128 { (Int128(1) << (isSigned ? bitWidth - 1 : bitWidth)) - 1 }

    func value(exactly wide: Int128) -> Value? {
        wide >= minimum && wide <= maximum ? value(truncating: wide) : nil
    }

    func value(truncating wide: Int128) -> Value {
        if self == .int { return .int(Int(truncatingIfNeeded: wide)) }
        return .sized(SizedInteger(bits: UInt64(truncatingIfNeeded: wide), format: self))
    }
}

/// A fixed-width integer other than `Int`.
package struct SizedInteger {
    /// Only the low `format.bitWidth` bits count.
    let bits: UInt64
    let format: IntegerFormat

    var wide: Int128 {
        let unused = 64 - format.bitWidth
        let raised = bits << unused
        return format.isSigned ? Int128(Int64(bitPattern: raised) >> unused) : Int128(raised >> unused)
    }
}
