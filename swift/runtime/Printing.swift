extension Tensor: CustomStringConvertible {
  public var description: String { untyped.description }
}

extension AnyTensor: CustomStringConvertible {
  /// The scalars in nested brackets. Of a large tensor, only the ends of each axis appear.
  public var description: String {
    if isSymbolic { return "<symbolic \(dataType) tensor>" }
    guard scalarCount > 0,
      let type = scalarTypes.first(where: { $0.tensorFlowDataType == dataType })
    else { return "<\(dataType) tensor of shape \(shape)>" }
    let layout = Layout(dimensions: shape.dimensions, isAbridged: scalarCount > 1000) {
      self.describeScalar(at: $0, as: type)
    }
    return layout.block(axis: 0, offset: 0)
  }

  private func describeScalar<Scalar: TensorFlowScalar>(at index: Int, as _: Scalar.Type) -> String
  {
    let scalar = Tensor<Scalar>(unchecked: self)[flatIndex: index]
    return (scalar as? String)?.debugDescription ?? String(describing: scalar)
  }
}

private let scalarTypes: [any TensorFlowScalar.Type] = [
  Float.self, Double.self, Float16.self, BFloat16.self, Complex64.self, Complex128.self, Bool.self,
  String.self, Int8.self, Int16.self, Int32.self, Int64.self, UInt8.self, UInt16.self, UInt32.self,
  UInt64.self, QInt8.self, QUInt8.self, QInt16.self, QUInt16.self, QInt32.self, Int4.self,
  UInt4.self, Int2.self, UInt2.self, Float8E5M2.self, Float8E4M3FN.self, Float8E4M3FNUZ.self,
  Float8E4M3B11FNUZ.self, Float8E5M2FNUZ.self, Float4E2M1FN.self,
]

private struct Layout {
  static let edge = 3

  let dimensions: [Int]
  let isAbridged: Bool
  let scalar: (Int) -> String

  func block(axis: Int, offset: Int) -> String {
    guard axis < dimensions.count else { return scalar(offset) }
    let size = dimensions[axis]
    let child = { block(axis: axis + 1, offset: offset * size + $0) }
    let parts =
      isAbridged && size > 2 * Self.edge
      ? (0..<Self.edge).map(child) + ["..."] + (size - Self.edge..<size).map(child)
      : (0..<size).map(child)
    let isRow = axis == dimensions.count - 1
    let separator = isRow ? ", " : ",\n" + String(repeating: " ", count: axis + 1)
    return "[\(parts.joined(separator: separator))]"
  }
}
