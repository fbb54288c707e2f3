// An app that has been granted nothing yet. Asking is absent code.

enum UNAuthorizationStatus: Int { case notDetermined, denied, authorized, provisional, ephemeral }

struct UNNotificationSettings {
    let authorizationStatus = UNAuthorizationStatus.notDetermined
}

final class UNUserNotificationCenter {
    private static let shared = UNUserNotificationCenter()

    static func current() -> UNUserNotificationCenter { shared }

    func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings() }

    /// An app that is not authorized can schedule nothing.
    func pendingNotificationRequests() async -> [Any] { [] }
    func deliveredNotifications() async -> [Any] { [] }

    func getPendingNotificationRequests(completionHandler: @escaping ([Any]) -> Void) {
        DispatchQueue.main.async { completionHandler([]) }
    }

    func getDeliveredNotifications(completionHandler: @escaping ([Any]) -> Void) {
        DispatchQueue.main.async { completionHandler([]) }
    }

    func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
        DispatchQueue.main.async { completionHandler(UNNotificationSettings()) }
    }
}

enum AVAuthorizationStatus: Int { case notDetermined, restricted, denied, authorized }

final class AVCaptureDevice {
    static func authorizationStatus(for mediaType: Any) -> AVAuthorizationStatus { .notDetermined }
    static func `default`(for mediaType: Any) -> AVCaptureDevice? { nil }
    static func `default`(_ deviceType: Any, for mediaType: Any?, position: Any) -> AVCaptureDevice? { nil }
}

enum PHAuthorizationStatus: Int { case notDetermined, restricted, denied, authorized, limited }

final class PHPhotoLibrary {
    static func authorizationStatus(for level: Any? = nil) -> PHAuthorizationStatus { .notDetermined }
}

enum CNAuthorizationStatus: Int { case notDetermined, restricted, denied, authorized, limited }

final class CNContactStore {
    static func authorizationStatus(for entityType: Any) -> CNAuthorizationStatus { .notDetermined }
}

enum EKAuthorizationStatus: Int {
    case notDetermined, restricted, denied, fullAccess, writeOnly

    static var authorized: Self { .fullAccess }
}

final class EKEventStore {
    static func authorizationStatus(for entityType: Any) -> EKAuthorizationStatus { .notDetermined }
}

enum ATTrackingManager {
    enum AuthorizationStatus: Int { case notDetermined, restricted, denied, authorized }

    static let trackingAuthorizationStatus = AuthorizationStatus.notDetermined
}

enum SFSpeechRecognizerAuthorizationStatus: Int { case notDetermined, denied, restricted, authorized }

class SFSpeechRecognizer: NSObject {
    static func authorizationStatus() -> SFSpeechRecognizerAuthorizationStatus { .notDetermined }
}

final class AVAudioApplication {
    enum RecordPermission { case undetermined, denied, granted }

    static let shared = AVAudioApplication()

    let recordPermission = RecordPermission.undetermined
}
