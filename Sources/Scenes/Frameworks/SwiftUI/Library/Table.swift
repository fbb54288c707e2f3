// A table, which in a compact width is a list of its first column. The figures for a regular width are estimates.

struct TableColumn<Row> {
    package let title: Text
    package let cell: (Row) -> AnyView
    package var widths: (least: CGFloat?, most: CGFloat?) = (nil, nil)

    init(_ title: LocalizedStringKey, value: KeyPath<Row, Any>? = nil, @ViewBuilder content: @escaping (Row) -> View) {
        self.title = Text(title)
        cell = { AnyView(content($0)) }
    }

    init(_ title: LocalizedStringKey, value: KeyPath<Row, String>) {
        self.init(title) { Text($0[keyPath: value]) }
    }

    func width(_ width: CGFloat?) -> TableColumn<Row> { self.width(min: width, max: width) }

    func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> TableColumn<Row> {
        var column = self
        column.widths = (min, max ?? ideal)
        return column
    }
}

@resultBuilder enum TableColumnBuilder {
    static func buildExpression(_ column: Any) -> [Any] { column as? [Any] ?? [column] }
    static func buildBlock(_ parts: [Any]...) -> [Any] { parts.flatMap { $0 } }
    static func buildOptional(_ part: [Any]?) -> [Any] { part ?? [] }
    static func buildEither(first: [Any]) -> [Any] { first }
    static func buildEither(second: [Any]) -> [Any] { second }
}

struct Table<Row>: View {
    @Environment(\.horizontalSizeClass) private var sizeClass
    private let rows: [Row]
    private let selection: Any?
    private let columns: [Any]

    init(_ rows: [Row], selection: Any? = nil, sortOrder: Any? = nil, @TableColumnBuilder columns: () -> [Any]) {
        self.rows = rows
        self.selection = selection
        self.columns = columns()
        if sortOrder != nil, screenEnvironment().horizontalSizeClass == .regular {
            reportUnsupported("sorting a table by its headings")
        }
    }

    var body: some View {
        if sizeClass == .regular {
            List(rows, selection: selection) { row in line { $0.cell(row) } }.listStyle(.plain)
                .safeAreaInset(edge: .top, spacing: 0) {
                    line { $0.title }.font(.subheadline.bold()).padding(.horizontal, 20).frame(height: 44)
                }
        } else {
            List(rows, selection: selection) { row in columns.first?.cell(row) }.listStyle(.plain)
        }
    }

    private func line(_ content: @escaping (Any) -> View) -> some View {
        HStack {
            ForEach(columns.indices, id: \.self) { index in
                let widths = columns[index].widths
                content(columns[index]).lineLimit(1)
                    .frame(minWidth: widths.least, maxWidth: widths.most ?? .infinity, alignment: .leading)
            }
        }
    }
}
