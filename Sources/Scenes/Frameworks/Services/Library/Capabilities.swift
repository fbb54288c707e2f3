// What a simulator can do: it has Health and Live Activities, but no accounts, haptics, sensors or enrolled face.

class MFMailComposeViewController {
    static func canSendMail() -> Bool { false }
}

class MFMessageComposeViewController {
    static func canSendText() -> Bool { false }
}

class NFCNDEFReaderSession {
    static let readingAvailable = false
}

struct CHHapticDeviceCapability {
    let supportsHaptics = false
    let supportsAudio = false
}

final class CHHapticEngine {
    static func capabilitiesForHardware() -> CHHapticDeviceCapability { CHHapticDeviceCapability() }
}

final class CMPedometer {
    static func isStepCountingAvailable() -> Bool { false }
    static func isDistanceAvailable() -> Bool { false }
}

class HKHealthStore {
    static func isHealthDataAvailable() -> Bool { true }
}

final class ActivityAuthorizationInfo {
    let areActivitiesEnabled = true
}

enum LAPolicy { case deviceOwnerAuthenticationWithBiometrics, deviceOwnerAuthentication }
enum LABiometryType { case none, touchID, faceID, opticID }

class LAContext {
    let biometryType = LABiometryType.faceID

    @discardableResult func canEvaluatePolicy(_ policy: LAPolicy, error: Error?) -> Bool {
        policy == .deviceOwnerAuthentication
    }

    @discardableResult func canEvaluatePolicy(_ policy: LAPolicy, error: inout Error?) -> Bool {
        guard !canEvaluatePolicy(policy, error: nil) else { return true }
        error = NSError(
            domain: "com.apple.LocalAuthentication", code: -7,
            userInfo: [NSLocalizedDescriptionKey: "No identities are enrolled."])
        return false
    }
}

enum CKAccountStatus: Int { case couldNotDetermine, available, restricted, noAccount, temporarilyUnavailable }

final class CKContainer {
    static func `default`() -> CKContainer { CKContainer(identifier: "") }

    init(identifier: String) {}

    func accountStatus() async throws -> CKAccountStatus { .noAccount }

    func accountStatus(completionHandler: @escaping (CKAccountStatus, Error?) -> Void) {
        DispatchQueue.main.async { completionHandler(.noAccount, nil) }
    }
}

class CMMotionManager: NSObject {
    let isDeviceMotionAvailable = false
    let isAccelerometerAvailable = false
    let isGyroAvailable = false
    let isMagnetometerAvailable = false
}

class WCSession: NSObject {
    static func isSupported() -> Bool { UIDevice.current.userInterfaceIdiom == .phone }
}
