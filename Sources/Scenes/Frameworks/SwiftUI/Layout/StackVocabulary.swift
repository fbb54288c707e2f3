import Raster
import SceneEngine
import SceneRuntime

extension GridItem: HostType { package static var typeName: String { "GridItem" } }
extension GridItem.Sizing: HostType { package static var typeName: String { "GridItem.Size" } }

private enum Pinned: HostType, CaseIterable {
    static let typeName = "Pinned"

    case sectionHeaders, sectionFooters
}

extension Vocabulary {
    func declareStacks() {
        func container(
            _ name: String, _ parameters: String, hasLayoutType: Bool = true,
            _ layout: @escaping (Call) throws -> any Layout
        ) {
            view("\(name)(\(parameters), @ViewBuilder content: () -> View)") {
                View(Container(name, layout: try layout($0), content: try $0.view("content")))
            }
            guard hasLayoutType else { return }
            type("\(name)Layout", conforms: ["Layout"])
            initializer("\(name)Layout(\(parameters))") { LayoutValue(layout: try layout($0)) }
        }
        func pinned(_ call: Call) throws -> Set<SectionRole> {
            Set(
                try call["pinnedViews", as: Options<Pinned>.self].members.map {
                    $0 == .sectionHeaders ? .header : .footer
                })
        }
        Options<Pinned>.declare(in: self)
        alias("PinnedScrollableViews", Options<Pinned>.typeName)
        for (letter, axis, guide, tracks) in [
            ("H", Axis.horizontal, "Vertical", "rows"), ("V", .vertical, "Horizontal", "columns"),
        ] {
            let parameters = "alignment: \(guide)Alignment = .center, spacing: CGFloat? = nil"
            let pinning = ", pinnedViews: PinnedScrollableViews = []"
            container("\(letter)Stack", parameters) {
                try StackLayout(axis, alignment: $0["alignment"], spacing: $0["spacing"])
            }
            func lazy(_ name: String, _ parameters: String, _ lines: @escaping (Call) throws -> LazyContainer.Lines) {
                view("\(name)(\(parameters)\(pinning), @ViewBuilder content: () -> View)") {
                    try View(
                        LazyContainer(
                            name, axis: axis, lines: lines($0), pinned: pinned($0),
                            content: $0.view("content")))
                }
            }
            lazy("Lazy\(letter)Stack", parameters) { try .stack(alignment: $0["alignment"], spacing: $0["spacing"]) }
            lazy("Lazy\(letter)Grid", "\(tracks) items: [GridItem], " + parameters) {
                try .grid($0["items"], alignment: $0["alignment"], spacing: $0["spacing"])
            }
        }
        container("ZStack", "alignment: Alignment = .center") { ZStackLayout(alignment: try $0["alignment"]) }
        container("ViewThatFits", "in axes: Axis.Set = [.horizontal, .vertical]", hasLayoutType: false) {
            FirstFitLayout(axes: try $0.axes())
        }
        container(
            "Grid", "alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil"
        ) {
            try GridLayout(
                alignment: $0["alignment"], horizontalSpacing: $0["horizontalSpacing"],
                verticalSpacing: $0["verticalSpacing"])
        }
        view("Spacer(minLength: CGFloat? = nil)") { View(Spacer(minLength: try $0["minLength"])) }
        view("Divider()") { _ in .divider }
        declareGridParts()
    }

    private func declareGridParts() {
        func cell<Member: ValueConvertible>(_ signature: String, _ path: WritableKeyPath<GridCell, Member>) {
            modifier(signature) { view, call in
                let value: Member = try call[0]
                return view.traits { $0.values[GridCell.self][keyPath: path] = value }
            }
        }
        view("GridRow(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> View)") {
            try .gridRow(alignment: $0["alignment"], content: $0.view("content"))
        }
        cell("gridCellColumns(_ count: Int)", \.span)
        cell("gridCellAnchor(_ anchor: UnitPoint)", \.anchor)
        cell("gridColumnAlignment(_ guide: HorizontalAlignment)", \.columnAlignment)
        modifier("gridCellUnsizedAxes(_ axes: Axis.Set)") { view, call in
            let axes = try call.axes()
            return view.traits { $0.values[GridCell.self].unsizedAxes = axes }
        }
        type("GridItem")
        type("GridItem.Size")
        initializer(
            "GridItem(_ size: GridItem.Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil)"
        ) {
            try GridItem($0["size"], spacing: $0["spacing"], alignment: $0["alignment"])
        }
        staticMethod("GridItem.Size.fixed(_ size: CGFloat)") { GridItem.Sizing.fixed(try $0["size"]) }
        staticMethod("GridItem.Size.flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)") {
            try GridItem.Sizing.flexible(minimum: $0["minimum"], maximum: $0["maximum"])
        }
        staticMethod("GridItem.Size.adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)") {
            try GridItem.Sizing.adaptive(minimum: $0["minimum"], maximum: $0["maximum"])
        }
    }
}
