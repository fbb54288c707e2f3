import SceneTesting
import Testing
import XCTest

@Test func toast() {
    assertSceneMatchesGolden("../../toast.swift")
}

final class ToastTests: XCTestCase {
    func testToast() {
        assertSceneMatchesGolden("../../toast.swift")
    }
}

@Test func toastPassesCheck() {
    assertScenePassesCheck("../../toast.swift")
}
