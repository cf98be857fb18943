/// The upper half of a `Float`: the same range, with 8 bits of precision.
public struct BFloat16: TensorFlowBitwiseScalar, CustomStringConvertible {
  public static var tensorFlowDataType: TensorDataType { .bfloat16 }
  public var bitPattern: UInt16

  public init(bitPattern: UInt16) { self.bitPattern = bitPattern }

  /// The nearest value; of two, the even one.
  public init(_ value: Float) {
    let bits = value.bitPattern
    let rounded = value.isNaN ? bits | 0x40_0000 : bits + 0x7FFF + (bits >> 16 & 1)
    bitPattern = UInt16(rounded >> 16)
  }

  public init(_ value: Double) { self.init(wider: value) }
  #if arch(x86_64)
    public init(_ value: Float80) { self.init(wider: value) }
  #endif

  private init<Wider: BinaryFloatingPoint>(wider value: Wider) {
    // An odd last bit records that the first rounding was inexact, so the second sees no false tie.
    var float = Float(value)
    if float.isFinite, Wider(float) != value, float.bitPattern & 1 == 0 {
      float = Wider(float) < value ? float.nextUp : float.nextDown
    }
    self.init(float)
  }

  public var description: String { widened.description }

  fileprivate var widened: Float { Float(bitPattern: UInt32(bitPattern) << 16) }
}

extension BFloat16: BinaryFloatingPoint {
  public static var exponentBitCount: Int { 8 }
  public static var significandBitCount: Int { 7 }
  public static var nan: Self { Self(bitPattern: 0x7FC0) }
  public static var signalingNaN: Self { Self(bitPattern: 0x7FA0) }
  public static var infinity: Self { Self(bitPattern: 0x7F80) }
  public static var greatestFiniteMagnitude: Self { Self(bitPattern: 0x7F7F) }
  public static var leastNormalMagnitude: Self { Self(bitPattern: 0x0080) }
  public static var leastNonzeroMagnitude: Self { Self(bitPattern: 0x0001) }
  public static var pi: Self { Self(bitPattern: 0x4049) }

  public init(integerLiteral value: Int64) { self.init(Float(value)) }
  public init(floatLiteral value: Double) { self.init(value) }

  public init(sign: FloatingPointSign, exponentBitPattern: UInt, significandBitPattern: UInt16) {
    let signBit: UInt16 = sign == .minus ? 0x8000 : 0
    let exponentBits = UInt16(exponentBitPattern & 0xFF) << 7
    bitPattern = signBit | exponentBits | significandBitPattern & 0x7F
  }

  public init(sign: FloatingPointSign, exponent: Int, significand: Self) {
    self.init(Float(sign: sign, exponent: exponent, significand: significand.widened))
  }

  public var sign: FloatingPointSign { widened.sign }
  public var exponentBitPattern: UInt { widened.exponentBitPattern }
  public var significandBitPattern: UInt16 { bitPattern & 0x7F }
  public var exponent: Int { widened.exponent }
  public var significand: Self { Self(widened.significand) }
  public var significandWidth: Int { widened.significandWidth }
  public var binade: Self { Self(widened.binade) }
  public var magnitude: Self { Self(bitPattern: bitPattern & 0x7FFF) }
  public var ulp: Self { Self(widened.ulp * 0x1p16) }
  public var nextUp: Self {
    if isNaN || self == .infinity { return self }
    if isZero { return .leastNonzeroMagnitude }
    return Self(bitPattern: sign == .plus ? bitPattern + 1 : bitPattern - 1)
  }

  public var isNormal: Bool { widened.isNormal }
  public var isSubnormal: Bool { widened.isSubnormal }
  public var isFinite: Bool { widened.isFinite }
  public var isInfinite: Bool { widened.isInfinite }
  public var isZero: Bool { widened.isZero }
  public var isNaN: Bool { widened.isNaN }
  public var isSignalingNaN: Bool { widened.isSignalingNaN }
  public var isCanonical: Bool { true }

  public static func == (a: Self, b: Self) -> Bool { a.isEqual(to: b) }
  public func hash(into hasher: inout Hasher) { hasher.combine(widened) }
  public func isEqual(to other: Self) -> Bool { widened == other.widened }
  public func isLess(than other: Self) -> Bool { widened < other.widened }
  public func isLessThanOrEqualTo(_ other: Self) -> Bool { widened <= other.widened }
  public func distance(to other: Self) -> Self { other - self }
  public func advanced(by amount: Self) -> Self { self + amount }

  public static func + (a: Self, b: Self) -> Self { Self(a.widened + b.widened) }
  public static func - (a: Self, b: Self) -> Self { Self(a.widened - b.widened) }
  public static func * (a: Self, b: Self) -> Self { Self(a.widened * b.widened) }
  public static func / (a: Self, b: Self) -> Self { Self(a.widened / b.widened) }
  public static func *= (a: inout Self, b: Self) { a = a * b }
  public static func /= (a: inout Self, b: Self) { a = a / b }

  public mutating func negate() { bitPattern ^= 0x8000 }
  public mutating func round(_ rule: FloatingPointRoundingRule) {
    self = Self(widened.rounded(rule))
  }
  public mutating func formSquareRoot() { self = Self(widened.squareRoot()) }

  public mutating func formRemainder(dividingBy other: Self) {
    self = Self(widened.remainder(dividingBy: other.widened))
  }

  public mutating func formTruncatingRemainder(dividingBy other: Self) {
    self = Self(widened.truncatingRemainder(dividingBy: other.widened))
  }

  public mutating func addProduct(_ a: Self, _ b: Self) {
    self = Self(Double(widened) + Double(a.widened) * Double(b.widened))
  }
}
