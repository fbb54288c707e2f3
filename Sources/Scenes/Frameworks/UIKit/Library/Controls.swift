// UIKit's controls and indicators, drawn as SwiftUI's. Their sizes are estimates.
// swift-format-ignore-file: NeverUseImplicitlyUnwrappedOptionals

@Observable class UIControl: UIView {
    struct Event: OptionSet {
        static let touchUpInside = Event(rawValue: 1 << 6)
        static let valueChanged = Event(rawValue: 1 << 12)
        static let primaryActionTriggered = Event(rawValue: 1 << 13)
        static let editingDidBegin = Event(rawValue: 1 << 16)
        static let editingChanged = Event(rawValue: 1 << 17)
        static let editingDidEnd = Event(rawValue: 1 << 18)
        static let editingDidEndOnExit = Event(rawValue: 1 << 19)

        let rawValue: Int
    }

    private struct Target {
        weak var object: AnyObject?
        let action: String
        let events: Event
    }

    var isEnabled = true
    @ObservationIgnored private var targets: [Target] = []

    func addTarget(_ target: AnyObject?, action: String, for events: Event) {
        targets.append(Target(object: target, action: action, events: events))
    }

    func sendActions(for events: Event) {
        for target in targets where !target.events.isDisjoint(with: events) {
            if let object = target.object { sendSelector(target.action, to: object, from: self) }
        }
    }
}

@Observable class UISwitch: UIControl {
    var isOn = false
    var onTintColor: UIColor?

    func setOn(_ isOn: Bool, animated: Bool) { self.isOn = isOn }

    override var intrinsicContentSize: CGSize {
        systemMajorVersion() >= 26 ? CGSize(width: 63, height: 28) : CGSize(width: 51, height: 31)
    }

    override package var huggedAxes: [Axis] { [.horizontal, .vertical] }

    override package var drawnContent: AnyView {
        let state = Binding {
            self.isOn
        } set: {
            self.isOn = $0
            self.sendActions(for: .valueChanged)
        }
        return AnyView(
            Toggle("", isOn: state).labelsHidden().tint(
                Color(onTintColor ?? SystemAppearance().switchOn ?? .systemGreen)
            )
            .disabled(!isEnabled))
    }
}

@Observable class UISlider: UIControl {
    var value: Float = 0
    var minimumValue: Float = 0
    var maximumValue: Float = 1
    var isContinuous = true
    var minimumTrackTintColor: UIColor?

    func setValue(_ value: Float, animated: Bool) { self.value = value }

    override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 31) }
    override package var huggedAxes: [Axis] { [.vertical] }

    override package var drawnContent: AnyView {
        let position = Binding {
            self.value
        } set: {
            self.value = $0
            if self.isContinuous { self.sendActions(for: .valueChanged) }
        }
        let slider = Slider(value: position, in: minimumValue...max(minimumValue, maximumValue)) { isEditing in
            if !isEditing, !self.isContinuous { self.sendActions(for: .valueChanged) }
        }
        return AnyView(slider.tint((minimumTrackTintColor ?? tintColor).map { Color($0) }).disabled(!isEnabled))
    }
}

@Observable class UIPageControl: UIControl {
    private static let dotSize: CGFloat = 8
    private static let dotGap: CGFloat = 10

    var numberOfPages = 0
    var currentPage = 0
    var hidesForSinglePage = false
    var pageIndicatorTintColor: UIColor?
    var currentPageIndicatorTintColor: UIColor?

    override var intrinsicContentSize: CGSize {
        CGSize(width: CGFloat(numberOfPages) * (Self.dotSize + Self.dotGap) + 18, height: 26)
    }

    override package var huggedAxes: [Axis] { [.vertical] }

    override package var drawnContent: AnyView {
        let chosen = currentPageIndicatorTintColor ?? SystemAppearance().chosenPageDot ?? .white
        let idle = pageIndicatorTintColor ?? SystemAppearance().pageDot ?? UIColor(white: 1, alpha: 0.45)
        let dots = HStack(spacing: Self.dotGap) {
            ForEach(0..<(hidesForSinglePage && numberOfPages == 1 ? 0 : max(numberOfPages, 0)), id: \.self) { page in
                Circle().fill(Color(page == self.currentPage ? chosen : idle))
                    .frame(width: Self.dotSize, height: Self.dotSize)
            }
        }
        let halves = HStack(spacing: 0) {
            ForEach([-1, 1], id: \.self) { step in Color.clear.contentShape(.rect).onTapGesture { self.turn(by: step) }
            }
        }
        return AnyView(halves.overlay(dots.allowsHitTesting(false)))
    }

    private func turn(by step: Int) {
        guard isEnabled, currentPage + step >= 0, currentPage + step < numberOfPages else { return }
        currentPage += step
        sendActions(for: .valueChanged)
    }
}

@Observable class UIProgressView: UIView {
    enum Style { case `default` }

    var progress: Float = 0
    var progressTintColor: UIColor?
    var trackTintColor: UIColor?

    convenience init(progressViewStyle: Style) { self.init(frame: .zero) }

    func setProgress(_ progress: Float, animated: Bool) {
        if animated, self.progress != progress { reportUnsupported("animating a UIKit progress bar") }
        self.progress = progress
    }

    override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 4) }
    override package var huggedAxes: [Axis] { [.vertical] }

    override package var drawnContent: AnyView {
        let share = CGFloat(min(max(progress, 0), 1))
        let style = progressTintColor.map { AnyShapeStyle(Color($0)) } ?? AnyShapeStyle(.tint)
        let filled = GeometryReader { Capsule().fill(style).frame(width: share * $0.size.width) }
        return AnyView(Capsule().fill(Color(trackTintColor ?? .systemFill)).overlay(filled))
    }
}

@Observable class UIActivityIndicatorView: UIView {
    enum Style { case medium, large }

    var style = Style.medium
    var color: UIColor!
    var hidesWhenStopped = true
    private(set) var isAnimating = false

    init(style: Style) {
        self.style = style
        super.init(frame: .zero)
    }

    override init(frame: CGRect) { super.init(frame: frame) }

    func startAnimating() { isAnimating = true }
    func stopAnimating() { isAnimating = false }

    override var intrinsicContentSize: CGSize {
        style == .large ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
    }

    override package var huggedAxes: [Axis] { [.horizontal, .vertical] }

    override package var drawnContent: AnyView {
        guard isAnimating || !hidesWhenStopped else { return AnyView(Color.clear) }
        if !isAnimating { reportUnsupported("holding a spinner still") }
        let spinner = ProgressView().progressViewStyle(.circular).controlSize(style == .large ? .large : .regular)
        return AnyView(spinner.tint(color.map { Color($0) }))
    }
}

final class UIAction {
    package let title: String
    package let handler: (UIAction) -> Void

    init(title: String = "", handler: @escaping (UIAction) -> Void) {
        self.title = title
        self.handler = handler
    }
}

/// A title in the tint, or the system's button for closing.
@Observable class UIButton: UIControl {
    enum ButtonType { case system, close }
    enum State { case normal }

    private var kind = ButtonType.system
    private var title = ""
    private var titleColor: UIColor?
    private var primaryAction: UIAction?

    convenience init(type: ButtonType, primaryAction: UIAction? = nil) {
        self.init(frame: .zero)
        kind = type
        title = primaryAction?.title ?? ""
        titleColor = nil
        self.primaryAction = primaryAction
    }

    /// One that is given no type has a white title.
    override init(frame: CGRect) {
        titleColor = .white
        super.init(frame: frame)
    }

    func setTitle(_ title: String?, for state: State) { self.title = title ?? "" }
    func setTitleColor(_ color: UIColor?, for state: State) { titleColor = color }

    override var intrinsicContentSize: CGSize {
        let width = kind == .close ? 0 : measure(title, in: .systemFont(ofSize: 15), width: 0).width
        return CGSize(width: max(width.rounded(.up), 30), height: 30)
    }

    override package var huggedAxes: [Axis] { kind == .close ? [.horizontal, .vertical] : [] }

    override package var drawnContent: AnyView {
        let button = Button {
            if let action = self.primaryAction { action.handler(action) }
            self.sendActions(for: [.touchUpInside, .primaryActionTriggered])
        } label: {
            self.face.frame(maxWidth: .infinity, maxHeight: .infinity).contentShape(.rect)
        }
        return AnyView(button.buttonStyle(.borderless).disabled(!isEnabled))
    }

    @ViewBuilder private var face: some View {
        if kind == .close {
            Image(systemName: "xmark").font(.system(size: 13, weight: .bold)).foregroundStyle(Color(.secondaryLabel))
                .frame(width: 30, height: 30).background(Color(.tertiarySystemFill), in: .circle)
                .accessibilityLabel("Close")
        } else {
            Text(verbatim: title).font(.system(size: 15)).foregroundColor(titleColor.map { Color($0) })
        }
    }
}
