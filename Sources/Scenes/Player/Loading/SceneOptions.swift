import Foundation

/// What to play, and in what world.
package struct SceneOptions: Sendable {
    package enum Script: Sendable {
        case source(String)
        case steps([SceneStep])
        /// For each: settle, a short lead-in, tap, settle.
        case taps([String])
        /// The same for each of the first controls that can be reached.
        case everyControl
        /// The same, but only for the first.
        case firstControl
        /// A person takes the script's place, until the closure returns.
        case interactive(@Sendable (Performer) throws -> Void)
    }

    package var staging = Staging()
    /// A Swift expression to show instead of the file's own root.
    package var view: String?
    package var sources: [String] = []
    /// Files and folders whose declarations take the place of those in the sources.
    package var stubs: [String] = []
    /// The target of the enclosing project to take the sources from. By default, one that holds the scene's file.
    package var target: String?
    /// Font files, or folders of them, to draw the system font with.
    package var systemFonts: [String] = []
    /// Replaces the scene's script.
    package var script: Script?
    /// Seconds. By default the script decides.
    package var duration: Double?
    package var seed: UInt64 = 0
    /// What `Date()` gives at t = 0: by default 09:41 UTC on 9 January 2025.
    package var now = Date(timeIntervalSince1970: 1_736_415_660)
    /// Seconds before an `AsyncImage` has loaded.
    package var imageDelay = 0.5
    /// Turns warnings into errors.
    package var isStrict = false
    /// False for a process that ends once it has played: taking thousands of views apart is a tenth of its work.
    package var freesMemory = true

    /// Those of the scene's project, once its file has been loaded. What they say of loading is already filled in above.
    package internal(set) var settings: ProjectSettings?
    var hasSettings = false

    /// Copies of these options share it.
    let index = ProjectIndex()

    /// The Swift files that scenes with these options have taken as sources so far.
    package var filesRead: [String] { index.paths }

    package init() {}
}
