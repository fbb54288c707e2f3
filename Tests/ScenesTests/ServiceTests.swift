import Scenes
import Testing

/// The system's services, as a new simulator has them.
struct ServiceTests {
    private func played(_ script: String) throws -> Played {
        try Played(
            "Color.clear", script: script + "\nwait(0.1)", declaring: "import CoreLocation\nimport LocalAuthentication")
    }

    @Test(arguments: ["AnyObject", "CFTypeRef"]) func theKeychainKeepsWhatItIsGiven(resultType: String) throws {
        let played = try played(
            """
            let item: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "me"]
            func read() -> String {
                var query: [String: Any] = [kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "me"]
                query[kSecReturnData as String] = kCFBooleanTrue!
                var result: \(resultType)?
                guard SecItemCopyMatching(query as CFDictionary, &result) == errSecSuccess else { return "none" }
                return String(decoding: result as! Data, as: UTF8.self)
            }
            print(read())
            let full = item.merging([kSecValueData: Data("a".utf8)]) { $1 }
            print(SecItemAdd(full as CFDictionary, nil), SecItemAdd(full as CFDictionary, nil), read())
            SecItemUpdate(item as CFDictionary, [kSecValueData: Data("b".utf8)] as CFDictionary)
            print(read(), SecItemDelete(item as CFDictionary), read())
            """)
        #expect(played.printed == ["none", "0 -25299 a", "b 0 none"] && played.diagnosticIDs == [])
    }

    @Test func nothingIsGrantedOrKnown() throws {
        let played = try played(
            """
            let manager = CLLocationManager()
            manager.desiredAccuracy = kCLLocationAccuracyBest
            manager.startUpdatingLocation()
            var error: NSError?
            print(manager.authorizationStatus, manager.location == nil, AVCaptureDevice.authorizationStatus(for: .video))
            print(LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: &error), error!.code)
            Task { print(await UNUserNotificationCenter.current().notificationSettings().authorizationStatus) }
            """)
        #expect(played.printed == ["notDetermined true notDetermined", "false -7", "notDetermined"])
        #expect(played.diagnosticIDs == [])
    }

    @Test func aDegreeOfLatitudeIs111Kilometres() throws {
        let script =
            "print(Int(CLLocation(latitude: 1, longitude: 9).distance(from: CLLocation(latitude: 2, longitude: 9)) / 1000))"
        #expect(try played(script).printed == ["111"])
    }

    @Test(arguments: [
        ("StoreKit", #"await StoreKit.Transaction.latest(for: "a") == nil, AppStore.canMakePayments"#, "true true"),
        ("StoreKit", "await Transaction.currentEntitlements.reduce(0) { count, _ in count + 1 }", "0"),
        ("StoreKit", #"try await Product.SubscriptionInfo.status(for: "a").count"#, "0"),
        (
            "FamilyControls",
            "FamilyActivitySelection().categories.count, AuthorizationCenter.shared.authorizationStatus",
            "0 notDetermined"
        ),
        ("DeviceActivity", #"DeviceActivityCenter().activities.contains(DeviceActivityName("a"))"#, "false"),
        ("ActivityKit", "Activity<Int>.activities.count", "0"),
        ("UserNotifications", "await UNUserNotificationCenter.current().pendingNotificationRequests().count", "0"),
        (
            "AVFoundation", "AVSpeechSynthesizer().isSpeaking, AVAudioApplication.shared.recordPermission",
            "false undetermined"
        ),
        ("CoreMotion", "CMMotionManager().isDeviceMotionAvailable", "false"),
    ])
    func nothingIsBoughtChosenOrUnderWay(module: String, question: String, answer: String) throws {
        let played = try Played(
            "Color.clear", script: "Task { print(\(question)) }\nwait(0.1)", declaring: "import \(module)")
        #expect(played.printed == [answer] && played.diagnosticIDs == [])
    }

    @Test func aSubscriptionTaskIsToldOfNone() throws {
        let view = #"Color.clear.subscriptionStatusTask(for: "a") { print($0.value?.count ?? -1) }"#
        #expect(try Played(view, script: "wait(0.1)", declaring: "import StoreKit").printed == ["0"])
    }

    @Test func aPathMonitorFindsWiFi() throws {
        let script = """
            let monitor = NWPathMonitor()
            monitor.pathUpdateHandler = { print($0.status, $0.usesInterfaceType(.cellular)) }
            monitor.start(queue: .main)
            wait(0.1)
            """
        #expect(try Played("Color.clear", script: script, declaring: "import Network").printed == ["satisfied false"])
    }

    @Test func aCommonNameIsTheSystemsOnlyWhereItsModuleIsImported() throws {
        let played = try Played("Text(AppStore.canMakePayments ? \"yes\" : \"no\")", declaring: "import Vendor")
        #expect(played.texts() == ["no"] && played.diagnosticIDs == ["absent-code"])
    }

    @Test func aServiceMeetsTheAppsProtocolWithMembersThatAreAbsent() throws {
        let speaker = """
            import AVFoundation
            protocol Speaker {
                var delegate: AVSpeechSynthesizerDelegate? { get set }
                var isPaused: Bool { get }
            }
            extension AVSpeechSynthesizer: Speaker {}
            """
        let script = """
            var speaker: Speaker = AVSpeechSynthesizer()
            speaker.delegate = nil
            print(speaker.isPaused)
            """
        let played = try Played("Color.clear", script: script, declaring: speaker)
        #expect(played.printed == ["false"] && played.diagnosticIDs == [])
    }

    @Test func theRestOfAServiceIsStillReported() throws {
        #expect(
            try played("if CLLocationManager().allowsBackgroundLocationUpdates {}").diagnosticIDs == ["absent-code"])
    }
}
