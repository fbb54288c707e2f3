import Foundation
import Scenes

/// A trace kept as changes only: for each view, the frames in which something about it changed.
///
/// As text it is one line for each view and one for each such frame, so that a change to one view touches only its lines.
struct MotionTrace: Equatable, Sendable {
    enum Property: String, CaseIterable, Sendable {
        /// "1" while the view exists, and empty otherwise.
        case present
        case title, x, y, width, height, opacity, transform, color, cornerRadius, blur, shadow, text, animation
        /// The title of the view that is painted just before.
        case above
    }

    /// A property that does not apply is empty or absent.
    typealias Values = [Property: String]

    struct Track: Equatable, Sendable {
        struct Change: Equatable, Sendable {
            let frame: Int
            let values: Values
        }

        let id: String
        var changes: [Change] = []

        var title: String { changes.first?.values[.title] ?? id }

        /// The values in each frame; nil where the view does not exist. After the last change they hold.
        func expanded(to frameCount: Int) -> [Values?] {
            var (rest, current) = (changes[...], Values())
            return (0..<frameCount).map { frame in
                while let change = rest.first, change.frame <= frame {
                    current.merge(change.values) { $1 }
                    rest.removeFirst()
                }
                return current[.present] == "1" ? current : nil
            }
        }
    }

    /// In order of first appearance.
    var tracks: [Track] = []

    var text: String {
        var lines: [String] = []
        for track in tracks {
            lines.append("view " + Self.escaped(track.id))
            for change in track.changes {
                let fields = Property.allCases.compactMap { property in
                    change.values[property].map { "\(property.rawValue)=\(Self.escaped($0))" }
                }
                lines.append("\(change.frame) " + fields.joined(separator: " "))
            }
        }
        return lines.map { $0 + "\n" }.joined()
    }

    /// Keeps a value in one word: a space becomes "+", and what else would be ambiguous is percent-encoded.
    private static func escaped(_ text: String) -> String {
        var bytes: [UInt8] = []
        for byte in text.utf8 {
            switch byte {
            case UInt8(ascii: " "): bytes.append(UInt8(ascii: "+"))
            case 0..<32, UInt8(ascii: "%"), UInt8(ascii: "+"): bytes += String(format: "%%%02X", byte).utf8
            default: bytes.append(byte)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}

extension MotionTrace {
    /// Nil if the bytes are not a trace.
    init?(text: [UInt8]) {
        func plain(_ word: ArraySlice<UInt8>) -> String? {
            let spaced = String(decoding: word.map { $0 == UInt8(ascii: "+") ? UInt8(ascii: " ") : $0 }, as: UTF8.self)
            return word.contains(UInt8(ascii: "%")) ? spaced.removingPercentEncoding : spaced
        }
        for line in text.split(separator: UInt8(ascii: "\n")) {
            let words = line.split(separator: UInt8(ascii: " "))
            guard let head = words.first.flatMap(plain) else { return nil }
            if head == "view" {
                tracks.append(Track(id: words.dropFirst().first.flatMap(plain) ?? ""))
                continue
            }
            guard let frame = Int(head), !tracks.isEmpty else { return nil }
            var values = Values()
            for word in words.dropFirst() {
                let parts = word.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
                    .compactMap(plain)
                guard parts.count == 2, let property = Property(rawValue: parts[0]) else { return nil }
                values[property] = parts[1]
            }
            tracks[tracks.count - 1].changes.append(Track.Change(frame: frame, values: values))
        }
    }
}
