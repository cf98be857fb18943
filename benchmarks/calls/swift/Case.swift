import TensorFlow

/// One piece of work. Its inputs are made beforehand, and each call's outputs are freed.
struct Case: Sendable {
  let outputs: @Sendable () throws -> Any
  let repeatCall: @Sendable (_ times: Int) throws -> Void

  init<Outputs>(_ call: @escaping @Sendable () throws -> Outputs) {
    outputs = call
    repeatCall = { times in
      for _ in 0..<times { withExtendedLifetime(try call()) {} }
    }
  }
}

func floats(_ dimensions: Int...) -> Tensor<Float> {
  let count = dimensions.reduce(1, *)
  let scalars = (0..<count).map { Float($0 * 7 % 13 + 1) / 8 }
  return Tensor(shape: TensorShape(dimensions), scalars: scalars)
}

func ints(_ scalars: Int32...) -> Tensor<Int32> { Tensor(scalars) }
func int(_ scalar: Int32) -> Tensor<Int32> { Tensor(scalar) }
func float(_ scalar: Float) -> Tensor<Float> { Tensor(scalar) }
func words() -> StringTensor { ["the quick", "Brown", "fox jumps over", ""] }
func mask() -> Tensor<Bool> { [true, false, false, true] }

/// Every scalar in a tensor, or in a tuple or array of them. A string counts as its bytes' sum.
func scalars(in outputs: Any) throws -> [Double] {
  guard let tensor = (outputs as? any TensorProtocol)?.untyped else {
    return try Mirror(reflecting: outputs).children.flatMap { try scalars(in: $0.value) }
  }
  func converted<Scalar: TensorFlowScalar>(_: Scalar.Type) throws -> [Double]? {
    guard let typed = try? tensor.typed(as: Scalar.self) else { return nil }
    return try (Raw.cast(typed) as Tensor<Double>).scalars
  }
  return try converted(Float.self) ?? converted(Double.self) ?? converted(Int32.self)
    ?? converted(Int64.self) ?? converted(Bool.self)
    ?? tensor.typed(as: String.self).bytes.map { $0.map(Double.init).reduce(0, +) }
}
