/// Some of a band's rows, counted from its top. A band has at most 63.
struct RowSet: Equatable {
    private var bits: UInt64 = 0

    init() {}

    init(_ rows: Range<Int>) { bits = 1 &<< rows.upperBound &- 1 &<< rows.lowerBound }

    var isEmpty: Bool { bits == 0 }

    func contains(_ row: Int) -> Bool { bits &>> row & 1 == 1 }

    mutating func insert(_ row: Int) { bits |= 1 &<< row }

    mutating func remove(_ row: Int) { bits &= ~(1 &<< row) }

    mutating func subtract(_ other: RowSet) { bits &= ~other.bits }

    /// The nearest row at or above `row` that is not in the set. The top row must not be.
    func lastAbsent(through row: Int) -> Int { row &- (~bits &<< (63 &- row)).leadingZeroBitCount }
}
