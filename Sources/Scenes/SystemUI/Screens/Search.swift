import Raster
import SceneEngine

/// What the modifiers around `searchable` add to it.
package struct SearchExtras: SettingKey {
    /// A picker, shown while the user searches.
    package var scopes: View?
    /// Rows that cover the content while the field has the focus.
    package var suggestions: View?
    /// Whether the field has the focus, if the scene keeps that.
    package var focus: Binding<Bool>?

    package static var defaultValue: SearchExtras { SearchExtras() }
}

/// The search that a view lies in.
package struct Searching: SettingKey {
    package let isActive: Bool
    package let dismiss: Action
    package let complete: (String) throws -> Void

    package static var defaultValue: Searching? { nil }
}

/// A page's search field. It is announced from inside a stack, and handed down from outside one.
struct SearchBar: SettingKey {
    let view: View
    fileprivate let keepsToDrawer: Bool

    static var defaultValue: SearchBar? { nil }

    /// On iOS 26 a phone has it at the bottom, unless a tab bar is there.
    func isAtBottom(in context: Context) -> Bool {
        context.look.usesGlass && !keepsToDrawer && !context.graph.window.isTablet
            && !context.environment.values[IsInTabs.self]
    }
}

extension View {
    /// As on the phone, the field shows only where there is a navigation stack.
    package func searchable(text: Binding<String>, isActive given: Binding<Bool>?, keepsToDrawer: Bool, prompt: Text)
        -> View
    {
        .reading { context in
            let own = context.state("isSearching", initial: false)
            let focus = context.state("focus", initial: false)
            let active = given ?? Binding(get: { own.value }, set: { own.set($0) })
            let isActive = try active.get()
            let graph = context.graph
            let extras = context.environment.values[SearchExtras.self]
            context.observe(isActive, initial: isActive) { focus.set($1) }
            if let given = extras.focus {
                context.part(of: SearchExtras.self, 0).observe(focus.value, initial: false) { try given.set($1) }
                try context.part(of: SearchExtras.self, 1).observe(given.get(), initial: false) { _, isFocused in
                    focus.set(isFocused)
                    if isFocused { try graph.withSystemAnimation(.control) { try active.set(true) } }
                }
            }
            let searching = Searching(
                isActive: isActive,
                dismiss: {
                    try text.set("")
                    try graph.withSystemAnimation(.control) { try active.set(false) }
                }, complete: text.set)
            var settings = context.environment.values[FocusSettings.self]
            settings.isFocused = Binding(get: { focus.value }) { isFocused in
                focus.set(isFocused)
                if isFocused { try graph.withSystemAnimation(.control) { try active.set(true) } }
            }
            let field = View.textField(prompt, text: text, isSecure: false).environment {
                $0.paragraph.alignment = .leading
            }.environment { [settings] environment in
                environment.values[FocusSettings.self] = settings
                environment.values[TextFieldStyle.self] = .plain
            }
            let bar = SearchBar(
                view: Self.searchRow(field, searching, scopes: extras.scopes, in: context), keepsToDrawer: keepsToDrawer
            )
            context.announce(Page.self) { $0.search = bar }
            let suggestions = (focus.value ? extras.suggestions : nil)?.withElements { elements, _ in
                .when(!elements.isEmpty) {
                    View.tableList(.list(elements.map(\.view))).environment {
                        $0.values[ListSettings.self].style = .plain
                    }
                }
            }
            return (extras.suggestions == nil ? self : filling()).overlay(suggestions ?? .empty).environment {
                environment in
                environment.values[SearchBar.self] = bar
                environment.values[Searching.self] = searching
            }
        }
    }

    private static func searchRow(_ field: View, _ searching: Searching, scopes: View?, in context: Context) -> View {
        let figures = context.look.bars
        let usesGlass = context.look.usesGlass
        let glyph = View.symbol("magnifyingglass").foregroundStyle([usesGlass ? .primary : .secondary]).drawnBySystem()
        let row = View.hStack(spacing: 6, glyph, field).padding(horizontal: usesGlass ? 14 : 7).frame(
            height: figures.searchFieldHeight)
        let shape = Shape.rounded(figures.searchFieldRadius)
        let cross = View.symbol("xmark").frame(width: 44, height: 44).glassEffect(in: .circle).modifier(
            Marker(label: "Cancel"))
        let cancel = View.when(searching.isActive) {
            View(Button(label: usesGlass ? cross : .text("Cancel"), action: searching.dismiss))
        }
        let scopeRow = View.when(searching.isActive) {
            (scopes ?? .empty).environment { $0.values[PickerStyle.self] = .segmented }
        }
        return View.vStack(
            spacing: 8,
            .hStack(
                spacing: 10, usesGlass ? row.glassEffect(in: shape) : row.background(.color(.tertiaryFill), in: shape),
                cancel),
            scopeRow
        )
        .padding(EdgeInsets(top: 1, leading: 16, bottom: usesGlass ? 8 : 15, trailing: 16))
        .environment { $0.values[ImageScale.self] = .medium }
    }

    /// A tap on this suggestion puts `completion` into the field.
    package func searchCompletion(_ completion: String) -> View {
        .reading { context in
            let searching = context.environment.values[Searching.self]
            return filling([.horizontal], alignment: .leading).touchableFrame().gesture(
                .tap { _ in try searching?.complete(completion) })
        }
    }
}
