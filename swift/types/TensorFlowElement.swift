/// A type that stands for one of TensorFlow's dtypes.
public protocol TensorFlowElement: Sendable {
  static var tensorFlowDataType: TensorDataType { get }
}

/// An element whose values Swift can read and write: any but a resource or a variant.
public protocol TensorFlowScalar: TensorFlowElement, Equatable {}

/// A scalar that Swift and TensorFlow lay out alike, so that it can be read in place.
public protocol TensorFlowBitwiseScalar: TensorFlowScalar, BitwiseCopyable {}

/// The element of a handle to a variable, table, iterator or other stateful object.
public enum TensorFlowResource: TensorFlowElement {
  public static var tensorFlowDataType: TensorDataType { .resource }
}

/// The element of a dataset, tensor list or other value that only ops can look into.
public enum TensorFlowVariant: TensorFlowElement {
  public static var tensorFlowDataType: TensorDataType { .variant }
}

extension String: TensorFlowScalar {
  public static var tensorFlowDataType: TensorDataType { .string }
}

extension Bool: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .bool }
}

extension Float16: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .half }
}

extension Float: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .float }
}

extension Double: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .double }
}

extension Int8: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .int8 }
}

extension Int16: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .int16 }
}

extension Int32: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .int32 }
}

extension Int64: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .int64 }
}

extension UInt8: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .uint8 }
}

extension UInt16: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .uint16 }
}

extension UInt32: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .uint32 }
}

extension UInt64: TensorFlowBitwiseScalar {
  public static var tensorFlowDataType: TensorDataType { .uint64 }
}
