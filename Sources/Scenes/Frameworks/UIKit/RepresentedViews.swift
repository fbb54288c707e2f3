import SceneDiagnostics
import SceneEngine
import SceneRuntime

extension View {
    /// A `UIViewRepresentable` or its like, with its own property wrappers attached. The library runs it.
    static func represented(by value: Value, in interpreter: Interpreter) -> View {
        .component(
            ScriptedComponent(value, in: interpreter) { attached, _ in
                try interpreter.construct(interpreter.metatype(named: "RepresentedView"), [("source", attached)])
            })
    }
}

extension Vocabulary {
    /// What the library needs in order to run a representable, as Objective-C's runtime would tell it.
    func declareRepresentedViews(_ host: SceneHost) {
        hidden {
            function("boxForUIKitView(of source: Any) -> View") { call -> View in
                let source: Value = try call["source"]
                let name = call.interpreter.typeName(of: source)
                let message = "'\(name)' wraps a UIKit view, which cannot be drawn, so a labelled box stands in for it"
                let location = call.interpreter.declarationLocation(of: source)
                call.interpreter.log.report(.warning(.unsupportedAPI, message, at: location))
                return .standIn(for: name, fills: true)
            }
            // False if the work fails, as it may for want of any part of UIKit, or reaches absent code that may draw.
            function("configuringUIKit(_ work: () -> Void) -> Bool") { [unowned host] call -> Bool in
                let work: Callable = try call["work"]
                let outer = exchange(&host.isConfiguringUIKit, with: true)
                defer { host.isConfiguringUIKit = outer }
                let quietUses = host.ledger.quietUseCount
                do {
                    _ = try work.call([])
                    return host.ledger.quietUseCount == quietUses
                } catch let fault as Diagnostic where fault.id != .limit {
                    return false
                }
            }
            // Nil for a stand-in, which is not reported as having been read.
            function("known(_ value: Any?) -> Any?") { call -> Value in
                let value = try call["value", as: Value.self].bare
                return value.standIn == nil ? value : .nil
            }
            function("overriddenNames(in object: Any) -> [String]") {
                $0.interpreter.members.overriddenNames(in: try $0["object"])
            }
            function("declares(_ value: Any, _ name: String) -> Bool") {
                try $0.interpreter.members.programDeclaresMember($0["name"], in: $0["value"])
            }
            function("declares(_ value: Any, _ name: String, label: String) -> Bool") { call -> Bool in
                let label: String = try call["label"]
                return try call.interpreter.members.labels(ofMethods: call["name"], in: call["value"]).contains {
                    $0.contains(label)
                }
            }
            // Calls an optional method of a delegate. Nil if it has none of that name.
            function("tell(_ delegate: Any?, _ name: String, about sender: Any) -> Any?") { call -> Value in
                let delegate = try call["delegate", as: Value.self].bare
                let name: String = try call["name"]
                let sender: Value = try call["sender"]
                guard !delegate.isNil, call.interpreter.members.labels(ofMethods: name, in: delegate).contains([nil])
                else { return .nil }
                return try call.interpreter.call(name, on: delegate, [(nil, sender)])
            }
        }
    }
}
