/// Which points a path that crosses or nests itself encloses.
public enum FillRule: Sendable, Hashable {
    case nonZero
    case evenOdd

    func encloses(winding: Int) -> Bool { self == .nonZero ? winding != 0 : !winding.isMultiple(of: 2) }
}

/// An area to fill, stroke or clip to. The simple cases are drawn faster than the same shape given as a path.
public enum Outline: Sendable, Hashable {
    case rect(Rect)
    case roundedRect(RoundedRect)
    case ellipse(Rect)
    case path(Path, FillRule)

    public var path: Path {
        switch self {
        case .rect(let rect): Path(rect: rect)
        case .roundedRect(let shape): Path(shape)
        case .ellipse(let rect): Path(ellipseIn: rect)
        case .path(let path, _): path
        }
    }

    public var bounds: Rect {
        switch self {
        case .rect(let rect), .ellipse(let rect): rect
        case .roundedRect(let shape): shape.rect
        case .path(let path, _): path.bounds
        }
    }

    var rule: FillRule {
        if case .path(_, let rule) = self { rule } else { .nonZero }
    }

    public func contains(_ point: Point) -> Bool {
        switch self {
        case .rect(let rect): rect.contains(point)
        case .roundedRect, .ellipse: bounds.contains(point) && path.contains(point)
        case .path(let path, let rule): path.contains(point, rule: rule)
        }
    }
}
