import Raster

/// `frame(width:height:alignment:)`.
package struct FixedFrame: ContentLayout {
    let lengths: Proposal
    let alignment: Alignment

    package func size(of content: Node, proposal: Proposal) throws -> Size {
        if let width = lengths.width, let height = lengths.height { return Size(width: width, height: height) }
        let size = try content.size(offer(proposal))
        return Size(width: lengths.width ?? size.width, height: lengths.height ?? size.height)
    }

    package func place(_ content: Node, in size: Size, proposal: Proposal) throws -> Placement {
        try Placement(content, alignedIn: size, alignment, proposal: offer(proposal))
    }

    package func exposesContent(at edge: Edge) -> Bool { lengths[edge.axis] == nil }

    package var keepsPriority: Bool { false }

    private func offer(_ proposal: Proposal) -> Proposal {
        Proposal(width: lengths.width ?? proposal.width, height: lengths.height ?? proposal.height)
    }
}

/// `frame(minWidth:idealWidth:maxWidth:…)`.
package struct FlexibleFrame: ContentLayout {
    package struct Limits {
        let minimum: Double?
        let ideal: Double?
        let maximum: Double?

        package init(minimum: Double? = nil, ideal: Double? = nil, maximum: Double? = nil) {
            self.minimum = minimum?.asLength
            self.ideal = ideal?.asLength
            self.maximum = maximum.map { max($0.asLength, minimum?.asLength ?? 0) }
        }

        fileprivate func clamp(_ length: Double) -> Double { max(minimum ?? 0, min(length, maximum ?? .infinity)) }

        fileprivate func offer(_ proposed: Double?) -> Double? { (proposed ?? ideal).map(clamp) }

        fileprivate func length(proposed: Double?, content: Double) -> Double {
            guard let proposed else { return clamp(ideal ?? content) }
            switch (minimum, maximum) {
            case (nil, nil): return content
            case (nil, _): return clamp(max(proposed, content))
            case (_, nil): return clamp(min(proposed, content))
            default: return clamp(proposed)
            }
        }
    }

    let width: Limits
    let height: Limits
    let alignment: Alignment

    package func size(of content: Node, proposal: Proposal) throws -> Size {
        let size = try content.size(offer(proposal))
        return Size(
            width: width.length(proposed: proposal.width, content: size.width),
            height: height.length(proposed: proposal.height, content: size.height))
    }

    package func place(_ content: Node, in size: Size, proposal: Proposal) throws -> Placement {
        var offer = offer(proposal)
        // Where nothing was proposed and a limit decided the length, the content is offered that length.
        for axis in Axis.allCases where offer[axis] == nil {
            if try content.size(offer)[axis] != size[axis] { offer[axis] = size[axis] }
        }
        return try Placement(content, alignedIn: size, alignment, proposal: offer)
    }

    package func exposesContent(at edge: Edge) -> Bool {
        let limits = edge.axis == .horizontal ? width : height
        return limits.minimum == nil && limits.ideal == nil && limits.maximum == nil
    }

    package var keepsPriority: Bool { false }

    private func offer(_ proposal: Proposal) -> Proposal {
        Proposal(width: width.offer(proposal.width), height: height.offer(proposal.height))
    }
}

private struct Padding: ContentLayout {
    let insets: EdgeInsets

    func size(of content: Node, proposal: Proposal) throws -> Size {
        let size = try content.size(offer(proposal))
        return Size(width: size.width + insets.total(.horizontal), height: size.height + insets.total(.vertical))
    }

    func place(_ content: Node, in size: Size, proposal: Proposal) -> Placement {
        Placement(content, origin: Point(x: insets.leading, y: insets.top), proposal: offer(proposal))
    }

    func exposesContent(at edge: Edge) -> Bool { insets[edge] == 0 }

    private func offer(_ proposal: Proposal) -> Proposal {
        Proposal(
            width: proposal.width.map { $0 - insets.total(.horizontal) },
            height: proposal.height.map { $0 - insets.total(.vertical) })
    }
}

/// Changes what the content is offered, and reports its answer.
private struct Reproposal: ContentLayout {
    let offer: (Node, Proposal) throws -> Proposal

    func size(of content: Node, proposal: Proposal) throws -> Size { try content.size(offer(content, proposal)) }

    func place(_ content: Node, in size: Size, proposal: Proposal) throws -> Placement {
        Placement(content, origin: .zero, proposal: try offer(content, proposal))
    }
}

private struct Position: ContentLayout {
    let point: Point

    func size(of content: Node, proposal: Proposal) throws -> Size {
        let size = try content.size(proposal)
        return Size(width: proposal.width ?? size.width, height: proposal.height ?? size.height)
    }

    func place(_ content: Node, in size: Size, proposal: Proposal) throws -> Placement {
        let offer = Proposal(size)
        return Placement(content, origin: point - UnitPoint.center.point(in: try content.size(offer)), proposal: offer)
    }

    func exposesContent(at edge: Edge) -> Bool { false }
}

package enum ContentMode: Hashable, Sendable {
    case fit, fill
}

extension View {
    package static let defaultPadding = 16.0

    package func frame(width: Double? = nil, height: Double? = nil, alignment: Alignment = .center) -> View {
        layout(FixedFrame(lengths: Proposal(width: width, height: height), alignment: alignment))
    }

    package func frame(
        widths: FlexibleFrame.Limits = .init(), heights: FlexibleFrame.Limits = .init(), alignment: Alignment = .center
    ) -> View {
        layout(FlexibleFrame(width: widths, height: heights, alignment: alignment))
    }

    /// Takes all that is offered along `axes`.
    package func filling(_ axes: Set<Axis> = Set(Axis.allCases), alignment: Alignment = .center) -> View {
        frame(
            widths: .init(maximum: axes.contains(.horizontal) ? .infinity : nil),
            heights: .init(maximum: axes.contains(.vertical) ? .infinity : nil), alignment: alignment)
    }

    package func padding(_ insets: EdgeInsets) -> View {
        var finite = insets
        for edge in Edge.allCases where !insets[edge].isFinite { finite[edge] = insets[edge].asFinite }
        return layout(Padding(insets: finite))
    }

    package func position(_ point: Point) -> View { layout(Position(point: point)) }

    package func fixedSize(_ axes: Set<Axis> = Set(Axis.allCases)) -> View {
        layout(Reproposal { _, proposal in axes.reduce(proposal) { $0.with($1, nil) } })
    }

    /// - Parameter ratio: Width over height; by default that of the content's ideal size.
    package func aspectRatio(_ ratio: Double?, mode: ContentMode) -> View {
        layout(
            Reproposal { content, proposal in
                let ideal = ratio == nil ? try content.size(.unspecified) : .zero
                let ratio = ratio ?? ideal.width / ideal.height
                guard ratio > 0, ratio.isFinite else { return proposal }
                let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
                guard let width = mode == .fit ? widths.min() : widths.max() else { return proposal }
                return Proposal(width: width, height: width / ratio)
            })
    }
}
