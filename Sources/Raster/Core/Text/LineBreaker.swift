/// Fills lines greedily.
struct LineBreaker {
    let clusters: [Cluster]
    let maxWidth: Double

    /// Text that is offered exactly its own width must fit, whatever rounding did to that width.
    static let slack = 1e-6

    /// The end of the line that starts at `start`: past its trailing spaces and its newline.
    func endOfLine(from start: Int) -> Int {
        var (width, lastBreak) = (0.0, start)
        for index in start..<clusters.count {
            let character = clusters[index].character
            if character.isNewline { return index + 1 }
            if index > start, Self.mayBreak(between: clusters[index - 1].character, and: character) {
                lastBreak = index
            }
            width += clusters[index].advance
            if width > maxWidth + Self.slack, index > start, !character.isBreakingSpace {
                return lastBreak > start ? lastBreak : index
            }
        }
        return clusters.count
    }

    private static func mayBreak(between first: Character, and second: Character) -> Bool {
        if second.isBreakingSpace { return false }
        if first.isBreakingSpace || first == "\u{200B}" { return true }
        if first.isASCII && second.isASCII { return (first == "-" || first == "/") && second.isLetter }
        if closers.contains(second) || openers.contains(first) { return false }
        return first.isWide || second.isWide || "-‐–—".contains(first)
    }

    /// A line does not start with one of these, nor end with one of those.
    private static let closers = Set(")]},.!?:;%…’”、。，．・：；？！ー々）］｝〉》」』】〕ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u{A0}")
    private static let openers = Set("([{‘“（［｛〈《「『【〔\u{A0}")
}

extension Character {
    var isBreakingSpace: Bool { isWhitespace && self != "\u{A0}" && self != "\u{202F}" && self != "\u{2007}" }

    /// Whether this is an ideograph, kana or an emoji: a line may break on either side of it.
    var isWide: Bool {
        switch unicodeScalars.first?.value ?? 0 {
        case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF: true
        default: prefersEmoji
        }
    }
}
