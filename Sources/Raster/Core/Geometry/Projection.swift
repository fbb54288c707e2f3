/// A perspective map of the plane. A point is the row vector (x, y, 1), multiplied on the left of the matrix.
public struct Projection: Sendable, Hashable {
    public var m11: Double, m12: Double, m13: Double
    public var m21: Double, m22: Double, m23: Double
    public var m31: Double, m32: Double, m33: Double

    public static let identity = Projection(.identity)

    /// Points whose homogeneous w is below this are at or behind the eye, and are not drawn.
    static let nearPlane = 1.0 / 1024

    public init(
        m11: Double, m12: Double, m13: Double, m21: Double, m22: Double, m23: Double,
        m31: Double, m32: Double, m33: Double
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
    }

    public init(_ map: Transform) {
        self.init(m11: map.a, m12: map.b, m13: 0, m21: map.c, m22: map.d, m23: 0, m31: map.tx, m32: map.ty, m33: 1)
    }

    /// The same map as a `Transform`, if it has no perspective.
    public var affine: Transform? {
        guard m13 == 0, m23 == 0, m33 > 0 else { return nil }
        return Transform(a: m11 / m33, b: m12 / m33, c: m21 / m33, d: m22 / m33, tx: m31 / m33, ty: m32 / m33)
    }

    /// This map followed by `next`.
    public func then(_ next: Projection) -> Projection {
        Projection(
            m11: m11 * next.m11 + m12 * next.m21 + m13 * next.m31,
            m12: m11 * next.m12 + m12 * next.m22 + m13 * next.m32,
            m13: m11 * next.m13 + m12 * next.m23 + m13 * next.m33,
            m21: m21 * next.m11 + m22 * next.m21 + m23 * next.m31,
            m22: m21 * next.m12 + m22 * next.m22 + m23 * next.m32,
            m23: m21 * next.m13 + m22 * next.m23 + m23 * next.m33,
            m31: m31 * next.m11 + m32 * next.m21 + m33 * next.m31,
            m32: m31 * next.m12 + m32 * next.m22 + m33 * next.m32,
            m33: m31 * next.m13 + m32 * next.m23 + m33 * next.m33)
    }

    /// The inverse, or nil if the map flattens the plane or is not finite.
    public func inverted() -> Projection? {
        let c11 = m22 * m33 - m23 * m32
        let c21 = m23 * m31 - m21 * m33
        let c31 = m21 * m32 - m22 * m31
        let det = m11 * c11 + m12 * c21 + m13 * c31
        guard det.isFinite, (1 / det).isFinite else { return nil }
        return Projection(
            m11: c11 / det, m12: (m13 * m32 - m12 * m33) / det, m13: (m12 * m23 - m13 * m22) / det,
            m21: c21 / det, m22: (m11 * m33 - m13 * m31) / det, m23: (m13 * m21 - m11 * m23) / det,
            m31: c31 / det, m32: (m12 * m31 - m11 * m32) / det, m33: (m11 * m22 - m12 * m21) / det)
    }

    public func apply(to point: Point) -> Point {
        let w = depth(of: point)
        return Point(x: (point.x * m11 + point.y * m21 + m31) / w, y: (point.x * m12 + point.y * m22 + m32) / w)
    }

    /// The smallest rectangle around the image of the part of `rect` that is in front of the eye.
    public func bounds(of rect: Rect) -> Rect {
        affine?.bounds(of: rect) ?? Rect(enclosing: visiblePart(of: rect).map(apply))
    }

    /// The homogeneous w of the image of `point`.
    func depth(of point: Point) -> Double { point.x * m13 + point.y * m23 + m33 }

    /// The corners of the part of `rect` that is in front of the eye, before they are mapped.
    func visiblePart(of rect: Rect) -> [Point] { rect.corners.clipped { depth(of: $0) - Self.nearPlane } }
}
