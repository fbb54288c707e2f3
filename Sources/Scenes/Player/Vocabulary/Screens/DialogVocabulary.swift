import SceneEngine
import SceneLanguage

extension Vocabulary {
    func declareDialogs() {
        Record.declare("Alert", in: self)
        Record.declare("ActionSheet", in: self)
        Record.declare("Alert.Button", in: self)
        for (name, role) in [("default", Button.Role?.none), ("cancel", .cancel), ("destructive", .destructive)] {
            staticMethod("Alert.Button.\(name)(_ label: Text = Text(\"Cancel\"), action: (() -> Void)? = nil)") {
                call -> any ValueConvertible in
                Record(
                    "Alert.Button",
                    [
                        "view": View(
                            try Button(role: role, label: call.view("label"), action: call.action("action") ?? {}))
                    ])
            }
        }
        for buttons in [
            "dismissButton first: Alert.Button? = nil",
            "primaryButton first: Alert.Button, secondaryButton second: Alert.Button",
        ] {
            initializer("Alert(title: Text, message: Text? = nil, \(buttons))") { call in
                let actions: [View] = try ["first", "second"].compactMap {
                    try call.optional($0, as: Record.self)?.fields["view"]?.hosted()
                }
                return try Record(
                    "Alert",
                    [
                        "title": call["title", as: TextValue.self], "message": call.view("message"),
                        "actions": View.list(actions),
                    ])
            }
        }
        initializer("ActionSheet(title: Text, message: Text? = nil, buttons: [Alert.Button] = [.cancel()])") { call in
            let actions: [View] = try call["buttons", as: [Record].self].compactMap { $0.fields["view"]?.hosted() }
            return try Record(
                "ActionSheet",
                [
                    "title": call["title", as: TextValue.self], "message": call.view("message"),
                    "actions": View.list(actions),
                ])
        }
        for (name, type) in [("alert", "Alert"), ("actionSheet", "ActionSheet")] {
            modifier("\(name)(isPresented: Binding<Bool>, content: () -> \(type))") { view, call in
                let isPresented: Binding<Bool> = try call.binding("isPresented")
                let parts = try isPresented.get() ? call.function("content", returning: Record.self)().fields : [:]
                return view.dialog(
                    title: parts["title"]?.hosted(as: TextValue.self)?.text ?? Text(""),
                    message: parts["message"]?.hosted() ?? .empty,
                    actions: parts["actions"]?.hosted() ?? .empty, risesFromBottom: name != "alert",
                    isShown: !parts.isEmpty
                ) { try isPresented.set(false) }
            }
        }
        modifier("contextMenu(@ViewBuilder menuItems: () -> View)") { $0.contextMenu(try $1.view("menuItems")) }
        modifier("contextMenu(@ViewBuilder menuItems: () -> View, @ViewBuilder preview: () -> View)") { view, call in
            call.unsupported("a context menu's preview")
            return view.contextMenu(try call.view("menuItems"))
        }
        for (name, options) in [("alert", ""), ("confirmationDialog", "titleVisibility: Visibility = .automatic, ")] {
            for message in ["", ", @ViewBuilder message: () -> View"] {
                modifier(
                    "\(name)(_ title: LocalizedStringKey, isPresented: Binding<Bool>, \(options)@ViewBuilder actions: () -> View\(message))"
                ) { view, call in
                    let isPresented: Binding<Bool> = try call.binding("isPresented")
                    return try view.dialog(
                        title: call["title", as: TextValue.self].text, message: call.view("message"),
                        actions: call.view("actions"),
                        risesFromBottom: name != "alert", isShown: isPresented.get()
                    ) { try isPresented.set(false) }
                }
            }
        }
    }
}
