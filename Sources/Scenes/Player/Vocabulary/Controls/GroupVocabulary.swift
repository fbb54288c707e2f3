import SceneEngine
import SceneLanguage

extension Vocabulary {
    func declareGroups() {
        for (first, last) in Self.labelForms {
            view("DisclosureGroup(\(first)isExpanded: Binding<Bool>? = nil, @ViewBuilder content: () -> View\(last))") {
                call in
                let isExpanded: Binding<Bool>? = try call.optional("isExpanded", as: Value.self).map { _ in
                    try call.binding("isExpanded")
                }
                return try .disclosureGroup(isExpanded: isExpanded, label: call.label(), content: call.view("content"))
            }
            view("ColorPicker(\(first)selection: Binding<Color>, supportsOpacity: Bool = true\(last))") {
                try .colorWell(label: $0.label(), selection: $0.binding("selection"))
            }
        }
        for (first, last) in Self.labelForms + [("label: View? = nil, ", "")] {
            view("GroupBox(\(first)@ViewBuilder content: () -> View\(last))") {
                try .groupBox(label: $0.label(), content: $0.view("content"))
            }
        }
        view("ContentUnavailableView(_ name: LocalizedStringKey, systemImage: String, description: Text? = nil)") {
            call in
            let icon = View.symbol(try call["systemImage"]).font(Font(size: 48)).padding(EdgeInsets(bottom: 12))
            let title = try call["name", as: TextValue.self].view.font(Font(size: 22, weight: 700))
            let details = try call.view("description").font(Font(.subheadline)).environment {
                $0.paragraph.alignment = .center
            }
            return View.vStack(
                spacing: 4, icon.foregroundStyle([.secondary]), title, details.foregroundStyle([.secondary])
            ).padding(EdgeInsets(32)).filling()
        }
        view(
            "ShareLink(_ title: LocalizedStringKey = \"Share…\", item: Any, subject: Text? = nil, message: Text? = nil)"
        ) { call in
            View(
                Button(label: .label(title: try call.label(), icon: .symbol("square.and.arrow.up"))) {
                    call.unsupported("the share sheet")
                })
        }
        declareGlass()
    }

    private func declareGlass() {
        type("Glass")
        view("GlassEffectContainer(spacing: CGFloat? = nil, @ViewBuilder content: () -> View)") {
            .vStack(try $0.view("content"))
        }
        for name in ["regular", "clear"] { staticProperty("Glass.\(name): Glass") { _ in Record("Glass", [:]) } }
        method("Glass.tint(_ color: Color?) -> Glass") { Record("Glass", ["tint": try $0["color", as: Value.self]]) }
        method("Glass.interactive(_ isEnabled: Bool = true) -> Glass") { $0.receiverValue }
        modifier("glassEffect(_ glass: Glass = .regular, in shape: Shape = .capsule)") { view, call in
            try view.glassEffect(tint: call["glass", as: Record.self].fields["tint"]?.hosted(), in: call["shape"])
        }
    }

    func declareDialogs() {
        Record.declare("Alert", in: self)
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
        modifier("alert(isPresented: Binding<Bool>, content: () -> Alert)") { view, call in
            let isPresented: Binding<Bool> = try call.binding("isPresented")
            let parts = try isPresented.get() ? call.function("content", returning: Record.self)().fields : [:]
            return view.dialog(
                title: parts["title"]?.hosted(as: TextValue.self)?.text ?? Text(""),
                message: parts["message"]?.hosted() ?? .empty,
                actions: parts["actions"]?.hosted() ?? .empty, risesFromBottom: false, isShown: !parts.isEmpty
            ) { try isPresented.set(false) }
        }
        modifier("contextMenu(@ViewBuilder menuItems: () -> View)") { $0.contextMenu(try $1.view("menuItems")) }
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
