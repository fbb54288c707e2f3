import SceneDiagnostics

/// A commented scene to start from. The `.scene` files beside this one are links into `scenes/`.
package enum Template: String, CaseIterable {
    case slideIn = "slide-in"
    case toast
    case sheet
    case productGrid = "product-grid"

    private var bytes: [UInt8] {
        switch self {
        case .slideIn: PackageResources.slide_in_scene
        case .toast: PackageResources.toast_scene
        case .sheet: PackageResources.sheet_scene
        case .productGrid: PackageResources.product_grid_scene
        }
    }

    package func write(to path: String) throws {
        guard !Files.exists(path) else {
            throw Diagnostic.error(.io, "'\(path)' already exists, so it is left alone", fix: "Choose another name.")
        }
        try Files.replace(path, with: bytes)
    }
}
