/// An image that a display list shows.
package struct ShownImage {
    package let image: Image
    /// Whether every use shrinks it to a half or less, and so draws from its smaller copies.
    package fileprivate(set) var isSmall = true
}

extension DisplayList {
    /// The images that may show on the canvas, directly or through a blur or a shadow, each once, back to front.
    package var imagesInSight: [ShownImage] {
        var found: [ShownImage] = []
        var places: [Image: Int] = [:]
        /// `sight` is in the space of the items; nil if anything may show. `zoom` is the most pixels in one of its units.
        func search(_ items: [DisplayItem], sight: Rect?, zoom: Double) {
            for item in items {
                switch item {
                case .image(let image, let rect, let sampling):
                    guard !(sight?.intersection(rect) ?? rect).isEmpty else { continue }
                    let place = places[image] ?? found.count
                    if places.updateValue(place, forKey: image) == nil { found.append(ShownImage(image: image)) }
                    let size = zoom * max(rect.width / Double(image.width), rect.height / Double(image.height))
                    found[place].isSmall = found[place].isSmall && size <= 0.5 && sampling == .smooth
                case .group(let group):
                    let inner = group.sight(inside: sight)
                    guard inner?.isEmpty != true else { continue }
                    let zoom = zoom * (group.transform.affine?.largestScale ?? .infinity)
                    search(group.items, sight: inner, zoom: zoom)
                    search(group.mask ?? [], sight: inner, zoom: zoom)
                case .fill, .stroke, .glyphs, .backdrop: break
                }
            }
        }
        search(items, sight: Rect(origin: .zero, size: size), zoom: scale)
        return found
    }
}

extension Group {
    fileprivate func sight(inside outer: Rect?) -> Rect? {
        var sight = outer.flatMap { transform.affine?.inverted()?.bounds(of: $0) }
        if let bounds = clip?.bounds { sight = sight?.intersection(bounds) ?? bounds }
        guard let sight else { return nil }
        // A shadow's caster lies as far from it one way as it lies from its caster the other.
        guard case .shadow(let color, let radius, let offset) = filter else {
            return filter?.bounds(ofContent: sight) ?? sight
        }
        return Filter.shadow(color, radius: radius, offset: offset.times(-1)).bounds(ofContent: sight)
    }
}
