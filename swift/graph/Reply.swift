import CTensorFlowGraph
@_exported import TensorFlowTypes

/// Owns the result of a C function, whose items have the type that its comment names.
final class Reply<Item>: @unchecked Sendable {
  private let result: TFOPS_Result

  init(_ result: TFOPS_Result) throws {
    guard result.code == 0 else {
      defer { TFOPS_DeleteResult(result) }
      throw TensorFlowError(
        code: .init(rawValue: result.code) ?? .unknown, message: String(result.message))
    }
    self.result = result
  }

  deinit { TFOPS_DeleteResult(result) }

  /// The items point into the reply, so they are converted while it lives.
  func map<Value>(_ convert: (Item) throws -> Value) rethrows -> [Value] {
    try withExtendedLifetime(self) {
      let items = result.items?.assumingMemoryBound(to: Item.self)
      return try UnsafeBufferPointer(start: items, count: result.count).map(convert)
    }
  }
}

extension Reply {
  /// `nil` where C++ reports that there is nothing of the kind.
  static func ifFound(_ result: TFOPS_Result) throws -> Reply? {
    do {
      return try Reply(result)
    } catch let error as TensorFlowError where error.code == .notFound {
      return nil
    }
  }
}

/// For functions that cannot fail.
func names(_ result: TFOPS_Result) -> [String] {
  (try? Reply<TFOPS_Text>(result).map { String($0) }) ?? []
}

extension TFOPS_Text {
  var bytes: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: data, count: size) }
}

extension String {
  init(_ text: TFOPS_Text) { self.init(decoding: text.bytes, as: UTF8.self) }

  func withText<Value>(_ body: (TFOPS_Text) throws -> Value) rethrows -> Value {
    try withCString { try body(TFOPS_Text(data: $0, size: utf8.count)) }
  }
}

extension [String] {
  func withTexts<Value>(_ body: ([TFOPS_Text]) throws -> Value) rethrows -> Value {
    try joined().withCString { start in
      var next = start
      let texts = map { string in
        defer { next += string.utf8.count }
        return TFOPS_Text(data: next, size: string.utf8.count)
      }
      return try body(texts)
    }
  }
}

extension TensorShape {
  init?(_ shape: TFOPS_Shape) {
    guard shape.rank >= 0 else { return nil }
    self.init(UnsafeBufferPointer(start: shape.dims, count: Int(shape.rank)).map { Int($0) })
  }
}

extension TensorDataType {
  init(number: some BinaryInteger) { self = Self(rawValue: Int32(clamping: number)) ?? .invalid }
}
