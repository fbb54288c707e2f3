import Foundation
import SceneRuntime

/// One suite of the user's defaults. They live as long as the interpreter.
package struct DefaultsSuite: HostType, Hashable {
    package static let typeName = "UserDefaults"

    let name: String

    package init(_ name: String = "") { self.name = name }

    fileprivate init(holding storeKey: String) {
        name = String(storeKey.drop { $0 != " " }.dropFirst().prefix { $0 != "/" })
    }

    /// Where the interpreter keeps a value.
    package func storeKey(_ key: String) -> String { "UserDefaults \(name)/\(key)" }
}

extension Interpreter {
    fileprivate static let defaultsDidChange = NotificationName("defaultsDidChange")

    private static func registrationKey(_ storeKey: String) -> String { "Registered " + storeKey.drop { $0 != "/" } }

    package func defaultsValue(at storeKey: String) -> Value? {
        store[storeKey] ?? store[Self.registrationKey(storeKey)]
    }

    package func setDefaultsValue(_ value: Value?, at storeKey: String) throws {
        let isChange = !areIdentical(store[storeKey] ?? .nil, value?.bare ?? .nil)
        store[storeKey] = value?.bare
        try hooks.defaultsChanged?(storeKey)
        guard isChange else { return }
        try post(Self.defaultsDidChange, from: DefaultsSuite(holding: storeKey).asValue)
    }

    fileprivate func register(_ value: Value, at storeKey: String) {
        store[Self.registrationKey(storeKey)] = value.bare
    }

    fileprivate func keys(of suite: DefaultsSuite) -> [String] {
        let start = suite.storeKey("")
        return store.keys.filter { $0.hasPrefix(start) }.map { String($0.dropFirst(start.count)) }.sorted()
    }
}

extension Vocabulary {
    func addUserDefaults() {
        type("UserDefaults", conforms: ["Hashable"], kind: .reference)
        staticProperty("UserDefaults.standard: UserDefaults") { _ in DefaultsSuite() }
        staticProperty("UserDefaults.didChangeNotification: Notification.Name") { _ in
            Interpreter.defaultsDidChange
        }
        initializer("UserDefaults()") { _ in DefaultsSuite() }
        initializer("UserDefaults(suiteName name: String?) -> UserDefaults?") {
            DefaultsSuite(try $0["name", as: String?.self]?.replacing("/", with: ":") ?? "")
        }
        // With nobody signed in, iCloud's store is one more on the device.
        alias("NSUbiquitousKeyValueStore", "UserDefaults")
        staticProperty("UserDefaults.default: UserDefaults") { _ in DefaultsSuite("iCloud") }
        let defaults = members(of: DefaultsSuite.self)
        for name in ["set", "setValue"] {
            defaults.action("\(name)(_ value: Any?, forKey key: String)") {
                try $1.interpreter.setDefaultsValue($1["value", as: Value?.self], at: $0.storeKey($1["key"]))
            }
        }
        defaults.action("removeObject(forKey key: String)") {
            try $1.interpreter.setDefaultsValue(nil, at: $0.storeKey($1["key"]))
        }
        defaults.action("removePersistentDomain(forName _: String)") { suite, call in
            for key in call.interpreter.keys(of: suite) {
                try call.interpreter.setDefaultsValue(nil, at: suite.storeKey(key))
            }
        }
        defaults.action("register(defaults: [String: Any])") { suite, call in
            for (key, value) in try call["defaults", as: [String: Value].self] {
                call.interpreter.register(value, at: suite.storeKey(key))
            }
        }
        defaults.method("synchronize() -> Bool") { _, _ in true }
        defaults.method("dictionaryRepresentation() -> [String: Any]") { suite, call in
            Dictionary(
                uniqueKeysWithValues: call.interpreter.keys(of: suite).map {
                    ($0, call.interpreter.store[suite.storeKey($0)])
                })
        }
        addDefaultsReaders(to: defaults)
    }

    private func addDefaultsReaders(to defaults: Members<DefaultsSuite>) {
        func reader(
            _ name: String, _ type: String, _ convert: @escaping (Value, Interpreter) throws -> any ValueConvertible
        ) {
            defaults.method("\(name)(forKey key: String) -> \(type)") {
                try convert($1.interpreter.defaultsValue(at: $0.storeKey($1["key"])) ?? .nil, $1.interpreter)
            }
        }
        reader("bool", "Bool") { value, _ in value.looseNumber != 0 }
        reader("integer", "Int") { value, _ in
            value.wideInteger.map { Int(clamping: $0) } ?? Int(exactly: value.looseNumber.rounded(.towardZero)) ?? 0
        }
        reader("double", "Double") { value, _ in value.looseNumber }
        reader("float", "Float") { value, _ in value.looseNumber }
        reader("string", "String?") { try $0.number == nil ? $0.text : $1.describe($0) }
        reader("data", "Data?") { value, _ in value.hosted(as: Data.self) }
        reader("url", "URL?") { value, _ in value.hosted(as: URL.self) ?? value.text.map(URL.init(memoryPath:)) }
        for name in ["object", "value"] { reader(name, "Any?") { $0.number == nil ? $0 : $1.types.bridged($0) } }
        for (name, type) in [("array", "[Any]?"), ("stringArray", "[String]?")] {
            reader(name, type) { value, _ in if case .array = value { value } else { Value.nil } }
        }
        reader("dictionary", "[String: Any]?") { value, _ in if case .dictionary = value { value } else { Value.nil } }
    }
}

extension Value {
    /// The defaults read a Boolean or a numeral as a number too.
    fileprivate var looseNumber: Double {
        if case .bool(let flag) = self { flag ? 1 : 0 } else { number ?? text.flatMap(Double.init) ?? 0 }
    }
}
