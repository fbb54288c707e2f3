import Foundation

func check(_ name: String, _ body: () throws -> Void) {
    print("## \(name)")
    do { try body() } catch { print("threw \(error)") }
}

infix operator ** : MultiplicationPrecedence
func ** (base: Double, power: Int) -> Double { (0..<power).reduce(1) { total, _ in total * base } }
precedencegroup Piping {
    associativity: left
    lowerThan: AdditionPrecedence
}
infix operator |> : Piping
func |> <A, B>(value: A, transform: (A) -> B) -> B { transform(value) }
prefix operator √
prefix func √ (value: Double) -> Double { value.squareRoot() }
postfix operator %
postfix func % (value: Double) -> Double { value / 100 }
func half(_ value: Double) -> Double { value / 2 }
enum Side { case left, right }

check("precedence") { print(1 + 2 * 3, (1 + 2) * 3, 10 - 4 - 3, 2 * 7 % 4, 1 << 2 + 1, true || false && false) }
check("integer division truncates") { print(7 / 2, -7 / 2, 7 % 3, -7 % 3) }
check("a fraction makes its neighbours Double") { print(1 / 2 * 10.0, 10.0 * (1 / 2), 1 / 4 + 0.5) }
check("a parameter types a literal") { print(half(1 / 2), half(3)) }
check("a conversion does not type its operand") { print(Double(1 / 2), Double(1) / 2) }
check("an annotation types a literal") {
    let x: Double = 7 / 2
    let y: CGFloat = 3
    print(x, y / 2)
}
check("a variable types a literal") {
    let x = 3.0
    print(1 / 2 * x, x + 1 / 2, 1 - x)
}
check("assignment keeps a variable's type") {
    var x = 0.5
    x = 3
    x /= 2
    x += 1 / 4
    print(x)
}
check("one arm of a ternary types the other") {
    let (flag, x) = (true, 2.5)
    print((flag ? 1 : x) / 2, (flag ? 1 : 0.5) / 2)
}
check("elements type each other") {
    let x = 0.5
    print([1, 2.5], [1, x], [Side.left, .right])
}
check("min and max type their literals") {
    let x = 0.25
    print(max(1, x) / 2, min(1 / 2, 0.75), max(1, 2, 3))
}
check("implicit members of numbers") {
    let x = 2 * Double.pi
    print(x / Double.pi, (.pi / 2) as Double, half(.pi), Int.max, x < .infinity)
}
check("number literals") { print(0xFF, 0b101, 0o17, 1_000_000, 1e3, 2.5e-3, 0x1p4, -9_223_372_036_854_775_808) }
check("bit operators") { print(6 & 3, 6 | 3, 6 ^ 3, ~5, 1 << 10, -16 >> 2) }
check("wrapping arithmetic") {
    let big: UInt64 = 0xFFFF_FFFF_FFFF_FFFF
    let byte: UInt8 = 250
    print(big &+ 2, big &* big, byte &+ 10, Int.max &+ 1)
}
check("sized integers") {
    let rgb: UInt32 = 0x33_66_99
    print((rgb >> 8) & 0xFF, Double(rgb & 0xFF) / 255, UInt8.max, Int8(truncatingIfNeeded: 200), UInt8(clamping: 300))
}
check("conversions") {
    print(Int(3.9), Int(-3.9), Int("42") ?? 0, Int("x") ?? -1, Double("2.5") ?? 0, Int("ff", radix: 16) ?? 0)
}
check("rounding") {
    print(
        2.5.rounded(), 2.5.rounded(.down), (-2.5).rounded(), floor(-0.5), ceil(1.2),
        7.5.truncatingRemainder(dividingBy: 2))
}
check("maths") {
    print(sqrt(16.0), pow(2, 10.0) as Double, abs(-3), abs(-2.5), hypot(3.0, 4.0), atan2(0.0, 1.0), 9.isMultiple(of: 3))
}
check("printing doubles") { print(0.1 + 0.2, 1e21, 1e-7, 100.0, -0.0, Double.nan, 1 / 0.0) }
check("short circuits") {
    func loud(_ v: Bool) -> Bool {
        print(v)
        return v
    }
    print(loud(false) && loud(true), loud(true) || loud(false))
}
check("nil coalescing") {
    let a: Int? = nil
    let b: Double? = nil
    print(a ?? 3, (b ?? 1) / 2, a ?? a ?? 7)
}
check("optional chaining") {
    var list: [Int]? = [1]
    list?.append(2)
    print(list?.count ?? 0)
    list = nil
    list?.append(3)
    print(list?.first as Any)
}
check("optional map") {
    let a: Int? = 2
    let s: String? = "ab"
    print(a.map { $0 * 2 } ?? 0, s.map { $0.count } ?? 0, s.flatMap { Int($0) } ?? -1)
}
check("optionals print as such") {
    let a: Int? = 2
    let found = ["k": "v"]["k"]
    print(String(describing: a), String(describing: found), String(describing: [1].first))
}
check("custom infix operators") { print(2 ** 3 + 1, 1 + 2 |> { $0 * 10 }) }
check("custom prefix and postfix operators") { print(√16, 50%) }
check("operators as functions") { print([1, 2, 3].reduce(0, +), [1, 3, 2].sorted(by: >), [1, 2].map(-)) }
check("tuples") {
    var t = (x: 1, y: "a")
    t.x += 1
    let (a, b) = t
    print(t, t.0, a, b, (1, 2) < (1, 3), (1, "a") == (1, "a"))
}
check("tuple assignment swaps") {
    var (a, b) = (1, 2)
    (a, b) = (b, a)
    print(a, b)
    swap(&a, &b)
    print(a, b)
}
check("ranges") {
    print(1...3, 1..<3, (1...5).contains(5), (1..<5).count, (0.0...1).upperBound, 1...3 ~= 2, Array(3..<3))
}
check("casts") {
    let items: [Any] = [1, "a", 2.5, [1]]
    for item in items { print(item is Int, item as? String ?? "-", item is [Int]) }
}
check("coercion with as") { print(1 as Double, (7 as Double) / 2, "a" as Character) }
check("if expressions") {
    let n = 3
    let word = if n < 2 { "few" } else if n < 5 { "some" } else { "many" }
    print(word)
}
check("switch expressions") {
    let side = Side.right
    let x: Double =
        switch side {
        case .left: 0
        case .right: 1
        }
    print(x)
}
check("escapes") { print("a\tb\\n \"q\" \u{1F600} \("x\(1 + 1)")") }
check("raw strings") { print(#"a\n"b" \#(1 + 1)"#, ##"x"#y"##) }
check("multi-line strings") {
    let text = """
        one
          two \(1 + 1) \
        three

        "four"
        """
    print(text)
}
check("type of") { print(type(of: 1), type(of: 1.5), type(of: ["a"]), type(of: Side.left), Int.self == Int.self) }
check("nil comparisons") {
    let side: Side? = .left
    let none: Side? = nil
    print(side == .left, side != nil, none == .right, none == nil, none == .none)
}
