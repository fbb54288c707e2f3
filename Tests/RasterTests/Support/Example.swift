import Foundation
import Raster

func writeCard(to file: URL) throws {
    let frame = Rect(x: 40, y: 40, width: 220, height: 120)
    let sky = Gradient(colors: [Color(red: 0, green: 0.5, blue: 1), Color(red: 0.6, green: 0.3, blue: 0.9)])
    let card = DisplayItem.fill(
        .roundedRect(RoundedRect(rect: frame, radii: CornerRadii(all: 24))),
        .linear(sky, start: frame.origin, end: Point(x: frame.maxX, y: frame.maxY)))
    let shadow = Filter.shadow(.black.opacity(0.3), radius: 10, offset: Point(x: 0, y: 6))
    let list = DisplayList(
        size: Size(width: 300, height: 200), scale: 2, background: .white,
        items: [.group(Group(items: [card], filter: shadow))])
    try Data(Compositor().render(list).png()).write(to: file)
}
