/// XXH64's four accumulators.
@usableFromInline package typealias HashLanes = SIMD4<UInt64>

extension Kernel {
    /// Runs XXH64's main loop over the first `stripes` × 32 bytes of four rows, and updates a state for each.
    ///
    /// One row alone would wait on its multiplications.
    @inlinable @inline(__always)
    package static func hashStripes(_ states: UnsafeMutableRawPointer, rows: UnsafePointer<SourceBytes>, stripes: Int) {
        var first: HashLanes = load(states)
        var second: HashLanes = load(states + 32)
        var third: HashLanes = load(states + 64)
        var fourth: HashLanes = load(states + 96)
        var offset = 0
        while offset < 32 &* stripes {
            first = hashRound(first, load(rows[0] + offset))
            second = hashRound(second, load(rows[1] + offset))
            third = hashRound(third, load(rows[2] + offset))
            fourth = hashRound(fourth, load(rows[3] + offset))
            offset &+= 32
        }
        store(first, states)
        store(second, states + 32)
        store(third, states + 64)
        store(fourth, states + 96)
    }

    @inlinable @_transparent
    static func hashRound(_ state: HashLanes, _ input: HashLanes) -> HashLanes {
        let sum: HashLanes = state &+ input &* 0xC2B2_AE3D_27D4_EB4F
        return (sum &<< 31 | sum &>> 33) &* 0x9E37_79B1_85EB_CA87
    }
}
