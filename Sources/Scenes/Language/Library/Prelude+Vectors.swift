extension Prelude {
    /// SIMD vectors, and the parts of Accelerate on which animatable arrays are built.
    static let vectors =
        [["x", "y"], ["x", "y", "z"], ["x", "y", "z", "w"]].map(vector).joined(separator: "\n") + """

            enum vDSP {
                static func add(_ a: [Double], _ b: [Double]) -> [Double] { zip(a, b).map { $0 + $1 } }
                static func subtract(_ a: [Double], _ b: [Double]) -> [Double] { zip(a, b).map { $0 - $1 } }
                static func multiply(_ a: [Double], _ b: [Double]) -> [Double] { zip(a, b).map { $0 * $1 } }
                static func multiply(_ factor: Double, _ b: [Double]) -> [Double] { b.map { factor * $0 } }
                static func add(_ a: [Double], _ b: [Double], result: inout [Double]) { result = add(a, b) }
                static func subtract(_ a: [Double], _ b: [Double], result: inout [Double]) { result = subtract(a, b) }
                static func sum(_ a: [Double]) -> Double { a.reduce(0.0) { $0 + $1 } }
                static func sumOfSquares(_ a: [Double]) -> Double { sum(multiply(a, a)) }
            }
            """

    private static func vector(_ lanes: [String]) -> String {
        func list(_ part: (String) -> String) -> String { lanes.map(part).joined(separator: ", ") }
        let operators = ["+", "-", "*", "/"].map { symbol in
            """
            static func \(symbol) (a: Self, b: Self) -> Self { Self(\(list { "a.\($0) \(symbol) b.\($0)" })) }
            static func \(symbol) (a: Self, k: Scalar) -> Self { Self(\(list { "a.\($0) \(symbol) k" })) }
            """
        }
        return """
            struct SIMD\(lanes.count)<Scalar>: Hashable {
                var \(list { "\($0): Scalar" })
                init(\(list { "\($0): Scalar" })) { (\(list { "self.\($0)" })) = (\(list { $0 })) }
                init(\(list { "_ \($0): Scalar" })) { self.init(\(list { "\($0): \($0)" })) }
                init(repeating k: Scalar) { self.init(\(list { _ in "k" })) }
                init(arrayLiteral all: Scalar...) { self.init(\(lanes.indices.map { "all[\($0)]" }.joined(separator: ", "))) }
                static var zero: Self { Self(repeating: 0) }
                subscript(index: Int) -> Scalar { [\(list { $0 })][index] }
                static func * (k: Scalar, a: Self) -> Self { a * k }
                \(operators.joined(separator: "\n"))
            }
            """
    }
}
