import Foundation

/// Picks the frames worth showing, given how much each differs from the one before.
struct FrameChoice {
    /// Changes below this share of the largest are the invisible tail of a spring.
    private static let stillness = 0.01

    let motion: [Double]

    private var moving: [Int] {
        let floor = Self.stillness * (motion.sorted().dropLast(motion.count / 50).last ?? 0)
        return motion.indices.filter { motion[$0] > floor }
    }

    /// The states at the start and the end, the `marked` ones while half the room is left, and more where more moves.
    func spread(count: Int, marked: [Int]) -> [Int] {
        guard motion.count > count else { return Array(motion.indices) }
        var chosen = Set(
            [
                marked.first.map { first in moving.contains { $0 < first } ? 0 : max(0, first - 1) } ?? 0,
                motion.count - 1,
            ].prefix(
                count))
        for index in marked where chosen.count < (count + 1) / 2 { chosen.insert(index) }
        var candidates = moving.filter { !chosen.contains($0) }
        let room = min(count - chosen.count, candidates.count)
        // The root keeps a small movement from being starved by a full-screen one.
        let weights = candidates.map { pow(motion[$0], 0.4) }
        let step = weights.reduce(0, +) / Double(max(room, 1))
        var total = 0.0
        let positions = Dictionary(
            uniqueKeysWithValues: zip(candidates, weights).map { index, weight in
                total += weight
                return (index, total - weight / 2)
            })
        for slot in 0..<room {
            let wanted = (Double(slot) + 0.5) * step
            guard
                let nearest = candidates.min(by: {
                    abs(positions[$0, default: 0] - wanted) < abs(positions[$1, default: 0] - wanted)
                })
            else { break }
            chosen.insert(nearest)
            candidates.removeAll { $0 == nearest }
        }
        return chosen.sorted()
    }

    /// Frames at equal steps through the largest unbroken movement, so that their spacing shows its speed.
    func evenSteps(count: Int) -> [Int] {
        var runs: [ClosedRange<Int>] = []
        for index in moving {
            if let last = runs.last, index - last.upperBound <= 3 {
                runs[runs.count - 1] = last.lowerBound...index
            } else {
                runs.append(max(index - 1, 0)...index)
            }
        }
        guard let run = runs.max(by: { motion[$0].reduce(0, +) < motion[$1].reduce(0, +) }) else { return [0] }
        guard count > 1 else { return [run.upperBound] }
        let step = max(1, (run.count + count - 3) / (count - 1))
        return Array(stride(from: run.lowerBound, to: run.upperBound, by: step)) + [run.upperBound]
    }
}
