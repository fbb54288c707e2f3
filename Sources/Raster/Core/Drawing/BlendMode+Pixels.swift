extension BlendMode {
    private typealias Channels = SIMD3<Float>

    /// Combines two premultiplied pixels, by the formulas of the W3C's Compositing and Blending.
    func blend(_ source: UInt32, over destination: UInt32) -> UInt32 {
        let (top, topAlpha) = Self.unpack(source)
        let (bottom, bottomAlpha) = Self.unpack(destination)
        switch self {
        case .sourceAtop: return Self.pack(top * bottomAlpha + bottom * (1 - topAlpha), bottomAlpha)
        case .destinationOver:
            return Self.pack(bottom + top * (1 - bottomAlpha), bottomAlpha + topAlpha * (1 - bottomAlpha))
        case .destinationOut: return Self.pack(bottom * (1 - topAlpha), bottomAlpha * (1 - topAlpha))
        case .plusLighter: return Self.pack(top + bottom, topAlpha + bottomAlpha)
        case .plusDarker:
            let alpha = min(topAlpha + bottomAlpha, 1)
            return Self.pack(top + bottom + (alpha - topAlpha - bottomAlpha), alpha)
        case .normal, .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .softLight, .hardLight,
            .difference, .exclusion, .hue, .saturation, .color, .luminosity:
            let both = topAlpha * bottomAlpha
            let mixed = both > 0 ? mix(top / topAlpha, bottom / bottomAlpha) * both : .zero
            return Self.pack(top * (1 - bottomAlpha) + bottom * (1 - topAlpha) + mixed, topAlpha + bottomAlpha - both)
        }
    }

    /// The straight colour where both are opaque.
    private func mix(_ top: Channels, _ bottom: Channels) -> Channels {
        func each(_ mix: (_ top: Float, _ bottom: Float) -> Float) -> Channels {
            Channels(mix(top.x, bottom.x), mix(top.y, bottom.y), mix(top.z, bottom.z))
        }
        func hardLight(_ s: Float, _ d: Float) -> Float { s <= 0.5 ? 2 * s * d : 1 - 2 * (1 - s) * (1 - d) }
        switch self {
        case .normal, .sourceAtop, .destinationOver, .destinationOut, .plusDarker, .plusLighter: return top
        case .multiply: return top * bottom
        case .screen: return top + bottom - top * bottom
        case .overlay: return each { hardLight($1, $0) }
        case .darken: return each(min)
        case .lighten: return each(max)
        case .colorDodge: return each { $1 == 0 ? 0 : $0 >= 1 ? 1 : min(1, $1 / (1 - $0)) }
        case .colorBurn: return each { $1 >= 1 ? 1 : $0 == 0 ? 0 : 1 - min(1, (1 - $1) / $0) }
        case .softLight: return each(Self.softLight)
        case .hardLight: return each(hardLight)
        case .difference: return each { abs($0 - $1) }
        case .exclusion: return top + bottom - 2 * top * bottom
        case .hue: return Self.relit(Self.resaturated(top, like: bottom), like: bottom)
        case .saturation: return Self.relit(Self.resaturated(bottom, like: top), like: bottom)
        case .color: return Self.relit(top, like: bottom)
        case .luminosity: return Self.relit(bottom, like: top)
        }
    }

    private static func softLight(_ top: Float, _ bottom: Float) -> Float {
        if top <= 0.5 { return bottom - (1 - 2 * top) * bottom * (1 - bottom) }
        let lifted: Float = bottom <= 0.25 ? ((16 * bottom - 12) * bottom + 4) * bottom : bottom.squareRoot()
        return bottom + (2 * top - 1) * (lifted - bottom)
    }

    private static func resaturated(_ color: Channels, like model: Channels) -> Channels {
        let range = color.max() - color.min()
        return range > 0 ? (color - color.min()) * ((model.max() - model.min()) / range) : .zero
    }

    /// `color` with the luminosity of `model`, pulled towards grey as far as it must be to stay in range.
    private static func relit(_ color: Channels, like model: Channels) -> Channels {
        let weights = Channels(0.3, 0.59, 0.11)
        let light = (model * weights).sum()
        let chroma = color - (color * weights).sum()
        var scale: Float = 1
        if light + chroma.min() < 0 { scale = light / -chroma.min() }
        if light + chroma.max() > 1, chroma.max() > 0 { scale = min(scale, (1 - light) / chroma.max()) }
        return chroma * scale + light
    }

    private static func unpack(_ pixel: UInt32) -> (Channels, Float) {
        (
            Channels(Float(pixel & 255), Float(pixel >> 8 & 255), Float(pixel >> 16 & 255)) / 255,
            Float(pixel >> 24) / 255
        )
    }

    private static func pack(_ color: Channels, _ alpha: Float) -> UInt32 {
        let limit = Double(alpha).byte
        func channel(_ value: Float) -> UInt32 { min(Double(value).byte, limit) }
        return channel(color.x) | channel(color.y) << 8 | channel(color.z) << 16 | limit << 24
    }
}
