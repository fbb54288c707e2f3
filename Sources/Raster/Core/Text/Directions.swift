/// The implicit part of the Unicode bidirectional algorithm: letters, numbers and what lies between them.
///
/// A level is 0 for left-to-right text, 1 for right-to-left, and 2 for left-to-right text inside that.
enum Directions {
    private enum Kind {
        case left, right, number, neutral
    }

    /// Whether `character` is one of the explicit controls, which are not applied.
    static func isControl(_ character: Character) -> Bool {
        character.unicodeScalars.contains {
            (0x202A...0x202E).contains($0.value) || (0x2066...0x2069).contains($0.value)
        }
    }

    /// The level of each character. Each paragraph takes the direction of its first letter.
    static func levels(of characters: [Character]) -> [Int] {
        guard characters.contains(where: { !$0.isASCII && kind(of: $0) == .right }) else {
            return Array(repeating: 0, count: characters.count)
        }
        let paragraphs = characters.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return Array(paragraphs.map { levels(ofParagraph: Array($0)) }.joined(separator: [0]))
    }

    /// Puts a line's elements in left-to-right order.
    static func reorder<Element>(_ line: inout [Element], level: (Element) -> Int) {
        for threshold in [2, 1] {
            var start = 0
            while let first = line[start...].firstIndex(where: { level($0) >= threshold }) {
                start = line[first...].firstIndex { level($0) < threshold } ?? line.count
                line[first..<start].reverse()
            }
        }
    }

    private static func levels(ofParagraph characters: [Character]) -> [Int] {
        var kinds = characters.map(kind)
        for index in kinds.indices.dropFirst() where kinds[index - 1] == .number {
            let joinsDigits = ".,:/-".contains(characters[index]) && kinds.dropFirst(index + 1).first == .number
            if joinsDigits || characters[index] == "%" { kinds[index] = .number }
        }
        let base = kinds.first { $0 == .left || $0 == .right } ?? .left
        var (letter, previous, neutrals) = (base, base, 0)
        var levels: [Int] = []
        func level(_ side: Kind) -> Int { side == .right ? 1 : base == .right ? 2 : 0 }
        for kind in kinds {
            guard kind != .neutral else {
                neutrals += 1
                continue
            }
            if kind != .number { letter = kind }
            levels += repeatElement(level(previous == letter ? letter : base), count: neutrals)
            levels.append(kind == .number && letter == .right ? 2 : level(letter))
            (previous, neutrals) = (letter, 0)
        }
        return levels + repeatElement(level(base), count: neutrals)
    }

    private static func kind(of character: Character) -> Kind {
        if character.isWholeNumber && !character.isLetter { return .number }
        switch character.unicodeScalars.first?.value ?? 0 {
        case 0x0590...0x08FF, 0x200F, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF:
            return .right
        case 0x200E: return .left
        default: return character.isLetter ? .left : .neutral
        }
    }
}
