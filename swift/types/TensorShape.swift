/// The sizes of a tensor's dimensions.
///
/// In an attr, a size of -1 is unknown, and a `nil` shape has an unknown rank.
public struct TensorShape: Hashable, Sendable, ExpressibleByArrayLiteral, CustomStringConvertible {
  public var dimensions: [Int]

  @inlinable
  public init(_ dimensions: [Int]) { self.dimensions = dimensions }

  @inlinable
  public init(arrayLiteral dimensions: Int...) { self.init(dimensions) }

  public var rank: Int { dimensions.count }

  /// The number of elements, or `nil` if a size is unknown or the product overflows.
  public var scalarCount: Int? {
    if dimensions.contains(where: { $0 < 0 }) { return nil }
    if dimensions.contains(0) { return 0 }
    var count = 1
    for size in dimensions {
      let (product, overflow) = count.multipliedReportingOverflow(by: size)
      if overflow { return nil }
      count = product
    }
    return count
  }

  public subscript(axis: Int) -> Int { dimensions[axis] }

  public var description: String { dimensions.description }
}
