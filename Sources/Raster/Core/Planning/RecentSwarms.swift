import Foundation

/// The swarms of the frame before, for a frame that holds the very same items in the same place.
struct RecentSwarms {
    struct Entry {
        /// Keeping them keeps their addresses from being used for others.
        let items: ArraySlice<DisplayItem>
        let transform: Transform
        let region: PixelRect
        let swarm: Swarm
    }

    /// More would take longer to search than a small one takes to make.
    private static let most = 16

    private var earlier: [Entry] = []
    private var current: [Entry] = []

    mutating func beginFrame() {
        earlier = current
        current = []
    }

    /// The swarm that `items` begin with, and how many of them it takes. Nil in place of one that is too short.
    mutating func leading(_ items: ArraySlice<DisplayItem>, transform: Transform, region: PixelRect) -> (
        swarm: Swarm?, count: Int
    ) {
        var builder = Swarm.Builder(region: region)
        let known = earlier.first { entry in
            var trial = builder
            return entry.transform == transform && entry.region == region && Self.begins(items, with: entry.items)
                && items.dropFirst(entry.items.count).first.map { trial.add($0, transform: transform) } != true
        }
        let run = known.map { items.prefix($0.items.count) } ?? items.prefix { builder.add($0, transform: transform) }
        guard run.count >= Swarm.fewestMembers else { return (nil, run.count) }
        let swarm = known?.swarm ?? Swarm(members: builder.members, shapes: builder.shapes)
        if current.count < Self.most {
            current.append(Entry(items: run, transform: transform, region: region, swarm: swarm))
        }
        return (swarm, run.count)
    }

    /// An item is the address of a box that never changes, so equal bytes are equal items.
    private static func begins(_ items: ArraySlice<DisplayItem>, with start: ArraySlice<DisplayItem>) -> Bool {
        items.withUnsafeBytes { all in
            start.withUnsafeBytes { part in
                guard let mine = all.baseAddress, let theirs = part.baseAddress else { return false }
                return all.count >= part.count && memcmp(mine, theirs, part.count) == 0
            }
        }
    }
}
