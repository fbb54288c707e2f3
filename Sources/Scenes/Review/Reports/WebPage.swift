import Scenes

/// One HTML file that needs no network. A user's text enters it only as JSON, which its scripts show as text.
struct WebPage {
    private static let opening =
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"render-cli\">\n"

    let title: String
    let body: [UInt8]
    let styles: [[UInt8]]
    /// They share one scope, in this order.
    let scripts: [[UInt8]]

    static func isOurs(_ html: [UInt8]) -> Bool { html.starts(with: opening.utf8) }

    /// - Parameter images: Base64 text, one picture a line. It is kept out of the JSON, which then parses at once.
    func html(with content: some Encodable, images: [UInt8] = []) throws -> [UInt8] {
        let head = """
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self' file: data: blob:; \
            style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <link rel="icon" href="data:,">
            <title>\(title.markupEscaped)</title>
            <style>

            """
        // With no "<" in it, nothing in the JSON can end its element.
        let json = try content.jsonBytes(indented: false).split(
            separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
        var page = Array((Self.opening + head).utf8) + styles.joined()
        page += Array("</style>\n".utf8) + body
        page +=
            Array(#"<script type="application/json" id="content">"#.utf8)
            + json.joined(separator: Array(#"\u003c"#.utf8))
        page += Array("</script>\n<script type=\"text/plain\" id=\"images\">".utf8) + images
        page += Array("</script>\n<script type=\"module\">\n".utf8) + scripts.joined()
        return page + Array("</script>\n</html>\n".utf8)
    }
}
