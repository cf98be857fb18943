/// A complex number.
public protocol TensorFlowComplexScalar: TensorFlowBitwiseScalar, Hashable, CustomStringConvertible
{
  associatedtype Part: BinaryFloatingPoint & TensorFlowBitwiseScalar
  var real: Part { get set }
  var imaginary: Part { get set }
  init(_ real: Part, _ imaginary: Part)
}

extension TensorFlowComplexScalar {
  public var description: String {
    "\(real)\(imaginary.sign == .minus ? "-" : "+")\(imaginary.magnitude)i"
  }
}

public struct Complex64: TensorFlowComplexScalar {
  public static var tensorFlowDataType: TensorDataType { .complex64 }
  public var real: Float
  public var imaginary: Float

  public init(_ real: Float, _ imaginary: Float) { (self.real, self.imaginary) = (real, imaginary) }
}

public struct Complex128: TensorFlowComplexScalar {
  public static var tensorFlowDataType: TensorDataType { .complex128 }
  public var real: Double
  public var imaginary: Double

  public init(_ real: Double, _ imaginary: Double) {
    (self.real, self.imaginary) = (real, imaginary)
  }
}
