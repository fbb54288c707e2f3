/// A quick look at Swift text, to tell which files are worth parsing.
enum NameScan {
    static func words(in text: String) -> [Substring] {
        text.utf8.split { $0 < 128 && $0 != 95 && !(48...57).contains($0) && !(97...122).contains($0 | 32) }.map(
            Substring.init)
    }

    static func declaredNames(in text: String) -> [Substring] {
        let keywords: Set<Substring> = [
            "struct", "class", "enum", "actor", "protocol", "extension", "typealias", "func", "let", "var",
        ]
        let words = words(in: text)
        return zip(words, words.dropFirst()).filter { keywords.contains($0.0) }.map(\.1)
    }
}
