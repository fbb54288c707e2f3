import SceneFrameworks
import SceneRuntime

/// Notifications of what happens outside the app, such as a call or a change in Settings. None is posted during a scene,
/// so a name is all that one needs.
enum OutsideEvents {
    private static let posters: Set = [
        "AVAudioSession", "ProcessInfo", "UIAccessibility", "UIDevice", "UIScreen", "Locale", "UITextInputMode",
    ]

    static func notification(for unknown: UnknownName) -> Value? {
        guard unknown.labels == nil, unknown.name.hasSuffix("Notification"), unknown.missing.slip() == nil,
            let poster = unknown.receiver?.standIn?.name ?? unknown.typeName,
            posters.contains(poster) || poster == "UserDefaults" && unknown.name == "didChangeExternallyNotification"
        else { return nil }
        return NotificationName("\(poster).\(unknown.name)").asValue
    }
}
