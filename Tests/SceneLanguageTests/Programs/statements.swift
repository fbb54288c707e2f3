import Foundation

func check(_ name: String, _ body: () throws -> Void) {
    print("## \(name)")
    do { try body() } catch { print("threw \(error)") }
}

enum Failure: Error, Equatable { case plain, coded(Int) }
enum Shape { case dot, circle(radius: Double), box(Double, Double) }
func risky(_ n: Int) throws -> Int {
    if n < 0 { throw Failure.coded(n) }
    if n == 0 { throw Failure.plain }
    return n
}
func total(_ numbers: Double..., scale: Double = 1) -> Double { numbers.reduce(0, +) * scale }
func run(first: () -> Void = {}, times: Int = 1, second: () -> Void) {
    first()
    for _ in 0..<times { second() }
}
func kind(_ value: Int) -> String { "int" }
func kind(_ value: Double) -> String { "double" }
func kind(_ value: String) -> String { "string" }
func kind(_ value: [Int]) -> String { "array" }
func kind(_ value: Shape) -> String { "shape" }
func largest<T: Comparable>(_ values: [T]) -> T? { values.max() }
func either(_ a: Bool, _ b: @autoclosure () -> Bool) -> Bool { a ? true : b() }
func sum<T: AdditiveArithmetic>(_ values: [T]) -> T { values.reduce(T.zero, +) }

check("for with where") { for i in 0..<6 where i % 2 == 0 { print(i) } }
check("for over pairs") {
    for (i, c) in "ab".enumerated() { print(i, c) }
    for (a, b) in zip([1, 2], ["x", "y", "z"]) { print(a, b) }
}
check("for case") {
    for case let x? in [1, nil, 3] { print(x) }
    for case .circle(let r) in [Shape.dot, .circle(radius: 2)] { print(r) }
}
check("stride") {
    print(
        Array(stride(from: 0, to: 10, by: 4)), Array(stride(from: 1, through: 0, by: -0.25)),
        Array(stride(from: 0.0, to: 0.5, by: 0.1)))
}
check("while and repeat") {
    var n = 3
    while n > 0 { n -= 1 }
    repeat { n += 5 } while n < 8
    print(n)
}
check("while let") {
    var stack = [1, 2]
    while let top = stack.popLast() { print(top) }
}
check("labelled jumps") {
    outer: for i in 0..<3 {
        for j in 0..<3 {
            if j == 1 { continue outer }
            if i == 2 { break outer }
            print(i, j)
        }
    }
}
check("break leaves only the switch") {
    for i in 0..<2 {
        switch i {
        case 0: break
        default: print("d")
        }
        print(i)
    }
}
check("guard") {
    func f(_ x: Int?) -> String {
        guard let x, x > 0 else { return "no" }
        return "\(x)"
    }
    print(f(nil), f(0), f(2))
}
check("if let shadows") {
    let x: Int? = 1
    if let x = x, case let y = x + 1, y > 1 { print(x, y) } else { print("no") }
}
check("switch on ranges") {
    for n in [-1, 0, 5, 50] {
        switch n {
        case ..<0: print("neg")
        case 0, 1: print("tiny")
        case 2...9: print("small")
        default: print("big")
        }
    }
}
check("switch on tuples") {
    for p in [(0, 0), (1, 0), (2, 2), (3, 4)] {
        switch p {
        case (0, 0): print("origin")
        case (let x, 0): print(x)
        case let (x, y) where x == y: print("same")
        case (_, _): print("other")
        }
    }
}
check("switch on payloads") {
    for s in [Shape.dot, .circle(radius: 1), .box(2, 3)] {
        switch s {
        case .dot: print(0)
        case .circle(radius: let r): print(r)
        case let .box(w, h): print(w * h)
        }
    }
}
check("switch on optionals") {
    for v in [Shape.dot, nil, .box(1, 1)] {
        switch v {
        case .none: print("nil")
        case .dot?: print("dot")
        case .some(let s): print(s)
        }
    }
}
check("switch on types") {
    for v in [1, "a", 2.0] as [Any] {
        switch v {
        case let n as Int: print(n + 1)
        case is String: print("text")
        default: print("other")
        }
    }
}
check("switch on strings") {
    for c in "a1" {
        switch c {
        case "a"..."z": print("letter")
        default: print("other")
        }
    }
    switch "hi" {
    case "hi": print(1)
    default: print(2)
    }
}
check("fallthrough") {
    switch 1 {
    case 1:
        print(1)
        fallthrough
    case 2: print(2)
    default: print(3)
    }
}
check("if case") {
    let s = Shape.box(1, 2)
    if case .box(_, let h) = s { print(h) }
    if case .circle = s { print("no") }
    if case Shape.box = s { print("box") }
}
check("defer") {
    func f() -> Int {
        var x = 1
        defer {
            x += 1
            print("a", x)
        }
        defer { print("b") }
        return x
    }
    print(f())
}
check("catch patterns") {
    for n in [-2, 0, 1] {
        do { print(try risky(n)) } catch Failure.coded(let c) { print("code", c) } catch let e as Failure { print(e) }
    }
}
check("an error leaves a function") {
    defer { print("cleanup") }
    _ = try risky(-1)
}
check("optional try") { print((try? risky(0)) ?? -1, (try? risky(2)) ?? -1, (try? risky(0)) == nil) }
check("rethrows") { do { print(try [1, 0].map(risky)) } catch { print(error, error as? Failure == .plain) } }
check("Result") {
    let r = Result { try risky(2) }
    if case .success(let v) = r.map({ $0 * 2 }) { print(v) }
    let f: Result<Int, Failure> = .failure(.plain)
    print(try f.get())
}
check("variadics and defaults") { print(total(), total(1, 2), total(1, scale: 1 / 2)) }
check("trailing closures") {
    run { print("s") }
    run(times: 2) { print("t") }
    run {
        print("a")
    } second: {
        print("b")
    }
}
check("overloads by type") {
    let n = 1
    print(kind(1), kind(1.5), kind("a"), kind([]), kind(.dot), kind(n), kind(Double(n)))
}
check("an overloaded call evaluates its argument once") {
    var n = 0
    func next() -> Int {
        n += 1
        return n
    }
    print(kind(next()), n)
}
check("inout") {
    func bump(_ x: inout Double, by d: Double = 1) { x += d }
    var p = (a: [1.0], b: 0)
    bump(&p.a[0])
    bump(&p.a[0], by: 2)
    print(p)
}
check("closures capture variables") {
    func counter() -> () -> Int {
        var n = 0
        return {
            n += 1
            return n
        }
    }
    let (a, b) = (counter(), counter())
    print(a(), a(), b())
}
check("capture lists copy") {
    var n = 1
    let f = { [n] in n }
    let g = { n }
    n = 2
    print(f(), g())
}
check("each turn of a loop has its own variable") {
    var fs: [() -> Int] = []
    for i in 0..<3 { fs.append { i } }
    print(fs.map { $0() })
}
check("typed closures") {
    let f: (Double) -> Double = { $0 / 2 }
    let g = { (x: Double, y: Int) -> Double in x / 2 }
    print(f(1), g(3, 0))
}
check("recursion") {
    func fib(_ n: Int) -> Int { n < 2 ? n : fib(n - 1) + fib(n - 2) }
    print(fib(12))
}
check("local functions see each other") {
    func even(_ n: Int) -> Bool { n == 0 || odd(n - 1) }
    func odd(_ n: Int) -> Bool { n != 0 && even(n - 1) }
    print(even(6))
}
check("generic functions") { print(largest([1, 3]) ?? 0, largest(["b", "a"]) ?? "", sum([1.5, 2])) }
check("autoclosures") {
    func loud() -> Bool {
        print("ran")
        return true
    }
    print(either(true, loud()), either(false, loud()))
}
check("function references") {
    print([1, 2].map(String.init), ["1", "x"].compactMap(Int.init), [4.0].map(sqrt), [1.0].map(Shape.circle))
}
check("late initialization") {
    let x: Double
    if Bool("true") == true { x = 1 } else { x = 2 }
    print(x)
}
check("local observers and accessors") {
    var a = 1 { didSet { print(oldValue, a) } }
    var b: Int {
        get { a * 2 }
        set { a = newValue / 2 }
    }
    b = 10
    print(b)
}
check("conditional compilation") {
    #if os(Windows) || (false && true)
        print("a")
    #elseif swift(>=5.9) && !os(Android)
        print("b")
    #else
        print("c")
    #endif
    if #available(iOS 15, *) { print("available") }
}
