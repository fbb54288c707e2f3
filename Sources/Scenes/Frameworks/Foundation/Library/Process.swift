// The process, its clocks and its notifications. The names are Apple's.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

func getenv(_ name: String) -> String? { ProcessInfo.processInfo.environment[name] }

struct OperatingSystemVersion {
    var majorVersion = 0
    var minorVersion = 0
    var patchVersion = 0
}

extension ProcessInfo {
    enum ThermalState { case nominal, fair, serious, critical }

    var thermalState: ThermalState { .nominal }
    var operatingSystemVersion: OperatingSystemVersion { OperatingSystemVersion(majorVersion: systemMajorVersion()) }

    func isOperatingSystemAtLeast(_ version: OperatingSystemVersion) -> Bool {
        (systemMajorVersion(), 0, 0) >= (version.majorVersion, version.minorVersion, version.patchVersion)
    }
}

typealias SuspendingClock = ContinuousClock

struct ContinuousClock {
    typealias Instant = DispatchTime

    static let continuous = ContinuousClock()
    static let suspending = ContinuousClock()

    static var now: DispatchTime { .now() }

    var now: DispatchTime { .now() }

    func sleep(for duration: Duration, tolerance: Duration? = nil) async throws { try await Task.sleep(for: duration) }

    func measure(_ work: () throws -> Void) rethrows -> Duration {
        let start = now
        try work()
        return now - start
    }
}

extension DispatchTime {
    var uptimeNanoseconds: UInt64 { UInt64(max(0, (secondsSinceStart * 1e9).rounded())) }

    static func - (a: DispatchTime, b: DispatchTime) -> Duration { b.duration(to: a) }

    func duration(to other: DispatchTime) -> Duration { .seconds(other.secondsSinceStart - secondsSinceStart) }
    func advanced(by duration: Duration) -> DispatchTime { self + duration }
}

@Observable final class Progress {
    var totalUnitCount: Int64
    var completedUnitCount: Int64 = 0

    init(totalUnitCount: Int64 = 0) { self.totalUnitCount = totalUnitCount }

    var fractionCompleted: Double { totalUnitCount > 0 ? Double(completedUnitCount) / Double(totalUnitCount) : 0 }
    var isFinished: Bool { totalUnitCount > 0 && completedUnitCount >= totalUnitCount }
}

/// The system never posts these in a scene, whose day, zone and locale stay as they are.
extension Notification.Name {
    static let NSCalendarDayChanged = Notification.Name("NSCalendarDayChangedNotification")
    static let NSSystemTimeZoneDidChange = Notification.Name("NSSystemTimeZoneDidChangeNotification")
    static let AVPlayerItemDidPlayToEndTime = Notification.Name("AVPlayerItemDidPlayToEndTimeNotification")
    static let EKEventStoreChanged = Notification.Name("EKEventStoreChangedNotification")
    static let CKAccountChanged = Notification.Name("CKAccountChangedNotification")
    static let NSUbiquityIdentityDidChange = Notification.Name("NSUbiquityIdentityDidChangeNotification")
    static let NSSystemClockDidChange = Notification.Name("NSSystemClockDidChangeNotification")
    static let NSProcessInfoPowerStateDidChange = Notification.Name("NSProcessInfoPowerStateDidChangeNotification")
}

extension Locale {
    static let currentLocaleDidChangeNotification = Notification.Name("NSCurrentLocaleDidChangeNotification")
}

extension NotificationCenter {
    func notifications(named name: Notification.Name, object: Any? = nil) -> AsyncStream<Notification> {
        publisher(for: name, object: object).values
    }
}
