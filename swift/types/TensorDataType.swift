/// The type of a tensor's elements. The raw values are TensorFlow's.
public enum TensorDataType: Int32, Sendable, CaseIterable {
  case invalid, float, double, int32, uint8, int16, int8, string, complex64, int64, bool
  case qint8, quint8, qint32, bfloat16, qint16, quint16, uint16, complex128, half
  case resource, variant, uint32, uint64
  case float8E5m2, float8E4m3fn, float8E4m3fnuz, float8E4m3b11fnuz, float8E5m2fnuz
  case int4, uint4, int2, uint2, float4E2m1fn
}
