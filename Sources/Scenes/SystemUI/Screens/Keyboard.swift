import Raster
import SceneEngine

package enum KeyboardKind: Hashable, Sendable, SettingKey {
    case letters
    /// Letters with no bar of suggestions.
    case bareLetters
    case digits

    package static var defaultValue: KeyboardKind { .letters }
}

/// Told of each change in the keyboard's height, which is 0 while it is away.
package enum KeyboardObserver: SettingKey {
    package static var defaultValue: ((_ old: Double, _ new: Double) throws -> Void)? { nil }
}

/// What the field that has the focus asks for.
struct KeyboardWish: Announced {
    var field: (id: ViewID, kind: KeyboardKind)?
    var accessories: [ToolbarItem] = []
}

private struct Keyboard: Equatable {
    static let barHeight = 44.0

    let field: ViewID
    let kind: KeyboardKind
    /// With the bar of accessories, if it has one.
    let height: Double
    /// Counts the times that a keyboard has been asked for.
    var serial = 0
}

private struct ShownKeyboard: SettingKey, Equatable {
    let cell: StateCell<Keyboard?>

    static var defaultValue: ShownKeyboard? { nil }

    static func == (a: ShownKeyboard, b: ShownKeyboard) -> Bool { a.cell === b.cell }
}

extension Context {
    var keyboardHeight: Double { environment.values[ShownKeyboard.self]?.cell.value?.height ?? 0 }
}

extension View {
    func askingForKeyboard(_ isFocused: Bool, field: SlotID) -> View {
        let id = ViewID(field)
        let asking = onPlacement { node, _ in
            let kind = node.context.environment.values[KeyboardKind.self]
            if isFocused { node.context.announce(KeyboardWish.self) { $0.field = (id, kind) } }
        }
        return asking.traits { if isFocused { $0.ids.append(id) } }.asOneView()
    }

    /// For the content of a screen: keeps it above the keyboard, and scrolls the focused field into sight.
    func avoidingKeyboard() -> View {
        .reading { context in
            let keyboard = context.environment.values[ShownKeyboard.self]?.cell.value
            return keepingClear(ofKeyboard: keyboard?.height ?? 0).environment { environment in
                environment.values[RevealRequest.self] = keyboard.map {
                    ScrollRequest(.view($0.field, anchor: nil), number: $0.serial)
                }
            }
        }
    }

    /// The keyboard rises in an update of its own, straight after the one that moved the focus.
    func hostingKeyboard() -> View {
        .reading { context in
            guard context.graph.window.keyboardHeight > 0 else { return self }
            let collector = Collector<KeyboardWish>(in: context)
            let shown = context.state("keyboard", initial: Keyboard?.none)
            let serial = context.state("serial", initial: 0)
            let keys = View.reading { context in
                let wish = try context.gathered(by: collector)
                let graph = context.graph
                let wanted = wish.field.map { field in
                    let bars = (wish.accessories.isEmpty ? 0.0 : 1) - (field.kind == .letters ? 0 : 1)
                    return Keyboard(
                        field: field.id, kind: field.kind,
                        height: graph.window.keyboardHeight + bars * Keyboard.barHeight)
                }
                context.observe(wanted, initial: wanted != nil) { _, wanted in
                    var keyboard = wanted
                    keyboard?.serial = serial.value
                    let oldHeight = shown.value?.height ?? 0
                    graph.withSystemAnimation(context.look.keyboardMotion) {
                        serial.set(serial.value + 1)
                        shown.set(keyboard)
                    }
                    try context.environment.values[KeyboardObserver.self]?(oldHeight, wanted?.height ?? 0)
                }
                guard let keyboard = shown.value else { return .branch(0, .empty) }
                return .branch(1, Self.keys(keyboard, accessories: wish.accessories, in: context))
            }
            return reporting(to: collector).environment { $0.values[ShownKeyboard.self] = ShownKeyboard(cell: shown) }
                .overlay(keys)
        }
    }

    /// Blank keys: scripts type with `typeText`, and nothing on them can be mistaken for the scene's own text.
    private static func keys(_ keyboard: Keyboard, accessories: [ToolbarItem], in context: Context) -> View {
        let window = context.graph.window
        let radius = context.look.keyboardRadius
        let rows: [[Double]] =
            keyboard.kind == .digits
            ? Array(repeating: [1, 1, 1], count: 4)
            : [
                Array(repeating: 1, count: 10), [-0.5] + Array(repeating: 1, count: 9) + [-0.5],
                [1.5] + Array(repeating: 1, count: 7) + [1.5], [2.5, 5, 2.5],
            ]
        let key = DynamicColor(0xFFFFFF, dark: 0x6B6B6D).resolved(in: context.environment)
        let board = Canvas { canvas, size in
            for (line, row) in rows.enumerated() {
                let unit = size.width / row.map(abs).reduce(0, +)
                var x = 0.0
                for share in row {
                    let cell = Rect(
                        x: x, y: Double(line) * size.height / 4, width: abs(share) * unit, height: size.height / 4)
                    let shape = RoundedRect(
                        rect: cell.insetBy(dx: 3, dy: 5), radii: CornerRadii(all: radius > 0 ? 8 : 5))
                    if share > 0 { canvas.draw([.fill(.roundedRect(shape), .color(key))]) }
                    x = cell.maxX
                }
            }
        }
        let insets = EdgeInsets(
            top: keyboard.kind == .letters ? Keyboard.barHeight + 3 : 3, leading: window.safeArea.leading + 2,
            bottom: window.safeArea.bottom > 30 ? 75 : window.safeArea.bottom, trailing: window.safeArea.trailing + 2)
        let ground = Shape.rounded(
            CornerRadii(topLeft: radius, topRight: radius, bottomRight: 0, bottomLeft: 0), .continuous)
        let panel = View(board).padding(insets).background(.color(DynamicColor(0xD1D4DA, dark: 0x2B2B2D)), in: ground)
            .modifier(Marker(kind: "Keyboard")).drawnBySystem()
        let bar = View.when(!accessories.isEmpty) {
            accessories.row.padding(horizontal: 16).filling([.horizontal]).frame(height: Keyboard.barHeight)
                .background(context.look.usesGlass ? .color(.clear) : .material(.bar), in: .rectangle)
        }
        let rise = Transition.effect(name: "keyboard") { view, phase in
            view.offset(Point(x: 0, y: phase == .identity ? 0 : keyboard.height))
        }
        return View.vStack(spacing: 0, bar, panel).frame(height: keyboard.height).filling(alignment: Alignment(.bottom))
            .fillingWindow().transition(rise)
    }
}

extension Environment {
    /// Has the nearest scroll view take the focus from a field once a finger moves it.
    package mutating func dismissKeyboardOnScrolling() {
        values[ScrollSettings.self].observers.append { geometry, context in
            context.observe(geometry.phase == .interacting, initial: false) { _, isDragged in
                if isDragged { try context.graph.focusedField?.resign() }
            }
        }
    }
}
