import RasterKernels

// Each kind of source, drawn through the runs that a command's masks leave.
extension Painter {
    func paint(_ color: Color, for command: Command, in area: PixelRect, on surface: Surface) {
        let pixel = Color(red: color.red, green: color.green, blue: color.blue, alpha: command.uniformAlpha ?? 0).pixel
        guard command.isNormal else {
            sourceRow.start.update(repeating: pixel, count: area.width)
            return forEachRun(of: command, in: area) { x, y, count, levels, level in
                guard !surface.omits(y: y) else { return }
                combine(sourceRow.start, with: surface.pixel(x: x, y: y), count, levels, level, command.mode)
            }
        }
        let blend = kernels.blendColor
        let blendMasked = kernels.blendColorMasked
        forEachRun(of: command, in: area) { x, y, count, levels, level in
            guard !surface.omits(y: y) else { return }
            if let levels {
                blendMasked(surface.pixel(x: x, y: y), count, pixel, levels)
            } else {
                blend(surface.pixel(x: x, y: y), count, Kernel.scale(pixel, level))
            }
        }
    }

    func paint(_ shader: Shader, for command: Command, in area: PixelRect, on surface: Surface) {
        switch shader {
        case .pixels(let buffer, let bounds):
            buffer.pixels.withStart { paint($0, covering: bounds, for: command, in: area, on: surface) }
        case .gradient(let gradient):
            paint(for: command, in: area, on: surface) { gradient.shade($0, x: $1, y: $2, count: $3) }
        case .warped(let warp):
            paint(for: command, in: area, on: surface) { warp.shade($0, x: $1, y: $2, count: $3, kernels: kernels) }
        case .scaled(let scaler):
            paint(for: command, in: area, on: surface) {
                scaler.shade($0, x: $1, y: $2, count: $3, working: shaderRow.start, kernels: kernels)
            }
        }
    }

    /// `pixels` holds the rows of `bounds`, which enclose `area`. Those that are `omitted` repeat the one above.
    func paint(
        _ pixels: SourcePixels, covering bounds: PixelRect, omitting omitted: RowSet = RowSet(), for command: Command,
        in area: PixelRect,
        on surface: Surface
    ) {
        let opacity = command.opacity.byte
        let mode = command.mode
        let hides = command.hidesWhatItCovers
        forEachRun(of: command, in: area) { x, y, count, levels, level in
            let line = omitted.isEmpty ? y - bounds.minY : omitted.lastAbsent(through: y - bounds.minY)
            let source = pixels + line * bounds.width + (x - bounds.minX)
            let row = surface.pixel(x: x, y: y)
            if hides, levels == nil, level == 255 { return row.update(from: source, count: count) }
            combine(source, with: row, count, levels, Kernel.scale(level, opacity), mode)
        }
    }

    private func paint(
        for command: Command, in area: PixelRect, on surface: Surface,
        shade: (Pixels, _ x: Int, _ y: Int, _ count: Int) -> Void
    ) {
        let opacity = command.opacity.byte
        let mode = command.mode
        let hides = command.hidesWhatItCovers
        forEachRun(of: command, in: area) { x, y, count, levels, level in
            if hides, levels == nil, level == 255 { return shade(surface.pixel(x: x, y: y), x, y, count) }
            shade(sourceRow.start, x, y, count)
            combine(sourceRow.start, with: surface.pixel(x: x, y: y), count, levels, Kernel.scale(level, opacity), mode)
        }
    }

    @inline(__always)
    private func combine(
        _ source: SourcePixels, with row: Pixels, _ count: Int, _ levels: SourceBytes?, _ opacity: UInt32,
        _ mode: Command.Mode
    ) {
        switch mode {
        case .blend(.normal): kernels.blendPixels(row, count, source, levels, opacity, false)
        case .replace: kernels.blendPixels(row, count, source, levels, opacity, true)
        case .blend(let blendMode):
            for x in 0..<count where source[x] != 0 {
                let amount = levels.map { Kernel.scale(UInt32($0[x]), opacity) } ?? opacity
                row[x] = blendMode.blend(Kernel.scale(source[x], amount), over: row[x])
            }
        }
    }

    /// Visits what the command's masks leave of `area`, as `Coverage.forEachRun` does.
    @inline(__always)
    private func forEachRun(
        of command: Command, in area: PixelRect, _ visit: (Int, Int, Int, SourceBytes?, UInt32) -> Void
    ) {
        let masks = command.masks.count > 1 ? command.masks.filter { !$0.covers(area.rect) } : command.masks
        guard let first = masks.first else {
            for y in area.minY..<area.maxY { visit(area.minX, y, area.width, nil, 255) }
            return
        }
        if masks.count == 1 {
            return first.coverage.product(using: renderer).forEachRun(in: area, dx: first.dx, dy: first.dy, visit)
        }
        let coverages = masks.map { $0.coverage.product(using: renderer) }
        for index in 0..<area.height {
            let row = area.band(index, height: 1)
            multiply(coverages, placedAs: masks, along: row)
            visit(row.minX, row.minY, row.width, productRow.start, 255)
        }
    }

    private func multiply(_ coverages: [Coverage], placedAs masks: [Mask], along row: PixelRect) {
        let product = productRow.start
        let factor = factorRow.start
        for index in masks.indices {
            let output = index == 0 ? product : factor
            output.update(repeating: 0, count: row.width)
            coverages[index].forEachRun(in: row, dx: masks[index].dx, dy: masks[index].dy) {
                x, _, count, levels, level in
                let start = output + (x - row.minX)
                if let levels {
                    start.update(from: levels, count: count)
                } else {
                    start.update(repeating: UInt8(truncatingIfNeeded: level), count: count)
                }
            }
            guard index > 0 else { continue }
            for x in 0..<row.width {
                let scaled = UInt16(product[x]) &* UInt16(factor[x]) &+ 128
                product[x] = UInt8(truncatingIfNeeded: (scaled &+ scaled &>> 8) &>> 8)
            }
        }
    }
}
