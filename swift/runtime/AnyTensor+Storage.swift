import CTensorFlowOps

// `Tensor`'s generic members are inlinable shells over these, which are compiled for one type.
extension AnyTensor {
  /// A tensor to be filled with `count` scalars.
  @usableFromInline
  static func allocate(_ dataType: TensorDataType, shape: TensorShape, count: Int?) throws
    -> AnyTensor
  {
    guard let count, count == shape.scalarCount else {
      throw invalidArgument("A tensor of shape \(shape) cannot hold \(count ?? 0) scalars.")
    }
    var handle: OpaquePointer?
    try check(TFO_TensorNew(dataType.rawValue, shape.dimensions, shape.rank, &handle))
    return AnyTensor(owning: handle!)
  }

  /// Valid while the tensor lives.
  @usableFromInline
  func storage(stride: Int) -> (start: UnsafeMutableRawPointer?, count: Int) {
    withHandle { handle in
      let (bytes, count) = (TFO_TensorData(handle), TFO_TensorCount(handle))
      precondition(bytes.size == count * stride, "The scalar type is not laid out like its dtype.")
      return (UnsafeMutableRawPointer(mutating: bytes.data), count)
    }
  }

  @usableFromInline
  func fill(with strings: [String]) { fill(byteStrings: strings) }

  func fill(byteStrings: [some ByteString]) {
    withHandle { handle in
      for (index, string) in byteStrings.enumerated() {
        string.withBytes { TFO_TensorSetString(handle, index, TFO_Bytes($0)) }
      }
    }
  }

  @usableFromInline
  var strings: [String] { (0..<scalarCount).map(string(at:)) }

  @usableFromInline
  func string(at index: Int) -> String { withHandle { TFO_TensorString($0, index).text } }

  @usableFromInline
  var byteStrings: [[UInt8]] {
    withHandle { handle in (0..<scalarCount).map { Array(TFO_TensorString(handle, $0).buffer) } }
  }
}
