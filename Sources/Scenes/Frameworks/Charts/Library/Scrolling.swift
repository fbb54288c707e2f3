// A chart that is wider than its plot, and scrolls.

package struct ChartScrolling {
    var isEnabled = false
    /// In the x axis's units: seconds for dates, and a count for categories.
    var visibleLength: Double?
    /// The value at the leading edge.
    var position: PlottableValue?
    var didScroll: ((ChartScale, CGFloat) -> Void)?

    /// How many plots wide the chart is.
    func zoom(of scale: ChartScale) -> Double {
        guard isEnabled else { return 1 }
        guard let visibleLength, visibleLength > 0 else {
            reportUnsupported("scrolling a chart that has no chartXVisibleDomain")
            return 1
        }
        let whole = scale.categories.isEmpty ? scale.upper - scale.lower : Double(scale.categories.count)
        return min(max(whole / visibleLength, 1), 1_000)
    }
}

package struct ScrollingPlot<Content: View>: View {
    let scrolling: ChartScrolling
    let scale: ChartScale
    @ViewBuilder let content: () -> Content
    @State private var position = ScrollPosition()
    @State private var shown: CGFloat = 0

    var body: some View {
        let wanted = scrolling.position.map { scale.edge(of: $0) }
        ScrollView(.horizontal) { content() }
            .scrollPosition($position)
            // The labels above and below the plot scroll with it.
            .scrollClipDisabled().mask(Rectangle().padding(.vertical, -200))
            .onChange(of: wanted, initial: true) { if let wanted, !isShowing(wanted) { position.scrollTo(x: wanted) } }
            .onScrollGeometryChange(for: CGFloat.self, of: { $0.contentOffset.x }) { old, new in
                shown = new
                if old != new { scrolling.didScroll?(scale, new) }
            }
    }

    /// What the binding was told of the scrolling comes back rounded, and must not move it.
    private func isShowing(_ offset: CGFloat) -> Bool {
        let unit =
            scale.length / (scale.categories.isEmpty ? scale.upper - scale.lower : Double(scale.categories.count))
        return abs(offset - shown) < 0.5 || shown != 0 && abs(offset - shown) < unit
    }
}

extension View {
    func chartScrollableAxes(_ axes: Axis.Set) -> some View {
        if axes.contains(.vertical) { reportUnsupported("scrolling a chart up and down") }
        return chart { $0.scrolling.isEnabled = axes.contains(.horizontal) }
    }

    func chartXVisibleDomain<Length>(length: Length) -> some View {
        chart { $0.scrolling.visibleLength = PlottableValue(length).number }
    }

    func chartScrollPosition<Value>(initialX value: Value) -> some View {
        chart { $0.scrolling.position = PlottableValue(value) }
    }

    func chartScrollPosition<Value>(x value: Binding<Value>) -> some View {
        chartScrollPosition(initialX: value.wrappedValue).chart {
            $0.scrolling.didScroll = { scale, offset in
                if let shown = ChartProxy.converted(scale.value(at: offset), to: Value.self) {
                    value.wrappedValue = shown
                }
            }
        }
    }
}
