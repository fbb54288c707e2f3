// CryptoKit's two commonest hashes, after FIPS 180-4 and RFC 1321.

struct HashDigest: Sequence, Hashable, CustomStringConvertible {
    package let name: String
    package let bytes: [UInt8]

    var description: String { "\(name) digest: " + bytes.map { String(format: "%02x", $0) }.joined() }

    func makeIterator() -> AnyIterator<UInt8> { AnyIterator(bytes.makeIterator()) }
}

typealias SHA256Digest = HashDigest

/// The message, padded and followed by its length, as blocks of sixteen words.
package func digestBlocks(of message: [UInt8], isBigEndian: Bool) -> [[UInt32]] {
    let length = (0..<8).map { UInt8(truncatingIfNeeded: (message.count * 8) >> (8 * $0)) }
    let zeros = [UInt8](repeating: 0, count: (119 - message.count % 64) % 64)
    let padded = message + [0x80] + zeros + (isBigEndian ? Array(length.reversed()) : length)
    return stride(from: 0, to: padded.count, by: 64).map { block in
        stride(from: block, to: block + 64, by: 4).map { start in
            let word = padded[start..<start + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
            return isBigEndian ? word : word.byteSwapped
        }
    }
}

package func turnedRight(_ word: UInt32, by bits: UInt32) -> UInt32 { word >> bits | word << (32 - bits) }

struct SHA256 {
    typealias Digest = HashDigest

    private static let primes = (2..<312).filter { number in !(2..<number).contains { number % $0 == 0 } }
    private static let steps = primes.map { fraction(cbrt(Double($0))) }

    private var message: [UInt8] = []

    init() {}

    static func hash(data: Any) -> HashDigest {
        var hasher = SHA256()
        hasher.update(data: data)
        return hasher.finalize()
    }

    mutating func update(data: Any) { message += data.map { $0 } }

    func finalize() -> HashDigest {
        var state = Self.primes.prefix(8).map { Self.fraction(Double($0).squareRoot()) }
        for block in digestBlocks(of: message, isBigEndian: true) {
            state = zip(state, Self.mixed(state, with: block)).map { $0 &+ $1 }
        }
        let bytes = state.flatMap { word in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: word >> UInt32($0)) } }
        return HashDigest(name: "SHA256", bytes: bytes)
    }

    private static func fraction(_ root: Double) -> UInt32 { UInt32((root - root.rounded(.down)) * 4_294_967_296) }

    private static func mixed(_ state: [UInt32], with block: [UInt32]) -> [UInt32] {
        var words = block
        for index in 16..<64 {
            let far = words[index - 15]
            let near = words[index - 2]
            let first = turnedRight(far, by: 7) ^ turnedRight(far, by: 18) ^ (far >> 3)
            let second = turnedRight(near, by: 17) ^ turnedRight(near, by: 19) ^ (near >> 10)
            words.append(words[index - 16] &+ first &+ words[index - 7] &+ second)
        }
        var v = state
        for index in 0..<64 {
            let low = turnedRight(v[4], by: 6) ^ turnedRight(v[4], by: 11) ^ turnedRight(v[4], by: 25)
            let high = turnedRight(v[0], by: 2) ^ turnedRight(v[0], by: 13) ^ turnedRight(v[0], by: 22)
            let choice = (v[4] & v[5]) ^ (~v[4] & v[6])
            let majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2])
            let sum = v[7] &+ low &+ choice &+ steps[index] &+ words[index]
            v = [sum &+ high &+ majority, v[0], v[1], v[2], v[3] &+ sum, v[4], v[5], v[6]]
        }
        return v
    }
}

enum Insecure {
    struct MD5 {
        private static let turns: [UInt32] = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21]

        static func hash(data: Any) -> HashDigest {
            var state: [UInt32] = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476]
            for block in digestBlocks(of: data.map { $0 }, isBigEndian: false) {
                state = zip(state, mixed(state, with: block)).map { $0 &+ $1 }
            }
            let bytes = state.flatMap { word in [0, 8, 16, 24].map { UInt8(truncatingIfNeeded: word >> UInt32($0)) } }
            return HashDigest(name: "MD5", bytes: bytes)
        }

        private static func mixed(_ state: [UInt32], with block: [UInt32]) -> [UInt32] {
            var v = state
            for index in 0..<64 {
                let round = index / 16
                let mixes = [
                    (v[1] & v[2]) | (~v[1] & v[3]), (v[3] & v[1]) | (~v[3] & v[2]), v[1] ^ v[2] ^ v[3],
                    v[2] ^ (v[1] | ~v[3]),
                ]
                let word = block[[index, 5 * index + 1, 3 * index + 5, 7 * index][round] % 16]
                let sum = v[0] &+ mixes[round] &+ word &+ UInt32(abs(sin(Double(index + 1))) * 4_294_967_296)
                v = [v[3], v[1] &+ turnedRight(sum, by: 32 - turns[4 * round + index % 4]), v[1], v[2]]
            }
            return v
        }
    }
}
