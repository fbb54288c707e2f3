// UIKit's plain views and controllers, as a representable shows them. What is not here is reported as it is used.
// swift-format-ignore-file: NeverUseImplicitlyUnwrappedOptionals

struct UILayoutPriority: Hashable, Comparable {
    static let required = UILayoutPriority(1000)
    static let defaultHigh = UILayoutPriority(750)
    static let defaultLow = UILayoutPriority(250)
    static let fittingSizeLevel = UILayoutPriority(50)

    let rawValue: Float

    init(_ rawValue: Float) { self.rawValue = rawValue }
    init(rawValue: Float) { self.rawValue = rawValue }

    static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
}

/// The layer of a view.
@Observable final class CAViewLayer {
    var cornerRadius: CGFloat = 0
    var cornerCurve = RoundedCornerStyle.circular
    var borderWidth: CGFloat = 0
    var borderColor: UIColor? = .black
    var masksToBounds = false
    package var hasSublayers = false

    func addSublayer(_ layer: Any) { hasSublayers = true }
    func insertSublayer(_ layer: Any, at index: Int) { hasSublayers = true }
}

@Observable class UIView: NSObject {
    enum ContentMode { case scaleToFill, scaleAspectFit, scaleAspectFill, center }

    static let noIntrinsicMetric: CGFloat = -1

    let layer = CAViewLayer()
    var backgroundColor: UIColor?
    var tintColor: UIColor!
    var alpha: CGFloat = 1
    var isHidden = false
    var isUserInteractionEnabled = true
    var contentMode = ContentMode.scaleToFill
    var tag = 0
    var accessibilityIdentifier: String?
    var accessibilityLabel: String?
    var isAccessibilityElement = false
    /// SwiftUI places the view, whatever these say.
    var translatesAutoresizingMaskIntoConstraints = true
    var autoresizingMask: [Any] = []
    var isOpaque = true
    private var hugging: [Axis: UILayoutPriority] = [:]
    private var resistance: [Axis: UILayoutPriority] = [:]
    private var hasSubviews = false

    init(frame: CGRect) {}
    convenience init() { self.init(frame: .zero) }

    var clipsToBounds: Bool {
        get { layer.masksToBounds }
        set { layer.masksToBounds = newValue }
    }

    var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

    func addSubview(_ view: Any) { hasSubviews = true }
    func insertSubview(_ view: Any, at index: Int) { hasSubviews = true }
    func setNeedsLayout() {}
    func setNeedsDisplay() {}
    func invalidateIntrinsicContentSize() {}

    func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: Axis) { hugging[axis] = priority }

    func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: Axis) {
        resistance[axis] = priority
    }

    func contentHuggingPriority(for axis: Axis) -> UILayoutPriority {
        hugging[axis] ?? (huggedAxes.contains(axis) ? .defaultHigh : .defaultLow)
    }

    func contentCompressionResistancePriority(for axis: Axis) -> UILayoutPriority { resistance[axis] ?? .defaultHigh }

    /// Those along which a view of this kind does not grow unless it is told to.
    package var huggedAxes: [Axis] { [] }
    package var drawnContent: AnyView { AnyView(Color.clear) }

    /// Not so if it has parts, or a subclass takes a hand in its drawing, layout or touches.
    package var isDrawable: Bool {
        !hasSubviews && !layer.hasSublayers
            && overriddenNames(in: self).allSatisfy {
                ["intrinsicContentSize", "canPerformAction", "paste"].contains($0)
            }
    }

    package var dressedContent: some View {
        let outline = RoundedRectangle(cornerRadius: layer.cornerRadius, style: layer.cornerCurve)
        let content = drawnContent.frame(maxWidth: .infinity, maxHeight: .infinity)
        return ZStack { if layer.masksToBounds { content.clipShape(outline) } else { content } }
            .background { if let backgroundColor { outline.fill(Color(backgroundColor)) } }
            .overlay {
                if layer.borderWidth > 0, let color = layer.borderColor {
                    outline.strokeBorder(Color(color), lineWidth: layer.borderWidth)
                }
            }
            .tint(tintColor.map { Color($0) })
            .opacity(isHidden ? 0 : alpha)
            .allowsHitTesting(isUserInteractionEnabled && !isHidden)
    }
}

class UIViewController: NSObject {
    private static let followedOverrides = [
        "loadView", "viewDidLoad", "viewWillAppear", "viewDidAppear", "viewWillDisappear", "viewDidDisappear",
        "preferredStatusBarStyle", "prefersStatusBarHidden", "supportedInterfaceOrientations",
    ]

    private var loadedView: UIView?

    init(nibName: String?, bundle: Bundle?) { if nibName != nil { reportUnsupported("a view from a nib") } }
    convenience init() { self.init(nibName: nil, bundle: nil) }

    var view: UIView! {
        get {
            if loadedView == nil {
                loadView()
                viewDidLoad()
            }
            return loadedView
        }
        set { loadedView = newValue }
    }

    var isViewLoaded: Bool { loadedView != nil }
    /// Presenting is reported, and does nothing.
    var presentedViewController: UIViewController? { nil }

    func loadView() { view = UIView() }
    func viewDidLoad() {}
    func viewWillAppear(_ animated: Bool) {}
    func viewDidAppear(_ animated: Bool) {}
    func viewWillDisappear(_ animated: Bool) {}
    func viewDidDisappear(_ animated: Bool) {}

    package var isDrawable: Bool { overriddenNames(in: self).allSatisfy { Self.followedOverrides.contains($0) } }
}

class UIHostingController<Content>: UIViewController {
    private let hostingView = HostingView()

    var rootView: Content { didSet { hostingView.content = AnyView(rootView) } }

    init(rootView: Content) {
        self.rootView = rootView
        super.init(nibName: nil, bundle: nil)
        hostingView.content = AnyView(rootView)
        hostingView.backgroundColor = .systemBackground
    }

    override func loadView() { view = hostingView }
}

@Observable package final class HostingView: UIView {
    var content = AnyView(EmptyView())

    override package var drawnContent: AnyView { AnyView(VStack { content }) }
}

@Observable class UIVisualEffectView: UIView {
    var effect: UIBlurEffect?

    init(effect: UIBlurEffect?) {
        self.effect = effect
        super.init(frame: .zero)
    }

    override init(frame: CGRect) { super.init(frame: frame) }

    override package var drawnContent: AnyView {
        guard let style = effect?.style else { return AnyView(Color.clear) }
        let name = "\(style)"
        let kinds: [(String, Material)] = [
            ("UltraThin", .ultraThin), ("Thin", .thin), ("Thick", .thick), ("Chrome", .bar),
        ]
        let blur = Rectangle().fill(kinds.first { name.contains($0.0) }?.1 ?? (style == .light ? .ultraThin : .regular))
        if name.lowercased().hasSuffix("dark") { return AnyView(blur.environment(\.colorScheme, .dark)) }
        return name.lowercased().hasSuffix("light") ? AnyView(blur.environment(\.colorScheme, .light)) : AnyView(blur)
    }
}

@Observable class UIImageView: UIView {
    var image: UIImage?

    init(image: UIImage?) {
        self.image = image
        super.init(frame: .zero)
    }

    override init(frame: CGRect) { super.init(frame: frame) }

    override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

    override package var drawnContent: AnyView {
        guard let image else { return AnyView(Color.clear) }
        let picture = Image(uiImage: image)
        let fitted =
            switch contentMode {
            case .scaleToFill: AnyView(picture.resizable())
            case .scaleAspectFit: AnyView(picture.resizable().scaledToFit())
            case .scaleAspectFill: AnyView(picture.resizable().scaledToFill())
            case .center: AnyView(picture)
            }
        return AnyView(Color.clear.overlay(fitted.foregroundStyle(.tint)))
    }
}
