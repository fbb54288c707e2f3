import Scenes
import Testing

struct FilesTests {
    @Test(arguments: [
        ("a", [".", "a", ""]), ("a/b.PNG", ["a", "b", "png"]), ("/a", ["/", "a", ""]), ("/", ["/", "/", ""]),
        ("../x.y.swift/", ["..", "x.y", "swift"]), ("a//.hidden", ["a", ".hidden", ""]), ("", [".", "", ""]),
    ])
    func aPathComesApart(path: String, parts: [String]) {
        #expect([Files.folder(of: path), Files.stem(of: path), Files.pathExtension(of: path)] == parts)
    }
}
