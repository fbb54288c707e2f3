extension Prelude {
    /// Characters, each with its own attributes. An index is a count of characters.
    static let attributedString = """
        struct AttributeContainer: Equatable {
            var font: Font?, foregroundColor: Color?, kern: CGFloat?, tracking: CGFloat?, baselineOffset: CGFloat?
            var underlineStyle: AttributedLine?, strikethroughStyle: AttributedLine?
            func text(_ string: String) -> Text {
                var text = Text(verbatim: string)
                if let font { text = text.font(font) }
                if let foregroundColor { text = text.foregroundColor(foregroundColor) }
                if let amount = tracking ?? kern { text = text.tracking(amount) }
                if let baselineOffset { text = text.baselineOffset(baselineOffset) }
                if underlineStyle != nil { text = text.underline() }
                return strikethroughStyle == nil ? text : text.strikethrough()
            }
        }
        enum AttributedLine { case single }
        struct AttributedString: Equatable, ExpressibleByStringLiteral {
            var characters: [Character] = []
            var looks: [AttributeContainer] = []
            init() {}
            init(_ string: String, attributes: AttributeContainer = AttributeContainer()) {
                characters = Array(string)
                looks = characters.map { _ in attributes }
            }
            init(stringLiteral string: String) { self.init(string) }
            var startIndex: Int { 0 }
            var endIndex: Int { characters.count }
            func index(_ index: Int, offsetByCharacters distance: Int) -> Int { index + distance }
            func range(of text: String) -> Range<Int>? {
                let wanted = Array(text)
                return characters.indices.first { characters[$0...].starts(with: wanted) }.map { $0..<$0 + wanted.count }
            }
            subscript(range: Range<Int>) -> AttributedString {
                get {
                    var part = AttributedString()
                    (part.characters, part.looks) = (Array(characters[range]), Array(looks[range]))
                    return part
                }
                set {
                    characters.replaceSubrange(range, with: newValue.characters)
                    looks.replaceSubrange(range, with: newValue.looks)
                }
            }
            mutating func append(_ other: AttributedString) { self[endIndex..<endIndex] = other }
            static func += (a: inout Self, b: Self) { a.append(b) }
            static func + (a: Self, b: Self) -> Self {
                var sum = a
                sum.append(b)
                return sum
            }
            \(attributeAccessors)
        }
        extension AttributedString {
            var text: Text {
                var (text, run) = (Text(verbatim: ""), "")
                for (index, look) in looks.enumerated() {
                    run.append(characters[index])
                    guard index + 1 == endIndex || looks[index + 1] != look else { continue }
                    (text, run) = (text + look.text(run), "")
                }
                return text
            }
        }
        """

    private static var attributeAccessors: String {
        let attributes: KeyValuePairs = [
            "font": "Font", "foregroundColor": "Color", "kern": "CGFloat", "tracking": "CGFloat",
            "baselineOffset": "CGFloat",
            "underlineStyle": "AttributedLine", "strikethroughStyle": "AttributedLine",
        ]
        return attributes.map { name, type in
            "var \(name): \(type)? { get { looks.first?.\(name) } set { for i in looks.indices { looks[i].\(name) = newValue } } }"
        }.joined(separator: "\n")
    }
}
