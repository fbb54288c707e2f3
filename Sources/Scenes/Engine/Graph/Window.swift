import Raster

/// The screen that a scene is shown on.
package struct Window {
    package var size: Size
    /// Pixels per point.
    package var scale: Double
    package var safeArea = EdgeInsets()
    package var background = DynamicColor.systemBackground

    package init(size: Size, scale: Double = 1) {
        self.size = size
        self.scale = scale
    }

    package var bounds: Rect { Rect(origin: .zero, size: size) }
}
