import SceneDiagnostics
import SceneRuntime

/// A `Notification.Name`. A host declares its own as constants of that type.
package struct NotificationName: HostType, Hashable {
    package static let typeName = "Notification.Name"
    package let rawValue: String

    package init(_ rawValue: String) { self.rawValue = rawValue }
}

private struct NotificationValue: HostType {
    static let typeName = "Notification"
    let name: NotificationName
    let object: Value
    let userInfo: Value
}

extension Interpreter {
    fileprivate func notificationSubject(_ name: NotificationName) -> Subject {
        let key = "Notification " + name.rawValue
        let subject = store[key]?.hosted(as: Publisher.self)?.subject ?? Subject()
        store[key] = Publisher(subject).asValue
        return subject
    }

    package func hasListeners(forNamesStarting start: String) -> Bool {
        store.keys.contains { $0.hasPrefix("Notification " + start) }
    }

    func post(_ name: NotificationName, from sender: Value) throws {
        let notification = NotificationValue(name: name, object: sender, userInfo: .nil)
        try store["Notification " + name.rawValue]?.hosted(as: Publisher.self)?.subject?.send(
            notification.asValue, in: self)
    }
}

/// The default notification center, which carries what the program itself posts, and facts about the process.
extension Vocabulary {
    func addNotifications() {
        addTokens("NotificationCenter", "default")

        alias("NSNotification", "Notification")
        alias("NSNotification.Name", "Notification.Name")
        for label in ["_", "rawValue"] {
            initializer("Notification.Name(\(label) text: String)") { NotificationName(try $0[0]) }
        }
        property("Notification.Name.rawValue: String", \NotificationName.rawValue)
        property("Notification.name: Notification.Name", \NotificationValue.name)
        property("Notification.object: Any?", \NotificationValue.object)
        property("Notification.userInfo: [AnyHashable: Any]?", \NotificationValue.userInfo)
        method("NotificationCenter.post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil)") {
            call in
            let notification = try NotificationValue(
                name: call["name"], object: call["object"], userInfo: call["userInfo"])
            try call.interpreter.notificationSubject(notification.name).send(notification.asValue, in: call.interpreter)
        }
        func publisher(_ call: Call) throws -> Publisher {
            let subject = try call.interpreter.notificationSubject(call["name"])
            let sender = try call["object", as: Value.self]
            return Publisher(subject: subject) { receiver in
                try Publisher(subject).subscribe { value in
                    let object = value.hosted(as: NotificationValue.self)?.object ?? .nil
                    if sender.isNil || call.interpreter.areIdentical(sender, object) { try receiver.value(value) }
                }
            }
        }
        method(
            "NotificationCenter.publisher(for name: Notification.Name, object: Any? = nil) -> AnyPublisher<Notification, Never>",
            publisher)
        let observer =
            "forName name: Notification.Name, object: Any?, queue _: OperationQueue?, using block: (Notification) -> Void"
        method("NotificationCenter.addObserver(\(observer))") { call in
            let block: Callable = try call["block"]
            return try publisher(call).subscribe { try block($0) }
        }
        method("NotificationCenter.addObserver(_ target: Any, selector: String, name: Notification.Name, object: Any?)")
        { call -> Void in
            let selector: String = try call["selector"]
            guard case .object(let target) = try call["target", as: Value.self].bare else {
                return call.waive("name", "object")
            }
            _ = try publisher(call).subscribe { [weak target] notification in
                _ = try target.map {
                    try Self.send(selector, to: .object($0), from: notification, in: call.interpreter)
                }
            }
        }
        method(
            "NotificationCenter.removeObserver(_ observer: Any, name _: Notification.Name? = nil, object _: Any? = nil)"
        ) { call -> Void in
            call.arguments[0].hosted(as: Subscription.self)?.cancel()
        }
        hidden { function("systemMajorVersion() -> Int") { $0.interpreter.hooks.systemVersion } }
        addTokens("ProcessInfo", "processInfo")
        // Apps ask this to keep their previews away from the network.
        property("ProcessInfo.environment: [String: String]") { _ in ["XCODE_RUNNING_FOR_PREVIEWS": "1"] }
        staticProperty("CommandLine.arguments: [String]") { _ in Value.array([]) }
        for name in ["isiOSAppOnMac", "isMacCatalystApp"] { property("ProcessInfo.\(name): Bool") { _ in false } }
        property("ProcessInfo.arguments: [String]") { _ in Value.array([]) }
        property("ProcessInfo.systemUptime: Double") { $0.interpreter.clock.seconds }
        property("ProcessInfo.isLowPowerModeEnabled: Bool") { _ in false }
    }
}
