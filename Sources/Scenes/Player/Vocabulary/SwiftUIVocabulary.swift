import SceneLanguage

extension Vocabulary {
    /// Every name that a scene can use.
    static func swiftUI(for session: Session) -> Vocabulary {
        let v = Vocabulary.standard()
        let families: KeyValuePairs<String, [() -> Void]> = [
            "Scenes and scripts": [{ v.declareScenes(session) }, { v.declareScript(session) }],
            "Geometry": [v.declareGeometry, v.declareUnits],
            "Data flow": [
                v.declareState, { v.declareBindings(session) }, { v.declareEnvironment(session) }, v.declarePreferences,
                v.declareLifecycle,
            ],
            "Layout": [
                v.declareStructure, v.declareAlignment, v.declareStacks, v.declareFrames, v.declareGeometryReader,
                v.declareCustomLayout,
            ],
            "Scrolling and lists": [v.declareScrolling, v.declareLists],
            "Colours and styles": [
                { v.declareColors(session) }, v.declareResolvedColors, { v.declareStyles(session) },
            ],
            "Shapes and drawing": [
                v.declareShapes, v.declarePaths, v.declareEffects, { v.declareImages(session) }, v.declareCanvas,
                v.declareShadowStyles,
            ],
            "Text": [v.declareFonts, v.declareText, v.declareDateText, { v.declareTextRenderers(session) }],
            "Motion": [
                v.declareAnimations, { v.declareTransactions(session) }, v.declareTransitions, v.declareAnimators,
                v.declareTimeline,
            ],
            "Gestures": [{ v.declareGestures(session) }],
            "Controls": [v.declareButtons, v.declareControls, v.declareGroups],
            "Screens": [v.declareNavigation, v.declareSheets, v.declareDialogs, { v.declareTabs(session) }],
            "UIKit": [{ v.declareDevice(session) }, { v.declareUIKitValues(session) }],
        ]
        for (name, declarations) in families { v.family(name) { for declare in declarations { declare() } } }
        return v
    }
}
