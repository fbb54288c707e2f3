import Foundation

/// The SVG files of Bootstrap Icons: filled paths and circles in a 16 × 16 box.
struct IconFolder {
    let path: String

    func icon(named name: String) -> Silhouette? {
        guard name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "-" }),
            let bytes = try? FileBytes.read("\(path)/\(name).svg")
        else { return nil }
        var icon = Silhouette()
        for element in String(decoding: bytes, as: UTF8.self).split(separator: "<") {
            let attributes = Self.attributes(of: element)
            if let data = attributes["d"] {
                let rule: FillRule = attributes["fill-rule"] == "evenodd" ? .evenOdd : .nonZero
                icon = icon.adding(Silhouette(filling: SVGPath(data).path, rule: rule))
            } else if let x = attributes["cx"].flatMap(Double.init), let y = attributes["cy"].flatMap(Double.init),
                let radius = attributes["r"].flatMap(Double.init)
            {
                let box = Rect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)
                icon = icon.adding(Silhouette(filling: Path(ellipseIn: box)))
            }
        }
        return icon.polygons.isEmpty ? nil : icon
    }

    private static func attributes(of element: Substring) -> [Substring: Substring] {
        let pieces = element.split(separator: "\"", omittingEmptySubsequences: false)
        var attributes: [Substring: Substring] = [:]
        for index in stride(from: 1, to: pieces.count, by: 2) {
            if let name = pieces[index - 1].split(separator: " ").last { attributes[name.dropLast()] = pieces[index] }
        }
        return attributes
    }
}
