/// A moment on the scene's clock. Whole units keep every usual frame rate exact.
package struct Instant: Hashable, Comparable, Sendable {
    package static let unitsPerSecond = 705_600_000
    /// State advances on a fixed 60 Hz tick, however often frames are sampled.
    package static let unitsPerTick = unitsPerSecond / 60
    package static let zero = Instant(units: 0)
    /// Later than anything that can be played: the end of endless motion.
    package static let never = Instant(units: 1 << 60)

    package let units: Int

    package init(units: Int) { self.units = units }

    package init(seconds: Double) { self = Instant.zero.adding(seconds: seconds) }

    package var seconds: Double { Double(units) / Double(Self.unitsPerSecond) }

    /// The first tick at or after this moment.
    package var roundedUpToTick: Instant {
        guard self < .never else { return self }
        return Instant(units: (units + Self.unitsPerTick - 1) / Self.unitsPerTick * Self.unitsPerTick)
    }

    /// The first tick after this moment.
    package var nextTick: Instant { Instant(units: units + 1).roundedUpToTick }

    /// Negative and NaN spans count as zero; huge ones give `never`.
    package func adding(seconds: Double) -> Instant {
        guard seconds > 0 else { return self }
        let span = (seconds * Double(Self.unitsPerSecond)).rounded()
        guard span < Double(Instant.never.units - units) else { return .never }
        return Instant(units: units + Int(span))
    }

    package func seconds(since start: Instant) -> Double {
        Double(units - start.units) / Double(Self.unitsPerSecond)
    }

    package static func < (a: Instant, b: Instant) -> Bool { a.units < b.units }
}
