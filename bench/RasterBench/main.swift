// Times the compositor alone, on one thread. Prints one JSON object: CPU ms a frame, by scene and by primitive.
// Usage: raster-bench SCENES_FILE PHOTOS_FOLDER
import Foundation
import Raster
import Scenes

func cpuMilliseconds(bestOf runs: Int, _ work: () -> Void) -> Double {
    func now() -> Double {
        var time = timespec()
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
        return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
    }
    let times = (0..<runs).map { _ in
        let start = now()
        work()
        return now() - start
    }
    return times.min() ?? 0
}

/// Every run starts with empty caches. Hashing the pixels is included, since it is what makes them be drawn.
func timePerFrame(_ lists: [DisplayList]) -> Double {
    let total = cpuMilliseconds(bestOf: 3) {
        let encoder = SequenceEncoder(jobs: 1)
        for list in lists { _ = encoder.hash(list) }
    }
    return total / Double(lists.count)
}

/// Each takes a small number that differs from frame to frame, so that nothing can be reused.
func primitives(photo: Image) -> [String: (Double) -> DisplayItem] {
    let whole = Rect(x: 0, y: 0, width: 1179, height: 2556)
    func card(_ shift: Double) -> Outline {
        .roundedRect(
            RoundedRect(
                rect: Rect(x: 40 + shift, y: 78, width: 1100, height: 2400), radii: CornerRadii(all: 48),
                style: .circular))
    }
    func filled(_ shift: Double) -> DisplayItem { .fill(card(shift), .color(Color(red: 0.2, green: 0.4, blue: 0.9))) }
    func picture(_ shift: Double) -> DisplayItem {
        .image(photo, in: Rect(x: shift - 850, y: 78, width: 2880, height: 2400), .smooth)
    }
    return [
        "opaque fill": { .fill(.rect(whole), .color(Color(red: $0 / 8, green: 0.4, blue: 0.9))) },
        "alpha fill": { .fill(.rect(whole), .color(Color(red: $0 / 8, green: 0.4, blue: 0.9, alpha: 0.5))) },
        "rounded rect": filled,
        "clipped image": { .group(Group(items: [picture($0)], clip: card(0))) },
        "opacity group": { .group(Group(items: [filled($0), filled($0 + 9)], opacity: 0.5)) },
        "shadow": {
            .group(Group(items: [filled(0)], filter: .shadow(.black.opacity(0.3), radius: 30 + $0, offset: .zero)))
        },
        "blur": { .group(Group(items: [picture(0)], filter: .blur(radius: 30 + $0, opaque: false))) },
    ]
}

func run(scenes path: String, photos: String) throws -> [String: Double] {
    var (options, results) = (SceneOptions(), [String: Double]())
    options.sources = [photos]
    for scene in try SceneFile(path: path, options: options).scenes {
        var lists: [DisplayList] = []
        _ = try scene.play { numbered, _ in lists.append(numbered.frame.picture) }
        results[scene.name] = timePerFrame(lists)
    }
    let size = Size(width: 1179, height: 2556)
    for (name, make) in primitives(photo: try Image.load(path: Files.join(photos, "photo0.png")).image) {
        results[name] = timePerFrame(
            (0..<20).map { DisplayList(size: size, background: .white, items: [make(0.37 * Double($0))]) })
    }
    let source = [UInt32](repeating: 1, count: 1179 * 2556)
    var copy = source.map { $0 + 1 }
    results["memcpy"] = cpuMilliseconds(bestOf: 20) { memcpy(&copy, source, 4 * source.count) }
    return copy == source ? results : [:]
}

guard CommandLine.arguments.count == 3 else {
    FileHandle.standardError.write(Data("Usage: raster-bench SCENES_FILE PHOTOS_FOLDER\n".utf8))
    exit(64)
}
let results = try run(scenes: CommandLine.arguments[1], photos: CommandLine.arguments[2])
FileHandle.standardOutput.write(Data(try results.jsonBytes(indented: false)))
