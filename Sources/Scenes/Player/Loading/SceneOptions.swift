import Foundation
import Raster
import SceneDiagnostics
import SceneEngine

/// How a scene is staged. Nil leaves the choice to the scene file, or else to the default.
package struct Staging: Sendable {
    package enum Screen: Sendable {
        case device(Device)
        /// A bare canvas in points, with no safe area.
        case canvas(Size)
    }

    static let largestSide = 16_384.0
    static let mostPixels = 100e6

    package var screen: Screen?
    package var scale: Double?
    package var isDark: Bool?
    package var reduceMotion: Bool?
    var dynamicTypeSize: DynamicTypeSize?
    var background: DynamicColor?

    package init() {}

    /// Returns false for a name that is not one of `dynamicTypeNames`.
    package mutating func setDynamicType(_ name: String) -> Bool {
        dynamicTypeSize = DynamicTypeSize.allCases.first { "\($0)".lowercased() == name.lowercased() }
        return dynamicTypeSize != nil
    }

    package static var dynamicTypeNames: [String] { DynamicTypeSize.allCases.map { "\($0)" } }

    /// Takes a SwiftUI colour name, or RRGGBB or RRGGBBAA in hexadecimal. Returns false for anything else.
    package mutating func setBackground(_ text: String) -> Bool {
        let digits = text.hasPrefix("#") ? String(text.dropFirst()) : text
        if digits.count == 6 || digits.count == 8, digits.allSatisfy(\.isHexDigit), let value = Int(digits, radix: 16) {
            background =
                digits.count == 6 ? DynamicColor(value) : DynamicColor(value >> 8, alpha: Double(value & 255) / 255)
        } else {
            let name = text.lowercased().trimmingCharacters(in: ["."])
            background = name == "transparent" ? .clear : DynamicColor.named[name]
        }
        return background != nil
    }

    /// These choices, with `fallback`'s where none was made.
    func filled(from fallback: Staging) -> Staging {
        var merged = self
        merged.screen = screen ?? fallback.screen
        merged.scale = scale ?? fallback.scale
        merged.isDark = isDark ?? fallback.isDark
        merged.reduceMotion = reduceMotion ?? fallback.reduceMotion
        merged.dynamicTypeSize = dynamicTypeSize ?? fallback.dynamicTypeSize
        merged.background = background ?? fallback.background
        return merged
    }

    func window(at location: SourceLocation?) throws -> Window {
        var window =
            switch screen ?? .device(.iPhone15Pro) {
            case .device(let device): device.window
            case .canvas(let size): Window(size: size)
            }
        window.scale = scale ?? window.scale
        window.background = background ?? window.background
        let (width, height) = (window.size.width * window.scale, window.size.height * window.scale)
        let pixels = "\(String(format: "%g × %g", width, height)) pixels"
        guard window.scale > 0, width >= 0.5, height >= 0.5 else {
            throw Diagnostic.error(
                .input, "a frame of \(pixels) cannot be drawn", at: location, fix: "Give a positive size and scale.")
        }
        guard max(width, height) <= Self.largestSide, width * height <= Self.mostPixels else {
            throw Diagnostic.error(
                .limit, "a frame of \(pixels) is too large", at: location,
                fix: "The limit is 16,384 pixels a side and 100 megapixels.")
        }
        return window
    }

    var environment: Environment {
        var environment = Environment()
        environment.colorScheme = isDark == true ? .dark : .light
        environment.reduceMotion = reduceMotion ?? false
        environment.dynamicTypeSize = dynamicTypeSize ?? .large
        return environment
    }
}

/// What to play, and in what world.
package struct SceneOptions: Sendable {
    package enum Script: Sendable {
        case source(String)
        /// For each: settle, a short lead-in, tap, settle.
        case taps([String])
        /// The same for each of the first controls that can be reached.
        case everyControl
    }

    package var staging = Staging()
    /// A Swift expression to show instead of the file's own root.
    package var view: String?
    package var sources: [String] = []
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

    package init() {}
}

/// Which moments of a scene become frames.
package struct Sampling: Sendable {
    package enum Selection: Sendable {
        case all
        /// By index.
        case frames(ClosedRange<Int>)
        /// One frame, at this many seconds.
        case moment(Double)
    }

    package static let mostFrames = 100_000

    package var fps = 60.0
    package var slow = 1.0
    package var selection = Selection.all
    /// Whether frames carry their views' geometry as well as their picture.
    package var describesViews = false
    /// Whether the receiver holds every frame until the scene ends, which then counts against the memory budget.
    package var keepsFrames = false

    package init() {}

    /// One division of exact products, so that frame 10·k at a tenth of the speed is exactly frame k.
    package func time(ofFrame index: Int) -> Instant {
        let units = (Double(index) * Double(Instant.unitsPerSecond) / (fps * slow)).rounded()
        return Instant(units: Int(units.clamped(to: 0...Double(Instant.never.units))))
    }
}
