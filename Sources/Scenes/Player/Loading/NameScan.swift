import Foundation

/// A quick look at Swift text, to tell which files are worth parsing.
enum NameScan {
    static func words(in text: String) -> [Substring] {
        text.utf8.split { $0 < 128 && $0 != 95 && !(48...57).contains($0) && !(97...122).contains($0 | 32) }.map(
            Substring.init)
    }

    /// How often a whole word stands in the text.
    static func count(of word: String, in text: String) -> Int {
        mentions(word, in: text) ? words(in: text).count { $0 == word } : 0
    }

    static func mentions(_ part: String, in text: String) -> Bool { strstr(text, part) != nil }

    static func declaredNames(in text: String) -> [Substring] {
        let keywords: Set<Substring> = [
            "struct", "class", "enum", "actor", "protocol", "extension", "typealias", "func", "let", "var",
        ]
        let words = words(in: text)
        return zip(words, words.dropFirst()).filter { keywords.contains($0.0) }.map(\.1)
    }
}
