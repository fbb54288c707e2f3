import Raster
import Scenes

/// A view in one frame, as the trace gives it. Geometry is in points, in window space, to a thousandth.
struct ViewState: Hashable, Sendable, Codable {
    struct Shadow: Hashable, Sendable, Codable {
        let color: String
        let radius: Double
        let x: Double
        let y: Double
    }

    struct Style: Hashable, Sendable, Codable {
        /// From the view's own space to the window: a 3×3 matrix row by row, for row vectors.
        var transform: [Double]?
        var color: String?
        var cornerRadius: Double?
        var blur: Double?
        var shadow: Shadow?
        var text: String?
    }

    let id: String
    let kind: String
    let label: String?
    let x: Double
    let y: Double
    let width: Double
    let height: Double
    let opacity: Double
    let style: Style

    /// One for each record, in paint order. Where several would share an id, the later ones end in #2, #3 and so on.
    static func all(in records: [ViewRecord]) -> [ViewState] {
        var uses: [String: Int] = [:]
        return records.map { record in
            var id =
                record.identifier
                ?? (record.path.hasSuffix(record.kind) ? record.path : record.path + "/" + record.kind)
            while let count = uses[id] {
                uses[id] = count + 1
                id += "#\(count + 1)"
            }
            uses[id] = 1
            return ViewState(record, id: id)
        }
    }

    private init(_ record: ViewRecord, id: String) {
        func fine(_ value: Double) -> Double { value.rounded(steps: 1000) }
        self.id = id
        kind = record.kind
        label = record.label ?? record.accessibilityLabel
        x = fine(record.box.minX)
        y = fine(record.box.minY)
        width = fine(record.box.width)
        height = fine(record.box.height)
        opacity = fine(record.opacity)
        let drawn = record.style
        style = Style(
            transform: drawn.transform.map {
                [$0.m11, $0.m12, $0.m13, $0.m21, $0.m22, $0.m23, $0.m31, $0.m32, $0.m33].map { $0.rounded(steps: 1e6) }
            },
            color: drawn.color?.hex, cornerRadius: drawn.cornerRadius.map(fine), blur: drawn.blur.map(fine),
            shadow: drawn.shadow.map {
                Shadow(color: $0.color.hex, radius: fine($0.radius), x: fine($0.offset.x), y: fine($0.offset.y))
            },
            text: record.kind == "Text" ? record.label : nil)
    }
}

extension ViewRecord {
    /// What a person would call it: its identifier, else its type and any text.
    var title: String {
        identifier ?? (label ?? accessibilityLabel).map { "\(kind) \"\($0.count > 32 ? $0.prefix(31) + "…" : $0)\"" }
            ?? kind
    }
}
