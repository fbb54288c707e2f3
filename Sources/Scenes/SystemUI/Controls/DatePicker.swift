import Foundation
import Raster
import SceneEngine

package enum DatePickerStyle: Hashable, Sendable, SettingKey {
    case compact, graphical, wheel

    package static var defaultValue: DatePickerStyle { .compact }
}

/// Its calendar is the Gregorian one in English, in UTC.
package struct DatePicker {
    package enum Part: Hashable, Sendable, CaseIterable {
        case date, hourAndMinute
    }

    private static let calendar: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        calendar.locale = Locale(identifier: "en_US")
        return calendar
    }()

    private let label: View
    private let selection: Binding<Date>
    private let range: ClosedRange<Date>
    private let parts: Set<Part>
    private let describe: (Date, Part) throws -> String

    package init(
        label: View, selection: Binding<Date>, range: ClosedRange<Date>, parts: Set<Part>,
        describe: @escaping (Date, Part) throws -> String
    ) {
        self.label = label
        self.selection = selection
        self.range = range
        self.parts = parts
        self.describe = describe
    }

    private var calendar: Calendar { Self.calendar }

    private func date() throws -> Date { min(max(try selection.get(), range.lowerBound), range.upperBound) }

    private func set(_ component: Calendar.Component, by change: Int) throws {
        guard let new = calendar.date(byAdding: component, value: change, to: try date()) else { return }
        try selection.set(min(max(new, range.lowerBound), range.upperBound))
    }

    package var view: View {
        .reading { context in
            switch context.environment.values[DatePickerStyle.self] {
            case .compact:
                .labelledRow(
                    label,
                    .hStack(spacing: 5, .list(Part.allCases.filter(parts.contains).map(chip))).dimmedWhenDisabled(),
                    in: context)
            case .wheel: .hStack(spacing: 0, .list(try Part.allCases.filter(parts.contains).flatMap(wheels)))
            case .graphical:
                .vStack(
                    .when(parts.contains(.date)) {
                        month.padding(horizontal: context.surround == .list ? 0 : 12, vertical: 0)
                    },
                    .when(parts.contains(.hourAndMinute)) {
                        .hStack(.text("Time"), View(Spacer()), chip(.hourAndMinute))
                    })
            }
        }
    }

    private func chip(_ part: Part) -> View {
        .reading { context in
            let isOpen = context.state("isOpen", initial: false)
            let panel = View.reading { _ in
                part == .date
                    ? month.frame(width: 300) : View.hStack(spacing: 0, .list(try wheels(part))).frame(width: 200)
            }
            return View.text(try describe(date(), part)).foregroundStyle([isOpen.value ? .tint : .primary]).fixedSize()
                .padding(horizontal: 12, vertical: 7)
                .background(.color(.tertiaryFill), in: context.look.usesGlass ? .capsule(.continuous) : .rounded(8))
                .gesture(.tap { _ in isOpen.set(true) })
                .popover(panel.padding(EdgeInsets(12)), isShown: isOpen.value) { isOpen.set(false) }
        }
    }

    private func wheels(_ part: Part) throws -> [View] {
        let date = try date()
        func wheel(_ component: Calendar.Component, _ values: Range<Int>?, name: @escaping (Int) -> String) -> View {
            let current = calendar.component(component, from: date)
            let options = (values ?? current - 5..<current + 6).map { (id: ViewID($0), content: View.text(name($0))) }
            let picker = Picker(label: .empty, selection: ViewID(current), options: .forEach(options)) { tag in
                try set(component, by: (tag.value.base as? Int ?? current) - current)
            }
            return picker.view.environment { $0.values[PickerStyle.self] = .wheel }
        }
        switch part {
        case .date:
            return [
                wheel(.month, 1..<13) { calendar.monthSymbols[$0 - 1] }.frame(widths: .init(minimum: 120)),
                wheel(.day, calendar.range(of: .day, in: .month, for: date), name: String.init),
                wheel(.year, nil, name: String.init),
            ]
        case .hourAndMinute:
            return [
                wheel(.hour, 0..<24) { "\(($0 + 11) % 12 + 1) \($0 < 12 ? "AM" : "PM")" },
                wheel(.minute, 0..<60) { String(format: "%02d", $0) },
            ]
        }
    }

    private var month: View {
        .reading { context in
            let turned = context.state("months turned", initial: 0)
            let shown = try calendar.date(byAdding: .month, value: turned.value, to: date()) ?? date()
            func arrow(_ symbol: String, _ name: String, by step: Int) -> View {
                View(
                    Button(label: View.symbol(symbol).frame(width: 34, height: 40)) { turned.set(turned.value + step) }
                )
                .font(Font(size: 19, weight: 500)).modifier(Marker(label: name))
            }
            let name = calendar.monthSymbols[min(max(calendar.component(.month, from: shown) - 1, 0), 11)]
            let heading = View.hStack(
                View.text("\(name) \(calendar.component(.year, from: shown))").font(Font(.headline)), View(Spacer()),
                arrow("chevron.backward", "Previous Month", by: -1), arrow("chevron.forward", "Next Month", by: 1))
            let weekdays = calendar.shortWeekdaySymbols.map { View.text($0.uppercased()).filling([.horizontal]) }
            let days = try days(around: shown) { turned.set(0) }
            let weeks = stride(from: 0, to: days.count, by: 7).map {
                View.hStack(spacing: 0, .list(Array(days[$0...].prefix(7))))
            }
            return View.vStack(
                spacing: 2, heading,
                View.hStack(spacing: 0, .list(weekdays)).font(Font(size: 13, weight: 600)).foregroundStyle([
                    .color(.tertiaryLabel)
                ]),
                .list(weeks)
            ).takingOwnTaps()
        }
    }

    /// Whole weeks, with blanks for the days of other months.
    private func days(around shown: Date, didChoose: @escaping () -> Void) throws -> [View] {
        guard let start = calendar.dateInterval(of: .month, for: shown)?.start,
            let numbers = calendar.range(of: .day, in: .month, for: shown)
        else { return [] }
        let chosenDay = calendar.startOfDay(for: try date())
        let days = numbers.map { number -> View in
            let day = start.addingTimeInterval(Double(number - 1) * 86_400)
            let isOffered = day <= range.upperBound && day.addingTimeInterval(86_400) > range.lowerBound
            let isChosen = day == chosenDay
            let tap = Gesture.tap { _ in
                try set(.day, by: calendar.dateComponents([.day], from: chosenDay, to: day).day ?? 0)
                didChoose()
            }
            return View.text(String(number)).font(Font(size: 20, weight: isChosen ? 600 : 400))
                .foregroundStyle([isChosen ? .tint : .color(isOffered ? .label : .quaternaryLabel)])
                .filling([.horizontal]).frame(height: 42).background(.faded(.tint, isChosen ? 0.12 : 0), in: .circle)
                .touchableFrame().gesture(tap).disabled(!isOffered)
        }
        let before = min(max(calendar.component(.weekday, from: start) - 1, 0), 6)
        func blanks(_ count: Int) -> [View] { Array(repeating: View.color(.clear).frame(height: 42), count: count) }
        return blanks(before) + days + blanks((7 - (before + days.count) % 7) % 7)
    }
}
