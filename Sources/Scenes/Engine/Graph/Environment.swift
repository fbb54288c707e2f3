import Raster

package enum ColorScheme: Hashable, Sendable {
    case light, dark
}

/// The values that flow down the view tree.
package struct Environment {
    package var colorScheme = ColorScheme.light
    package var reduceMotion = false
    package var dynamicTypeSize = DynamicTypeSize.large
    package var isEnabled = true
    /// The primary, secondary and tertiary foreground styles, as far as they were given.
    package var foreground: [Style] = []
    package var tint: Style?
    package var background: Style?
    package var text = TextAttributes()
    package var paragraph = ParagraphStyle()
    /// The axis of the nearest stack, which spacers and dividers follow.
    package var stackAxis: Axis?
    var blend: Blend?
    package var values = KeyedValues()

    package init() {}
}

/// Makes effects follow a share given from outside instead of the clock. They are resolved twice: at rest, with no
/// share, and then at their far end.
struct Blend {
    let share: Double?
}

private struct EnvironmentWrite: ViewContent {
    let content: View
    let change: (inout Environment) throws -> Void

    func resolve(in outer: Context) throws -> [Element] {
        var context = outer
        try change(&context.environment)
        return try content.resolve(in: context)
    }
}

extension View {
    package func environment(_ change: @escaping (inout Environment) throws -> Void) -> View {
        View(EnvironmentWrite(content: self, change: change))
    }

    /// Sets the scheme of the whole window. The outermost preference wins.
    package func preferredColorScheme(_ scheme: ColorScheme?) -> View {
        .reading { context in
            if !context.isLeaving, context.graph.pass.preferredColorScheme == nil {
                context.graph.pass.preferredColorScheme = scheme
            }
            return self
        }
    }
}
