import Foundation

@testable import Raster

/// One drawn case beside its reference. With `RASTER_ACCURACY_FOLDER` set, records are saved for bench/accuracy.py.
struct AccuracyRecord: Encodable {
    var size: Int
    /// Each element's coordinates, the end point last: none for a close. A move has a third number, 0.
    var path: [[Double]]
    var evenOdd = false
    var strokeWidth = 0.0
    var sigma = 0.0
    /// The levels are those of every `step`th row and column.
    var step = 1
    var reference: [Double]
    var ours: [Int]

    var errors: [Double] { zip(reference, ours).map { abs($0 - Double($1)) } }

    /// The errors of the pixels that are partly covered, or that were drawn so.
    var edgeErrors: [Double] {
        zip(reference, ours).filter { ($0 > 0.01 && $0 < 254.99) || abs($0 - Double($1)) > 0.5 }.map {
            abs($0 - Double($1))
        }
    }

    static func numbers(_ path: Path) -> [[Double]] {
        path.elements.map { element in
            switch element {
            case .move(let point): [point.x, point.y, 0]
            case .line(let point): [point.x, point.y]
            case .quad(let point, let control): [control.x, control.y, point.x, point.y]
            case .cubic(let point, let first, let second): [first.x, first.y, second.x, second.y, point.x, point.y]
            case .close: []
            }
        }
    }

    static func save(_ records: [AccuracyRecord], as name: String) throws {
        guard let folder = ProcessInfo.processInfo.environment["RASTER_ACCURACY_FOLDER"] else { return }
        try JSONEncoder().encode(records).write(to: URL(fileURLWithPath: "\(folder)/\(name).json"))
    }
}
