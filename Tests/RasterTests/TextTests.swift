import Foundation
import Testing

@testable import Raster

@Suite struct TextTests {
    private let fonts = FontLibrary()
    private let body = FontDescriptor(size: 17)

    private func layout(_ text: String, _ font: FontDescriptor? = nil, _ options: TextOptions = TextOptions())
        -> TextLayout
    {
        fonts.layout([TextSpan(text: text, font: font ?? body)], options)
    }

    /// The glyphs from left to right, line by line.
    private func glyphs(_ layout: TextLayout) -> [Glyph] { layout.runs.flatMap { $0.run.placements.map(\.glyph) } }
    private func glyphs(each text: String) -> [Glyph] { text.flatMap { glyphs(layout(String($0))) } }

    @Test func linesHaveSanFranciscosMetrics() {
        let text = layout("one\ntwo\nthree", FontDescriptor(size: 17, linePitch: 22))
        #expect(
            abs(text.firstBaseline - 17 * 1950 / 2048) < 1e-9 && abs(text.lastBaseline - text.firstBaseline - 44) < 1e-9
        )
        #expect(abs(text.size.height - (17 * 2444 / 2048 + 44)) < 1e-9)
        #expect(layout("").size == Size(width: 0, height: layout("a").size.height))
    }

    @Test func textWrapsAtSpacesAndFitsItsOwnWidth() {
        let width = layout("quiet woods").size.width
        #expect(layout("quiet woods a bit", nil, TextOptions(maxWidth: width)).lineBreaks == [12])
        #expect(layout("quiet woods ahead", nil, TextOptions(maxWidth: width - 1)).lineBreaks.first == 6)
        #expect(layout("abc", nil, TextOptions(maxWidth: 0)).lineBreaks == [1, 2])
    }

    @Test func aParagraphOfTwoLinesDoesNotEndInOneWord() {
        let options = TextOptions(maxWidth: layout("one two three").size.width)
        #expect(layout("one two three go", nil, options).lineBreaks == [8])
        #expect(layout("a\none two three go", nil, options).lineBreaks == [2, 10])
        #expect(layout("one two three one two three go", nil, options).lineBreaks == [14, 28])
        #expect(layout("one two three incredible", nil, options).lineBreaks == [14])
    }

    /// UIKit's widths, recorded by Vercantez/openuikit.
    @Test(arguments: [(300, 734.16), (400, 750.23), (600, 790.11), (800, 846.79)])
    func displayTextIsAsWideAsSanFrancisco(weight: Int, width: Double) {
        let text = layout("The quick brown fox jumps over the lazy dog", FontDescriptor(size: 40, weight: weight))
        #expect(abs(text.size.width - width) < 1.5)
    }

    @Test func widthsDoNotDependOnTheFontThatStandsIn() {
        let other = FontLibrary()
        #expect(other.useAsSystemFont("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"))
        let text = "Tomorrow's café, 11:09"
        #expect(other.layout([TextSpan(text: text, font: body)]).size == layout(text).size)
    }

    @Test func theRoundedDesignHasRoundEnds() throws {
        func hasSquareCorner(_ design: FontDescriptor.Design) throws -> Bool {
            let run = try #require(layout("l", FontDescriptor(size: 100, weight: 700, design: design)).runs.first).run
            return run.path.contains(Point(x: run.bounds.minX + 0.5, y: run.bounds.minY + 0.5))
        }
        #expect(try hasSquareCorner(.default) && !hasSquareCorner(.rounded))
    }

    @Test func chineseJapaneseAndKoreanHaveGlyphs() { #expect(layout("汉字かなカナ한글").problems.isEmpty) }

    @Test func markdownIsInlineAndKeepsWhiteSpace() {
        let runs = InlineMarkdown.runs(in: "# a ***b***\n  - `c*` snake_case_ ~~d~~ [e](f) \\*www.g.org\nh.i")
        #expect(
            runs.map(\.string) == [
                "# a ", "b", "\n  - ", "c*", " snake_case_ ", "d", " ", "e", " *", "www.g.org", "\nh.i",
            ])
        let marked = runs.map(\.marks).filter { !$0.isEmpty }
        #expect(marked == [[.emphasis, .strong], [.code], [.strikethrough], [.link], [.link]])
    }

    @Test func ideographsWrapBetweenCharactersButNotBeforeAFullStop() {
        let width = layout("日本語").size.width
        #expect(layout("日本語日本語。日", nil, TextOptions(maxWidth: width)).lineBreaks == [3, 5])
    }

    @Test(arguments: [(TextOptions.Truncation.tail, "oooo…"), (.head, "…uuuu"), (.middle, "oo…uu")])
    func truncationKeepsTheRightEnd(_ mode: TextOptions.Truncation, expected: String) {
        let options = TextOptions(maxWidth: layout("oooo…").size.width + 2, lineLimit: 1, truncation: mode)
        let text = layout("oooooouuuuuu", nil, options)
        #expect(text.isTruncated && glyphs(text) == glyphs(each: expected))
    }

    @Test func aHeightLimitsTheLines() {
        let text = layout("a\nb\nc", nil, TextOptions(maxHeight: 45))
        #expect(text.isTruncated && glyphs(text) == glyphs(each: "ab…"))
    }

    @Test(arguments: [(TextOptions.Alignment.leading, 0.0), (.center, 0.5), (.trailing, 1)])
    func shortLinesAreAligned(_ alignment: TextOptions.Alignment, share: Double) {
        let text = layout("a longer line\nb", nil, TextOptions(alignment: alignment))
        #expect(abs(text.runs[1].origin.x - share * (text.size.width - layout("b").size.width)) < 1e-9)
    }

    @Test func stylesPickDifferentFaces() {
        let inks = [100, 400, 600, 900].map {
            draw(60, 24, layout("Bold", FontDescriptor(size: 17, weight: $0)).item).ink
        }
        #expect(inks == inks.sorted() && Set(inks).count == 4)
        _ = layout("a", FontDescriptor(size: 17, italic: true))
        #expect(
            fonts.usedFonts.map(\.name) == [
                "Inter-Black", "Inter-Italic", "Inter-Regular", "Inter-SemiBold", "Inter-Thin",
            ])
        for font in [FontDescriptor(size: 17, monospacedDigits: true), FontDescriptor(size: 17, design: .monospaced)] {
            #expect(layout("111", font).size.width == layout("888", font).size.width)
        }
        #expect(layout("111").size.width < layout("888").size.width)
    }

    @Test func spansCarryTrackingOffsetsAndRules() {
        let text = fonts.layout([
            TextSpan(text: "ab", font: body, underline: true),
            TextSpan(text: "cd", font: body, tracking: 3, baselineOffset: 5),
        ])
        #expect(abs(text.size.width - layout("ab").size.width - layout("cd").size.width - 6) < 1e-9)
        #expect(abs(text.runs[0].origin.y - text.runs[1].origin.y - 5) < 1e-9 && text.decorations.map(\.span) == [0])
    }

    @Test func emojiAreDrawnInColour() {
        let buffer = draw(30, 24, layout("🍎").item)
        #expect(buffer.pixels.count { $0 & 255 > 180 && $0 >> 16 & 255 < 90 } > 80)
        #expect(glyphs(layout("👩‍🚀")).count == 1)
    }

    @Test func mixedDirectionsAreReordered() {
        #expect(glyphs(layout("a אב 12 ג b")) == glyphs(each: "aג12באb"))
        #expect(glyphs(layout("a\u{202E}bc")) == glyphs(each: "acb"))
        #expect(glyphs(layout("א (b)")) == glyphs(each: "(b)א"))
    }

    @Test func whatIsMissingIsReported() {
        #expect(
            layout("a", FontDescriptor(size: 17, family: "No Such Font")).problems == [.missingFont("No Such Font")])
        let text = layout("\u{10FFF0}")
        #expect(text.problems == [.missingGlyph("\u{10FFF0}")] && draw(20, 20, text.item).ink > 5)
    }

    @Test func aRegisteredFileIsFoundByName() throws {
        let source = try #require(InstalledFont.all.first { $0.postScriptName == "Inter-Bold" })
        try Outside.withTemporaryFolder { folder in
            // Bytes after the last table make a file that only its hash tells from the installed one.
            try Data(FileBytes.read(source.path) + [0, 0, 0, 0]).write(to: URL(fileURLWithPath: "\(folder)/own.otf"))
            try Data("not a font".utf8).write(to: URL(fileURLWithPath: "\(folder)/bad.otf"))
            #expect(fonts.register(fontFileAt: "\(folder)/own.otf") && !fonts.register(fontFileAt: "\(folder)/bad.otf"))
            #expect(layout("a", FontDescriptor(size: 17, family: "Inter-Bold")).problems.isEmpty)
            #expect(
                fonts.usedFonts.map(\.name) == ["Inter-Bold"] && fonts.usedFonts[0].hash != FontFace(source).contentHash
            )
        }
    }

    @Test(arguments: [Double.nan, .infinity, -5, 1e300]) func wildMeasuresGiveAFiniteLayout(_ wild: Double) {
        let span = TextSpan(
            text: "a b\n", font: FontDescriptor(size: wild, weight: .max, linePitch: wild), tracking: wild,
            baselineOffset: wild)
        let size = fonts.layout([span], TextOptions(maxWidth: wild, maxHeight: wild, lineLimit: -1, lineSpacing: wild))
            .size
        #expect(size.width.isFinite && size.height.isFinite)
    }

    @Test func largeTextLooksLikeSmallTextEnlarged() {
        let text = layout("g").item
        let inks = [10.0, 40].map { draw(500, 900, text.transformed(.scale(x: $0, y: $0))).ink / ($0 * $0) }
        #expect(abs(inks[0] / inks[1] - 1) < 0.005)
    }
}
