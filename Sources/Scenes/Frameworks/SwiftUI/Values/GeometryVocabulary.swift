import Foundation
import Raster
import SceneEngine
import SceneRuntime

extension Point: HostType, VectorLike {
    package static var typeName: String { "CGPoint" }
    package var hostDescription: String { "(\(x), \(y))" }

    var vector: [Double] {
        get { components }
        set { components = newValue }
    }
}

extension Size: HostType, VectorLike {
    package static var typeName: String { "CGSize" }
    package var hostDescription: String { "(\(width), \(height))" }

    var vector: [Double] {
        get { [width, height] }
        set { self = Size(width: newValue[0], height: newValue[1]) }
    }

    package var point: Point { Point(x: width, y: height) }

    package init(_ point: Point) { self.init(width: point.x, height: point.y) }
}

extension Rect: HostType, VectorLike {
    package static var typeName: String { "CGRect" }
    package var hostDescription: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }

    var vector: [Double] {
        get { components }
        set { components = newValue }
    }
}

struct GraphicsVector: HostType, Hashable {
    static let typeName = "CGVector"

    var dx: Double
    var dy: Double
}

extension Transform: HostType { package static var typeName: String { "CGAffineTransform" } }
extension Projection: HostType { package static var typeName: String { "ProjectionTransform" } }

extension Vocabulary {
    /// Core Graphics makes its values from either.
    private static let numbers = ["CGFloat", "Int"]

    func declareGeometry() {
        for name in ["CGPoint", "CGSize", "CGRect", "CGVector", "CGAffineTransform", "ProjectionTransform"] {
            type(name, conforms: ["Hashable"])
        }
        pure {
            declarePointsAndSizes()
            declareRect()
            declareTransforms()
        }
    }

    private func declarePointsAndSizes() {
        values(["zero": Point.zero])
        for number in Self.numbers {
            initializer("CGPoint(x: \(number) = 0, y: \(number) = 0)") { try $0.point() }
        }
        property("CGPoint.x: CGFloat", \Point.x) { $0.x }
        property("CGPoint.y: CGFloat", \Point.y) { $0.y }
        method("CGPoint.applying(_ transform: CGAffineTransform) -> CGPoint") {
            try $0["transform", as: Transform.self].apply(to: $0.receiver())
        }
        for name in ["CGPoint", "CGSize", "CGRect"] {
            property("\(name).debugDescription: String") { try $0.interpreter.describe($0.receiverValue) }
        }
        values(["zero": Size.zero])
        for number in Self.numbers {
            initializer("CGSize(width: \(number) = 0, height: \(number) = 0)") { Size(try $0.point("width", "height")) }
        }
        property("CGSize.width: CGFloat", \Size.width) { $0.width }
        property("CGSize.height: CGFloat", \Size.height) { $0.height }
        values(["zero": GraphicsVector(dx: 0, dy: 0)])
        for number in Self.numbers {
            initializer("CGVector(dx: \(number) = 0, dy: \(number) = 0)") {
                GraphicsVector(dx: try $0["dx"], dy: try $0["dy"])
            }
        }
        property("CGVector.dx: CGFloat", \GraphicsVector.dx)
        property("CGVector.dy: CGFloat", \GraphicsVector.dy)
    }

    private func declareRect() {
        func function(_ signature: String, _ body: @escaping (Rect, Call) throws -> any ValueConvertible) {
            method("CGRect.\(signature)") { call -> any ValueConvertible in try body(call.receiver(), call) }
        }
        values(["zero": Rect.zero])
        for number in Self.numbers {
            initializer("CGRect(x: \(number), y: \(number), width: \(number), height: \(number))") {
                Rect(origin: try $0.point(), size: Size(try $0.point("width", "height")))
            }
        }
        initializer("CGRect(origin: CGPoint = .zero, size: CGSize = .zero)") {
            Rect(origin: try $0["origin"], size: try $0["size"])
        }
        property("CGRect.origin: CGPoint", \Rect.origin)
        property("CGRect.size: CGSize", \Rect.size)
        property("CGRect.isEmpty: Bool", \Rect.isEmpty)
        property("CGRect.minX: CGFloat", \Rect.minX) { $0.minX }
        property("CGRect.midX: CGFloat", \Rect.midX) { $0.midX }
        property("CGRect.maxX: CGFloat", \Rect.maxX) { $0.maxX }
        property("CGRect.minY: CGFloat", \Rect.minY) { $0.minY }
        property("CGRect.midY: CGFloat", \Rect.midY) { $0.midY }
        property("CGRect.maxY: CGFloat", \Rect.maxY) { $0.maxY }
        property("CGRect.width: CGFloat", \Rect.width) { $0.width }
        property("CGRect.height: CGFloat", \Rect.height) { $0.height }
        function("insetBy(dx: CGFloat, dy: CGFloat) -> CGRect") { try $0.insetBy(dx: $1["dx"], dy: $1["dy"]) }
        function("offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect") { try $0.offsetBy(dx: $1["dx"], dy: $1["dy"]) }
        function("union(_ other: CGRect) -> CGRect") { try $0.union($1["other"]) }
        function("intersection(_ other: CGRect) -> CGRect") { try $0.intersection($1["other"]) }
        function("intersects(_ other: CGRect) -> Bool") { try !$0.intersection($1["other"]).isEmpty }
        function("contains(_ point: CGPoint) -> Bool") { try $0.contains($1["point"]) }
        function("contains(_ other: CGRect) -> Bool") { try $0.union($1["other"]) == $0.union($0) }
        function("applying(_ transform: CGAffineTransform) -> CGRect") {
            try $1["transform", as: Transform.self].bounds(of: $0)
        }
    }

    private func declareTransforms() {
        func function(_ signature: String, _ body: @escaping (Transform, Call) throws -> Transform) {
            method("CGAffineTransform.\(signature) -> CGAffineTransform") { try body($0.receiver(), $0) }
        }
        values(["identity": Transform.identity])
        initializer("CGAffineTransform(translationX x: CGFloat, y: CGFloat)") {
            Transform.translation(x: try $0["x"], y: try $0["y"])
        }
        initializer("CGAffineTransform(scaleX x: CGFloat, y: CGFloat)") {
            Transform.scale(x: try $0["x"], y: try $0["y"])
        }
        initializer("CGAffineTransform(rotationAngle angle: CGFloat)") { Transform.rotation(radians: try $0["angle"]) }
        initializer("CGAffineTransform(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat)") {
            try Transform(a: $0["a"], b: $0["b"], c: $0["c"], d: $0["d"], tx: $0["tx"], ty: $0["ty"])
        }
        let entries: KeyValuePairs<String, KeyPath<Transform, Double>> = [
            "a": \.a, "b": \.b, "c": \.c, "d": \.d, "tx": \.tx, "ty": \.ty,
        ]
        for (name, path) in entries { property("CGAffineTransform.\(name): CGFloat", path) }
        function("translatedBy(x: CGFloat, y: CGFloat)") { try Transform.translation(x: $1["x"], y: $1["y"]).then($0) }
        function("scaledBy(x: CGFloat, y: CGFloat)") { try Transform.scale(x: $1["x"], y: $1["y"]).then($0) }
        function("rotated(by angle: CGFloat)") { try Transform.rotation(radians: $1["angle"]).then($0) }
        function("concatenating(_ other: CGAffineTransform)") { try $0.then($1["other"]) }
        function("inverted()") { transform, _ in transform.inverted() ?? transform }
        initializer("ProjectionTransform(_ transform: CGAffineTransform = .identity)") {
            Projection(try $0["transform", as: Transform.self])
        }
        method("ProjectionTransform.concatenating(_ other: ProjectionTransform) -> ProjectionTransform") {
            try $0.receiver(as: Projection.self).then($0["other"])
        }
        let cells: KeyValuePairs<String, KeyPath<Projection, Double>> = [
            "m11": \.m11, "m12": \.m12, "m13": \.m13, "m21": \.m21, "m22": \.m22, "m23": \.m23, "m31": \.m31,
            "m32": \.m32, "m33": \.m33,
        ]
        for (name, path) in cells { property("ProjectionTransform.\(name): CGFloat", path) }
    }
}
