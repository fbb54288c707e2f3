import Raster
import SceneEngine

/// A phone's screen, held upright.
package enum Device: String, CaseIterable, Hashable, Sendable {
    case iPhoneSE, iPhoneXR, iPhone15Pro, iPhone17

    /// Ignores case, spaces and punctuation, so that "iPhone SE" and "iphone-se" both work.
    package init?(spelled name: String) {
        let letters = name.lowercased().filter { $0.isLetter || $0.isNumber }
        guard let device = Self.allCases.first(where: { $0.rawValue.lowercased() == letters }) else { return nil }
        self = device
    }

    var window: Window {
        let (width, height, scale, top, bottom): (Double, Double, Double, Double, Double) =
            switch self {
            case .iPhoneSE: (375, 667, 2, 20, 0)
            case .iPhoneXR: (414, 896, 2, 44, 34)
            case .iPhone15Pro: (393, 852, 3, 59, 34)
            case .iPhone17: (402, 874, 3, 62, 34)
            }
        var window = Window(size: Size(width: width, height: height), scale: scale)
        window.safeArea = EdgeInsets(top: top, bottom: bottom)
        return window
    }
}
