enum CGRectEdge { case minXEdge, minYEdge, maxXEdge, maxYEdge }
extension CGRect {
    var standardized: CGRect {
        let x = min(origin.x, origin.x + size.width)
        let y = min(origin.y, origin.y + size.height)
        return CGRect(x: x, y: y, width: abs(size.width), height: abs(size.height))
    }
    var integral: CGRect {
        let box = standardized
        let x = standardized.minX.rounded(.down)
        let y = standardized.minY.rounded(.down)
        return CGRect(x: x, y: y, width: box.maxX.rounded(.up) - x, height: box.maxY.rounded(.up) - y)
    }
    func inset(by e: UIEdgeInsets) -> CGRect {
        CGRect(x: minX + e.left, y: minY + e.top, width: width - e.left - e.right, height: height - e.top - e.bottom)
    }
    func equalTo(_ other: CGRect) -> Bool { self == other }
    func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
        var low = standardized
        var high = standardized
        let isLow = edge == .minXEdge || edge == .minYEdge
        if edge == .minXEdge || edge == .maxXEdge {
            low.size.width = max(0, min(high.width, isLow ? distance : high.width - distance))
            high.origin.x = low.maxX
            high.size.width = high.width - low.width
        } else {
            low.size.height = max(0, min(high.height, isLow ? distance : high.height - distance))
            high.origin.y = low.maxY
            high.size.height = high.height - low.height
        }
        return isLow ? (low, high) : (high, low)
    }
}
extension CGPoint { func equalTo(_ other: CGPoint) -> Bool { self == other } }
extension CGSize {
    func equalTo(_ other: CGSize) -> Bool { self == other }
    func applying(_ t: CGAffineTransform) -> CGSize {
        CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)
    }
}
extension CGAffineTransform { var isIdentity: Bool { self == .identity } }
struct NSDirectionalEdgeInsets {
    var top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0
    static let zero = NSDirectionalEdgeInsets()
}
extension EdgeInsets {
    init(_ insets: NSDirectionalEdgeInsets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }
}
struct ColorMatrix {
    var r1 = 1.0, r2 = 0.0, r3 = 0.0, r4 = 0.0, r5 = 0.0, g1 = 0.0, g2 = 1.0, g3 = 0.0, g4 = 0.0, g5 = 0.0
    var b1 = 0.0, b2 = 0.0, b3 = 1.0, b4 = 0.0, b5 = 0.0, a1 = 0.0, a2 = 0.0, a3 = 0.0, a4 = 1.0, a5 = 0.0
}
