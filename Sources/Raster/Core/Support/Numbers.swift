extension Double {
    /// The nearest value in `range`. NaN becomes the lower bound.
    package func clamped(to range: ClosedRange<Double>) -> Double {
        self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
    }

    /// This fraction of 255, rounded. Values outside 0...1 saturate and NaN is 0.
    var byte: UInt32 { UInt32(clamped(to: 0...1) * 255 + 0.5) }

    /// The nearest multiple of `1 / steps`, so that the last bits of a computation move no pixel.
    func quantised(steps: Double) -> Double { (self * steps).rounded() / steps + 0 }
}

extension Int {
    /// The integer part of `value`, limited to ±2²⁸ so that sums and products of two results cannot overflow.
    init(saturating value: Double) {
        self = value.isNaN ? 0 : Int(value.clamped(to: -268_435_456...268_435_456))
    }

    func clamped(to range: ClosedRange<Int>) -> Int { Swift.min(Swift.max(self, range.lowerBound), range.upperBound) }
}
