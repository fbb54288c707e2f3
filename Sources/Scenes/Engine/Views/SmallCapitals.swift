/// The stand-in fonts have no small capitals, so capitals of a smaller size are drawn.
extension Text {
    static let smallCapitalsScale = 0.8

    /// With the letters that become small capitals in runs of their own.
    func separatingSmallCapitals(in environment: Environment) -> Text {
        func cases(of run: Run) -> Set<ParagraphStyle.LetterCase> {
            let font = run.attributes.font ?? environment.text.font
            return run.symbol == nil ? font?.traits.smallCapitals ?? [] : []
        }
        guard runs.contains(where: { !cases(of: $0).isEmpty }) else { return self }
        return Text(runs: runs.flatMap { $0.separating(cases(of: $0), shownAs: environment.paragraph.letterCase) })
    }
}

extension Text.Run {
    fileprivate func separating(_ cases: Set<ParagraphStyle.LetterCase>, shownAs shown: ParagraphStyle.LetterCase?)
        -> [Self]
    {
        var parts: [Self] = []
        for character in string {
            let isSmall =
                character.isCased && cases.contains(shown ?? (character.isUppercase ? .uppercase : .lowercase))
            if parts.last?.isSmallCapitals != isSmall {
                var part = self
                part.string = ""
                part.isSmallCapitals = isSmall
                parts.append(part)
            }
            parts[parts.count - 1].string.append(character)
        }
        return parts.isEmpty ? [self] : parts
    }
}
