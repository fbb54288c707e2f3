import Testing

@testable import Raster

@Suite struct SymbolTests {
    private let symbols = SymbolLibrary()

    private func drawn(_ name: String, weight: Int = 400) throws -> PixelBuffer {
        let symbol = try #require(
            symbols.symbol(named: name, font: FontDescriptor(size: 48, weight: weight)), "\(name)")
        let items = symbol.outlines.map { DisplayItem.fill($0, .color(.black)) }
        return Compositor(jobs: 1).render(DisplayList(size: symbol.size, items: items))
    }

    @Test func everyBaseNameDrawsSomething() throws {
        #expect(
            SymbolLibrary.baseNames.count > 500 && Set(SymbolLibrary.baseNames).count == SymbolLibrary.baseNames.count)
        for name in SymbolLibrary.baseNames { #expect(try drawn(name).ink > 40, "\(name)") }
    }

    @Test func namesFromPublicSwiftUIExamplesResolve() throws {
        let names = """
            1.circle 2.circle 3.circle heart.fill chevron.left chevron.right info.circle line.horizontal.3 moon.fill plus
            sun.max.fill sun.min.fill umbrella xmark 0.circle.fill 1.circle.fill airplane airpods.max bag.badge.plus bell
            arrow.trianglehead.clockwise bubble calendar.badge.plus checkmark checkmark.circle chevron.down circle lasso
            circle.slash cloud.heavyrain creditcard diamond.fill flip.horizontal.fill gauge.badge.plus hammer.fill lock
            info.circle.fill line.3.horizontal.decrease lock.open magnifyingglass number pencil person.2 person.2.fill
            play.fill scissors scribble slash.circle slash.circle.fill slider.horizontal.3 slider.vertical.3 sun.max
            swiftdata umbrella.fill
            """
        for name in names.split(whereSeparator: \.isWhitespace) { #expect(try drawn(String(name)).ink > 40, "\(name)") }
    }

    @Test(arguments: ["heart", "bell", "star", "leaf"]) func variantsDiffer(_ name: String) throws {
        let variants = try ["", ".fill", ".circle", ".circle.fill", ".square", ".slash", ".slash.fill", ".badge.plus"]
            .map { try drawn(name + $0) }
        #expect(Set(variants).count == variants.count && variants[1].ink > variants[0].ink)
    }

    @Test(arguments: ["plus.circle.fill", "xmark.circle.fill"]) func crossingStrokesAreCutOutOfAFilledCircle(
        _ name: String
    ) throws {
        let buffer = try drawn(name)
        #expect(buffer[buffer.width / 2, buffer.height / 2].w == 0 && buffer[buffer.width / 2, 6].w == 255)
    }

    @Test(arguments: ["chevron.right", "magnifyingglass"]) func weightThickensStrokes(_ name: String) throws {
        let inks = try [100, 400, 700].map { try drawn(name, weight: $0).ink }
        #expect(inks[0] < 0.8 * inks[1] && inks[1] < 0.8 * inks[2])
    }

    @Test func aSymbolIsSizedByItsFontAndCentredOnTheCapitals() throws {
        let symbol = try #require(symbols.symbol(named: "circle", font: FontDescriptor(size: 100)))
        #expect(
            abs(symbol.outlines[0].bounds.height - 100) < 2
                && abs(symbol.baseline - symbol.size.height / 2 - 35.2) < 0.1)
    }

    @Test func unknownNamesAndMissingIconsGiveNothing() {
        for name in ["", "no.such.symbol", "fill", "../heart"] {
            #expect(symbols.symbol(named: name, font: FontDescriptor(size: 17)) == nil)
        }
        let bare = FontLibrary(iconFolder: "no-such-folder")
        #expect(
            bare.layout([TextSpan(text: "", font: FontDescriptor(size: 17), symbol: "heart")]).problems == [
                .missingSymbol("heart")
            ])
    }
}
