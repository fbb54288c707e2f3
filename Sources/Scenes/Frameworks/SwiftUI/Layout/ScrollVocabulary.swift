import Raster
import SceneEngine
import SceneRuntime

private struct ScrollProxy: HostType, Equatable {
    static let typeName = "ScrollViewProxy"

    let requests: StateCell<ScrollRequest?>

    static func == (a: ScrollProxy, b: ScrollProxy) -> Bool { a.requests === b.requests }
}

extension ScrollTransitionConfiguration: HostType {
    package static var typeName: String { "ScrollTransitionConfiguration" }
}

extension Vocabulary {
    func declareScrolling() {
        view(
            "ScrollView(_ axes: Axis.Set = .vertical, showsIndicators _: Bool = true, @ViewBuilder content: () -> View)"
        ) {
            View(try ScrollView(axes: $0.axes(), content: $0.view("content")))
        }
        view("ScrollViewReader(@ViewBuilder content: (ScrollViewProxy) -> View)") { call in
            let content: Closure<View> = try call.function("content")
            let recipe = Recipe { (proxy: ScrollProxy) in try content(proxy) }
            return .reading { context in
                let requests = context.state("scrollTo", initial: ScrollRequest?.none)
                return try context.make(recipe, from: ScrollProxy(requests: requests)).environment {
                    $0.values[ScrollRequest.self] = requests.value
                }
            }
        }
        type("ScrollViewProxy")
        method("ScrollViewProxy.scrollTo(_ id: Any, anchor: UnitPoint? = nil)") { call -> Void in
            let requests = try call.receiver(as: ScrollProxy.self).requests
            requests.set(
                ScrollRequest(.view(try call.id("id"), anchor: try call["anchor"]), after: requests.value),
                at: call.location)
        }
        setting("scrollDisabled(_ isDisabled: Bool)", \.values[SettingName(ScrollSettings.self)].isDisabled)
        setting("scrollClipDisabled(_ isDisabled: Bool = true)") { call in
            let isDisabled: Bool = try call["isDisabled"]
            return { $0.values[ScrollSettings.self].clips = !isDisabled }
        }
        keywords("ScrollAnchorRole", "initialOffset", "sizeChanges", "alignment")
        setting("defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole? = nil)") { call in
            let anchor = try call.optional("anchor") ?? UnitPoint.topLeading
            let role = try call.optional("role", as: Keyword.self)?.name
            return {
                if role == nil || role == "initialOffset" { $0.values[ScrollSettings.self].initialAnchor = anchor }
                if role == nil || role == "sizeChanges" { $0.values[ScrollSettings.self].resizingAnchor = anchor }
                if role == nil || role == "alignment" { $0.values[ScrollSettings.self].aligningAnchor = anchor }
            }
        }
        keywords("ScrollTargetBehavior", "paging", "viewAligned")
        keywords("LimitBehavior", "automatic", "always", "never", "alwaysByOne", "alwaysByFew")
        staticMethod("ScrollTargetBehavior.viewAligned(limitBehavior: LimitBehavior)") {
            Keyword(typeName: "ScrollTargetBehavior", name: try $0.keyword("limitBehavior"))
        }
        setting("scrollTargetBehavior(_ behavior: ScrollTargetBehavior)") { call in
            let name = try call["behavior", as: Value.self].hosted(as: Keyword.self)?.name
            if name == nil { call.unsupported("a scroll target behaviour of the scene's own") }
            let behavior: ScrollSettings.Behavior =
                switch name {
                case nil: .free
                case "paging": .paging
                case "never": .viewAligned(.none)
                case "always", "alwaysByFew": .viewAligned(.page)
                case "alwaysByOne": .viewAligned(.oneView)
                default: .viewAligned(.automatic)
                }
            return { $0.values[ScrollSettings.self].behavior = behavior }
        }
        // Every view with an id is a target, so there is nothing to mark unless it is turned off.
        modifier("scrollTargetLayout(isEnabled: Bool = true)") { view, call in
            let isEnabled: Bool = try call["isEnabled"]
            return view.traits { $0.values[HidesScrollTargets.self] = !isEnabled }
        }
        keywords("ScrollBounceBehavior", "automatic", "always", "basedOnSize")
        setting("scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical)") { call in
            let bounces = try call.keyword("behavior") != "basedOnSize"
            let axes = try call.axes()
            return { environment in
                let others = environment.values[ScrollSettings.self].bouncingAxes.subtracting(axes)
                environment.values[ScrollSettings.self].bouncingAxes = bounces ? others.union(axes) : others
            }
        }
        keywords("ContentMarginPlacement", "automatic", "scrollContent", "scrollIndicators")
        for parameters in ["_ edges: Edge.Set = .all, _ length: CGFloat?", "_ length: CGFloat"] {
            setting("contentMargins(\(parameters), for placement: ContentMarginPlacement = .automatic)") { call in
                call.waive("edges")
                let edges =
                    try call.keyword("placement") == "scrollIndicators"
                    ? [] : call.has("edges") ? call.edges() : Set(Edge.allCases)
                let length = try call.optional("length", as: Double.self)?.asFinite ?? View.defaultPadding
                return { for edge in edges { $0.values[ScrollSettings.self].margins[edge] = length } }
            }
        }
        setting(
            "contentMargins(_ edges: Edge.Set, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic)"
        ) { call in
            call.waive("edges")
            let edges = try call.keyword("placement") == "scrollIndicators" ? [] : call.edges()
            let insets: EdgeInsets = try call["insets"]
            return { for edge in edges { $0.values[ScrollSettings.self].margins[edge] = insets[edge].asFinite } }
        }
        declareScrollObservers()
        declareScrollTransition()
    }

    private func declareScrollObservers() {
        NamedValues.declare(
            "ScrollGeometry", "contentOffset: CGPoint", "contentSize: CGSize", "containerSize: CGSize",
            "contentInsets: EdgeInsets",
            "visibleRect: CGRect", "bounds: CGRect", in: self)
        setting(
            "onScrollGeometryChange(for _: T.Type, of transform: (ScrollGeometry) -> T, action: (T, T) -> Void)"
        ) { call in
            let transform: Callable = try call["transform"]
            let action = try call.changeAction()
            return { environment in
                environment.values[ScrollSettings.self].observers.append { geometry, context in
                    let record = NamedValues(
                        offset: geometry.offset, content: geometry.contentSize, insets: geometry.insets,
                        container: geometry.containerSize)
                    context.observe(
                        Compared(try transform(record), in: call.interpreter), initial: true, perform: action)
                }
            }
        }
        setting("onScrollPhaseChange(_ action: (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void)") { call in
            let action: Callable = try call["action"]
            let phases = call.interpreter.metatype(named: "ScrollPhase")
            return { environment in
                environment.values[ScrollSettings.self].observers.append { geometry, context in
                    context.observe(geometry.phase, initial: false) { old, new in
                        let record = NamedValues(
                            offset: geometry.offset, content: geometry.contentSize, insets: geometry.insets,
                            container: geometry.containerSize)
                        let details =
                            action.parameterCount == 3
                            ? [NamedValues("ScrollPhaseChangeContext", ["geometry": record]).asValue] : []
                        try action.call([old, new].map { try call.interpreter.get("\($0)", of: phases) } + details)
                    }
                }
            }
        }
        NamedValues.declare("ScrollPhaseChangeContext", "geometry: ScrollGeometry", in: self)
        modifier("onScrollVisibilityChange(threshold: Double = 0.5, _ action: (Bool) -> Void)") { view, call in
            let action: Callable = try call["action"]
            return view.onScrollVisibilityChange(threshold: try call["threshold"]) { try action($0) }
        }
        initializer(
            "ScrollGeometry(contentOffset: CGPoint, contentSize: CGSize, contentInsets: EdgeInsets, containerSize: CGSize)"
        ) {
            try NamedValues(offset: $0[0], content: $0[1], insets: $0[2], container: $0[3])
        }
        setting("scrollPosition(_ position: Binding<T>, anchor: UnitPoint? = nil)") { call in
            let position = try call.binding("position", as: Value.self).get()
            func field<Member: ValueConvertible>(_ name: String) throws -> Member {
                try Member(value: call.interpreter.get(name, of: position), in: call.interpreter)
            }
            let id: ViewID? = try field("viewID")
            let point: Point? = try field("point")
            let anchor: UnitPoint? = try field("anchor")
            let usual: UnitPoint? = try call["anchor"]
            let target = id.map { ScrollTarget.view($0, anchor: anchor ?? usual) } ?? point.map(ScrollTarget.offset)
            let request = try target.map { ScrollRequest($0, number: try field("requests")) }
            return { $0.values[ScrollRequest.self] = request ?? $0.values[ScrollRequest.self] }
        }
        modifier("scrollPosition(id: Binding<T?>, anchor: UnitPoint? = nil)") { view, call in
            view.scrollPosition(try call.binding("id"), anchor: try call["anchor"])
        }
    }

    private func declareScrollTransition() {
        typealias Configuration = ScrollTransitionConfiguration
        let name = Configuration.typeName
        values(["interactive": Configuration(), "animated": Configuration(animation: .default)])
        staticMethod("\(name).interactive(timingCurve: UnitCurve = .easeInOut) -> \(name)") {
            Configuration(curve: try $0[0])
        }
        staticMethod("\(name).animated(_ animation: Animation = .default) -> \(name)") {
            Configuration(animation: try $0[0])
        }
        staticProperty("\(name).identity: \(name)") { _ in
            var configuration = Configuration()
            configuration.isIdentity = true
            return configuration
        }
        method("\(name).animation(_ animation: Animation) -> \(name)") { call -> any ValueConvertible in
            var configuration: Configuration = try call.receiver()
            if configuration.animation != nil { configuration.animation = try call["animation"] }
            return configuration
        }
        type("\(name).Threshold")
        for (member, share) in [("visible", 1.0), ("hidden", 0.0)] {
            staticProperty("\(name).Threshold.\(member)") { _ in share }
        }
        staticProperty("\(name).Threshold.centered") { call in
            call.unsupported("a threshold at the centre")
            return 1.0
        }
        staticMethod("\(name).Threshold.visible(_ share: Double)") { try $0.number("share") }
        method("\(name).threshold(_ threshold: \(name).Threshold) -> \(name)") { call -> any ValueConvertible in
            var configuration: Configuration = try call.receiver()
            configuration.threshold = try call.number("threshold")
            return configuration
        }
        type("ScrollTransitionPhase", conforms: ["Equatable"])
        values([
            "topLeading": TransitionPhaseValue(value: -1), "identity": TransitionPhaseValue(value: 0),
            "bottomTrailing": TransitionPhaseValue(value: 1),
        ])
        property("ScrollTransitionPhase.value: Double", \TransitionPhaseValue.value)
        property("ScrollTransitionPhase.isIdentity: Bool") { try $0.receiver(as: TransitionPhaseValue.self).value == 0 }
        for sides in ["_ both: \(name) = .interactive", "topLeading: \(name), bottomTrailing: \(name)"] {
            modifier("scrollTransition(\(sides), axis: Axis? = nil, transition: (View, ScrollTransitionPhase) -> View)")
            {
                view, call in
                let transition: Closure<View> = try call.function("transition")
                return try view.scrollTransition(
                    before: call[0], after: call[call.has("both") ? 0 : 1], axis: call["axis"]
                ) {
                    try transition($0, TransitionPhaseValue(value: $1))
                }
            }
        }
    }
}

private struct TransitionPhaseValue: HostType, Hashable {
    static let typeName = "ScrollTransitionPhase"

    let value: Double
}

extension NamedValues {
    fileprivate init(offset: Point, content: Size, insets: EdgeInsets, container: Size) {
        let visible = Rect(origin: offset, size: container)
        self.init(
            "ScrollGeometry",
            [
                "contentOffset": offset, "contentSize": content, "containerSize": container, "contentInsets": insets,
                "visibleRect": visible, "bounds": visible,
            ])
    }
}
