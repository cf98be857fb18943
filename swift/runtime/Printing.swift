extension AnyTensor: CustomStringConvertible {
  public var description: String {
    isSymbolic ? "<symbolic \(dataType) tensor>" : "<\(dataType) tensor of shape \(shape)>"
  }
}

extension Tensor: CustomStringConvertible {
  /// The scalars in nested brackets. Of a large tensor, only the ends of each axis appear.
  public var description: String {
    guard !isSymbolic, scalarCount > 0, let readable = self as? any ReadableTensor else {
      return untyped.description
    }
    let layout = Layout(
      dimensions: shape.dimensions, isAbridged: scalarCount > 1000,
      scalar: readable.scalarDescription)
    return layout.block(axis: 0, offset: 0)
  }
}

private protocol ReadableTensor {
  func scalarDescription(at index: Int) -> String
}

extension Tensor: ReadableTensor where Scalar: TensorFlowScalar {
  fileprivate func scalarDescription(at index: Int) -> String {
    let scalar = self[flatIndex: index]
    return (scalar as? String)?.debugDescription ?? String(describing: scalar)
  }
}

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
