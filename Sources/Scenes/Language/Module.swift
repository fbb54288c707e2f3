// The root of Sources/Scenes/Language.
