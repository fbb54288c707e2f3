import Foundation
import SceneDiagnostics
import Scenes

extension CheckRun {
    /// The findings in the Static Analysis Results Interchange Format, version 2.1.0.
    package func sarif() throws -> [UInt8] {
        let rules = Rule.allCases.map { rule -> [String: Any] in
            [
                "id": rule.rawValue, "shortDescription": ["text": rule.summary],
                "defaultConfiguration": ["level": rule.severity.rawValue],
            ]
        }
        let errors = failures.flatMap(\.diagnostics).map {
            ["level": $0.severity.rawValue, "message": ["text": $0.message]]
        }
        let run: [String: Any] = [
            "tool": ["driver": ["name": "render-cli", "version": productVersion, "rules": rules]],
            "columnKind": "unicodeCodePoints",
            "invocations": [["executionSuccessful": failures.isEmpty, "toolExecutionNotifications": errors]],
            "results": results.flatMap { result in result.findings.map(result.sarifResult) },
        ]
        let document: [String: Any] = [
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
        ]
        let options: JSONSerialization.WritingOptions = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return Array(try JSONSerialization.data(withJSONObject: document, options: options)) + [UInt8(ascii: "\n")]
    }
}

extension CheckResult {
    fileprivate func sarifResult(_ finding: Diagnostic) -> [String: Any] {
        let path = finding.location?.file.path ?? file
        let uri = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? path
        var place: [String: Any] = ["artifactLocation": ["uri": (path.hasPrefix("/") ? "file://" : "") + uri]]
        place["region"] = finding.location.map { ["startLine": $0.line, "startColumn": $0.column] }
        return [
            "ruleId": finding.id.name, "level": finding.severity.rawValue,
            "message": ["text": description(of: finding)],
            "locations": [["physicalLocation": place]],
        ]
    }
}
