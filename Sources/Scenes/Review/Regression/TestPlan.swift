import Foundation
import SceneDiagnostics
import Scenes

/// Which tests a run is made of, and which goldens belong to none.
package struct TestPlan {
    /// Part `index`, from 1, of `count` parts.
    package struct Shard {
        let index: Int
        let count: Int

        /// As in "2/4".
        package init?(spelled text: String) {
            let parts = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
            guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count else {
                return nil
            }
            self.index = index
            self.count = count
        }
    }

    package let tests: [SceneTest]
    private let search: SceneSearch
    private let goldens: String?
    private let isFiltered: Bool

    /// - Parameters:
    ///   - variants: If there are none, those of each scene's project.
    ///   - filters: If there are any, a test's name must contain one.
    package init(
        _ search: SceneSearch, variants: [Variant], common: Variant, goldens: String?, filters: [String], shard: Shard?
    ) throws {
        guard !search.scenes.isEmpty || !search.failures.isEmpty else {
            throw Diagnostic.error(
                .input, "there are no scenes to test", fix: "Add a #Scene, name a file, or pass --previews.")
        }
        let all = try search.scenes.flatMap { scene in
            try Variant.all(for: scene, given: variants, adding: common).map {
                SceneTest(scene, variant: $0, goldens: goldens)
            }
        }
        let matching = all.filter { test in
            filters.isEmpty || filters.contains { test.name.lowercased().contains($0.lowercased()) }
        }
        guard !matching.isEmpty || !search.failures.isEmpty else {
            throw Diagnostic.error(.usage, "no test's name contains '\(filters.joined(separator: "' or '"))'")
        }
        tests = matching.enumerated().filter { position, _ in shard.map { position % $0.count == $0.index - 1 } ?? true
        }.map(\.element)
        self.search = search
        self.goldens = goldens
        isFiltered = !filters.isEmpty || shard != nil
    }

    /// - Parameter finished: Takes each result as soon as it is known.
    package func run(
        with tester: GoldenTester, prunes: Bool,
        progress: @escaping (_ name: String, _ done: Int, _ total: Int?) -> Void, finished: (TestResult) throws -> Void
    ) throws -> TestRun {
        var results = search.failures.map { tester.result(forUnreadable: $0.path, failure: $0.failure) }
        try results.forEach(finished)
        let pool = WorkPool<SceneTest, TestResult>(tests) { test, desk in
            var own = tester
            own.jobs = desk.jobs
            own.progress = desk.progress
            var held = test
            held.scene.print = desk.print
            return own.run(held)
        }
        pool.print = { $0.scene.print($1) }
        pool.progress = { progress($0.name, $1, $2) }
        try pool.run(jobs: tester.jobs) { result in
            results.append(result)
            try finished(result)
        }
        // A file that did not load may hold the scene of any golden.
        let stale = search.failures.isEmpty && tester.base == nil ? staleGoldens() : []
        let isPruned = prunes && !isFiltered
        if isPruned { try stale.forEach { try $0.remove() } }
        return TestRun(
            results: results, strictness: tester.strictness, base: tester.base?.name, stale: stale.map(\.path),
            isPruned: isPruned)
    }

    /// A golden is stale if the place that its scene came from was searched, and no scene has its name.
    /// The goldens of variants that this run leaves out are therefore not stale.
    private func staleGoldens() -> [GoldenFolder] {
        let beside = Set(search.folders + search.scenes.map { Files.folder(of: $0.source.path) }).sorted().map {
            Files.join($0, GoldenFolder.parentName)
        }
        var seen: Set<String> = []
        return (goldens.map { [$0] } ?? beside).filter { seen.insert(Files.realPath($0)).inserted }.flatMap { parent in
            let living = Set(
                search.scenes.map { SceneTest($0, goldens: goldens) }.filter {
                    Files.realPath($0.goldens) == Files.realPath(parent)
                }.flatMap(\.scene.names).map(Files.safeName))
            return Files.list(parent).filter { !$0.hasPrefix(".") && !living.contains(String($0.prefix { $0 != "." })) }
                .map { GoldenFolder(path: Files.join(parent, $0)) }
                .filter { folder in
                    guard let summary = try? folder.readSummary() else { return false }
                    return search.covers(folder.sourcePath(in: summary), isDeclared: summary.isDeclared)
                }
        }
    }
}

/// The results of a plan.
package struct TestRun {
    package let results: [TestResult]
    package let strictness: Strictness
    /// The revision that stood in for goldens.
    package let base: String?
    /// Goldens whose scenes are gone, and whether they were removed.
    package let stale: [String]
    package let isPruned: Bool

    /// As in "3 passed, 1 failed".
    package var tally: String {
        let counts = TestResult.Status.allCases.map { status in (status, results.count { $0.status == status }) }.filter
        { $0.1 > 0 }
        return counts.isEmpty ? "No tests" : counts.map { "\($1) \($0.rawValue)" }.joined(separator: ", ")
    }
}
