// Walking through dates.

extension Calendar {
    func enumerateDates(
        startingAfter start: Date, matching components: DateComponents, matchingPolicy: Calendar.MatchingPolicy,
        using body: (Date?, Bool, inout Bool) -> Void
    ) {
        var last = start
        var stops = false
        while !stops, let next = nextDate(after: last, matching: components, matchingPolicy: matchingPolicy) {
            body(next, true, &stops)
            last = next
        }
    }
}

extension Locale {
    enum Weekday: String, CaseIterable {
        case sunday = "sun"
        case monday = "mon"
        case tuesday = "tue"
        case wednesday = "wed"
        case thursday = "thu"
        case friday = "fri"
        case saturday = "sat"
    }

    var firstDayOfWeek: Weekday { Weekday.allCases[calendar.firstWeekday - 1] }
}
