import Foundation

/// An affine map of straight, gamma-encoded (red, green, blue, alpha).
public struct ColorMatrix: Sendable, Hashable {
    /// Each output's weights on the four inputs.
    public var red: SIMD4<Double>, green: SIMD4<Double>, blue: SIMD4<Double>, alpha: SIMD4<Double>
    /// Added to the four outputs.
    public var bias: SIMD4<Double>

    /// Rec. 709 luma.
    private static let luma = SIMD4(0.2126, 0.7152, 0.0722, 0)

    /// The defaults change nothing.
    public init(
        red: SIMD4<Double> = [1, 0, 0, 0], green: SIMD4<Double> = [0, 1, 0, 0], blue: SIMD4<Double> = [0, 0, 1, 0],
        alpha: SIMD4<Double> = [0, 0, 0, 1], bias: SIMD4<Double> = .zero
    ) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
        self.bias = bias
    }

    public static let invert = contrast(-1)

    /// Black whose alpha is the luma of the input.
    public static let luminanceToAlpha = ColorMatrix(red: .zero, green: .zero, blue: .zero, alpha: luma)

    /// Turns hues around the grey axis and keeps luma.
    public static func hueRotation(radians: Double) -> ColorMatrix {
        var matrix = saturation(cos(radians))
        matrix.red += SIMD4(-0.2126, -0.7152, 0.9278, 0) * sin(radians)
        matrix.green += SIMD4(0.1427, 0.1404, -0.2831, 0) * sin(radians)
        matrix.blue += SIMD4(-0.7874, 0.7152, 0.0722, 0) * sin(radians)
        return matrix
    }

    /// 0 is grey and 1 changes nothing.
    public static func saturation(_ amount: Double) -> ColorMatrix {
        let grey = luma * (1 - amount)
        return ColorMatrix(
            red: grey + SIMD4(amount, 0, 0, 0), green: grey + SIMD4(0, amount, 0, 0),
            blue: grey + SIMD4(0, 0, amount, 0))
    }

    /// Adds `amount` to each colour channel.
    public static func brightness(_ amount: Double) -> ColorMatrix { ColorMatrix(bias: [amount, amount, amount, 0]) }

    /// Scales each colour channel about mid grey; 1 changes nothing.
    public static func contrast(_ amount: Double) -> ColorMatrix {
        var matrix = multiply(Color(red: amount, green: amount, blue: amount))
        matrix.bias = SIMD4(1, 1, 1, 0) * ((1 - amount) / 2)
        return matrix
    }

    public static func multiply(_ color: Color) -> ColorMatrix {
        ColorMatrix(
            red: [color.red, 0, 0, 0], green: [0, color.green, 0, 0], blue: [0, 0, color.blue, 0],
            alpha: [0, 0, 0, color.alpha])
    }

    /// The four rows, each with its bias, as the kernel takes them.
    var coefficients: [Float] {
        [red, green, blue, alpha].enumerated().flatMap { [$1.x, $1.y, $1.z, $1.w, bias[$0]].map { Float($0) } }
    }

    func apply(to color: Color) -> Color {
        let input = SIMD4(color.red, color.green, color.blue, color.alpha).clamped(lowerBound: .zero, upperBound: .one)
        return Color(
            red: (red * input).sum() + bias.x, green: (green * input).sum() + bias.y,
            blue: (blue * input).sum() + bias.z, alpha: (alpha * input).sum() + bias.w)
    }
}
