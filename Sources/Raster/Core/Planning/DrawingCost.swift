/// What drawing a display list will take, found without drawing it.
package enum DrawingCost: Hashable {
    /// At most this much memory for shapes, text, blurs and other layers.
    case bytes(Int)
    /// Blurs and shadows far larger than the canvas are so many, or so deeply nested, that some would be left off.
    case tooManyHugeFilters

    /// - Parameter allowance: Bytes. A list that is plainly within it gets a loose bound, which costs no planning.
    package init(of list: DisplayList, allowance: Int) {
        var bound = WorstCase(canvas: PixelRect(width: list.pixelWidth, height: list.pixelHeight))
        bound.add(list.items, replans: 1)
        if bound.bytes <= Double(allowance), bound.replans < Double(ResourceCache.mostReplans) {
            self = .bytes(Int(saturating: bound.bytes))
            return
        }
        let cache = ResourceCache(budget: 0)
        var footprint = Footprint()
        footprint.add(Planner.commands(for: list, cache: cache))
        self = cache.replanAllowance > 0 ? .bytes(footprint.bytes) : .tooManyHugeFilters
    }
}

/// The cost if every item were as large as the planner lets it be.
private struct WorstCase {
    let canvas: PixelRect
    var bytes = 0.0
    var replans = 0.0

    /// - Parameter times: How often the items may be planned: four times over for each filter around them.
    mutating func add(_ items: [DisplayItem], replans times: Double) {
        let layer = 4 * Double(Planner.largestLayer(on: canvas))
        for item in items {
            switch item {
            case .fill, .stroke: bytes += Double(64 * canvas.height + 8 * canvas.width)
            case .glyphs: bytes += Double(canvas.area)
            case .image(let image, _, _): bytes += Double(image.transientBytes(of: .zero) + 128 * canvas.height)
            case .backdrop: bytes += layer
            case .group(let group):
                var inner = times
                switch group.filter {
                case .blur, .shadow: (bytes, replans, inner) = (bytes + layer, replans + 2 * times, 4 * times)
                case .colorMatrix, nil: break
                }
                if group.transform.affine == nil { bytes += layer }
                add(group.items, replans: inner)
                add(group.mask ?? [], replans: times)
            }
        }
    }
}

/// The bytes of all the resources that some commands use, each counted once.
private struct Footprint {
    private(set) var bytes = 0
    private var seen: Set<ObjectIdentifier> = []

    mutating func add(_ commands: [Command]) {
        for command in commands {
            for mask in command.masks where isNew(mask.coverage) { bytes += mask.coverage.cost }
            switch command.source {
            case .color: break
            case .layer(let layer): add(layer.commands + (layer.mask ?? []))
            case .shading(let shading):
                guard let texture = shading.shader.recipe.texture, isNew(texture) else { continue }
                bytes += texture.recipe.ownCost
                add(texture.recipe.commands)
            }
        }
    }

    private mutating func isNew(_ resource: AnyObject) -> Bool { seen.insert(ObjectIdentifier(resource)).inserted }
}
