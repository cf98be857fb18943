import Foundation
import Version

@main struct Greeter {
  static func main() throws {
    let greeting = try String(contentsOfFile: "tests/rules/swift/greeting.txt", encoding: .utf8)
    print(greeting, linkedVersion())
  }
}
