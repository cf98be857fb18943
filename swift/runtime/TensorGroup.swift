/// A list of tensors whose dtypes may differ: one tensor, an array of them, or a ``TensorGroup``.
public protocol TensorArrayProtocol {
  var tensors: [AnyTensor] { get }
  /// Takes from `reader` what ``tensors`` gives, in the same order.
  static func read(from reader: inout TensorReader) throws -> Self
}

/// A list whose type says how many tensors it has and what their dtypes are.
public protocol TensorGroup: TensorArrayProtocol {
  static var dataTypes: [TensorDataType] { get }
}

/// Hands out the tensors from which a list is made.
public struct TensorReader {
  fileprivate var remaining: ArraySlice<AnyTensor>

  public mutating func next<List: TensorArrayProtocol>() throws -> List {
    try List.read(from: &self)
  }

  mutating func nextTensor() throws -> AnyTensor {
    guard let tensor = remaining.popFirst() else {
      throw invalidArgument("A list has fewer tensors than its type needs.")
    }
    return tensor
  }
}

extension TensorArrayProtocol {
  init(exactly tensors: ArraySlice<AnyTensor>) throws {
    var reader = TensorReader(remaining: tensors)
    self = try reader.next()
    guard reader.remaining.isEmpty else {
      throw invalidArgument("\(Self.self) cannot hold \(tensors.count) tensors.")
    }
  }
}

extension Array: TensorArrayProtocol where Element: TensorProtocol {
  @inlinable
  public var tensors: [AnyTensor] { map { $0.untyped } }

  /// Takes all that is left.
  public static func read(from reader: inout TensorReader) throws -> Self {
    try reader.remaining.indices.map { _ in try reader.next() }
  }
}

/// A tuple of tensors.
///
/// ```swift
/// let (ids, names) = try Raw.identityN(Tensors(ids, names)).values
/// ```
public struct Tensors<each Member: TensorGroup>: TensorGroup {
  public let values: (repeat each Member)

  public init(_ values: repeat each Member) { self.values = (repeat each values) }

  public static var dataTypes: [TensorDataType] {
    var all: [TensorDataType] = []
    repeat all.append(contentsOf: (each Member).dataTypes)
    return all
  }

  public var tensors: [AnyTensor] {
    var all: [AnyTensor] = []
    repeat all.append(contentsOf: (each values).tensors)
    return all
  }

  public static func read(from reader: inout TensorReader) throws -> Self {
    Self(repeat try (each Member).read(from: &reader))
  }
}

extension Tensors: Sendable where repeat each Member: Sendable {}

/// The empty list.
public struct NoTensors: TensorGroup, Sendable {
  public init() {}

  public static var dataTypes: [TensorDataType] { [] }
  public var tensors: [AnyTensor] { [] }
  public static func read(from reader: inout TensorReader) -> Self { Self() }
}
