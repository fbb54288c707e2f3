import SceneEngine

// The values that wrap others of their kind say how large they have grown, so that the interpreter can limit it.

extension Style {
    package var partCount: Int {
        switch self {
        case .color, .gradient, .material, .foreground, .tint, .background, .custom: 1
        case .faded(let base, _), .level(let base, _): 1 + base.partCount
        }
    }
}

extension Animation {
    package var partCount: Int {
        switch self {
        case .curve, .spring, .interpolatingSpring, .sampled: 1
        case .delayed(let base, _), .sped(let base, _), .repeated(let base, _, _), .logicallyComplete(let base, _):
            1 + base.partCount
        }
    }
}

extension Transition {
    package var partCount: Int {
        switch self {
        case .identity, .effect: 1
        case .combined(let a, let b), .asymmetric(let a, let b): 1 + a.partCount + b.partCount
        case .animated(let base, _, _): 1 + base.partCount
        }
    }
}

extension ShapeValue {
    var partCount: Int { shape.partCount }
}

extension ShadowedStyle {
    var partCount: Int { style.partCount + shadows.count }
}

extension GestureValue {
    var partCount: Int { parts.reduce(0) { $0 + 1 + $1.mappings } }
}
