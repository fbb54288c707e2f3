import Raster
import SceneEngine

package struct ToggleStyle: SettingKey {
    package let body: (_ label: View, _ isOn: Binding<Bool>) throws -> View

    package static var defaultValue: ToggleStyle { .switch }

    package init(body: @escaping (_ label: View, _ isOn: Binding<Bool>) throws -> View) { self.body = body }

    package static var `switch`: ToggleStyle {
        ToggleStyle { label, isOn in
            .reading { context in
                let value = try isOn.get()
                guard context.surround != .menu else {
                    return View(Button(label: label.ticked(value)) { try isOn.set(!value) })
                }
                let isPressed = context.state("isPressed", initial: false)
                let tap = Gesture(.tap(count: 1)) { event in
                    switch event {
                    case .pressed: if context.look.usesGlass { isPressed.set(true) }
                    case .ended: try isOn.set(!value)
                    case .released: isPressed.set(false)
                    case .changed: break
                    }
                }
                let control = switchControl(isOn: value, isPressed: isPressed.value, in: context)
                // The label takes the tap too, so that a script can name the switch by it.
                return View.labelledRow(label, control, in: context).touchableFrame().gesture(tap)
            }
        }
    }

    private static func switchControl(isOn: Bool, isPressed: Bool, in context: Context) -> View {
        let figures = context.look.controls
        let track = figures.switchTrack
        let frame = figures.switchFrame
        let travel = (track.width - figures.knob.width - track.height + figures.knob.height) / 2
        let knob = context.look.usesGlass ? View.lens(size: figures.knob, isPressed: isPressed, value: isOn) : .knob
        let onStyle = context.environment.tint ?? .color(context.appearance.switchOn ?? .green)
        return View.shape(
            .capsule(.continuous), isOn ? onStyle : .color(figures.switchOffColor)
        )
        .frame(width: track.width, height: track.height).overlay(knob.offset(Point(x: isOn ? travel : -travel, y: 0)))
        .systemAnimation(.control, value: Watched(isOn)).geometryGroup()
        .frame(width: frame.width, height: frame.height, alignment: .trailing).dimmedWhenDisabled().drawnBySystem()
    }

    package static var button: ToggleStyle {
        ToggleStyle { label, isOn in
            let value = try isOn.get()
            let dressed = label.padding(EdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12))

            return .reading { context in
                let usual = context.look.controls.buttonRadius.map { Shape.rounded($0) } ?? .capsule(.continuous)
                let shape = context.environment.values[ButtonBorderShape.self] ?? usual
                return View(
                    Button(label: dressed.background(.faded(.tint, value ? 0.18 : 0), in: shape)) {
                        try isOn.set(!value)
                    }
                )
                .takingOwnTaps()
            }
        }
    }
}

package enum LabelsHidden: SettingKey {
    package static var defaultValue: Bool { false }
}

extension Animation {
    /// Our estimate of how system controls move.
    static let control = Animation.spring(response: 0.3, dampingRatio: 0.9)
}

extension View {
    package static func toggle(isOn: Binding<Bool>, label: View) -> View {
        .reading { try $0.environment.values[ToggleStyle.self].body(label, isOn) }
    }

    static var knob: View {
        .reading { context in
            let size = context.look.controls.knob
            return View.shape(.capsule(.circular), .color(.white)).frame(width: size.width, height: size.height)
                .shadow(color: .black.opacity(0.18), radius: 3, offset: Point(x: 0, y: 2))
        }
    }

    /// A knob that swells into clear glass under a finger and as it crosses, and has settled 0.28 s later.
    fileprivate static func lens(size: Size, isPressed: Bool, value: Bool) -> View {
        let swell: [Keyframe] = [
            .linear([1], duration: 0.08, curve: .easeOut), .linear([1], duration: 0.04, curve: .linear),
            .linear([0], duration: 0.16, curve: .easeInOut),
        ]
        let track = KeyframeTimeline<Double>.Track(
            property: Watched(0), keyframes: swell, read: { [$0] }, write: { $0 = $1[0] })
        let crossing = KeyframeAnimator(initial: 0.0, playback: .whenChanged(Watched(value))) { crossing in
            View.animating([isPressed ? animatableUnitScale : 0]) { pressed in
                let share = max(crossing, pressed[0] / animatableUnitScale).clamped(to: 0...1)
                let glass = View.color(.clear).glassEffect(Glass(.clear)).opacity(share)
                return View.shape(.capsule(.continuous), .color(.white)).opacity(1 - 0.7 * share).background(glass)
                    .frame(width: size.width * (1 + 0.55 * share), height: size.height * (1 + 0.55 * share))
                    .transaction { $0.animation = nil }
            }
            .systemAnimation(.control, value: Watched(isPressed))
        } tracks: { _ in
            [track]
        }
        return View(crossing).frame(width: size.width, height: size.height).geometryGroup()
    }

    func dimmedWhenDisabled() -> View { .reading { opacity($0.environment.isEnabled ? 1 : 0.5) } }
}
