import SceneDiagnostics

extension SourceFile {
    /// The parts of SwiftUI that are simplest to write in Swift itself: enums that scenes switch over, and arithmetic.
    static let swiftUIPrelude = SourceFile(
        path: "<SwiftUI>",
        text: """
            enum AsyncImagePhase {
                case empty, success(Image), failure(Error)
                var image: Image? { if case .success(let image) = self { image } else { nil } }
                var error: Error? { if case .failure(let error) = self { error } else { nil } }
            }
            enum SequenceGestureValue { case first(Bool), second(Bool, DragGesture.Value?) }
            struct ScrollPosition {
                var requests = 0
                var viewID: AnyHashable?
                var anchor: UnitPoint?
                var point: CGPoint?
                init(idType: Any.Type = Int.self) {}
                init(id: AnyHashable, anchor: UnitPoint? = nil) { scrollTo(id: id, anchor: anchor) }
                init(idType: Any.Type = Int.self, edge: Edge) { scrollTo(edge: edge) }
                mutating func scrollTo(id: AnyHashable, anchor: UnitPoint? = nil) {
                    (viewID, self.anchor, point) = (id, anchor, nil)
                    requests += 1
                }
                mutating func scrollTo(point: CGPoint) {
                    (viewID, self.point) = (nil, point)
                    requests += 1
                }
                mutating func scrollTo(x: CGFloat = 0, y: CGFloat = 0) { scrollTo(point: CGPoint(x: x, y: y)) }
                mutating func scrollTo(edge: Edge) { scrollTo(x: edge == .trailing ? 1e9 : 0, y: edge == .bottom ? 1e9 : 0) }
            }
            extension Double {
                var magnitudeSquared: Double { self * self }
                mutating func scale(by factor: Double) { self *= factor }
                func scaled(by factor: Double) -> Double { self * factor }
                func interpolated(towards other: Double, amount: Double) -> Double { self + (other - self) * amount }
            }
            extension AnimatablePair {
                static func + (a: Self, b: Self) -> Self { AnimatablePair(a.first + b.first, a.second + b.second) }
                static func - (a: Self, b: Self) -> Self { AnimatablePair(a.first - b.first, a.second - b.second) }
                var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }
                mutating func scale(by factor: Double) {
                    first.scale(by: factor)
                    second.scale(by: factor)
                }
            }
            """)
}
