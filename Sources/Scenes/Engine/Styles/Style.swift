import Raster

/// What shapes and text are filled with: SwiftUI's `ShapeStyle`.
package indirect enum Style: Hashable, Sendable {
    case color(DynamicColor)
    case gradient([GradientStop], GradientGeometry)
    case material(Material)
    /// A level of the foreground: 0 is primary.
    case foreground(level: Int)
    case tint
    case background
    case faded(Style, Double)
    /// A fainter level of another style.
    case level(Style, Int)
    /// One that the scene works out from the environment of its place.
    case custom(CustomStyle)

    package static let primary = foreground(level: 0)
    package static let secondary = foreground(level: 1)

    private static let levelOpacities = [1, 0.5, 0.25, 0.18, 0.1]
    private static let labels: [DynamicColor] = [
        .label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .quaternaryFill,
    ]

    package func resolved(in environment: Environment) -> ResolvedStyle {
        switch self {
        case .color(let color): return ResolvedStyle(color.resolved(in: environment))
        case .gradient(let stops, let geometry):
            let resolved = stops.map { Gradient.Stop(color: $0.color.resolved(in: environment), location: $0.location) }
            return resolved.isEmpty ? ResolvedStyle(.clear) : ResolvedStyle(stops: resolved, geometry: geometry)
        case .material(let material):
            var style = ResolvedStyle(material.tint.resolved(in: environment))
            style.backdropOpacity = 1
            return style
        case .foreground, .tint, .background, .custom: return anchored(in: environment).resolved(in: environment)
        case .faded(let base, let opacity): return base.resolved(in: environment).faded(by: opacity.clamped(to: 0...1))
        case .level(.background, let level):
            return Style.color(level == 2 ? .tertiaryBackground : .secondaryBackground).resolved(in: environment)
        case .level(let base, let level):
            return base.resolved(in: environment).faded(
                by: Self.levelOpacities[min(level, Self.levelOpacities.count - 1)])
        }
    }

    /// The style with no reference left to the foreground or the tint, so that it can itself become either.
    package func anchored(in environment: Environment) -> Style {
        switch self {
        case .color, .gradient, .material, .level(.background, _): return self
        case .background: return environment.background ?? .color(.systemBackground)
        case .custom(let custom): return custom.resolve(environment)
        case .tint: return environment.tint ?? .color(environment.values[AccentColor.self])
        case .faded(let base, let opacity): return .faded(base.anchored(in: environment), opacity)
        case .level(let base, let level): return .level(base.anchored(in: environment), level)
        case .foreground(let level):
            let given = environment.foreground
            if level < given.count { return given[level] }
            guard let last = given.last, last != .color(.label) else {
                return .color(Self.labels[min(level, Self.labels.count - 1)])
            }
            return .level(last, level - given.count + 1)
        }
    }
}

/// It is resolved only on the thread that plays the scene: frames hold what it resolves to.
package final class CustomStyle: Hashable, @unchecked Sendable {
    /// Gives a style that is anchored.
    let resolve: (Environment) -> Style

    package init(resolve: @escaping (Environment) -> Style) { self.resolve = resolve }

    package static func == (a: CustomStyle, b: CustomStyle) -> Bool { a === b }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// The tint of whatever has none of its own.
package enum AccentColor: SettingKey {
    package static var defaultValue: DynamicColor { .accent }
}

package struct GradientStop: Hashable, Sendable {
    package var color: DynamicColor
    package var location: Double

    package init(color: DynamicColor, location: Double) {
        self.color = color
        self.location = location
    }

    package static func spreading(_ colors: [DynamicColor]) -> [GradientStop] {
        colors.enumerated().map { GradientStop(color: $1, location: Double($0) / Double(max(1, colors.count - 1))) }
    }
}

package enum GradientGeometry: Hashable, Sendable {
    case linear(start: UnitPoint, end: UnitPoint)
    case radial(center: UnitPoint, startRadius: Double, endRadius: Double)
    /// The radii are fractions of the shape's size.
    case elliptical(center: UnitPoint, start: Double, end: Double)
    /// Angles are in radians.
    case angular(center: UnitPoint, startAngle: Double, endAngle: Double)

    fileprivate var components: [Double] {
        switch self {
        case .linear(let start, let end): start.scaledComponents + end.scaledComponents
        case .radial(let center, let start, let end): center.scaledComponents + [start, end, 0]
        case .elliptical(let center, let start, let end):
            center.scaledComponents + [start, end, 0, 0, 0].scaled(by: animatableUnitScale)
        case .angular(let center, let start, let end):
            center.scaledComponents + [start, end, 0, 0].scaled(by: animatableUnitScale)
        }
    }

    fileprivate func with(_ v: [Double]) -> GradientGeometry {
        let first = UnitPoint(scaled: v[0], v[1])
        return switch self {
        case .linear: .linear(start: first, end: UnitPoint(scaled: v[2], v[3]))
        case .radial: .radial(center: first, startRadius: v[2], endRadius: v[3])
        case .elliptical: .elliptical(center: first, start: v[2] / animatableUnitScale, end: v[3] / animatableUnitScale)
        case .angular:
            .angular(center: first, startAngle: v[2] / animatableUnitScale, endAngle: v[3] / animatableUnitScale)
        }
    }
}

/// A wide blur of what lies behind, under a tint.
package enum Material: Hashable, Sendable, CaseIterable {
    case ultraThin, thin, regular, thick, ultraThick, bar

    static let blurRadius = 24.0
    static let saturation = 1.8

    fileprivate var tint: DynamicColor {
        switch self {
        case .ultraThin: DynamicColor(0xECECEC, dark: 0x393939, alpha: 0.47, darkAlpha: 0.51)
        case .thin: DynamicColor(0xE9E9E9, dark: 0x363636, alpha: 0.60)
        case .regular: DynamicColor(0xE9E9E9, dark: 0x343434, alpha: 0.71, darkAlpha: 0.69)
        case .thick: DynamicColor(0xE7E7E7, dark: 0x333333, alpha: 0.83, darkAlpha: 0.78)
        case .ultraThick: DynamicColor(0xE5E5E5, dark: 0x333333, alpha: 0.94, darkAlpha: 0.86)
        case .bar: DynamicColor(0xFFFFFF, dark: 0x2D2D2D, alpha: 0.80, darkAlpha: 0.82)
        }
    }
}

/// A style in one environment.
package struct ResolvedStyle: Interpolatable, Hashable {
    /// Never empty. A plain colour is one stop.
    private var stops: [Gradient.Stop]
    private var geometry: GradientGeometry?
    fileprivate var backdropOpacity = 0.0

    package init(_ color: Color) { self.init(stops: [Gradient.Stop(color: color, location: 0)], geometry: nil) }

    fileprivate init(stops: [Gradient.Stop], geometry: GradientGeometry?) {
        self.stops = stops
        self.geometry = geometry
    }

    /// The colour, or a gradient's first.
    package var color: Color { stops[0].color }
    var isInvisible: Bool { backdropOpacity == 0 && stops.allSatisfy { $0.color.alpha == 0 } }

    package static var attribute: Attribute { .style }

    package var components: [Double] {
        get {
            stops.flatMap { $0.color.animatableComponents + [$0.location * animatableUnitScale] } + [backdropOpacity]
                + (geometry?.components ?? [])
        }
        set {
            stops = stops.indices.map { index in
                let color = Color(animatableComponents: newValue[5 * index..<5 * index + 4])
                return Gradient.Stop(color: color, location: newValue[5 * index + 4] / animatableUnitScale)
            }
            backdropOpacity = newValue[5 * stops.count].clamped(to: 0...1)
            geometry = geometry?.with(Array(newValue.dropFirst(5 * stops.count + 1)))
        }
    }

    package func canInterpolate(from other: ResolvedStyle) -> Bool { stops.count == other.stops.count }

    func faded(by opacity: Double) -> ResolvedStyle {
        var copy = self
        for index in stops.indices { copy.stops[index].color.alpha *= opacity }
        copy.backdropOpacity *= opacity
        return copy
    }

    package func paint(in rect: Rect) -> Paint {
        let gradient = Gradient(stops: stops)
        return switch geometry {
        case nil: .color(color)
        case .linear(let start, let end): .linear(gradient, start: start.point(in: rect), end: end.point(in: rect))
        case .radial(let center, let start, let end):
            .radial(gradient, center: center.point(in: rect), startRadius: start, endRadius: end)
        case .elliptical(let center, let start, let end):
            .elliptical(gradient, center: center.point(in: rect), size: rect.size, start: start, end: end)
        case .angular(let center, let start, let end):
            .angular(gradient, center: center.point(in: rect), startAngle: start, endAngle: end)
        }
    }

    package func fill(_ outline: Outline, in rect: Rect) -> [DisplayItem] {
        guard !isInvisible else { return [] }
        let fill = DisplayItem.fill(outline, paint(in: rect))
        guard backdropOpacity > 0 else { return [fill] }
        let backdrop = Backdrop(
            blurRadius: Material.blurRadius, saturation: Material.saturation, opacity: backdropOpacity)
        return [.backdrop(outline, backdrop), fill]
    }
}

extension View {
    package func foregroundStyle(_ styles: [Style]) -> View {
        environment { values in values.foreground = styles.map { $0.anchored(in: values) } }
    }

    package func tint(_ style: Style?) -> View { environment { $0.tint = style?.anchored(in: $0) } }
}
