import Raster

package enum ColorScheme: Hashable, Sendable {
    case light, dark
}

package enum LayoutDirection: CaseIterable, Hashable, Sendable {
    case leftToRight, rightToLeft
}

/// The values that flow down the view tree.
package struct Environment {
    package var colorScheme = ColorScheme.light
    package var reduceMotion = false
    package var dynamicTypeSize = DynamicTypeSize.large
    package var system = SystemVersion.iOS18
    package var sizeClasses = SizeClasses()
    package var layoutDirection = LayoutDirection.leftToRight
    package var isEnabled = true
    /// The primary, secondary and tertiary foreground styles, as far as they were given.
    package var foreground: [Style] = []
    package var tint: Style?
    package var background: Style?
    package var text = TextAttributes()
    package var paragraph = ParagraphStyle()
    var blend: Blend?
    package var values = KeyedValues()

    package init() {}

    /// False where it cannot be told, as for two closures.
    package func isSame(as other: Environment) -> Bool {
        colorScheme == other.colorScheme && reduceMotion == other.reduceMotion
            && dynamicTypeSize == other.dynamicTypeSize && isEnabled == other.isEnabled
            && system == other.system && sizeClasses == other.sizeClasses && layoutDirection == other.layoutDirection
            && foreground == other.foreground && tint == other.tint && background == other.background
            && text == other.text && paragraph == other.paragraph && blend == other.blend
            && values.isSame(as: other.values)
    }
}

/// Makes effects follow a share given from outside instead of the clock. They are resolved twice: at rest, with no
/// share, and then at their far end.
struct Blend: Equatable {
    let share: Double?
}

private struct EnvironmentWrite: ViewContent {
    let content: View
    let change: Recipe<Environment, Environment>

    func resolve(in outer: Context) throws -> [Element] {
        let own = outer.part(of: Self.self, outer.depth)
        var context = outer
        context.surroundings = try own.reusing(change, isSame: ===) {
            let environment = try change.make(outer.environment)
            // An environment that has come out the same keeps its identity, and so the work that was done in it.
            if let old: Context.Surroundings = own.recall(), old.environment.isSame(as: environment) { return old }
            let new = Context.Surroundings(graph: outer.graph, environment: environment)
            own.remember(new)
            return new
        }
        return try content.resolve(in: context)
    }
}

extension View {
    package func environment(_ change: @escaping (inout Environment) throws -> Void) -> View {
        let recipe = Recipe { (outer: Environment) in
            var inner = outer
            try change(&inner)
            return inner
        }
        return View(EnvironmentWrite(content: self, change: recipe))
    }

    /// Sets the scheme of the whole window. The outermost preference wins.
    package func preferredColorScheme(_ scheme: ColorScheme?) -> View {
        .reading { context in
            if let scheme, !context.isLeaving { context.note(.colorScheme(scheme)) }
            return self
        }
    }
}
