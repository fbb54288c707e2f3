import Foundation
import Raster

/// Flag values, in the ways that people write them. Each parser gives nil for a value that makes no sense.
enum Spelling {
    /// A finite number in `range`, with any one of `units` after it.
    static func number(_ text: String, in range: ClosedRange<Double>, units: [String] = []) -> Double? {
        let lower = text.lowercased().trimmingCharacters(in: .whitespaces)
        let digits = units.first(where: lower.hasSuffix).map { lower.dropLast($0.count) } ?? lower[...]
        return Double(digits.trimmingCharacters(in: .whitespaces)).flatMap { range.contains($0) ? $0 : nil }
    }

    /// "10", "10x", "10×" or "@2x".
    static func factor(_ text: String) -> Double? {
        number(String(text.trimmingPrefix("@")), in: 0.001...10_000, units: ["x", "×"])
    }

    /// "0.25", "0.25s" or "250ms".
    static func seconds(_ text: String) -> Double? {
        guard text.lowercased().hasSuffix("ms") else { return number(text, in: 0...1e6, units: ["s"]) }
        return number(text, in: 0...1e9, units: ["ms"]).map { $0 / 1000 }
    }

    /// "393x852" or "393×852".
    static func size(_ text: String) -> Size? {
        let sides = text.lowercased().split { $0 == "x" || $0 == "×" }.map { number(String($0), in: 0.001...1e9) }
        guard sides.count == 2, let width = sides[0], let height = sides[1] else { return nil }
        return Size(width: width, height: height)
    }

    /// "A..B", "A...B" or "A-B" with both ends included; either end may be left out; or one index. "A..<B" stops before B.
    static func frames(_ text: String) -> ClosedRange<Int>? {
        if text.contains("..<") {
            return frames(text.replacing("..<", with: "..")).flatMap {
                $0.lowerBound < $0.upperBound ? $0.lowerBound...($0.upperBound - 1) : nil
            }
        }
        let separator = ["...", "..", "-"].first { text.contains($0) }
        let ends = separator.map { text.components(separatedBy: $0) } ?? [text, text]
        guard ends.count == 2, let first = ends[0].isEmpty && separator != "-" ? 0 : Int(ends[0]),
            let last = ends[1].isEmpty ? Int.max : Int(ends[1]), first >= 0, first <= last
        else { return nil }
        return first...last
    }

    /// "10,20,300,40".
    static func rectangle(_ text: String) -> Rect? {
        let parts = text.split(separator: ",", omittingEmptySubsequences: false)
        let numbers = parts.compactMap { number(String($0), in: 0...1e6) }
        return parts.count == 4 && numbers.count == 4
            ? Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) : nil
    }

    /// "2025-01-09", or an ISO 8601 date and time. UTC unless it says otherwise.
    static func date(_ text: String) -> Date? {
        // The parser would roll 31 February over into March.
        let day = text.prefix(10) + "T00:00:00Z"
        guard (try? Date(String(day), strategy: .iso8601))?.formatted(.iso8601) == String(day) else { return nil }
        return [text, text + "Z", text + ":00Z", text + "T00:00:00Z"].lazy.compactMap {
            try? Date($0, strategy: .iso8601)
        }
        .first
    }
}
