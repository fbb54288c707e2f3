import Raster
import SceneDiagnostics

/// Finds a patch that is somewhere else in the next frame, though it hardly moves just before and after.
struct ShiftRule {
    private typealias Offset = (x: Int, y: Int)

    /// Seconds after a transition during which a jump still spoils it.
    private static let afterglow = 0.5
    /// The share of the picture that must change at once, which a pointer does not reach.
    private static let leastShare = 0.012
    private static let mostPatches = 24

    private let limit: Double
    private let capture: CaptureSettings
    /// The step to be judged is the third.
    private var window: [Step] = []
    private var (runLength, lastMotion) = (0, -Double.infinity)
    private var findings: [Diagnostic] = []

    /// - Parameter limit: Points.
    init(limit: Double, capture: CaptureSettings) { (self.limit, self.capture) = (limit, capture) }

    mutating func add(_ step: Step) {
        window = window.suffix(3) + [step]
        if window.count == 4 { judge(window[0], window[1], window[2], next: step) }
    }

    mutating func finish() -> [Diagnostic] {
        if window.count == 4 { judge(window[1], window[2], window[3], next: nil) }
        return findings
    }

    private func isPrompt(_ step: Step) -> Bool { step.interval / capture.motionStretch < 0.06 }

    private mutating func judge(_ earlier: Step, _ before: Step, _ step: Step, next: Step?) {
        runLength = isPrompt(before) && before.change.share > 0.002 ? runLength + 1 : 0
        if runLength >= 3 { lastMotion = before.sample.time }
        let next = next.flatMap { isPrompt($0) ? $0 : nil }
        guard step.change.share >= Self.leastShare,
            (step.sample.time - lastMotion) / capture.motionStretch <= Self.afterglow || next?.change.share ?? 0 > 0.005
        else { return }
        // After a stall, steady motion covers more ground in one step.
        let catchUp = isPrompt(before) ? max(1, step.interval / max(before.interval, 1.0 / 60)) : 1
        let (old, new) = (before.sample.grid, step.sample.grid)
        let sudden = suddenCells(in: step, neighbours: [isPrompt(step) ? before : nil, next].compactMap { $0 })
        guard Double(sudden.count) >= Self.leastShare * Double(new.cellCount) else { return }
        let patches = sudden.map { old.patch(ofCell: $0).widened(within: old.pixels.bounds) }
            .map { (patch: $0, detail: Self.detail(of: $0, in: old)) }.filter { $0.detail > 2 }
            .sorted { $0.detail > $1.detail }.prefix(Self.mostPatches).map(\.patch)
        for patch in patches {
            guard let jump = Self.jump(of: patch, from: old, to: new), case let length = max(abs(jump.x), abs(jump.y)),
                Double(length) * new.pointsPerPixel > limit,
                Self.rests(patch, of: old, in: earlier.sample.grid, within: Int(Double(length) / 4 / catchUp)),
                next.map({ Self.rests(patch.moved(by: jump), of: new, in: $0.sample.grid, within: length / 4) })
                    != false
            else { continue }
            let way = abs(jump.y) >= abs(jump.x) ? (jump.y < 0 ? "up" : "down") : jump.x < 0 ? "left" : "right"
            let distance = (Double(length) * new.area.width / Double(new.pixels.width)).rounded()
            return findings.append(
                Rule.layoutShift.finding(
                    "something jumps \(distance.brief) pixels \(way) in one frame, during or just after a transition",
                    fix: "Keep room for what arrives late with a fixed frame, or animate the change.", at: nil,
                    time: step.sample.time, frame: step.sample.index, region: new.region(of: sudden)))
        }
    }

    /// The cells around which far more changes in this step than in its neighbours.
    private func suddenCells(in step: Step, neighbours: [Step]) -> [Int] {
        step.change.energy.indices.filter { cell in
            let energy = step.change.energy[cell]
            guard energy > 4, neighbours.allSatisfy({ $0.change.energy[cell] < energy }) else { return false }
            let around = step.sample.grid.cells(around: cell, reach: 2)
            func total(_ step: Step) -> Double { around.reduce(0) { $0 + step.change.energy[$1] } }
            let own = total(step)
            return neighbours.allSatisfy { 2.5 * total($0) < own }
        }
    }

    /// How well a patch can be followed: it must vary both ways, since an edge could be any part of itself.
    private static func detail(of patch: PixelRect, in grid: Grid) -> Double {
        let detail = [(1, 0), (0, 1)].map { grid.mismatch(of: patch, with: grid, offset: $0) }.min() ?? 0
        return detail.isFinite ? detail : 0
    }

    /// Where the patch has gone, along one axis, if it has left its place for one where it was not already.
    private static func jump(of patch: PixelRect, from old: Grid, to new: Grid) -> Offset? {
        let still = old.mismatch(of: patch, with: new, offset: (0, 0))
        guard still > 4, still.isFinite else { return nil }
        var best: (offset: Offset, mismatch: Double)?
        for distance in 1...max(1, max(old.pixels.width, old.pixels.height) / 4) {
            for offset in [(0, distance), (0, -distance), (distance, 0), (-distance, 0)] {
                let most = best.map { 0.8 * $0.mismatch } ?? min(0.45 * still, 0.8 * detail(of: patch, in: old))
                let mismatch = old.mismatch(of: patch, with: new, offset: offset, limit: most)
                if mismatch < most { best = (offset, mismatch) }
            }
        }
        guard let best, max(abs(best.offset.x), abs(best.offset.y)) >= 2,
            old.mismatch(of: patch, with: old, offset: best.offset) > 2 * best.mismatch + 2
        else { return nil }
        return best.offset
    }

    /// Whether the patch is found in another frame within so many pixels of its place.
    private static func rests(_ patch: PixelRect, of grid: Grid, in other: Grid, within reach: Int) -> Bool {
        let most = detail(of: patch, in: grid) + 1
        return (-reach...reach).contains { distance in
            [(0, distance), (distance, 0)].contains {
                grid.mismatch(of: patch, with: other, offset: $0, limit: most) < most
            }
        }
    }
}

extension PixelRect {
    fileprivate func moved(by offset: (x: Int, y: Int)) -> PixelRect {
        var moved = self
        (moved.minX, moved.maxX) = (minX + offset.x, maxX + offset.x)
        (moved.minY, moved.maxY) = (minY + offset.y, maxY + offset.y)
        return moved
    }

    /// Two pixels more on every side, so that what lies across a cell's edge is seen whole.
    fileprivate func widened(within bounds: PixelRect) -> PixelRect {
        var wide = self
        (wide.minX, wide.maxX) = (max(0, minX - 2), min(bounds.maxX - 1, maxX + 2))
        (wide.minY, wide.maxY) = (max(0, minY - 2), min(bounds.maxY - 1, maxY + 2))
        return wide
    }
}
