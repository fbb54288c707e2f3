import Foundation
import Raster
import SceneDiagnostics
import Scenes

/// Frames that already exist: a video, an APNG or a folder of PNG files. They are read one at a time.
package struct Recording: Sendable {
    package struct Frame: Sendable {
        package let index: Int
        /// Seconds: the file's own timestamp, so the gaps may be uneven.
        package let time: Double
        package let pixels: PixelBuffer
    }

    /// What we use of the manifest that `render` leaves in a folder.
    private struct Listing: Decodable {
        let scale: Double
        let frames: [Manifest.FrameEntry]
        let events: [Manifest.Event]
    }

    private enum Storage {
        case video, animatedPNG
        case files([(path: String, time: Double)])
    }

    package let path: String
    /// Pixels per point and the script's steps, where a manifest gives them.
    package private(set) var scale: Double?
    package private(set) var events: [Manifest.Event] = []
    private let storage: Storage

    package static func isRecording(file path: String) -> Bool {
        ["mp4", "mov", "m4v", "gif", "webm", "mkv", "avi", "apng", "png"].contains(Files.pathExtension(of: path))
    }

    /// The names of the PNG files directly in a folder, with numbers in order: 2 comes before 10.
    package static func frameNames(in folder: String) -> [String] {
        Files.list(folder).filter { Files.pathExtension(of: $0) == "png" && !$0.hasPrefix(".") }
            .sorted { $0.compare($1, options: .numeric) == .orderedAscending }
    }

    /// - Parameter fps: The rate of a folder that has no manifest.
    package init(path: String, fps: Double = 60) throws {
        self.path = path
        guard let kind = Files.kind(of: path), kind != .other else {
            throw Diagnostic.error(.input, "cannot find the recording '\(path)'")
        }
        guard kind == .folder else {
            storage = ["png", "apng"].contains(Files.pathExtension(of: path)) ? .animatedPNG : .video
            return
        }
        let manifest = try? Files.read(Files.join(path, Manifest.fileName))
        if let listing = manifest.flatMap({ try? JSONDecoder().decode(Listing.self, from: Data($0)) }) {
            (scale, events) = ((0.001...10_000).contains(listing.scale) ? listing.scale : nil, listing.events)
            storage = .files(listing.frames.map { (Files.join(path, Files.name(of: $0.file)), $0.time) })
        } else {
            storage = .files(Self.frameNames(in: path).enumerated().map { (Files.join(path, $1), Double($0) / fps) })
        }
    }

    /// The PNG files that hold a folder's frames, in order; otherwise the one file.
    var files: [String] {
        if case .files(let frames) = storage { frames.map(\.path) } else { [path] }
    }

    /// Hands over every frame in order, upright. They all have one size, and there is at least one.
    /// - Parameter longestSide: Larger frames are shrunk to this many pixels.
    package func read(longestSide: Int? = nil, receive: (Frame) throws -> Void) throws {
        var (count, size) = (0, PixelRect?.none)
        func emit(_ pixels: PixelBuffer, at time: Double) throws {
            if let size, size != pixels.bounds {
                let sizes = "\(pixels.width)×\(pixels.height) pixels, but the first is \(size.width)×\(size.height)"
                throw Diagnostic.error(
                    .input, "frame \(count) of '\(path)' is \(sizes)", fix: "Give frames of one size.")
            }
            try receive(Frame(index: count, time: time, pixels: longestSide.map(pixels.shrunk) ?? pixels))
            (count, size) = (count + 1, pixels.bounds)
        }
        do {
            switch storage {
            case .video:
                var reader = try VideoReader(path: path, longestSide: longestSide)
                while let frame = try reader.next() { try emit(frame.pixels, at: frame.time) }
            case .animatedPNG:
                var (reader, time) = (try AnimatedPNGReader(Files.read(path), name: "'\(path)'"), 0.0)
                while let frame = try reader.next() {
                    try emit(frame.pixels, at: time)
                    time += frame.seconds
                }
            case .files(let files):
                for file in files { try emit(Image.load(path: file.path).image.buffer, at: file.time) }
            }
        } catch let error as ImageError {
            throw Diagnostic.error(.input, error.description)
        }
        guard count > 0 else {
            throw Diagnostic.error(
                .input, "'\(path)' holds no frames", fix: "Give a video, an APNG or a folder of PNG files.")
        }
    }
}

extension PixelBuffer {
    /// The pixels as a picture that is `scale` pixels to the point.
    func picture(scale: Double = 1) -> DisplayList {
        let size = Size(width: Double(width) / scale, height: Double(height) / scale)
        return DisplayList(
            size: size, scale: scale, items: [.image(Image(self), in: Rect(origin: .zero, size: size), .smooth)])
    }

    fileprivate func shrunk(toLongestSide side: Int) -> PixelBuffer {
        max(width, height) > side ? Compositor().render(picture().fitted(toLongestSide: Double(side))) : self
    }
}

extension DisplayList {
    /// The same picture at another number of pixels to the point.
    func scaled(to scale: Double) -> DisplayList {
        DisplayList(size: size, scale: scale, background: background, items: items)
    }

    /// The same picture, with no more than `side` pixels each way.
    func fitted(toLongestSide side: Double) -> DisplayList {
        scaled(to: min(scale, side / max(size.width, size.height)))
    }

    /// For formats that have no alpha.
    var overWhite: DisplayList {
        guard background.alpha < 1 else { return self }
        let content = Group(items: [.fill(.rect(bounds), .color(background))] + items, isolated: true)
        return DisplayList(size: size, scale: scale, background: .white, items: [.group(content)])
    }

    var bounds: Rect { Rect(origin: .zero, size: size) }
}
