import Foundation

/// Draws display lists on the CPU. The pixels are the same for any number of jobs and on any processor.
public struct Compositor: Sendable {
    private let renderer: Renderer

    /// `jobs` is the most threads to draw with; by default, one for each core.
    public init(jobs: Int? = nil) { renderer = Renderer(jobs: jobs ?? ProcessInfo.processInfo.activeProcessorCount) }

    init(renderer: Renderer) { self.renderer = renderer }

    /// Any list can be drawn: an item whose geometry is NaN or infinite is left out.
    public func render(_ list: DisplayList) -> PixelBuffer {
        let commands = Planner.commands(for: list, cache: ResourceCache(budget: 0))
        return renderer.draw(commands, in: PixelRect(width: list.pixelWidth, height: list.pixelHeight))
    }
}
