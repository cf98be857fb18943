/// A scalar that Swift only stores. `Raw.cast` or `Raw.dequantize` gives the number that it means.
///
/// The raw value of a quantized scalar is its integer. The others keep their bits in the low end
/// of one byte.
public protocol TensorFlowEncodedScalar: TensorFlowBitwiseScalar, RawRepresentable, Hashable,
  CustomStringConvertible
where RawValue: FixedWidthInteger {}

extension TensorFlowEncodedScalar {
  public var description: String { rawValue.description }
}

public struct QInt8: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .qint8 }
  public var rawValue: Int8
  public init(rawValue: Int8) { self.rawValue = rawValue }
}

public struct QUInt8: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .quint8 }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct QInt16: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .qint16 }
  public var rawValue: Int16
  public init(rawValue: Int16) { self.rawValue = rawValue }
}

public struct QUInt16: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .quint16 }
  public var rawValue: UInt16
  public init(rawValue: UInt16) { self.rawValue = rawValue }
}

public struct QInt32: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .qint32 }
  public var rawValue: Int32
  public init(rawValue: Int32) { self.rawValue = rawValue }
}

public struct Int4: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .int4 }
  public var rawValue: Int8
  public init(rawValue: Int8) { self.rawValue = rawValue }
}

public struct UInt4: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .uint4 }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Int2: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .int2 }
  public var rawValue: Int8
  public init(rawValue: Int8) { self.rawValue = rawValue }
}

public struct UInt2: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .uint2 }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Float8E5M2: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .float8E5m2 }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Float8E4M3FN: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .float8E4m3fn }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Float8E4M3FNUZ: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .float8E4m3fnuz }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Float8E4M3B11FNUZ: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .float8E4m3b11fnuz }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Float8E5M2FNUZ: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .float8E5m2fnuz }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}

public struct Float4E2M1FN: TensorFlowEncodedScalar {
  public static var tensorFlowDataType: TensorDataType { .float4E2m1fn }
  public var rawValue: UInt8
  public init(rawValue: UInt8) { self.rawValue = rawValue }
}
