import Raster

package struct ListSettings: SettingKey {
    package enum Style: Hashable, Sendable {
        case insetGrouped, grouped, plain
    }

    package var style = Style.insetGrouped
    package var hidesBackground = false

    package static var defaultValue: ListSettings { ListSettings() }
}

/// What a row tells its list.
package struct ListRow: SettingKey {
    enum Role {
        case row, header, footer
    }

    var role = Role.row
    var section: SlotID?
    package var insets: EdgeInsets?
    package var background: View?
    package var hidesSeparator = false

    package static var defaultValue: ListRow { ListRow() }
}

enum IsInList: SettingKey {
    static var defaultValue: Bool { false }
}

extension View {
    /// Outside a list, a section is just its header, content and footer in a row.
    package static func section(header: View, content: View, footer: View) -> View {
        .reading { context in
            func caption(_ view: View, _ role: ListRow.Role) -> View {
                guard context.environment.values[IsInList.self] else { return view }
                let isPlain = context.environment.values[ListSettings.self].style == .plain
                return view.font(isPlain ? Font(size: 15, weight: 600) : Font(.footnote)).foregroundStyle([
                    .color(.secondaryLabel)
                ])
                .environment { if role == .header, !isPlain { $0.paragraph.letterCase = .uppercase } }
                .traits { $0.values[ListRow.self].role = role }
            }
            return View.list([caption(header, .header), content, caption(footer, .footer)])
                .traits { $0.values[ListRow.self].section = context.slot }
        }
    }

    /// `List` and `Form`. A list runs its own row animation, a fade, whatever transitions its rows ask for.
    package static func tableList(_ content: View) -> View {
        .reading { context in
            let settings = context.environment.values[ListSettings.self]
            let rows = content.environment { $0.values[IsInList.self] = true }.mapElements { elements, context in
                let traits = elements.map { $0.traits.values[ListRow.self] }
                return elements.indices.map { index in
                    let row = RowDress(rows: traits, index: index, style: settings.style)
                    var element = elements[index].dressed(in: context, row.dress)
                    element.traits.transition = nil
                    return element
                }
            }
            let stack = View(Container("List", layout: StackLayout(.vertical, spacing: 0, isLazy: true), content: rows))
                .padding(EdgeInsets(settings.style == .insetGrouped ? 20 : 0, on: [.leading, .trailing]))
            let color: DynamicColor =
                settings.hidesBackground ? .clear : settings.style == .plain ? .systemBackground : .groupedBackground
            return View(ScrollView(content: stack)).background(View.color(color).ignoresSafeArea())
        }
    }
}

/// The cell, separator and margins around one row.
private struct RowDress {
    let row: ListRow
    let style: ListSettings.Style
    let startsSection: Bool
    let isFirstCell: Bool
    let isLastCell: Bool

    init(rows: [ListRow], index: Int, style: ListSettings.Style) {
        func neighbour(_ other: Int) -> ListRow? {
            rows.indices.contains(other) && rows[other].section == rows[index].section ? rows[other] : nil
        }
        (row, self.style) = (rows[index], style)
        startsSection = neighbour(index - 1) == nil
        (isFirstCell, isLastCell) = (neighbour(index - 1)?.role != .row, neighbour(index + 1)?.role != .row)
    }

    func dress(_ content: View) -> View {
        let leading = Alignment(UnitPoint(x: 0, y: 0.5))
        let gap = EdgeInsets(top: startsSection && style != .plain ? 20 : 0)
        guard row.role == .row else {
            return content.filling([.horizontal], alignment: leading).padding(
                EdgeInsets(top: 7, leading: 20, bottom: 7, trailing: 20)
            ).padding(gap)
        }
        let insets = row.insets ?? EdgeInsets(top: 11, leading: 20, bottom: 11, trailing: 20)
        let hasSeparator = !row.hidesSeparator && (style == .plain || !isLastCell)
        let separator = View.vStack(.divider).padding(EdgeInsets(leading: insets.leading)).opacity(hasSeparator ? 1 : 0)
        let (top, bottom) = (
            style == .insetGrouped && isFirstCell ? 10.0 : 0, style == .insetGrouped && isLastCell ? 10.0 : 0
        )
        return content.filling([.horizontal], alignment: leading).padding(insets).frame(heights: .init(minimum: 44))
            .background(row.background ?? .color(style == .plain ? .systemBackground : .secondaryGroupedBackground))
            .overlay(separator, alignment: Alignment(.bottom))
            .clipShape(
                .rounded(CornerRadii(topLeft: top, topRight: top, bottomRight: bottom, bottomLeft: bottom), .continuous)
            )
            .padding(gap)
    }
}
