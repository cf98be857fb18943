/// What TensorFlow calls a string: a `String`, as UTF-8, or any `[UInt8]`.
public protocol ByteString: Sendable {
  func withBytes(_ body: (UnsafeBufferPointer<UInt8>) -> Void)
}

extension String: ByteString {
  public func withBytes(_ body: (UnsafeBufferPointer<UInt8>) -> Void) {
    var contiguous = self
    contiguous.withUTF8(body)
  }
}

extension [UInt8]: ByteString {
  public func withBytes(_ body: (UnsafeBufferPointer<UInt8>) -> Void) {
    withUnsafeBufferPointer(body)
  }
}
