// The commonest uniform type identifiers.

struct UTType: Hashable {
    static let item = UTType(known: "public.item")
    static let content = UTType(known: "public.content")
    static let data = UTType(known: "public.data", under: .item)
    static let directory = UTType(known: "public.directory", under: .item)
    static let folder = UTType(known: "public.folder", under: .directory)
    static let url = UTType(known: "public.url", under: .data)
    static let fileURL = UTType(known: "public.file-url", under: .url)
    static let text = UTType(known: "public.text", under: .data)
    static let plainText = UTType(known: "public.plain-text", under: .text, endings: ["txt"], mime: "text/plain")
    static let utf8PlainText = UTType(known: "public.utf8-plain-text", under: .plainText)
    static let commaSeparatedText = UTType(
        known: "public.comma-separated-values-text", under: .text, endings: ["csv"], mime: "text/csv")
    static let json = UTType(known: "public.json", under: .text, endings: ["json"], mime: "application/json")
    static let xml = UTType(known: "public.xml", under: .text, endings: ["xml"], mime: "application/xml")
    static let html = UTType(known: "public.html", under: .text, endings: ["html"], mime: "text/html")
    static let pdf = UTType(known: "com.adobe.pdf", under: .data, endings: ["pdf"], mime: "application/pdf")
    static let archive = UTType(known: "public.archive", under: .data)
    static let zip = UTType(known: "public.zip-archive", under: .archive, endings: ["zip"], mime: "application/zip")
    static let image = UTType(known: "public.image", under: .data)
    static let png = UTType(known: "public.png", under: .image, endings: ["png"], mime: "image/png")
    static let jpeg = UTType(known: "public.jpeg", under: .image, endings: ["jpeg", "jpg"], mime: "image/jpeg")
    static let gif = UTType(known: "com.compuserve.gif", under: .image, endings: ["gif"], mime: "image/gif")
    static let heic = UTType(known: "public.heic", under: .image, endings: ["heic"], mime: "image/heic")
    static let webP = UTType(known: "org.webmproject.webp", under: .image, endings: ["webp"], mime: "image/webp")
    static let svg = UTType(known: "public.svg-image", under: .image, endings: ["svg"], mime: "image/svg+xml")
    static let audiovisualContent = UTType(known: "public.audiovisual-content", under: .data)
    static let movie = UTType(known: "public.movie", under: .audiovisualContent)
    static let video = UTType(known: "public.video", under: .movie)
    static let mpeg4Movie = UTType(known: "public.mpeg-4", under: .movie, endings: ["mp4"], mime: "video/mp4")
    static let quickTimeMovie = UTType(
        known: "com.apple.quicktime-movie", under: .movie, endings: ["mov"], mime: "video/quicktime")
    static let audio = UTType(known: "public.audio", under: .audiovisualContent)
    static let mp3 = UTType(known: "public.mp3", under: .audio, endings: ["mp3"], mime: "audio/mpeg")

    private static let formats: [UTType] = [
        .plainText, .commaSeparatedText, .json, .xml, .html, .pdf, .zip, .png, .jpeg, .gif, .heic, .webP, .svg,
        .mpeg4Movie, .quickTimeMovie, .mp3,
    ]

    let identifier: String
    let preferredMIMEType: String?
    private let endings: [String]
    /// The identifiers of all the types that it is a kind of.
    private let ancestors: [String]

    private init(known identifier: String, under parent: UTType? = nil, endings: [String] = [], mime: String? = nil) {
        self.identifier = identifier
        self.endings = endings
        preferredMIMEType = mime
        ancestors = parent.map { [$0.identifier] + $0.ancestors } ?? []
    }

    init(exportedAs identifier: String, conformingTo parent: UTType? = nil) {
        self.init(known: identifier, under: parent ?? .data)
    }
    init(importedAs identifier: String, conformingTo parent: UTType? = nil) {
        self.init(known: identifier, under: parent ?? .data)
    }

    init?(_ identifier: String) {
        self = Self.formats.first { $0.identifier == identifier } ?? UTType(known: identifier, under: .data)
    }

    init?(filenameExtension ending: String, conformingTo parent: UTType = .data) {
        self =
            Self.formats.first { $0.endings.contains(ending.lowercased()) }
            ?? UTType(known: "dyn.\(ending)", under: parent, endings: [ending])
    }

    init?(mimeType: String, conformingTo parent: UTType = .data) {
        self =
            Self.formats.first { $0.preferredMIMEType == mimeType }
            ?? UTType(known: "dyn.\(mimeType)", under: parent, mime: mimeType)
    }

    var preferredFilenameExtension: String? { endings.first }

    func conforms(to other: UTType) -> Bool { identifier == other.identifier || ancestors.contains(other.identifier) }
}
