import SceneDiagnostics
import SceneEngine
import SceneRuntime
import SceneSystemUI

extension Vocabulary {
    func declareTextFields() {
        let handlers = "onEditingChanged: ((Bool) -> Void)? = nil, onCommit: (() -> Void)? = nil"
        for name in ["TextField", "SecureField"] {
            for form in [
                "_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, \(handlers)",
                "text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> View",
            ] {
                view("\(name)(\(form))") { try $0.field(text: $0.binding("text"), isSecure: name == "SecureField") }
            }
        }
        let labellings = [("_ title: LocalizedStringKey, ", handlers), ("", "@ViewBuilder label: () -> View")]
        let forms = labellings.flatMap { [($0, $1, "format", "formatted"), ($0, $1, "formatter", "string")] }
        for (first, last, label, method) in forms {
            view("TextField(\(first)value: Binding<T>, \(label) style: Any, prompt: Text? = nil, \(last))") { call in
                let value: Binding<Value> = try call.binding("value")
                let style: Value = try call["style"]
                let text = Binding<String> {
                    guard case let current = try value.get(), !current.isNil else { return "" }
                    let shown =
                        label == "format"
                        ? try call.interpreter.call(method, on: current, [(nil, style)])
                        : try call.interpreter.call(method, on: style, [("from", current)])
                    return try String(value: shown, in: call.interpreter)
                } set: { _ in
                    call.unsupported("typing into a formatted field")
                }
                return try call.field(text: text, isSecure: false)
            }
        }
        declareKeyboard()
        view("TextEditor(text: Binding<String>)") { .textEditor(text: try $0.binding("text")) }
        Keyword.declareStyles("TextEditorStyle", ["automatic": "Automatic", "plain": "Plain"], in: self)
        setting("textEditorStyle(_ style: TextEditorStyle)") { call in
            let isPlain = try call.keyword("style") == "plain"
            return { $0.values[IsEditorPlain.self] = isPlain }
        }
        Keyword.declareStyles(
            "TextFieldStyle", ["automatic": "Default", "plain": "Plain", "roundedBorder": "RoundedBorder"], in: self)
        setting("textFieldStyle(_ style: TextFieldStyle)") { call in
            let given: Value = try call["style"]
            let keyword: Keyword? = given.hosted()
            let style: TextFieldStyle = keyword?.name == "roundedBorder" ? .roundedBorder : .plain
            return {
                $0.values[TextFieldStyle.self] = style
                $0.values[OwnFieldStyle.self] = keyword == nil ? given : nil
            }
        }
        setting("focused(_ binding: Binding<Bool>)") { call in
            let binding: Binding<Bool> = try call.binding("binding")
            return { $0.values[FocusSettings.self].isFocused = binding }
        }
        setting("focused(_ binding: Binding<T>, equals value: T)") { call in
            let isFocused = try call.binding("binding", equals: "value")
            return { $0.values[FocusSettings.self].isFocused = isFocused }
        }
        keywords("SubmitTriggers", "text", "search")
        setting("onSubmit(of _: SubmitTriggers = .text, _ action: () -> Void)") { call in
            let action = try call.action("action") ?? {}
            return { $0.values[FocusSettings.self].onSubmit.append(action) }
        }
    }

    private func declareKeyboard() {
        keywords(
            "UIKeyboardType", "default", "asciiCapable", "numbersAndPunctuation", "URL", "numberPad", "phonePad",
            "namePhonePad", "emailAddress", "decimalPad", "twitter", "webSearch", "asciiCapableNumberPad", "alphabet")
        setting("keyboardType(_ type: UIKeyboardType)") { call in
            let name = try call.keyword("type")
            return { if name.hasSuffix("Pad"), name != "namePhonePad" { $0.values[KeyboardKind.self] = .digits } }
        }
        for signature in ["autocorrectionDisabled(_ isOff: Bool = true)", "disableAutocorrection(_ isOff: Bool?)"] {
            setting(signature) { call in
                let isOff = try call.optional("isOff") ?? false
                return {
                    if isOff, $0.values[KeyboardKind.self] == .letters { $0.values[KeyboardKind.self] = .bareLetters }
                }
            }
        }
        keywords("ScrollDismissesKeyboardMode", "automatic", "immediately", "interactively", "never")
        setting("scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode)") { call in
            let mode = try call.keyword("mode")
            return { environment in
                environment.values[ListSettings.self].dismissesKeyboard = mode == "automatic"
                if mode == "immediately" || mode == "interactively" { environment.dismissKeyboardOnScrolling() }
            }
        }
    }
}

/// A `TextFieldStyle` that the scene declares.
private enum OwnFieldStyle: SettingKey {
    static var defaultValue: Value? { nil }
}

extension Call {
    fileprivate func field(text: Binding<String>, isSecure: Bool) throws -> View {
        // A phone shows the title only for want of a prompt.
        waive("title", "label")
        let prompt: TextValue? = try optional("prompt") ?? optional("title")
        let onCommit = try action("onCommit")
        let onEditing: Callable? = try optional("onEditingChanged")
        let field = View.textField(
            try prompt?.text ?? view("label").asText ?? Text(""), text: text, isSecure: isSecure,
            lineLimit: try optional("axis") == Axis.vertical ? nil : 1
        ) { try onEditing?($0) }
        .environment { $0.values[FocusSettings.self].onSubmit += onCommit.map { [$0] } ?? [] }
        return .reading { [interpreter] context in
            guard let style = context.environment.values[OwnFieldStyle.self] else { return field }
            return field.applying(
                ScriptedComponent(style, in: interpreter) {
                    try interpreter.call("_body", on: $0, [("configuration", $1.asValue)])
                })
        }
    }
}
