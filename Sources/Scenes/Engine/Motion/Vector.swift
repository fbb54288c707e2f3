/// The arithmetic that animation needs of a value's components. Operands have equal lengths.
extension [Double] {
    package var magnitude: Double { dot(self).squareRoot() }

    func dot(_ other: [Double]) -> Double {
        var sum = 0.0
        for (a, b) in zip(self, other) { sum += a * b }
        return sum
    }

    func scaled(by factor: Double) -> [Double] { map { $0 * factor } }

    func plus(_ other: [Double], times factor: Double = 1) -> [Double] { zip(self, other).map { $0 + $1 * factor } }

    func minus(_ other: [Double]) -> [Double] { plus(other, times: -1) }

    var zeroed: [Double] { [Double](repeating: 0, count: count) }
}
