// The names are Apple's.
// swift-format-ignore-file: TypeNamesShouldBeCapitalized

// SIMD vectors, and the parts of Accelerate on which animatable arrays are built.

protocol SIMD: Hashable, ExpressibleByArrayLiteral {
    associatedtype Scalar
    var scalars: [Scalar] { get }
    static var scalarCount: Int { get }
    init(_ scalars: [Scalar])
}

extension SIMD {
    static var zero: Self { Self(repeating: 0) }
    static var one: Self { Self(repeating: 1) }

    var indices: Range<Int> { 0..<Self.scalarCount }

    static func random(in range: ClosedRange<Scalar>) -> Self {
        Self((0..<scalarCount).map { _ in Scalar.random(in: range) })
    }

    static func random<Generator>(in range: ClosedRange<Scalar>, using generator: inout Generator) -> Self {
        var vector = Self.zero
        for index in vector.indices { vector[index] = Scalar.random(in: range, using: &generator) }
        return vector
    }

    init(repeating k: Scalar) { self.init([Scalar](repeating: k, count: Self.scalarCount)) }
    init(arrayLiteral all: Scalar...) { self.init(all) }

    subscript(index: Int) -> Scalar {
        get { scalars[index] }
        set {
            var all = scalars
            all[index] = newValue
            self = Self(all)
        }
    }

    func sum() -> Scalar { scalars.reduce(0, +) }

    static prefix func - (a: Self) -> Self { a * -1 }
    static func + (a: Self, b: Self) -> Self { Self(zip(a.scalars, b.scalars).map { $0 + $1 }) }
    static func - (a: Self, b: Self) -> Self { Self(zip(a.scalars, b.scalars).map { $0 - $1 }) }
    static func * (a: Self, b: Self) -> Self { Self(zip(a.scalars, b.scalars).map { $0 * $1 }) }
    static func / (a: Self, b: Self) -> Self { Self(zip(a.scalars, b.scalars).map { $0 / $1 }) }
    static func + (a: Self, k: Scalar) -> Self { Self(a.scalars.map { $0 + k }) }
    static func - (a: Self, k: Scalar) -> Self { Self(a.scalars.map { $0 - k }) }
    static func * (a: Self, k: Scalar) -> Self { Self(a.scalars.map { $0 * k }) }
    static func / (a: Self, k: Scalar) -> Self { Self(a.scalars.map { $0 / k }) }
    static func * (k: Scalar, a: Self) -> Self { a * k }
    static func + (k: Scalar, a: Self) -> Self { a + k }
    static func - (k: Scalar, a: Self) -> Self { Self(a.scalars.map { k - $0 }) }
    static func / (k: Scalar, a: Self) -> Self { Self(a.scalars.map { k / $0 }) }
}

struct SIMD2<Scalar>: SIMD {
    var x: Scalar = 0
    var y: Scalar = 0

    static var scalarCount: Int { 2 }
    var scalars: [Scalar] { [x, y] }
}

extension SIMD2 {
    init(_ x: Scalar, _ y: Scalar) { self.init(x: x, y: y) }
    init(_ all: [Scalar]) { self.init(all[0], all[1]) }
}

struct SIMD3<Scalar>: SIMD {
    var x: Scalar = 0
    var y: Scalar = 0
    var z: Scalar = 0

    static var scalarCount: Int { 3 }
    var scalars: [Scalar] { [x, y, z] }
}

extension SIMD3 {
    init(_ x: Scalar, _ y: Scalar, _ z: Scalar) { self.init(x: x, y: y, z: z) }
    init(_ all: [Scalar]) { self.init(all[0], all[1], all[2]) }
}

struct SIMD4<Scalar>: SIMD {
    var x: Scalar = 0
    var y: Scalar = 0
    var z: Scalar = 0
    var w: Scalar = 0

    static var scalarCount: Int { 4 }
    var scalars: [Scalar] { [x, y, z, w] }
}

extension SIMD4 {
    init(_ x: Scalar, _ y: Scalar, _ z: Scalar, _ w: Scalar) { self.init(x: x, y: y, z: z, w: w) }
    init(_ all: [Scalar]) { self.init(all[0], all[1], all[2], all[3]) }
}

struct SIMD8<Scalar>: SIMD {
    let scalars: [Scalar]

    static var scalarCount: Int { 8 }

    init() { self.init(repeating: 0) }

    init(_ all: [Scalar]) {
        scalars = Array(all)
        precondition(scalars.count == Self.scalarCount, "this vector needs 8 elements")
    }
}

struct SIMD16<Scalar>: SIMD {
    let scalars: [Scalar]

    static var scalarCount: Int { 16 }

    init() { self.init(repeating: 0) }

    init(_ all: [Scalar]) {
        scalars = Array(all)
        precondition(scalars.count == Self.scalarCount, "this vector needs 16 elements")
    }
}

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
