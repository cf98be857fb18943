/// An immutable array of any rank. Copies share their storage, and any thread may use them.
@frozen
public struct Tensor<Scalar: TensorFlowElement>: TensorProtocol, TensorGroup {
  public let untyped: AnyTensor

  @inlinable
  init(unchecked untyped: AnyTensor) { self.untyped = untyped }

  public static var dataTypes: [TensorDataType] { [Scalar.tensorFlowDataType] }

  public static func read(from reader: inout TensorReader) throws -> Tensor {
    try reader.nextTensor().typed()
  }
}

/// A tensor of byte strings.
public typealias StringTensor = Tensor<String>
/// Refers to a variable, table, iterator or the like. An unnamed one goes with its last handle.
public typealias ResourceHandle = Tensor<TensorFlowResource>
/// Holds a dataset, a tensor list or the like.
public typealias VariantHandle = Tensor<TensorFlowVariant>

extension Tensor where Scalar: TensorFlowScalar {
  /// Copies `scalars`, in row-major order. Their number must be what `shape` holds.
  @inlinable
  public init(shape: TensorShape, scalars: [Scalar]) {
    self = orTrap { try Self(validatingShape: shape, scalars: scalars) }
  }

  /// Like ``init(shape:scalars:)``, but throws if `shape` and `scalars` do not agree.
  @inlinable
  public init(validatingShape shape: TensorShape, scalars: [Scalar]) throws {
    untyped = try .allocate(Scalar.tensorFlowDataType, shape: shape, count: scalars.count)
    if Scalar.self == String.self {
      untyped.fill(with: scalars as! [String])
    } else {
      withStorage { _ = $0.initialize(fromContentsOf: scalars) }
    }
  }

  /// A tensor of rank 0.
  @inlinable
  public init(_ scalar: Scalar) { self.init(shape: [], scalars: [scalar]) }

  /// A tensor of rank 1.
  @inlinable
  public init(_ scalars: [Scalar]) { self.init(shape: [scalars.count], scalars: scalars) }

  /// A copy of the scalars, in row-major order.
  ///
  /// In a string, bytes that are not UTF-8 read as U+FFFD; ``bytes`` gives them exactly.
  @inlinable
  public var scalars: [Scalar] {
    Scalar.self == String.self ? untyped.strings as! [Scalar] : withStorage { Array($0) }
  }

  /// The only scalar, or `nil` if there is not exactly one.
  @inlinable
  public var scalar: Scalar? { untyped.scalarCount == 1 ? self[flatIndex: 0] : nil }

  @inlinable
  subscript(flatIndex index: Int) -> Scalar {
    Scalar.self == String.self ? untyped.string(at: index) as! Scalar : withStorage { $0[index] }
  }

  @inlinable
  func withStorage<Result>(
    _ body: (UnsafeMutableBufferPointer<Scalar>) throws -> Result
  ) rethrows -> Result {
    defer { withExtendedLifetime(untyped) {} }
    let (start, count) = untyped.storage(stride: MemoryLayout<Scalar>.stride)
    return try body(.init(start: start?.assumingMemoryBound(to: Scalar.self), count: count))
  }
}

extension Tensor where Scalar: TensorFlowBitwiseScalar {
  @inlinable
  public init(repeating scalar: Scalar, shape: TensorShape) {
    self = orTrap { try Self(shape: shape) { $0.initialize(repeating: scalar) } }
  }

  /// Lets `initialize` write every scalar straight into the new tensor, with no copy.
  @inlinable
  public init(
    shape: TensorShape,
    initializingWith initialize: (UnsafeMutableBufferPointer<Scalar>) throws -> Void
  ) throws {
    untyped = try .allocate(Scalar.tensorFlowDataType, shape: shape, count: shape.scalarCount)
    try withStorage(initialize)
  }

  /// Lends `body` the tensor's own storage, with no copy. The buffer must not outlive the call.
  @inlinable
  public func withUnsafeScalars<Result>(
    _ body: (UnsafeBufferPointer<Scalar>) throws -> Result
  ) rethrows -> Result {
    try withStorage { try body(UnsafeBufferPointer($0)) }
  }
}

extension Tensor where Scalar == String {
  /// Copies strings of any bytes. Their number must be what `shape` holds.
  public init(shape: TensorShape, bytes: [[UInt8]]) {
    untyped = orTrap { try .allocate(.string, shape: shape, count: bytes.count) }
    untyped.fill(byteStrings: bytes)
  }

  /// A copy of each string's bytes, in row-major order.
  public var bytes: [[UInt8]] { untyped.byteStrings }
}

extension Tensor: ExpressibleByArrayLiteral where Scalar: TensorFlowScalar {
  @inlinable
  public init(arrayLiteral scalars: Scalar...) { self.init(scalars) }
}

extension Tensor: Equatable where Scalar: TensorFlowScalar {
  @inlinable
  public static func == (a: Self, b: Self) -> Bool {
    guard a.shape == b.shape else { return false }
    // Swift's strings can be equal with different bytes; TensorFlow's cannot.
    if Scalar.self == String.self { return a.untyped.byteStrings == b.untyped.byteStrings }
    return a.withStorage { left in b.withStorage { left.elementsEqual($0) } }
  }
}

/// For the initializers that, like `Array`'s, take a wrong count for a mistake in the program.
@inlinable
func orTrap<Result>(_ make: () throws -> Result) -> Result {
  do { return try make() } catch { fatalError("\(error)") }
}
