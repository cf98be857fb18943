import CTensorFlowOps

/// One tensor: a ``Tensor`` or an ``AnyTensor``.
public protocol TensorProtocol: TensorArrayProtocol, Sendable {
  var untyped: AnyTensor { get }
}

extension TensorProtocol {
  public var shape: TensorShape {
    untyped.withHandle { handle in
      TensorShape((0..<TFO_TensorRank(handle)).map { TFO_TensorDimension(handle, $0) })
    }
  }

  public var rank: Int { untyped.withHandle(TFO_TensorRank) }
  public var scalarCount: Int { untyped.withHandle(TFO_TensorCount) }
  public var dataType: TensorDataType {
    TensorDataType(rawValue: untyped.withHandle(TFO_TensorDataType)) ?? .invalid
  }

  /// Whether this stands for a value inside a traced closure, and so has no shape or scalars.
  public var isSymbolic: Bool { untyped.withHandle(TFO_TensorIsSymbolic) }

  public var tensors: [AnyTensor] { [untyped] }
}

/// A tensor whose dtype is known only at run time.
public final class AnyTensor: TensorProtocol, @unchecked Sendable {
  // Sendable because the shim never changes a tensor once it is filled.
  private let handle: OpaquePointer

  init(owning handle: OpaquePointer) { self.handle = handle }
  deinit { TFO_TensorRelease(handle) }

  public var untyped: AnyTensor { self }

  /// This tensor with its element type. Throws if its dtype is another.
  public func typed<Scalar>(as _: Scalar.Type = Scalar.self) throws -> Tensor<Scalar> {
    guard dataType == Scalar.tensorFlowDataType else {
      throw invalidArgument("Expected a tensor of \(Scalar.tensorFlowDataType), not \(dataType).")
    }
    return Tensor(unchecked: self)
  }

  public static func read(from reader: inout TensorReader) throws -> AnyTensor {
    try reader.nextTensor()
  }

  @inline(__always)
  func withHandle<Result>(_ body: (OpaquePointer) throws -> Result) rethrows -> Result {
    try withExtendedLifetime(self) { try body(handle) }
  }
}
