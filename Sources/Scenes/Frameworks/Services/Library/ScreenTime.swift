// An app that has not been allowed to use Screen Time, and so has nothing chosen or watched.

import DeviceActivity
import FamilyControls

enum AuthorizationStatus: Int { case notDetermined, denied, approved }

final class AuthorizationCenter: ObservableObject {
    static let shared = AuthorizationCenter()

    @Published private(set) var authorizationStatus = AuthorizationStatus.notDetermined
}

/// Only the system's picker makes tokens, so the sets stay empty.
struct FamilyActivitySelection: Hashable, Codable {
    var includeEntireCategory = false
    var applicationTokens: Set<String> = []
    var categoryTokens: Set<String> = []
    var webDomainTokens: Set<String> = []

    var applications: Set<String> { applicationTokens }
    var categories: Set<String> { categoryTokens }
    var webDomains: Set<String> { webDomainTokens }
}

struct DeviceActivityName: Hashable, RawRepresentable {
    let rawValue: String

    init(_ rawValue: String) { self.rawValue = rawValue }
    init(rawValue: String) { self.rawValue = rawValue }
}

struct DeviceActivityCenter {
    var activities: [DeviceActivityName] { [] }
}
