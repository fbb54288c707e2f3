import RasterKernels

/// A deflate block's code for literals and for matches at distance 1.
struct HuffmanCode {
    /// The bits of each of deflate's 286 literal and length symbols, above a byte that counts them.
    private var symbols: [UInt32]
    private let lengths: [UInt8]

    static let symbolCount = 286
    static let endOfBlock = 256
    /// Four codes and a partial byte must fit in 64 bits.
    private static let longestCode = 14
    /// Each number of four bits backwards, lowest first.
    private static let reversedNibbles: UInt64 = 0xF7B3_D591_E6A2_C480

    /// Gives every symbol a code, seen or not, since `counts` come from a sample.
    init(counts: [Int]) {
        var floor = counts.reduce(0, +) >> (Self.longestCode - 2) + 1
        var lengths = Self.depths(counts, atLeast: floor)
        while lengths.contains(where: { $0 > Self.longestCode }) {
            floor *= 2
            lengths = Self.depths(counts, atLeast: floor)
        }
        self.lengths = lengths
        var next = [UInt32](repeating: 0, count: Self.longestCode + 2)
        for length in lengths { next[Int(length) + 1] += 1 }
        for length in 1...Self.longestCode { next[length + 1] = (next[length] + next[length + 1]) << 1 }
        symbols = lengths.map { length in
            defer { next[Int(length)] += 1 }
            return Self.reversed(next[Int(length)], bits: UInt32(length)) << 8 | UInt32(length)
        }
    }

    /// The symbol for a match of 3 to 258 bytes, and its extra bits.
    static func symbol(forMatch length: Int) -> (symbol: Int, extra: Int, extraCount: Int) {
        if length == 258 { return (285, 0, 0) }
        let offset = length - 3
        let extraCount = max(Int.bitWidth - offset.leadingZeroBitCount - 3, 0)
        return (257 + 4 * extraCount + offset &>> extraCount, offset & (1 &<< extraCount - 1), extraCount)
    }

    /// The table that `Kernel.writeCodes` takes. A match ends with its distance's code, a single 0 bit.
    func table(channels: Int) -> [PackedCodes] {
        let further = Kernel.longestGap(channels: channels) + 1
        return [PackedCodes](count: 257 + further) { table in
            symbols.withStart { symbols in
                func packed(_ bits: UInt64, count: UInt64) -> PackedCodes { bits &<< (64 &- count) | count }
                for literal in 0..<256 {
                    table.start[literal] = packed(UInt64(symbols[literal] >> 8), count: UInt64(symbols[literal] & 255))
                }
                table.start[256] = 0
                for gap in 1...further {
                    var bits: UInt64 = 0
                    var count: UInt64 = 0
                    func append(_ entry: UInt32) {
                        bits |= UInt64(entry >> 8) &<< count
                        count &+= UInt64(entry & 255)
                    }
                    let spelling = GapSpelling(gap, channels: channels)
                    for _ in 0..<spelling.zeros { append(symbols[0]) }
                    if let match = spelling.match.map(Self.symbol(forMatch:)) {
                        append(symbols[match.symbol])
                        append(UInt32(truncatingIfNeeded: match.extra &<< 8 | (match.extraCount &+ 1)))
                    }
                    table.start[256 &+ gap] = packed(bits, count: count)
                }
            }
        }
    }

    func write(symbol: Int, to bits: inout BitWriter) {
        bits.write(Int(symbols[symbol] >> 8), count: Int(symbols[symbol] & 255))
    }

    /// Starts a block that is not the last. Its code lengths 0 to 14, and 16 (repeat), take four bits each.
    func writeHeader(to writer: inout BitWriter) {
        // A copy can stay in registers.
        var bits = writer
        defer { writer = bits }
        bits.write(0b100, count: 3)
        bits.write(Self.symbolCount - 257, count: 5)
        bits.write(2 - 1, count: 5)
        bits.write(19 - 4, count: 4)
        for symbol in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15] {
            bits.write(symbol == 15 || symbol > 16 ? 0 : 4, count: 3)
        }
        let all = lengths + [1, 1]
        var index = 0
        while index < all.count {
            var repeats = 0
            while index > 0, repeats < 6, index + repeats < all.count, all[index + repeats] == all[index - 1] {
                repeats += 1
            }
            if repeats >= 3 {
                bits.write(0b1111 | (repeats - 3) << 4, count: 6)
            } else {
                bits.write(Int(truncatingIfNeeded: Self.reversedNibbles &>> (4 &* all[index]) & 15), count: 4)
            }
            index += repeats >= 3 ? repeats : 1
        }
    }

    /// Huffman's algorithm with two queues: the sorted leaves, and the merged nodes, which arise in order.
    private static func depths(_ counts: [Int], atLeast floor: Int) -> [UInt8] {
        let count = counts.count
        let nodeCount = 2 * counts.count - 1
        let memory = Scratch<Int>(repeating: 0, count: 2 * count + 2 * nodeCount)
        let leaves = memory.start
        let weights = memory.start + count
        let parents = memory.start + count + nodeCount
        let unsorted = memory.start + count + 2 * nodeCount
        // Weights are rounded to three bits of mantissa, so that a counting sort can order them.
        func rank(_ weight: Int) -> Int {
            let shift = max(0, Int.bitWidth &- 4 &- weight.leadingZeroBitCount)
            return min(8 &* shift &+ weight &>> shift, 255)
        }
        func weight(ofRank rank: Int) -> Int { rank < 16 ? rank : (8 | rank & 7) &<< (rank &>> 3 &- 1) }
        let starts = Scratch<Int>(repeating: 0, count: 257)
        // Most symbols are at the floor. They come first, and need no sorting.
        var rare = 0
        var common = 0
        for symbol in 0..<count {
            let isRare = counts[symbol] <= floor ? 1 : 0
            leaves[rare] = symbol
            unsorted[common] = symbol
            rare &+= isRare
            common &+= 1 &- isRare
        }
        weights.update(repeating: weight(ofRank: rank(floor)), count: rare)
        starts.start[0] = rare
        for index in 0..<common { starts.start[rank(counts[unsorted[index]]) &+ 1] &+= 1 }
        for rank in 1..<256 { starts.start[rank] &+= starts.start[rank &- 1] }
        for index in 0..<common {
            let rank = rank(counts[unsorted[index]])
            let place = starts.start[rank]
            starts.start[rank] = place &+ 1
            leaves[place] = unsorted[index]
            weights[place] = weight(ofRank: rank)
        }
        var leaf = 0
        var merged = count
        for node in count..<nodeCount {
            var sum = 0
            for _ in 0..<2 {
                let takesLeaf = leaf < count && (merged == node || weights[leaf] <= weights[merged])
                let child = takesLeaf ? leaf : merged
                if takesLeaf { leaf &+= 1 } else { merged &+= 1 }
                sum &+= weights[child]
                parents[child] = node
            }
            weights[node] = sum
        }
        // Each parent follows its children, so going backwards turns parents into depths in place.
        for node in (0..<nodeCount - 1).reversed() { parents[node] = parents[parents[node]] &+ 1 }
        return [UInt8](count: count) { depths in
            for index in 0..<count { depths.start[leaves[index]] = UInt8(clamping: parents[index]) }
        }
    }

    /// Deflate packs a code from its most significant bit.
    private static func reversed(_ code: UInt32, bits: UInt32) -> UInt32 {
        var value = (code & 0x5555) << 1 | (code >> 1) & 0x5555
        value = (value & 0x3333) << 2 | (value >> 2) & 0x3333
        value = (value & 0x0F0F) << 4 | (value >> 4) & 0x0F0F
        return ((value & 0xFF) << 8 | value >> 8) &>> (16 - bits)
    }
}

/// How deflate writes one of the gaps that `Kernel.tokenize` finds: literal zeros, then a match that repeats the last.
struct GapSpelling {
    let zeros: Int
    /// In bytes.
    let match: Int?

    init(_ gap: Int, channels: Int) {
        if gap > Kernel.longestGap(channels: channels) {
            zeros = 0
            match = (gap - 1) * channels
        } else {
            zeros = gap == 1 ? channels : 1
            match = gap == 1 ? nil : gap * channels - 1
        }
    }
}

/// Appends bits, lowest first, to memory that has 8 bytes to spare.
struct BitWriter {
    let start: UnsafeMutablePointer<UInt8>
    private(set) var offset = 0
    /// The bits of the last byte, if it is not full.
    private var pending = 0

    init(start: UnsafeMutablePointer<UInt8>) { self.start = start }

    mutating func write(_ value: Int, count: Int) {
        let used = offset & 7
        pending |= value &<< used
        UnsafeMutableRawPointer(start + offset &>> 3).storeBytes(of: pending, as: Int.self)
        pending &>>= (used &+ count) & 56
        offset &+= count
    }

    /// Goes on from where other code has stopped writing.
    mutating func resume(at end: Int) {
        offset = end
        pending = Int(start[end >> 3]) & (1 << (end & 7) - 1)
    }

    mutating func alignToByte() { write(0, count: -offset & 7) }
}
