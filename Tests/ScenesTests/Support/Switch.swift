import Scenes
import Testing

extension Played {
    /// Plays `view` with a switch `on`, which the script's `flip(_:)` sets under an animation: by default, one second
    /// at a steady rate. `box(_:)` is a named 100 × 50 view.
    static func switching(
        _ view: String, from initial: Bool = false, script: String = "flip()", declaring declarations: String = "",
        slow: Double = 1, _ change: (inout SceneOptions) -> Void = { _ in }
    ) throws -> Played {
        let helpers = """
            let second = Animation.linear(duration: 1)
            var isOn = \(initial)
            func flip(_ animation: Animation? = second) {
                isOn.toggle()
                withAnimation(animation) { set("on", to: isOn) }
            }
            func box(_ name: String = "box") -> some View { Color.red.frame(width: 100, height: 50).accessibilityIdentifier(name) }
            """
        let content = "@Previewable @State var on = \(initial)\n@Previewable @Namespace var space\n" + view
        return try Played(content, script: script, declaring: helpers + "\n" + declarations, slow: slow, change)
    }

    /// How far `box` is to the right of the canvas's centre.
    func shift(_ name: String = "box", at time: Double) throws -> Double {
        (try view(name, at: time).box.midX - 200).hundredths
    }
}
