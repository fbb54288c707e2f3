import Foundation
import SceneDiagnostics
import SceneRuntime

extension Date: HostType {
    package static let typeName = "Date"
}

extension DateInterval: HostType {
    package static let typeName = "DateInterval"
}

extension Interpreter {
    /// What `Date()` gives.
    package var now: Date { Date(timeIntervalSince1970: clock.origin + clock.seconds) }
}

extension Vocabulary {
    /// A date within some thirty thousand years, which calendars and formatters can handle.
    private static func date(_ reference: Date, plus seconds: Double, _ call: Call) throws -> Date {
        let date = reference + seconds
        guard abs(date.timeIntervalSinceReferenceDate) < 1e12 else { throw call.error("this date is out of range") }
        return date
    }

    func addDates() {
        type("Date", conforms: ["Hashable", "Strideable", "CustomStringConvertible", "Decodable", "Encodable"])
        alias("NSDate", "Date")
        initializer("Date()") { $0.interpreter.now }
        staticProperty("Date.now: Date") { $0.interpreter.now }
        constants("Date", ["distantPast": Date.distantPast, "distantFuture": Date.distantFuture])
        initializer("Date(timeIntervalSinceNow seconds: Double)") { try Self.date($0.interpreter.now, plus: $0[0], $0) }
        initializer("Date(timeIntervalSince1970 seconds: Double)") {
            try Self.date(Date(timeIntervalSince1970: 0), plus: $0[0], $0)
        }
        initializer("Date(timeIntervalSinceReferenceDate seconds: Double)") {
            try Self.date(Date(timeIntervalSinceReferenceDate: 0), plus: $0[0], $0)
        }
        initializer("Date(timeInterval seconds: Double, since date: Date)") {
            try Self.date($0["date"], plus: $0[0], $0)
        }
        property("Date.timeIntervalSince1970: Double", \Date.timeIntervalSince1970)
        property("Date.timeIntervalSinceReferenceDate: Double") {
            try $0.receiver(as: Date.self).timeIntervalSinceReferenceDate
        }
        staticProperty("Date.timeIntervalSinceReferenceDate: Double") {
            $0.interpreter.now.timeIntervalSinceReferenceDate
        }
        property("Date.timeIntervalSinceNow: Double") {
            try $0.receiver(as: Date.self).timeIntervalSince($0.interpreter.now)
        }
        method("Date.timeIntervalSince(_ other: Date) -> Double") {
            try $0.receiver(as: Date.self).timeIntervalSince($0[0])
        }
        method("Date.distance(to other: Date) -> Double") { try $0.receiver(as: Date.self).distance(to: $0[0]) }
        method("Date.compare(_ other: Date) -> ComparisonResult") { try $0.receiver(as: Date.self).compare($0[0]) }
        for signature in ["addingTimeInterval(_", "advanced(by"] {
            method("Date.\(signature) seconds: Double) -> Date") { try Self.date($0.receiver(), plus: $0[0], $0) }
        }
        mutatingMethod("Date.addTimeInterval(_ seconds: Double)") { (date: inout Date, call) in
            date = try Self.date(date, plus: call[0], call)
        }
        infix("+(date: Date, seconds: Double) -> Date") { try Self.date($0[0], plus: $0[1], $0) }
        infix("-(date: Date, seconds: Double) -> Date") {
            try Self.date($0[0], plus: -$0["seconds", as: Double.self], $0)
        }
        method("Date.ISO8601Format() -> String") { try $0.receiver(as: Date.self).ISO8601Format() }
        addIntervals()
    }

    private func addIntervals() {
        type("DateInterval", conforms: ["Hashable", "Comparable"])
        for end in ["end: Date", "duration: Double"] {
            initializer("DateInterval(start: Date, \(end))") { call in
                let start: Date = try call["start"]
                let end = try call.has("end") ? call["end"] : Self.date(start, plus: call["duration"], call)
                guard start <= end else { throw Diagnostic.invertedRange }
                return DateInterval(start: start, end: end)
            }
        }
        let interval = members(of: DateInterval.self)
        interval.property("start: Date", \.start)
        property("DateInterval.end: Date") {
            try $0.receiver(as: DateInterval.self).end
        } set: { (interval: inout DateInterval, call) in
            let end: Date = try call["newValue"]
            guard interval.start <= end else { throw Diagnostic.invertedRange }
            interval.end = end
        }
        interval.computed("duration: Double") { interval, _ in interval.duration }
        interval.method("contains(_ date: Date) -> Bool") { try $0.contains($1[0]) }
        interval.method("intersects(_ other: DateInterval) -> Bool") { try $0.intersects($1[0]) }
        interval.method("intersection(with other: DateInterval) -> DateInterval?") { try $0.intersection(with: $1[0]) }
    }
}
