import Raster
import SceneEngine
import SceneLanguage

extension Vocabulary {
    /// The little of UIKit that SwiftUI code leans on.
    func declareDevice(_ session: Session) {
        Record.declare("UIScreen", "bounds: CGRect", "scale: CGFloat", in: self)
        staticProperty("UIScreen.main: UIScreen") { [unowned session] _ in
            Record("UIScreen", ["bounds": session.window.bounds, "scale": session.window.scale])
        }
        keywords("UIUserInterfaceIdiom", "phone", "pad", "mac", "tv", "vision")
        Record.declare("UIDevice", "userInterfaceIdiom: UIUserInterfaceIdiom", in: self)
        staticProperty("UIDevice.current: UIDevice") { _ in
            Record("UIDevice", ["userInterfaceIdiom": Keyword(typeName: "UIUserInterfaceIdiom", name: "phone")])
        }
        family("Accepted, with no effect on pixels") { declareHaptics() }
    }

    private func declareHaptics() {
        keywords("UIImpactFeedbackGenerator.FeedbackStyle", "light", "medium", "heavy", "soft", "rigid")
        keywords("UINotificationFeedbackGenerator.FeedbackType", "success", "warning", "error")
        let generators = [
            (
                "UIImpactFeedbackGenerator", "style: UIImpactFeedbackGenerator.FeedbackStyle = .medium",
                "impactOccurred(intensity: CGFloat = 1)"
            ),
            (
                "UINotificationFeedbackGenerator", "",
                "notificationOccurred(_ kind: UINotificationFeedbackGenerator.FeedbackType)"
            ),
            ("UISelectionFeedbackGenerator", "", "selectionChanged()"),
        ]
        for (name, parameters, trigger) in generators {
            type(name)
            initializer("\(name)(\(parameters))") { _ in Record(name, [:]) }
            for signature in [trigger, "prepare()"] { method("\(name).\(signature)") { _ in Value.void } }
        }
    }
}
