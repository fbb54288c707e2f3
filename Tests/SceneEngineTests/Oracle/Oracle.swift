import Foundation
import SceneEngine
import Testing

/// A value of oracle.json.
@dynamicMemberLookup
enum JSON: Decodable, Sendable, CustomTestStringConvertible {
    case null
    case flag(Bool)
    case numeral(Double)
    case text(String)
    case list([JSON])
    case object([String: JSON])

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let flag = try? value.decode(Bool.self) {
            self = .flag(flag)
        } else if let number = try? value.decode(Double.self) {
            self = .numeral(number)
        } else if let text = try? value.decode(String.self) {
            self = text == "inf" ? .numeral(.infinity) : .text(text)
        } else if let list = try? value.decode([JSON].self) {
            self = .list(list)
        } else {
            self = .object(try value.decode([String: JSON].self))
        }
    }

    subscript(dynamicMember key: String) -> JSON { fields[key] ?? .null }

    var fields: [String: JSON] { if case .object(let fields) = self { fields } else { [:] } }
    var items: [JSON] { if case .list(let items) = self { items } else { [] } }
    var optional: Double? { if case .numeral(let number) = self { number } else { nil } }
    var number: Double { optional ?? .nan }
    var numbers: [Double] { optional.map { [$0] } ?? items.flatMap(\.numbers) }
    var string: String { if case .text(let text) = self { text } else { "" } }
    var isTrue: Bool { if case .flag(true) = self { true } else { false } }
    var testDescription: String { self.id.string }

    func has(_ key: String) -> Bool { fields[key] != nil }
}

enum Oracle {
    static let quirks = [
        // Oddities of SwiftUI's query API that no drawing depends on.
        "spring_motion.9", "unit_curve.5", "unit_curve.8",
        // The probe retargeted these in a way that no view can: the old spring ran on towards the new target.
        "animation_progress.6", "animation_progress.7", "animation_progress.8",
    ]

    static let groups: [String: JSON] = {
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("oracle.json")
        return (try? JSONDecoder().decode(JSON.self, from: Data(contentsOf: file)))?.groups.fields ?? [:]
    }()

    static func cases(_ group: String) -> [JSON] {
        (groups[group]?.items ?? [.null]).filter { !quirks.contains($0.id.string) }
    }
}

extension JSON {
    var asSpring: Spring {
        if has("settlingDuration") {
            return Spring(
                settlingDuration: self.settlingDuration.number, dampingRatio: self.dampingRatio.number,
                epsilon: self.epsilon.optional ?? 0.001)
        }
        if has("stiffness") {
            return Spring(
                mass: self.mass.number, stiffness: self.stiffness.number, damping: self.damping.number,
                allowOverDamping: self.allowOverDamping.isTrue)
        }
        if has("response") {
            return Spring(
                response: self.response.number, dampingRatio: self.dampingRatio.optional ?? self.dampingFraction.number)
        }
        return Spring(duration: self.duration.number, bounce: self.bounce.number)
    }

    var asCurve: UnitCurve {
        if numbers.count == 4 { return .bezier(x1: numbers[0], y1: numbers[1], x2: numbers[2], y2: numbers[3]) }
        let named: [String: UnitCurve] = [
            "easeIn": .easeIn, "easeOut": .easeOut, "easeInOut": .easeInOut, "circularEaseIn": .circularEaseIn,
            "circularEaseOut": .circularEaseOut, "circularEaseInOut": .circularEaseInOut,
        ]
        return named[string] ?? .linear
    }

    var asAnimation: Animation {
        var base = Animation.curve(self.curve.asCurve, duration: self.duration.number)
        if has("spring") { base = .spring(self.spring.asSpring, blendDuration: self.spring.blendDuration.number) }
        if has("interpolatingSpring") {
            base = .interpolatingSpring(
                self.interpolatingSpring.asSpring,
                initialVelocity: self.interpolatingSpring.initialVelocity.optional ?? 0)
        }
        return self.modifiers.items.reduce(base) { inner, modifier in
            if let delay = modifier.delay.optional { return .delayed(inner, by: delay) }
            if let speed = modifier.speed.optional { return .sped(inner, by: speed) }
            if let count = modifier.repeatCount.optional {
                return .repeated(inner, count: Int(count), autoreverses: true)
            }
            return .logicallyComplete(inner, after: modifier.logicallyComplete.number)
        }
    }
}
