import Raster
import SceneEngine
import SceneLanguage

extension Vocabulary {
    /// The little of UIKit that SwiftUI code leans on.
    func declareDevice(_ session: Session) {
        Record.declare(
            "UIScreen", "bounds: CGRect", "scale: CGFloat", "nativeBounds: CGRect", "nativeScale: CGFloat",
            "safeArea: EdgeInsets", in: self)
        staticProperty("UIScreen.main: UIScreen") { [unowned session] _ in
            let window = session.window
            let pixels = Transform.scale(x: window.scale, y: window.scale).bounds(of: window.bounds)
            return Record(
                "UIScreen",
                [
                    "bounds": window.bounds, "scale": window.scale, "nativeBounds": pixels, "nativeScale": window.scale,
                    "safeArea": window.safeArea,
                ])
        }
        keywords("UIUserInterfaceIdiom", "phone", "pad", "mac", "tv", "vision")
        Record.declare("UIDevice", "userInterfaceIdiom: UIUserInterfaceIdiom", in: self)
        staticProperty("UIDevice.current: UIDevice") { _ in
            Record("UIDevice", ["userInterfaceIdiom": Keyword(typeName: "UIUserInterfaceIdiom", name: "phone")])
        }
        declareAppearance(session)
        family("Accepted, with no effect on pixels") { declareHaptics() }
    }

    /// Of the appearance proxies, only hiding the tab bar has an effect. The rest warn as they are set.
    private func declareAppearance(_ session: Session) {
        Record.declare("UIAppearance", in: self)
        type("UITabBar")
        staticMethod("UITabBar.appearance() -> UIAppearance") { _ in Record("UIAppearance", [:]) }
        property("UIAppearance.isHidden: Bool") { [unowned session] _ in
            session.hidesTabBars
        } nonmutatingSet: { [unowned session] call in
            session.hidesTabBars = try call["newValue"]
            guard let graph = session.director?.graph, !graph.isUpdating else { return }
            graph.noteWrite(.property(ObjectIdentifier(session), "hidesTabBars"), name: "isHidden", at: call.location)
        }
    }

    private func declareHaptics() {
        keywords("UIImpactFeedbackGenerator.FeedbackStyle", "light", "medium", "heavy", "soft", "rigid")
        keywords("UINotificationFeedbackGenerator.FeedbackType", "success", "warning", "error")
        function("AudioServicesPlaySystemSound(_ sound: Any)") { _ in Value.void }
        for name in ["setFill", "setStroke"] { method("UIColor.\(name)()") { _ in Value.void } }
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
