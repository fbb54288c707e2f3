/// Flattens a display list into commands. It draws nothing: what is costly becomes a resource, made when first needed.
struct Planner {
    /// Where items are being placed.
    struct Space {
        /// From the items' units to pixels.
        var transform: Transform
        /// The pixels that can be seen, directly or through a blur.
        var region: PixelRect
        /// The anti-aliased edges of the clips around the items.
        var clipMasks: [Mask] = []

        mutating func clip(to area: Area) {
            region = area.bounds
            if let mask = area.mask { clipMasks.append(mask) }
        }
    }

    let cache: ResourceCache
    /// The most pixels that the input of a blur or a perspective may have. A larger one is drawn at a lower resolution.
    let largestLayer: Int

    static func largestLayer(on canvas: PixelRect) -> Int { max(3 * canvas.area, 2 << 20) }

    static func commands(for list: DisplayList, cache: ResourceCache) -> [Command] {
        cache.beginFrame()
        let canvas = PixelRect(width: list.pixelWidth, height: list.pixelHeight)
        let planner = Planner(cache: cache, largestLayer: largestLayer(on: canvas))
        var commands = [Command(bounds: canvas, source: .color(list.background))]
        guard list.scale > 0 else { return commands }
        planner.add(
            list.items, in: Space(transform: .scale(x: list.scale, y: list.scale), region: canvas), to: &commands)
        return commands
    }

    func commands(for items: [DisplayItem], in space: Space) -> [Command] {
        var commands: [Command] = []
        add(items, in: space, to: &commands)
        return commands
    }

    func add(_ items: [DisplayItem], in space: Space, to commands: inout [Command]) {
        guard !space.region.isEmpty, space.transform.isFinite, space.transform.determinant != 0 else { return }
        var rest = items[...]
        while rest.count >= Swarm.fewestMembers {
            let (swarm, count) = cache.swarms.leading(rest, transform: space.transform, region: space.region)
            guard let swarm else {
                for item in rest.prefix(count + 1) { add(item, in: space, to: &commands) }
                rest = rest.dropFirst(count + 1)
                continue
            }
            if !swarm.bounds.isEmpty { commands.append(Command(bounds: swarm.bounds, source: .swarm(swarm))) }
            rest = rest.dropFirst(count)
        }
        for item in rest { add(item, in: space, to: &commands) }
    }

    private func add(_ item: DisplayItem, in space: Space, to commands: inout [Command]) {
        switch item {
        case .fill(let outline, let paint): add(paint, over: area(of: outline, in: space), in: space, to: &commands)
        case .stroke(let outline, let style, let paint):
            add(paint, over: area(of: outline, stroke: style, in: space), in: space, to: &commands)
        case .image(let image, let rect, let sampling): add(image, over: rect, sampling, in: space, to: &commands)
        case .glyphs(let run, let origin, let paint): add(run, at: origin, paint, in: space, to: &commands)
        case .backdrop(let outline, let backdrop): add(backdrop, over: outline, in: space, to: &commands)
        case .group(let group): add(group, in: space, to: &commands)
        }
    }

    func area(of outline: Outline, stroke: StrokeStyle? = nil, in space: Space) -> Area {
        var shape = Shape(outline, stroke: stroke, transform: space.transform)
        let extent = shape.extent
        let bounds = PixelRect(around: extent).intersection(space.region)
        guard !bounds.isEmpty else { return Area(bounds: .empty) }
        let interior = shape.interior
        if PixelRect(inside: interior.wide).intersection(bounds) == bounds { return Area(bounds: bounds) }
        if shape.isUprightRect { shape = Shape(.rect(extent.intersection(bounds.rect)), transform: .identity) }
        let dx = bounds.minX
        let dy = bounds.minY
        let recipe = CoverageRecipe.shape(
            shape.offsetBy(dx: Double(-dx), dy: Double(-dy)), in: bounds.offsetBy(dx: -dx, dy: -dy))
        let mask = Mask(
            coverage: cache.coverages.resource(for: recipe), dx: dx, dy: dy, extent: extent, interior: interior)
        return Area(bounds: bounds, mask: mask)
    }

    func add(_ source: Command.Source, over area: Area, to commands: inout [Command]) {
        commands.append(Command(bounds: area.bounds, masks: area.mask.map { [$0] } ?? [], source: source))
    }

    /// Keeps the output of a shader that an earlier frame used too, while the allowance lasts.
    func source(_ recipe: ShaderRecipe, over bounds: PixelRect, isOpaque: Bool) -> Command.Source {
        let (shader, isNew) = cache.shaders.find(recipe)
        var shading = Shading(shader: shader, memo: nil, isOpaque: isOpaque)
        if !isNew, cache.memoAllowance >= 4 * bounds.area {
            cache.memoAllowance -= 4 * bounds.area
            shading.memo = cache.shaders.resource(for: .memo(shader, in: bounds))
        }
        return .shading(shading)
    }
}
