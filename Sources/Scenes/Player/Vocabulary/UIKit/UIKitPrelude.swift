extension Prelude {
    /// The classes and structs of UIKit and Core Animation that SwiftUI code borrows, over our own types.
    static let uiKit = """
        class UIScene { enum ActivationState { case foregroundActive, foregroundInactive, background, unattached } }
        final class UIWindow {
            let isKeyWindow = true
            var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(UIScreen.main.safeArea) }
            var bounds: CGRect { UIScreen.main.bounds }
            var frame: CGRect { bounds }
            var screen: UIScreen { UIScreen.main }
        }
        final class UIWindowScene: UIScene {
            let activationState = UIScene.ActivationState.foregroundActive
            let windows = [UIWindow()]
            var keyWindow: UIWindow? { windows[0] }
            var screen: UIScreen { UIScreen.main }
        }
        final class UIApplication {
            static let shared = UIApplication()
            \(notifications("didBecomeActive willResignActive didEnterBackground willEnterForeground willTerminate"))
            let connectedScenes: [UIScene] = [UIWindowScene()]
            let windows = [UIWindow()]
            var keyWindow: UIWindow? { windows[0] }
        }
        class UIResponder { \(notifications("keyboardWillShow keyboardDidShow keyboardWillHide keyboardDidHide keyboardWillChangeFrame")) }
        enum UIDeviceOrientation {
            case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown
            var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
            var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
        }
        extension UIDevice {
            \(notifications("orientationDidChange"))
            var orientation: UIDeviceOrientation { UIScreen.main.bounds.width > UIScreen.main.bounds.height ? .landscapeLeft : .portrait }
        }
        final class UIBlurEffect {
            enum Style { case extraLight, light, dark, regular, prominent, \(materialStyles) }
            let style: Style
            init(style: Style) { self.style = style }
        }
        final class UIVisualEffectView {
            var effect: UIBlurEffect?
            var styleName: String { effect.map { "\\($0.style)" } ?? "" }
            init(effect: UIBlurEffect? = nil) { self.effect = effect }
            init(frame: CGRect) {}
        }
        final class CADisplayLink {
            private let tick: (CADisplayLink) -> Void
            private var timer: Timer?
            var isPaused = false
            let duration = 1.0 / 60
            var timestamp: Double { CACurrentMediaTime() }
            var targetTimestamp: Double { timestamp + duration }
            init(target: Any, selector: String) { tick = { sendSelector(selector, to: target, from: $0) } }
            func add(to loop: RunLoop, forMode mode: RunLoop.Mode) {
                timer = Timer.scheduledTimer(withTimeInterval: duration, repeats: true) { _ in if !self.isPaused { self.tick(self) } }
            }
            func invalidate() { timer?.invalidate() }
        }
        struct UIEdgeInsets {
            var top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0
            static let zero = UIEdgeInsets()
        }
        extension UIEdgeInsets {
            init(_ e: EdgeInsets) { self.init(top: e.top, left: e.leading, bottom: e.bottom, right: e.trailing) }
        }
        final class UIBezierPath {
            var cgPath = Path()
            var lineWidth: CGFloat = 1, miterLimit: CGFloat = 10
            var usesEvenOddFillRule = false
            var bounds: CGRect { cgPath.boundingRect }
            var currentPoint: CGPoint { cgPath.currentPoint ?? .zero }
            init() {}
            init(cgPath: Path) { self.cgPath = cgPath }
            init(rect: CGRect) { cgPath = Path(rect) }
            init(ovalIn rect: CGRect) { cgPath = Path(ellipseIn: rect) }
            init(roundedRect rect: CGRect, cornerRadius: CGFloat) { cgPath = Path(roundedRect: rect, cornerRadius: cornerRadius) }
            init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii size: CGSize) {
                func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? size.width : 0 }
                cgPath = UnevenRoundedRectangle(
                    topLeadingRadius: radius(.topLeft), bottomLeadingRadius: radius(.bottomLeft),
                    bottomTrailingRadius: radius(.bottomRight), topTrailingRadius: radius(.topRight)).path(in: rect)
            }
            init(arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
                addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
            }
            func move(to point: CGPoint) { cgPath.move(to: point) }
            func addLine(to point: CGPoint) { cgPath.addLine(to: point) }
            func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) { cgPath.addQuadCurve(to: point, control: controlPoint) }
            func addCurve(to point: CGPoint, controlPoint1 a: CGPoint, controlPoint2 b: CGPoint) {
                cgPath.addCurve(to: point, control1: a, control2: b)
            }
            func addArc(withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
                cgPath.addArc(
                    center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
                    clockwise: !clockwise)
            }
            func close() { cgPath.closeSubpath() }
            func append(_ other: UIBezierPath) { cgPath.addPath(other.cgPath) }
            func apply(_ transform: CGAffineTransform) { cgPath = cgPath.applying(transform) }
            // With no graphics context, as in a shape's path(in:), UIKit draws nothing for these.
            func fill() {}
            func stroke() {}
        }
        final class CGMutablePath {
            var path = Path()
            func move(to point: CGPoint) { path.move(to: point) }
            func addLine(to point: CGPoint) { path.addLine(to: point) }
            func addLines(between points: [CGPoint]) { path.addLines(points) }
            func addQuadCurve(to point: CGPoint, control: CGPoint) { path.addQuadCurve(to: point, control: control) }
            func addCurve(to point: CGPoint, control1 a: CGPoint, control2 b: CGPoint) {
                path.addCurve(to: point, control1: a, control2: b)
            }
            func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
                path.addArc(
                    center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
                    clockwise: clockwise)
            }
            func addRect(_ rect: CGRect) { path.addRect(rect) }
            func addEllipse(in rect: CGRect) { path.addEllipse(in: rect) }
            func closeSubpath() { path.closeSubpath() }
        }
        extension Path { init(_ mutable: CGMutablePath) { self = mutable.path } }
        struct CATransform3D {
            var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0, m14: CGFloat = 0
            var m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0, m24: CGFloat = 0
            var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1, m34: CGFloat = 0
            var m41: CGFloat = 0, m42: CGFloat = 0, m43: CGFloat = 0, m44: CGFloat = 1
        }
        let CATransform3DIdentity = CATransform3D()
        func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
            CATransform3D(\(productCells))
        }
        func CATransform3DMakeTranslation(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
            CATransform3D(m41: x, m42: y, m43: z)
        }
        func CATransform3DMakeScale(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
            CATransform3D(m11: x, m22: y, m33: z)
        }
        func CATransform3DMakeRotation(_ angle: CGFloat, _ ax: CGFloat, _ ay: CGFloat, _ az: CGFloat) -> CATransform3D {
            let length = sqrt(ax * ax + ay * ay + az * az)
            guard length > 0 else { return CATransform3D() }
            let (x, y, z, c, s) = (ax / length, ay / length, az / length, cos(angle), sin(angle))
            return CATransform3D(
                m11: c + x * x * (1 - c), m12: x * y * (1 - c) + z * s, m13: x * z * (1 - c) - y * s,
                m21: x * y * (1 - c) - z * s, m22: c + y * y * (1 - c), m23: y * z * (1 - c) + x * s,
                m31: x * z * (1 - c) + y * s, m32: y * z * (1 - c) - x * s, m33: c + z * z * (1 - c))
        }
        func CATransform3DTranslate(_ t: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
            CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), t)
        }
        func CATransform3DScale(_ t: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
            CATransform3DConcat(CATransform3DMakeScale(x, y, z), t)
        }
        func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
            CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
        }
        extension ProjectionTransform {
            init(_ t: CATransform3D) {
                self = ProjectionTransform()
                (m11, m12, m13, m21, m22, m23, m31, m32, m33) = (t.m11, t.m12, t.m14, t.m21, t.m22, t.m24, t.m41, t.m42, t.m44)
            }
        }
        """

    /// The system never posts these to a scene.
    private static func notifications(_ names: String) -> String {
        names.split(separator: " ").map { "static let \($0)Notification = Notification.Name(\"\($0)\")" }.joined(
            separator: "; ")
    }

    private static var materialStyles: String {
        ["UltraThin", "Thin", "", "Thick", "Chrome"].flatMap { kind in
            ["", "Light", "Dark"].map { "system\(kind)Material\($0)" }
        }
        .joined(separator: ", ")
    }

    private static var productCells: String {
        let cells = (1...4).flatMap { row in
            (1...4).map { column in
                "m\(row)\(column): " + (1...4).map { "a.m\(row)\($0) * b.m\($0)\(column)" }.joined(separator: " + ")
            }
        }
        return cells.joined(separator: ", ")
    }
}
