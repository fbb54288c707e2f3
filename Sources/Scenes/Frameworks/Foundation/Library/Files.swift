// The file system, which lives in memory. The names are Apple's.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

struct CocoaError: LocalizedError {
    enum Code {
        case fileNoSuchFile, fileReadNoSuchFile, fileReadCorruptFile, fileReadUnknown, fileWriteUnknown,
            fileWriteFileExists, coderInvalidValue
    }

    let code: Code

    init(_ code: Code) { self.code = code }

    var errorDescription: String? {
        code == .fileReadNoSuchFile ? "The file couldn’t be opened because there is no such file." : nil
    }
}

final class FileManager {
    enum SearchPathDirectory: String {
        case documentDirectory = "document", cachesDirectory = "caches", applicationSupportDirectory =
            "applicationSupport"
        case libraryDirectory = "library", downloadsDirectory = "downloads", itemReplacementDirectory = "temporary"
    }

    enum SearchPathDomainMask { case userDomainMask, localDomainMask, allDomainsMask }

    static let `default` = FileManager()

    var temporaryDirectory: URL { .temporaryDirectory }
    /// Nobody is signed in to iCloud.
    var ubiquityIdentityToken: Any? { nil }

    func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }
    func urls(for directory: SearchPathDirectory, in domain: SearchPathDomainMask) -> [URL] {
        [standardFolder(directory.rawValue)]
    }

    func url(
        for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: URL?, create: Bool
    ) throws -> URL {
        standardFolder(directory.rawValue)
    }

    func containerURL(forSecurityApplicationGroupIdentifier identifier: String) -> URL? {
        let url = URL.homeDirectory.appendingPathComponent("Groups/\(identifier)/")
        makeFolder(at: url.path)
        return url
    }

    func fileExists(atPath path: String) -> Bool { fileIsThere(at: path) }

    func fileExists(atPath path: String, isDirectory: inout Bool) -> Bool {
        isDirectory = fileIsFolder(at: path)
        return fileIsThere(at: path)
    }

    func attributesOfItem(atPath path: String) throws -> [FileAttributeKey: Any] {
        guard fileIsThere(at: path) else { throw CocoaError(.fileReadNoSuchFile) }
        return [.size: fileContents(at: path)?.count ?? 0]
    }

    func isReadableFile(atPath path: String) -> Bool { fileIsThere(at: path) }
    func contents(atPath path: String) -> Data? { fileContents(at: path) }

    func contentsOfDirectory(atPath path: String) throws -> [String] {
        guard fileIsFolder(at: path) else { throw CocoaError(.fileReadNoSuchFile) }
        return fileNames(in: path)
    }

    func contentsOfDirectory(at url: URL, includingPropertiesForKeys keys: [Any]?, options: Any = []) throws -> [URL] {
        try contentsOfDirectory(atPath: url.path).map { url.appendingPathComponent($0) }
    }

    func enumerator(at url: URL, includingPropertiesForKeys keys: [Any]?, options: Any = []) -> [URL]? {
        try? contentsOfDirectory(at: url, includingPropertiesForKeys: nil).flatMap {
            [$0] + (enumerator(at: $0, includingPropertiesForKeys: nil) ?? [])
        }
    }

    func createDirectory(atPath path: String, withIntermediateDirectories: Bool, attributes: Any? = nil) throws {
        makeFolder(at: path)
    }
    func createDirectory(at url: URL, withIntermediateDirectories: Bool, attributes: Any? = nil) throws {
        makeFolder(at: url.path)
    }

    @discardableResult func createFile(atPath path: String, contents: Data?, attributes: Any? = nil) -> Bool {
        writeFile(contents ?? Data(), to: path)
        return true
    }

    func removeItem(at url: URL) throws { try removeItem(atPath: url.path) }
    func copyItem(at source: URL, to target: URL) throws { try copyItem(atPath: source.path, toPath: target.path) }
    func moveItem(at source: URL, to target: URL) throws { try moveItem(atPath: source.path, toPath: target.path) }

    func removeItem(atPath path: String) throws {
        guard fileIsThere(at: path) else { throw CocoaError(.fileNoSuchFile) }
        removeFile(at: path)
    }

    func copyItem(atPath source: String, toPath target: String) throws {
        guard fileIsThere(at: source) else { throw CocoaError(.fileReadNoSuchFile) }
        guard !fileIsThere(at: target) else { throw CocoaError(.fileWriteFileExists) }
        copyFile(at: source, to: target)
    }

    func moveItem(atPath source: String, toPath target: String) throws {
        try copyItem(atPath: source, toPath: target)
        removeFile(at: source)
    }
}

struct FileAttributeKey: Hashable {
    static let size = FileAttributeKey(rawValue: "NSFileSize")

    let rawValue: String
}

enum URLResourceKey { case nameKey, fileSizeKey, isDirectoryKey, isRegularFileKey, isExcludedFromBackupKey }

struct URLResourceValues {
    package(set) var name: String?
    package(set) var fileSize: Int?
    package(set) var isDirectory: Bool?
    package(set) var isRegularFile: Bool?
    var isExcludedFromBackup: Bool?
}

typealias ObjCBool = Bool

func NSTemporaryDirectory() -> String { URL.temporaryDirectory.path + "/" }
func NSHomeDirectory() -> String { URL.homeDirectory.path }

func NSSearchPathForDirectoriesInDomains(
    _ directory: FileManager.SearchPathDirectory, _ domain: FileManager.SearchPathDomainMask, _ expands: Bool
) -> [String] {
    [standardFolder(directory.rawValue).path]
}

extension URL {
    static var homeDirectory: URL { standardFolder("home") }
    static var documentsDirectory: URL { standardFolder("document") }
    static var cachesDirectory: URL { standardFolder("caches") }
    static var applicationSupportDirectory: URL { standardFolder("applicationSupport") }
    static var libraryDirectory: URL { standardFolder("library") }
    static var temporaryDirectory: URL { standardFolder("temporary") }

    func startAccessingSecurityScopedResource() -> Bool { true }
    func stopAccessingSecurityScopedResource() {}
    func resolvingSymlinksInPath() -> URL { self }
    func setResourceValues(_ values: URLResourceValues) throws {}

    func resourceValues(forKeys keys: Set<URLResourceKey>) throws -> URLResourceValues {
        guard fileIsThere(at: path) else { throw CocoaError(.fileReadNoSuchFile) }
        let isFolder = fileIsFolder(at: path)
        return URLResourceValues(
            name: lastPathComponent, fileSize: fileContents(at: path)?.count, isDirectory: isFolder,
            isRegularFile: !isFolder)
    }

    func checkResourceIsReachable() throws -> Bool { fileIsThere(at: path) }
}

extension Data {
    init(contentsOf url: URL, options: Any = []) throws {
        guard url.isFileURL else { throw URLSession.failure() }
        guard let data = fileContents(at: url.path) else { throw CocoaError(.fileReadNoSuchFile) }
        self = data
    }

    func write(to url: URL, options: Any = []) throws { writeFile(self, to: url.path) }
}

extension String {
    init(contentsOf url: URL, encoding: String.Encoding = .utf8) throws {
        guard let text = String(data: try Data(contentsOf: url), encoding: encoding) else {
            throw CocoaError(.fileReadCorruptFile)
        }
        self = text
    }

    init(contentsOfFile path: String, encoding: String.Encoding = .utf8) throws {
        try self.init(contentsOf: URL(fileURLWithPath: path), encoding: encoding)
    }

    func write(to url: URL, atomically: Bool, encoding: String.Encoding) throws {
        try write(toFile: url.path, atomically: atomically, encoding: encoding)
    }

    func write(toFile path: String, atomically: Bool, encoding: String.Encoding) throws {
        guard let data = data(using: encoding) else { throw CocoaError(.fileWriteUnknown) }
        writeFile(data, to: path)
    }

    var lastPathComponent: String { split(separator: "/").last.map { String($0) } ?? self }
    var pathExtension: String { URL(fileURLWithPath: self).pathExtension }
    var deletingPathExtension: String { pathExtension.isEmpty ? self : String(dropLast(pathExtension.count + 1)) }

    func appendingPathComponent(_ name: String) -> String {
        isEmpty || hasSuffix("/") ? self + name : self + "/" + name
    }
}

extension Dictionary {
    init?(contentsOfFile path: String) {
        guard let data = fileContents(at: path),
            let list = try? readDocument(from: data, isList: true) as? [String: Any]
        else { return nil }
        self = list
    }

    init?(contentsOf url: URL) { self.init(contentsOfFile: url.path) }

    func object(forKey key: Key) -> Value? { self[key] }
    func value(forKey key: Key) -> Value? { self[key] }
}

struct NSDataAsset {
    let data: Data

    init?(name: String, bundle: Bundle = .main) {
        guard let data = dataSet(named: name) else { return nil }
        self.data = data
    }
}
