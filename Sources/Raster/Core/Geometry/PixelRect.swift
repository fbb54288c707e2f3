/// A block of whole pixels. The maxima are exclusive.
package struct PixelRect: Hashable, Sendable {
    package var minX: Int
    package var minY: Int
    package var maxX: Int
    package var maxY: Int

    static let empty = PixelRect(minX: 0, minY: 0, maxX: 0, maxY: 0)

    package var width: Int { maxX - minX }
    package var height: Int { maxY - minY }
    package var area: Int { isEmpty ? 0 : width * height }
    var isEmpty: Bool { minX >= maxX || minY >= maxY }
    package var rect: Rect { Rect(minX: Double(minX), minY: Double(minY), maxX: Double(maxX), maxY: Double(maxY)) }

    func intersection(_ other: PixelRect) -> PixelRect {
        guard intersects(other) else { return .empty }
        return PixelRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
    }

    func intersects(_ other: PixelRect) -> Bool {
        max(minY, other.minY) < min(maxY, other.maxY) && max(minX, other.minX) < min(maxX, other.maxX)
    }

    func union(_ other: PixelRect) -> PixelRect {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        return PixelRect(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    func offsetBy(dx: Int, dy: Int) -> PixelRect {
        PixelRect(minX: minX + dx, minY: minY + dy, maxX: maxX + dx, maxY: maxY + dy)
    }

    func outsetBy(dx: Int, dy: Int) -> PixelRect {
        isEmpty ? .empty : PixelRect(minX: minX - dx, minY: minY - dy, maxX: maxX + dx, maxY: maxY + dy)
    }

    /// The `index`th strip of `height` rows from the top.
    func band(_ index: Int, height: Int) -> PixelRect {
        PixelRect(minX: minX, minY: minY + index * height, maxX: maxX, maxY: min(minY + (index + 1) * height, maxY))
    }

    func bandCount(height: Int) -> Int { (self.height + height - 1) / height }
}

extension PixelRect {
    /// An edge this close to a pixel boundary is on it: the sliver would round to no coverage.
    static let slack = 1.0 / 2048

    init(width: Int, height: Int) { self.init(minX: 0, minY: 0, maxX: width, maxY: height) }

    /// The pixels that `rect` touches; none if it is not finite.
    init(around rect: Rect) {
        guard rect.isFinite, !rect.isEmpty else {
            self = .empty
            return
        }
        self.init(
            minX: Self.floor(rect.minX + Self.slack), minY: Self.floor(rect.minY + Self.slack),
            maxX: -Self.floor(Self.slack - rect.maxX), maxY: -Self.floor(Self.slack - rect.maxY))
    }

    /// The pixels that `rect` covers wholly.
    init(inside rect: Rect) {
        self.init(
            minX: -Self.floor(Self.slack - rect.minX), minY: -Self.floor(Self.slack - rect.minY),
            maxX: Self.floor(rect.maxX + Self.slack), maxY: Self.floor(rect.maxY + Self.slack))
    }

    static func floor(_ value: Double) -> Int {
        let whole = Int(saturating: value)
        return Double(whole) > value ? whole - 1 : whole
    }
}
