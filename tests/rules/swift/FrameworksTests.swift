import Testing
import Version
import XCTest

/// programs_test.py names a test in this variable, to see its failure reach the exit status.
func passes(_ name: String = #function) -> Bool {
  linkedVersion() == "2.22.1" && ProcessInfo.processInfo.environment["FAILING_TEST"] != name
}

@Test func swiftTesting() { #expect(passes()) }

class BaseCase: XCTestCase {
  func testInherited() { XCTAssertTrue(passes()) }
  func testHelper(with argument: Int) { XCTFail("not a test") }
  func testValue() -> Int { fatalError("not a test") }
}

final class DerivedCase: BaseCase {
  @MainActor func testOnMainActor() throws { XCTAssertTrue(Thread.isMainThread && passes()) }
}

extension DerivedCase {
  func testAsync() async { XCTAssertTrue(passes()) }
}
