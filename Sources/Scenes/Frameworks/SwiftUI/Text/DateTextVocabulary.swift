import Foundation
import SceneDiagnostics
import SceneEngine
import SceneRuntime

extension Vocabulary {
    func declareDateText() {
        keywords("Text.DateStyle", "date", "time", "timer", "relative", "offset")
        initializer("Text(_ date: Date, style: Text.DateStyle)") { try $0.dateText() }
        interpolation("(_ date: Date, style: Text.DateStyle)") { call in
            let text = try call.dateText()
            if text.live != nil { call.unsupported("keeping a time up to date inside a longer text") }
            return text
        }
        initializer("Text(timerInterval range: ClosedRange<Date>, countsDown: Bool = true)") { call in
            let range: RangeValue = try call["range"]
            let countsDown: Bool = try call["countsDown"]
            let start = try call.interpreter.seconds(of: range.lower)
            let end = try call.interpreter.seconds(of: range.upper)
            return call.liveText(tickingFrom: start) {
                Self.clockFace(min(max(0, countsDown ? end - $0 : $0 - start), end - start))
            }
        }
    }

    /// As in "1:05" and "1:02:05".
    fileprivate static func clockFace(_ seconds: Double) -> String {
        let whole = Int(seconds.clamped(to: 0...1e12).rounded())
        let tail = String(format: whole < 3_600 ? "%d:%02d" : "%02d:%02d", whole / 60 % 60, whole % 60)
        return whole < 3_600 ? tail : "\(whole / 3_600):\(tail)"
    }

    /// The largest units, as in "2 min, 5 sec".
    fileprivate static func span(_ seconds: Double, units count: Int) -> String {
        let whole = Int(seconds.clamped(to: 0...1e12).rounded())
        let parts = [
            (whole / 86_400, "days"), (whole / 3_600 % 24, "hr"), (whole / 60 % 60, "min"), (whole % 60, "sec"),
        ]
        let shown = parts.drop { $0.0 == 0 && $0.1 != "sec" }.prefix(count)
        return shown.map { "\($0) \($0 == 1 && $1 == "days" ? "day" : $1)" }.joined(separator: ", ")
    }
}

extension Call {
    fileprivate func dateText() throws -> TextValue {
        let style = try keyword("style")
        let moment = try interpreter.seconds(of: self["date"])
        guard style == "date" || style == "time" else {
            let language = (interpreter.host?.bodyLocale ?? interpreter.locale).language.languageCode
            if style != "timer", language != .english {
                unsupported("writing a span of time in another language than English")
            }
            return liveText(tickingFrom: moment) { now in
                style == "timer"
                    ? Vocabulary.clockFace(abs(now - moment))
                    : (style == "offset" ? now < moment ? "-" : "+" : "")
                        + Vocabulary.span(abs(now - moment), units: style == "offset" ? 1 : 2)
            }
        }
        let styles = style == "date" ? ("long", "omitted") : ("omitted", "shortened")
        let date: Value = try self["date"]
        return try TextValue(at: location, for: interpreter.host, in: interpreter) { [unowned interpreter] in
            Text(try interpreter.formatted(date: date, styles, in: $0))
        }
    }

    /// - Parameter string: Takes the seconds on the scene's clock.
    fileprivate func liveText(tickingFrom moment: Double, _ string: @escaping (Double) -> String) -> TextValue {
        let schedule = TimelineView.Schedule.periodic(start: moment - moment.rounded(.up), interval: 1)
        return TextValue(text: Text(string(interpreter.clock.seconds)), location: location, live: (schedule, string))
    }
}

extension Interpreter {
    /// - Parameter styles: The names of the arguments of `formatted(date:time:)`.
    func formatted(date: Value, _ styles: (date: String, time: String), in shownLocale: Locale) throws -> String {
        let usualLocale = exchange(&locale, with: shownLocale)
        defer { locale = usualLocale }
        let dateStyle = try get(styles.date, of: metatype(named: "FormatStyle.DateStyle"))
        let timeStyle = try get(styles.time, of: metatype(named: "FormatStyle.TimeStyle"))
        return try String(value: call("formatted", on: date, [("date", dateStyle), ("time", timeStyle)]), in: self)
    }
}
