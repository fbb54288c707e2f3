import Raster
import SceneSystemUI

@testable import SceneEngine

/// SplitMix64.
struct Dice: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return again ^ again >> 31
    }

    mutating func below(_ limit: Int) -> Int { Int(next() % UInt64(limit)) }

    mutating func split() -> Dice { Dice(state: next()) }

    mutating func animation() -> Animation? {
        [nil, .linear(0.2), .spring(response: 0.2), .linear(0.35), .spring(response: 0.3, dampingRatio: 0.6)][below(5)]
    }
}

/// The numbers that a random tree reads, and the actions that it has run.
final class Model {
    static let cellCount = 5

    var cells: [StateCell<Int>] = []
    var actions: [String] = []
    weak var graph: ViewGraph?

    func bump(_ cell: Int, _ animation: Animation?) {
        graph?.withAnimation(animation) { cells[cell].set(cells[cell].value + 1) }
    }
}

/// A view whose body depends only on its seed and its input, as a scene's own views do.
private struct RandomComponent: Component {
    let seed: UInt64
    let input: Int
    let make: (_ own: StateCell<Int>?, _ content: View) -> View
    var own: StateCell<Int>?

    var name: String { "Part" }

    func attached(to context: Context) -> RandomComponent {
        var copy = self
        copy.own = context.state("own", initial: 0)
        return copy
    }

    func isSame(as other: RandomComponent) -> Bool { seed == other.seed && input == other.input }
    func animatableData() -> [Double]? { nil }
    func settingAnimatableData(_ data: [Double]) -> RandomComponent { self }
    func body(content: View) -> View { make(own, content) }
}

/// Makes views from dice. The same dice give the same structure, whatever the state.
struct RandomTree {
    let model: Model

    func screen(_ given: Dice) -> View {
        var dice = given
        let (content, other, cell) = (
            component(dice.split(), depth: 4), component(dice.split(), depth: 2), dice.below(Model.cellCount)
        )
        let close: Action = { model.bump(cell, nil) }
        switch dice.below(7) {
        case 0:
            let page = View.reading { _ in
                let value = model.cells[cell].value
                let request = Page.Request(id: ViewID(0), content: other.onPage { $0.title = "Detail" }, pop: close)
                return content.onPage { $0.title = "Title \(value / 2)" }.pushing(value % 3 == 1 ? request : nil)
            }
            return .navigationStack(path: NavigationPath(count: 0) { _, _ in nil }, root: page)
        case 1:
            return .reading { _ in
                let sheet = model.cells[cell].value % 3 == 1 ? (ViewID(0), Recipe<Bool, View> { _ in other }) : nil
                return content.sheet(.sheet, content: sheet, dismiss: close, onDismiss: nil)
            }
        case 2:
            let tabs = [content, other].map { View.vStack($0).traits { $0.values[TabItem.self] = .text("Tab") } }
            return .tabView(selection: nil, content: .list(tabs))
        case 3: return scrolling(dice.split(), depth: 4)
        case 4: return crowd(dice.split())
        default: return content
        }
    }

    private func component(_ dice: Dice, depth: Int, input: Int = 0) -> View {
        .component(
            RandomComponent(seed: dice.state, input: input) { own, _ in
                let count = own?.value ?? 0
                return view(dice, depth: depth).opacity(count % 2 == 0 ? 1 : 0.6)
                    .gesture(.tap { _ in model.graph?.withAnimation(.linear(0.2)) { own?.set(count + 1) } })
            })
    }

    private func view(_ given: Dice, depth: Int) -> View {
        var dice = given
        var view = depth <= 0 ? leaf(dice.split()) : branch(dice.split(), depth: depth - 1)
        for _ in 0..<dice.below(3) { view = modified(view, dice.split(), depth: depth) }
        return view
    }

    private func value(_ dice: inout Dice) -> Int { model.cells[dice.below(Model.cellCount)].value }

    private func leaf(_ given: Dice) -> View {
        var dice = given
        switch dice.below(8) {
        case 0: return .text(String(repeating: "ab ", count: 1 + value(&dice) % 4))
        case 1: return .text("Still")
        case 2: return View.color(value(&dice) % 2 == 0 ? .red : .blue).frame(width: 30, height: 20)
        case 3: return View.shape(.circle).frame(width: 10 + 7 * Double(value(&dice) % 5), height: 24)
        case 4: return View(Spacer())
        case 5:
            let (cell, animation) = (dice.below(Model.cellCount), dice.animation())
            return View(Button(label: .text("Go")) { model.bump(cell, animation) })
        case 6:
            let cell = model.cells[dice.below(Model.cellCount)]
            let isOn = Binding(get: { cell.value % 2 == 1 }, set: { _ in cell.set(cell.value + 1) })
            return .toggle(isOn: isOn, label: .text("On"))
        default:
            let schedule: TimelineView.Schedule = dice.below(3) == 0 ? .everyFrame : .periodic(start: 0, interval: 0.15)
            return View(TimelineView(schedule: schedule) { View.color(.green).frame(width: 10 + 20 * $0, height: 8) })
        }
    }

    private func branch(_ given: Dice, depth: Int) -> View {
        var dice = given
        let seeds = (0..<2 + dice.below(2)).map { _ in dice.split() }
        var children: View { .list(seeds.map { view($0, depth: depth) }) }
        switch dice.below(12) {
        case 0: return .hStack(alignment: dice.below(2) == 0 ? nil : .firstBaseline, children)
        case 1, 2: return .vStack(children)
        case 3: return .zStack(children)
        case 4:
            let transitions: [Transition] = [.opacity, .slide, .scale(), .animated(.move(edge: .top), .linear(0.1))]
            let transition = dice.below(2) == 0 ? transitions[dice.below(4)] : nil
            return .when(value(&dice) % 2 == 0) { transition.map { children.transition($0) } ?? children }
        case 5: return rows(dice.split(), count: 3, depth: min(depth, 1))
        case 6: return component(seeds[0], depth: depth, input: dice.below(2) == 0 ? 0 : value(&dice))
        case 7: return View(GeometryReader { view(seeds[0], depth: depth).frame(width: $0.size.width / 2) })
        case 8: return depth > 1 ? scrolling(dice.split(), depth: depth).frame(height: 200) : children
        case 9:
            let key = MatchedGeometry.Key(id: ViewID(given.state), namespace: nil, name: "")
            let arm = value(&dice) % 2
            return .branch(arm, View.vStack(view(seeds[arm], depth: depth)).modifier(MatchedGeometry(key: key)))
        case 10: return view(seeds[0], depth: depth).id(ViewID(value(&dice) / 2))
        default:
            let width = 20 * Double(value(&dice) % 4)
            return .animating([width]) {
                .hStack(View.color(.gray).frame(width: $0[0], height: 6), component(seeds[0], depth: depth))
            }
        }
    }

    /// More siblings than make one squad, of which few ever change.
    private func crowd(_ given: Dice) -> View {
        var dice = given
        let seed = dice.next()
        let rows = try? View.forEach(count: 150) {
            ViewID($0)
        } row: { index in
            guard index % 70 == 3 else {
                return View.color(.gray).frame(width: 4, height: 2).offset(Point(x: Double(index), y: 0))
            }
            let own = view(Dice(state: seed &+ UInt64(index)), depth: 1)
            return index < 100 ? View.zStack(own).frame(width: 80, height: 30) : own
        }
        let content = View.list([rows ?? .empty, view(dice.split(), depth: 1)])
        return dice.below(2) == 0 ? .zStack(content) : .vStack(spacing: 0, content)
    }

    /// The state removes one row, and turns the rest round by one.
    private func rows(_ given: Dice, count: Int, depth: Int) -> View {
        var dice = given
        let (missing, turn, seed) = (value(&dice) % (count + 1), value(&dice) / 3, dice.next())
        let ids = (0..<count).map { ($0 + turn) % count }.filter { $0 != missing }
        let rows = try? View.forEach(count: ids.count) {
            ViewID(ids[$0])
        } row: { index in
            component(Dice(state: seed &+ UInt64(ids[index] % 4)), depth: depth).frame(
                heights: .init(minimum: 20 + 9 * Double(ids[index] % 3)))
        }
        return rows ?? .empty
    }

    private func scrolling(_ given: Dice, depth: Int) -> View {
        var dice = given
        let plain = rows(dice.split(), count: 60, depth: dice.below(2))
        let section = View.section(
            header: .text("Head"), content: rows(dice.split(), count: 25, depth: 0), footer: .empty)
        let content = dice.below(2) == 0 ? plain : .list([section, plain])
        let column = GridItem(.flexible(minimum: 10, maximum: .infinity))
        func lazy(_ lines: LazyContainer.Lines) -> View {
            View(
                ScrollView(
                    content: View(
                        LazyContainer(
                            "Lazy", axis: .vertical, lines: lines, pinned: [.header, .footer], content: content))))
        }
        let scroller =
            switch dice.below(4) {
            case 0: View.tableList(content)
            case 1: lazy(.stack(alignment: nil, spacing: nil))
            case 2: lazy(.grid([column, column, column], alignment: nil, spacing: 4))
            default: View(ScrollView(content: rows(dice.split(), count: 14, depth: 0)))
            }
        let number = value(&dice) / 2
        return scroller.environment {
            if number > 0 {
                $0.values[ScrollRequest.self] = ScrollRequest(
                    .view(ViewID(number * 17 % 60), anchor: .center), number: number)
            }
        }
    }

    private func modified(_ view: View, _ given: Dice, depth: Int) -> View {
        var dice = given
        let name = "\(given.state % 1_000)"
        func note(_ event: String) { model.actions.append("\(name) \(event)") }
        switch dice.below(16) {
        case 0: return view.padding(EdgeInsets(3 * Double(value(&dice) % 3)))
        case 1: return view.offset(Point(x: 8 * Double(value(&dice) % 3), y: 0))
        case 2: return view.opacity(value(&dice) % 2 == 0 ? 1 : 0.5)
        case 3: return view.animation(dice.animation(), value: Watched(value(&dice)))
        case 4: return view.animation(dice.animation())
        case 5: return view.background(leaf(dice.split()))
        case 6: return view.foregroundStyle([.color(value(&dice) % 2 == 0 ? .orange : .purple)])
        case 7: return view.font(Font(size: 12 + 3 * Double(value(&dice) % 2)))
        case 8: return view.onLifetime(appear: { note("appears") }, disappear: { note("disappears") })
        case 9: return view.onLayoutChange(of: { $1.frame(in: .global).minY.rounded() }, perform: { note("at \($1)") })
        case 10:
            // Layout reads this state, and no body does.
            let cell = model.cells[dice.below(Model.cellCount)]
            return view.alignmentGuide(.horizontalCenter) { _ in 5 * Double(cell.value % 4) }
        case 11: return view.visualEffect { $0.opacity(0.5 + ($1.frame(in: .global).minY / 800).clamped(to: 0...0.5)) }
        case 12: return view.zIndex(Double(value(&dice) % 2)).clipShape(.rounded(4))
        case 13: return view.containerRelativeFrame([.horizontal]) { length, _ in length / 2 }
        case 14: return view.onChange(of: value(&dice)) { note("changes to \($1)") }
        default:
            let seed = dice.split()
            return view.applying(
                RandomComponent(seed: seed.state, input: 0) { _, content in modified(content, seed, depth: depth) })
        }
    }
}
