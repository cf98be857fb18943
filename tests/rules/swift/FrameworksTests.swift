import Testing
import Version
import XCTest

@Test func linksTensorFlow() { #expect(linkedVersion() == "2.22.1") }

class BaseCase: XCTestCase {
  func testInherited() { XCTAssertEqual(linkedVersion(), "2.22.1") }
}

final class DerivedCase: BaseCase {
  @MainActor func testOnMainActor() throws { XCTAssertTrue(Thread.isMainThread) }
  func testAsync() async { XCTAssertFalse(linkedVersion().isEmpty) }
}
