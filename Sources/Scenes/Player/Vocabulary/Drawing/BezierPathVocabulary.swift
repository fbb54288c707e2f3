import Raster
import SceneEngine
import SceneLanguage

private enum Corner: HostType, CaseIterable {
    static let typeName = "UIRectCorner.Member"

    case topLeft, topRight, bottomRight, bottomLeft
}

extension Vocabulary {
    /// The `UIBezierPath`s that are made only to be handed to `Path`, mostly to round some corners.
    func declareBezierPaths() {
        func path(_ parameters: String, _ make: @escaping (Call) throws -> Path) {
            initializer("UIBezierPath(\(parameters))") { Record("UIBezierPath", ["cgPath": try make($0)]) }
        }
        Options<Corner>.declare(["allCorners": Set(Corner.allCases)], in: self)
        alias("UIRectCorner", Options<Corner>.typeName)
        Record.declare("UIBezierPath", "cgPath: Path", in: self)
        alias("CGPath", "Path")
        initializer("Path(_ path: CGPath)") { try $0["path", as: Path.self] }
        property("Path.cgPath: Path") { $0.receiverValue }
        path("rect: CGRect") { Path(rect: try $0["rect"]) }
        path("ovalIn rect: CGRect") { Path(ellipseIn: try $0["rect"]) }
        path("roundedRect rect: CGRect, cornerRadius: CGFloat") {
            Path(try RoundedRect(rect: $0["rect"], radii: CornerRadii(all: $0.cornerRadius())))
        }
        path("roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii cornerSize: CGSize") {
            call in
            let (corners, radius) = try (
                call["corners", as: Options<Corner>.self].members, call["cornerSize", as: Size.self].width
            )
            let radii = Corner.allCases.map { corners.contains($0) ? radius : 0 }
            return Path(
                RoundedRect(
                    rect: try call["rect"],
                    radii: CornerRadii(
                        topLeft: radii[0], topRight: radii[1], bottomRight: radii[2], bottomLeft: radii[3])))
        }
    }
}
