import SceneEngine
import SceneRuntime
import SceneSystemUI

extension Vocabulary {
    func declareSearch() {
        keywords("SearchFieldPlacement", "automatic", "toolbar", "sidebar", "navigationBarDrawer")
        // Our drawer never scrolls away, so it is shown in either mode.
        keywords("SearchFieldPlacement.NavigationBarDrawerDisplayMode", "automatic", "always")
        staticMethod(
            "SearchFieldPlacement.navigationBarDrawer(displayMode _: SearchFieldPlacement.NavigationBarDrawerDisplayMode) -> SearchFieldPlacement"
        ) { _ in Keyword(typeName: "SearchFieldPlacement", name: "navigationBarDrawer") }
        for presented in ["", "isPresented: Binding<Bool>, "] {
            for rest in [
                "prompt: LocalizedStringKey = \"Search\"", "prompt: Text?",
                "prompt: LocalizedStringKey = \"Search\", @ViewBuilder suggestions: () -> View",
            ] {
                modifier(
                    "searchable(text: Binding<String>, \(presented)placement: SearchFieldPlacement = .automatic, \(rest))"
                ) { view, call in
                    let searchable = try view.searchable(
                        text: call.binding("text"),
                        isActive: call.has("isPresented") ? call.binding("isPresented") : nil,
                        keepsToDrawer: ["navigationBarDrawer", "sidebar"].contains(call.keyword("placement")),
                        prompt: call.optional("prompt", as: TextValue.self)?.text ?? Text("Search"))
                    guard call.has("suggestions") else { return searchable }
                    let suggestions = try call.view("suggestions")
                    return searchable.environment { $0.values[SearchExtras.self].suggestions = suggestions }
                }
            }
        }
        setting("searchSuggestions(@ViewBuilder _ suggestions: () -> View)") { call in
            let suggestions = try call.view("suggestions")
            return { $0.values[SearchExtras.self].suggestions = suggestions }
        }
        for signature in [
            "searchFocused(_ binding: Binding<Bool>)", "searchFocused(_ binding: Binding<T>, equals value: T)",
        ] {
            setting(signature) { call in
                let focus: Binding<Bool> =
                    try call.has("value") ? call.binding("binding", equals: "value") : call.binding("binding")
                return { $0.values[SearchExtras.self].focus = focus }
            }
        }
        modifier("searchCompletion(_ completion: String)") { $0.searchCompletion(try $1["completion"]) }
        setting("searchScopes(_ scope: Binding<T>, @ViewBuilder scopes: () -> View)") { call in
            let scope: Binding<ViewID?> = try call.binding("scope")
            let options = try call.view("scopes")
            let picker = View.reading { _ in
                Picker(label: .empty, selection: try scope.get(), options: options, select: scope.set).view
            }
            return { $0.values[SearchExtras.self].scopes = picker }
        }
        property("EnvironmentValues.isSearching: Bool") {
            try $0.receiver(as: Environment.self).values[Searching.self]?.isActive ?? false
        }
        property("EnvironmentValues.dismissSearch: () -> Void") { call in
            let searching = try call.receiver(as: Environment.self).values[Searching.self]
            return Callable { _ in
                try searching?.dismiss()
                return .void
            }
        }
    }
}
