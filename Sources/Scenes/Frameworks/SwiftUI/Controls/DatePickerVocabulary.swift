import Foundation
import SceneDiagnostics
import SceneEngine
import SceneRuntime
import SceneSystemUI

extension DatePicker.Part: HostType { package static var typeName: String { "DatePickerComponent" } }

extension Vocabulary {
    func declareDatePicker() {
        Options<DatePicker.Part>.declare(in: self)
        alias("DatePickerComponents", Options<DatePicker.Part>.typeName)
        for (first, last) in Self.labelForms {
            view(
                "DatePicker(\(first)selection: Binding<Date>, in range: Any? = nil, displayedComponents parts: DatePickerComponents = [.date, .hourAndMinute]\(last))"
            ) { call in
                let given: Binding<Date> = try call.binding("selection")
                let interpreter = call.interpreter
                let range: RangeValue? = try call.optional("range")
                let ends = try [range?.lower, range?.upper].map { try Date?(value: $0 ?? .nil, in: interpreter) }
                let start = min(max(ends[0] ?? .distantPast, .distantPast), .distantFuture)
                let allowed = start...max(start, min(ends[1] ?? .distantFuture, .distantFuture))
                let label = try call.label()
                let parts = try call["parts", as: Options<DatePicker.Part>.self].members
                return .reading { context in
                    let locale = context.environment.values[EnvironmentLocale.self] ?? interpreter.locale
                    if context.environment.values[DatePickerStyle.self] != .compact,
                        locale.language.languageCode != .english
                    {
                        let message = "a date picker's calendar and wheels are drawn in English only"
                        context.report(.warning(.unsupportedAPI, message))
                    }
                    return DatePicker(label: label, selection: given, range: allowed, parts: parts) { date, part in
                        let styles = part == .date ? ("abbreviated", "omitted") : ("omitted", "shortened")
                        return try interpreter.formatted(date: date.asValue, styles, in: locale)
                    }.view
                }
            }
        }
        Keyword.declareStyles(
            "DatePickerStyle",
            ["automatic": "Default", "compact": "Compact", "graphical": "Graphical", "wheel": "Wheel"], in: self)
        setting("datePickerStyle(_ style: DatePickerStyle)") { call in
            let style =
                ["graphical": DatePickerStyle.graphical, "wheel": .wheel][try call.keyword("style")] ?? .compact
            return { $0.values[DatePickerStyle.self] = style }
        }
    }
}
