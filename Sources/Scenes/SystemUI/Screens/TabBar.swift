import Raster
import SceneEngine

struct TabBar {
    let tabs: [Traits]
    let chosen: Int
    let background: Style?
    let select: (Int) throws -> Void

    /// A tablet has a row of titles at the top.
    static func isAtTop(in context: Context) -> Bool {
        context.graph.window.isTablet && context.environment.sizeClasses.horizontal == .regular
    }

    func view(in context: Context) -> View {
        Self.isAtTop(in: context)
            ? titles(in: context) : context.look.usesGlass ? capsule(in: context) : strip(in: context)
    }

    private func strip(in context: Context) -> View {
        let isLow = context.environment.sizeClasses.vertical == .compact
        let appearance = context.appearance
        let given = background ?? (appearance.tabBar.groundAtEdge ?? appearance.tabBar.ground).map(Style.color)
        let rule =
            appearance.tabBar.rule.map { View.color($0).frame(height: context.pixel) }
            ?? View.vStack(.divider).opacity(given == nil ? 1 : 0)
        let ground = View.shape(.rectangle, given ?? .material(.bar)).overlay(rule, alignment: Alignment(.top))
        return buttons(idle: .color(appearance.idleTab ?? .gray), isLow: isLow).frame(height: isLow ? 32 : 49)
            .background(
                ground.ignoresSafeArea().drawnBySystem())
    }

    /// It floats 23 points above the bottom of the screen, and 83 are kept clear.
    private func capsule(in context: Context) -> View {
        let window = context.graph.window
        let width = min(86 * Double(tabs.count) + 12, window.size.width - 42)
        let slot = (width - 12) / Double(max(1, tabs.count))
        let pill = View.shape(
            .capsule(.continuous), .color(DynamicColor(0, dark: 0xFFFFFF, alpha: 0.086, darkAlpha: 0.14))
        )
        .frame(width: slot + 7.5, height: 53.5).offset(
            Point(x: slot * (Double(chosen) - Double(tabs.count - 1) / 2), y: 0)
        )
        .systemAnimation(.control, value: Watched(chosen))
        return buttons(idle: .primary, isLow: false).padding(horizontal: 6).frame(width: width, height: 58)
            .background(pill.drawnBySystem()).glassEffect().padding(
                EdgeInsets(top: 2, bottom: 23 - window.safeArea.bottom))
    }

    private func titles(in context: Context) -> View {
        let titles = tabs.enumerated().map { index, tab in
            View.hStack(tab.values[TabItem.self] ?? .empty).font(Font(size: 17, weight: 500))
                .environment { $0.values[LabelStyle.self] = .titleOnly }.foregroundStyle([
                    index == chosen ? .tint : .primary
                ])
                .padding(horizontal: 16).frame(height: 36).background(
                    .color(index == chosen ? .tertiaryFill : .clear), in: .capsule(.continuous)
                )
                .touchableFrame().gesture(.tap { _ in try select(index) })
        }
        return View.hStack(spacing: 0, .list(titles)).padding(EdgeInsets(4)).glassEffect(
            Glass(context.look.usesGlass ? .regular : .frosted)
        )
        .padding(vertical: 3)
    }

    /// - Parameter isLow: Whether each icon stands beside its title, as in a phone on its side.
    private func buttons(idle: Style, isLow: Bool) -> View {
        let buttons = tabs.enumerated().map { index, tab in
            let label = tab.values[TabItem.self] ?? .empty
            return (isLow ? View.hStack(spacing: 6, label) : .vStack(spacing: 1, label)).font(
                Font(size: isLow ? 13 : 10, weight: 500)
            )
            .environment { environment in
                environment.values[SymbolVariants.self] = ["fill"]
                environment.values[ImageScale.self] = isLow ? .large : .tabBar
                environment.values[LabelStyle.self] = LabelStyle { .list([$1.frame(height: 28), $0]) }
            }
            .foregroundStyle([index == chosen ? .tint : idle]).filling()
            .overlay(tab.values[ListRow.self].badge.map(Self.badge) ?? .empty).touchableFrame()
            .gesture(.tap { _ in try select(index) })
        }
        return .hStack(spacing: 0, .list(buttons))
    }

    private static func badge(_ text: Text) -> View {
        .reading { context in
            View(text).font(Font(size: 13)).foregroundStyle([.color(.white)]).padding(horizontal: 5)
                .frame(widths: .init(minimum: 18)).frame(height: 18)
                .background(.color(context.appearance.tabBadge ?? .red), in: .capsule(.circular))
                .offset(Point(x: 15, y: -14))
        }
    }
}
