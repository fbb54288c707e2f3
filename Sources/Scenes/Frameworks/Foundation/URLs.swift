import Foundation
import SceneRuntime

extension URL: HostType {
    package static let typeName = "URL"
}

extension URLComponents: HostType {
    package static let typeName = "URLComponents"
}

extension URLQueryItem: HostType {
    package static let typeName = "URLQueryItem"
}

extension URL.DirectoryHint: HostType {
    package static let typeName = "URL.DirectoryHint"
}

/// Nothing here lets Foundation look at the disk, which it does to see whether a path is a folder's.
extension Vocabulary {
    func addURLs() {
        type("URL", conforms: ["Hashable", "CustomStringConvertible", "Decodable", "Encodable"])
        alias("NSURL", "URL")
        cases([
            "isDirectory": URL.DirectoryHint.isDirectory, "notDirectory": .notDirectory,
            "inferFromPath": .inferFromPath,
        ])
        initializer("URL(string: String, relativeTo base: URL? = nil) -> URL?") {
            try URL(string: $0["string"], relativeTo: $0["base"])
        }
        for parameters in ["fileURLWithPath path: String, isDirectory _: Bool = false", "filePath path: String"] {
            initializer("URL(\(parameters), relativeTo base: URL? = nil)") { call in
                let path: String = try call["path"]
                return try call["base", as: URL?.self]?.appending(path: path) ?? URL(memoryPath: path)
            }
        }
        let url = members(of: URL.self)
        url.properties(
            "String",
            [
                "absoluteString": \.absoluteString, "lastPathComponent": \.lastPathComponent,
                "pathExtension": \.pathExtension,
                "path": \.path, "relativePath": \.relativePath, "relativeString": \.relativeString,
            ])
        url.properties(
            "String?",
            [
                "host": \.host, "scheme": \.scheme, "query": \.query, "fragment": \.fragment, "user": \.user,
                "password": \.password,
            ])
        url.properties("Bool", ["isFileURL": \.isFileURL, "hasDirectoryPath": \.hasDirectoryPath])
        url.properties(
            "URL",
            ["absoluteURL": \.absoluteURL, "standardized": \.standardized, "standardizedFileURL": \.standardized])
        url.property("port: Int?", \.port)
        url.property("pathComponents: [String]", \.pathComponents)
        url.method("path(percentEncoded: Bool = true) -> String") { try $0.path(percentEncoded: $1[0]) }
        url.method("host(percentEncoded: Bool = true) -> String?") { try $0.host(percentEncoded: $1[0]) }
        url.method("query(percentEncoded: Bool = true) -> String?") { try $0.query(percentEncoded: $1[0]) }
        addURLChanges()
        addURLComponents()
    }

    private func addURLChanges() {
        let url = members(of: URL.self)
        func change(
            _ mutating: String, _ copying: String, _ parameters: String, _ make: @escaping (URL, Call) throws -> URL
        ) {
            url.mutating("\(mutating)(\(parameters))") { $0 = try make($0, $1) }
            url.method("\(copying)(\(parameters)) -> URL") { try make($0, $1) }
        }
        change("appendPathComponent", "appendingPathComponent", "_ name: String, isDirectory: Bool = false") {
            try $0.appending(path: $1.string("name"), directoryHint: $1["isDirectory"] ? .isDirectory : .inferFromPath)
        }
        for label in ["path", "component"] {
            change(
                "append", "appending", "\(label) name: String, directoryHint hint: URL.DirectoryHint = .inferFromPath"
            ) {
                try label == "path"
                    ? $0.appending(path: $1.string("name"), directoryHint: $1["hint"])
                    : $0.appending(component: $1.string("name"), directoryHint: $1["hint"])
            }
        }
        change("append", "appending", "queryItems: [URLQueryItem]") { try $0.appending(queryItems: $1[0]) }
        change("appendPathExtension", "appendingPathExtension", "_ suffix: String") {
            try $0.appendingPathExtension($1[0])
        }
        change("deletePathExtension", "deletingPathExtension", "") { url, _ in url.deletingPathExtension() }
        change("deleteLastPathComponent", "deletingLastPathComponent", "") { url, _ in url.deletingLastPathComponent() }
    }

    private func addURLComponents() {
        type("URLQueryItem", conforms: ["Hashable", "CustomStringConvertible"])
        initializer("URLQueryItem(name: String, value: String?)") {
            try URLQueryItem(name: $0["name"], value: $0["value"])
        }
        members(of: URLQueryItem.self).property("name: String", \.name)
        members(of: URLQueryItem.self).property("value: String?", \.value)
        type("URLComponents", conforms: ["Hashable", "CustomStringConvertible"])
        initializer("URLComponents()") { _ in URLComponents() }
        initializer("URLComponents(string: String) -> URLComponents?") { URLComponents(string: try $0[0]) }
        initializer("URLComponents(url: URL, resolvingAgainstBaseURL resolves: Bool) -> URLComponents?") {
            try URLComponents(url: $0["url"], resolvingAgainstBaseURL: $0["resolves"])
        }
        let parts = members(of: URLComponents.self)
        parts.properties(
            "String?",
            [
                "host": \.host, "query": \.query, "fragment": \.fragment, "user": \.user, "password": \.password,
                "string": \.string,
            ])
        parts.property("path: String", \.path)
        parts.property("queryItems: [URLQueryItem]?", \.queryItems)
        parts.property("url: URL?", \.url)
        property("URLComponents.percentEncodedQuery: String?") {
            try $0.receiver(as: URLComponents.self).percentEncodedQuery
        } set: { (parts: inout URLComponents, call) in
            let query: String? = try call["newValue"]
            // Foundation traps on what is not well encoded, and mends it when it parses.
            guard query.map({ URLComponents(string: "?" + $0)?.percentEncodedQuery }) ?? nil == query else {
                throw call.error("this query is not percent-encoded")
            }
            parts.percentEncodedQuery = query
        }
        parts.computed("percentEncodedFragment: String?") { parts, _ in parts.percentEncodedFragment }
        parts.computed("percentEncodedPath: String") { parts, _ in parts.percentEncodedPath }
        parts.method("url(relativeTo base: URL?) -> URL?") { try $0.url(relativeTo: $1[0]) }
        // Foundation traps on a port or a scheme that is not valid.
        property("URLComponents.port: Int?") {
            try $0.receiver(as: URLComponents.self).port
        } set: { (parts: inout URLComponents, call) in
            let port: Int? = try call["newValue"]
            guard port ?? 0 >= 0 else { throw call.error("a port cannot be negative") }
            parts.port = port
        }
        property("URLComponents.scheme: String?") {
            try $0.receiver(as: URLComponents.self).scheme
        } set: { (parts: inout URLComponents, call) in
            let scheme: String? = try call["newValue"]
            guard scheme.map({ $0.wholeMatch(of: /[A-Za-z][A-Za-z0-9+.-]*/) != nil }) ?? true else {
                throw call.error("this is not a valid scheme")
            }
            parts.scheme = scheme
        }
    }
}
