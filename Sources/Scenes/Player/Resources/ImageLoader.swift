import Foundation
import Raster
import SceneDiagnostics

/// Decodes a scene's image files when they come into sight, on all cores, and drops those that have long been out of it.
final class ImageLoader {
    private struct Entry {
        let path: String
        let location: SourceLocation
        /// The number of the last frame that showed it; nil while it has no pixels.
        var lastShown: Int?
        var wasDecoded = false
    }

    /// The files that have been read.
    private(set) var paths: [String] = []
    let conversions: Conversions
    private let log: DiagnosticLog
    private let budget: MemoryBudget
    private var entries: [Image: Entry] = [:]
    private var frames = 0

    init(log: DiagnosticLog, budget: MemoryBudget, conversions: Conversions) {
        self.conversions = conversions
        self.log = log
        self.budget = budget
    }

    /// For a file that is read in another way.
    func noteUse(of path: String) { paths.append(path) }

    /// Reads the header. Throws a diagnostic for a limit, and an `ImageError` for a file that cannot be used.
    func load(_ path: String, at location: SourceLocation) throws -> Image {
        paths.append(path)
        do {
            let image = try Image(undecoded: path)
            entries[image] = Entry(path: path, location: location)
            return image
        } catch {
            guard case .tooLarge = error.cause else { throw error }
            throw Diagnostic.error(.limit, error.description, fix: "Use a smaller picture.")
        }
    }

    /// Call it before a frame is drawn. Returns the bytes of what it had to decode.
    func prepare(for picture: DisplayList) throws -> Int {
        guard !entries.isEmpty else { return 0 }
        frames += 1
        let inSight = picture.imagesInSight
        let shown = inSight.map(\.image).filter { entries[$0] != nil }
        let wanted = shown.filter { entries[$0]?.lastShown == nil }
        for image in shown { entries[image]?.lastShown = frames }
        guard !wanted.isEmpty else { return 0 }
        budget.forgetImages()
        for image in shown {
            guard let entry = entries[image] else { continue }
            try budget.admit(image, from: entry.path, at: entry.location)
        }
        dropImagesOutOfSight()
        var rest = wanted[...]
        while !rest.isEmpty {
            let batch = batch(from: rest)
            decode(batch, small: Set(inSight.filter(\.isSmall).map(\.image)))
            rest = rest.dropFirst(batch.count)
        }
        return wanted.reduce(0) { $0 + $1.residentBytes }
    }

    /// Keeps the most recently shown, as far as the budget has room to spare.
    private func dropImagesOutOfSight() {
        let hidden = entries.filter { $0.value.lastShown != frames }
        let ranked = hidden.sorted {
            ($0.value.lastShown ?? 0, $0.value.path) > ($1.value.lastShown ?? 0, $1.value.path)
        }
        for (image, entry) in ranked where entry.lastShown == nil || !budget.admitSpare(image) {
            // One that is not on record may have been decoded by whoever draws an earlier frame.
            image.dropPixels()
            entries[image]?.lastShown = nil
        }
    }

    /// As many as there is room to decode at once, and at least one.
    private func batch(from images: ArraySlice<Image>) -> [Image] {
        var pixels = 0
        let fitting = images.prefix { image in
            pixels += image.width * image.height
            return budget.canDecode(pixels: pixels)
        }
        return Array(fitting.isEmpty ? images.prefix(1) : fitting)
    }

    private func decode(_ images: [Image], small: Set<Image>) {
        let outcomes = Locked<[Int: Result<[String], ImageError>]>([:])
        DispatchQueue.concurrentPerform(iterations: images.count) { index in
            let outcome = Result { () throws(ImageError) in
                try images[index].decode(isSmall: small.contains(images[index]))
            }
            outcomes.withLock { $0[index] = outcome }
        }
        for (index, image) in images.enumerated() {
            guard let entry = entries[image], !entry.wasDecoded else { continue }
            entries[image]?.wasDecoded = true
            do {
                for note in try outcomes.withLock({ $0[index] })?.get() ?? [] {
                    log.report(Diagnostic(.init("image-profile"), .note, note, at: entry.location))
                }
            } catch {
                log.report(.warning(.missingAsset, "\(error); a stand-in is drawn", at: entry.location))
            }
        }
    }
}
