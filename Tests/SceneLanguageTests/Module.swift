// The root of Tests/SceneLanguageTests.
