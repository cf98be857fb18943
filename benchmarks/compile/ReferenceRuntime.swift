// The declarations that the reference generator's output needs in order to compile. Nothing here is
// inlinable, so the runtime adds nothing to the time that is measured.

// swift-format-ignore: AlwaysUseLowerCamelCase
public let TF_STRING: UInt32 = 7

public func asInt(_ value: some BinaryInteger) -> Int { Int(value) }

public struct TensorDataType {
  public init(_ code: UInt32) {}
}

public struct TensorShape {
  var dimensions: [Int]
}

public protocol TensorFlowScalar {
  static var tensorFlowDataType: TensorDataType { get }
}

extension TensorFlowScalar {
  public static var tensorFlowDataType: TensorDataType { fatalError() }
}

extension Bool: TensorFlowScalar {}
extension Double: TensorFlowScalar {}
extension Float: TensorFlowScalar {}
extension Int8: TensorFlowScalar {}
extension Int16: TensorFlowScalar {}
extension Int32: TensorFlowScalar {}
extension Int64: TensorFlowScalar {}
extension UInt8: TensorFlowScalar {}
extension UInt16: TensorFlowScalar {}
extension UInt32: TensorFlowScalar {}
extension UInt64: TensorFlowScalar {}

public protocol TensorArrayProtocol {
  var _typeList: [TensorDataType] { get }
}

extension TensorArrayProtocol {
  public var _typeList: [TensorDataType] { fatalError() }
}

public protocol TensorGroup: TensorArrayProtocol {
  static var _typeList: [TensorDataType] { get }
}

extension TensorGroup {
  public static var _typeList: [TensorDataType] { fatalError() }
}

extension Array: TensorArrayProtocol where Element: TensorGroup {}

final class Handle {}

public struct Tensor<Scalar: TensorFlowScalar>: TensorGroup { let handle: Handle }
public struct StringTensor: TensorGroup { let handle: Handle }
public struct ResourceHandle: TensorGroup { let handle: Handle }
public struct VariantHandle: TensorGroup { let handle: Handle }

public enum _ExecutionContext {
  public static func makeOp(_ name: String, _ outputCount: Int) -> TFTensorOperation {
    fatalError()
  }
}

/// The suite adds an `execute` for each number of outputs.
public struct TFTensorOperation {
  let handle: Handle

  public func addInput<Scalar>(_ input: Tensor<Scalar>) {}
  public func addInput(_ input: StringTensor) {}
  public func addInput(_ input: ResourceHandle) {}
  public func addInput(_ input: VariantHandle) {}
  public func addInputList(_ input: some TensorArrayProtocol) {}

  public func updateAttribute(_ name: String, _ value: Bool) {}
  public func updateAttribute(_ name: String, _ value: Int) {}
  public func updateAttribute(_ name: String, _ value: Int64) {}
  public func updateAttribute(_ name: String, _ value: Double) {}
  public func updateAttribute(_ name: String, _ value: String) {}
  public func updateAttribute(_ name: String, _ value: TensorDataType) {}
  public func updateAttribute(_ name: String, _ value: TensorShape?) {}
  public func updateAttribute(_ name: String, _ value: [Bool]) {}
  public func updateAttribute(_ name: String, _ value: [Int32]) {}
  public func updateAttribute(_ name: String, _ value: [Double]) {}
  public func updateAttribute(_ name: String, _ value: [String]) {}
  public func updateAttribute(_ name: String, _ value: [TensorDataType]) {}
  public func updateAttribute(_ name: String, _ value: [TensorShape?]) {}
  public func updateAttribute<In: TensorGroup, Out: TensorGroup>(
    _ name: String, _ value: (In) -> Out
  ) {}
}
