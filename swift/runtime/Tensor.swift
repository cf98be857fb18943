import CTensorFlowOps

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
  public init(shape: TensorShape, scalars: [Scalar]) {
    self = Self.orTrap { try Self(validatingShape: shape, scalars: scalars) }
  }

  /// Like ``init(shape:scalars:)``, but throws if `shape` and `scalars` do not agree.
  public init(validatingShape shape: TensorShape, scalars: [Scalar]) throws {
    if Scalar.self == String.self {
      try self.init(shape: shape, strings: scalars as! [String])
    } else {
      try self.init(allocating: shape, count: scalars.count)
      withStorage { _ = $0.initialize(fromContentsOf: scalars) }
    }
  }

  /// A tensor of rank 0.
  public init(_ scalar: Scalar) { self.init(shape: [], scalars: [scalar]) }

  /// A tensor of rank 1.
  public init(_ scalars: [Scalar]) { self.init(shape: [scalars.count], scalars: scalars) }

  /// A copy of the scalars, in row-major order.
  ///
  /// In a string, bytes that are not UTF-8 read as U+FFFD; ``bytes`` gives them exactly.
  public var scalars: [Scalar] {
    if Scalar.self == String.self { return mapStrings(\.text) as! [Scalar] }
    return withStorage { Array($0) }
  }

  /// The only scalar, or `nil` if there is not exactly one.
  public var scalar: Scalar? { scalarCount == 1 ? self[flatIndex: 0] : nil }

  subscript(flatIndex index: Int) -> Scalar {
    guard Scalar.self == String.self else { return withStorage { $0[index] } }
    return untyped.withHandle { TFO_TensorString($0, index).text } as! Scalar
  }

  private init(allocating shape: TensorShape, count: Int?) throws {
    guard let count, count == shape.scalarCount else {
      throw invalidArgument("A tensor of shape \(shape) cannot hold \(count ?? 0) scalars.")
    }
    var handle: OpaquePointer?
    let dataType = Scalar.tensorFlowDataType.rawValue
    try check(TFO_TensorNew(dataType, shape.dimensions, shape.rank, &handle))
    self.init(unchecked: AnyTensor(owning: handle!))
  }

  private init(shape: TensorShape, strings: [some ByteString]) throws {
    try self.init(allocating: shape, count: strings.count)
    untyped.withHandle { handle in
      for (index, string) in strings.enumerated() {
        string.withBytes { TFO_TensorSetString(handle, index, TFO_Bytes($0)) }
      }
    }
  }

  private func mapStrings<Result>(_ transform: (TFO_Bytes) -> Result) -> [Result] {
    untyped.withHandle { handle in
      (0..<TFO_TensorCount(handle)).map { transform(TFO_TensorString(handle, $0)) }
    }
  }

  private func withStorage<Result>(
    _ body: (UnsafeMutableBufferPointer<Scalar>) throws -> Result
  ) rethrows -> Result {
    try untyped.withHandle { handle in
      let (bytes, count) = (TFO_TensorData(handle), TFO_TensorCount(handle))
      precondition(bytes.size == count * MemoryLayout<Scalar>.stride, "Not a dtype's layout.")
      let start = UnsafeMutableRawPointer(mutating: bytes.data)
      return try body(.init(start: start?.assumingMemoryBound(to: Scalar.self), count: count))
    }
  }

  private static func orTrap(_ make: () throws -> Self) -> Self {
    do { return try make() } catch { fatalError("\(error)") }
  }
}

extension Tensor where Scalar: TensorFlowBitwiseScalar {
  public init(repeating scalar: Scalar, shape: TensorShape) {
    self = Self.orTrap { try Self(shape: shape) { $0.initialize(repeating: scalar) } }
  }

  /// Lets `initialize` write every scalar straight into the new tensor, with no copy.
  public init(
    shape: TensorShape,
    initializingWith initialize: (UnsafeMutableBufferPointer<Scalar>) throws -> Void
  ) throws {
    try self.init(allocating: shape, count: shape.scalarCount)
    try withStorage(initialize)
  }

  /// Lends `body` the tensor's own storage, with no copy. The buffer must not outlive the call.
  public func withUnsafeScalars<Result>(
    _ body: (UnsafeBufferPointer<Scalar>) throws -> Result
  ) rethrows -> Result {
    try withStorage { try body(UnsafeBufferPointer($0)) }
  }
}

extension Tensor where Scalar == String {
  /// Copies strings of any bytes. Their number must be what `shape` holds.
  public init(shape: TensorShape, bytes: [[UInt8]]) {
    self = Self.orTrap { try Self(shape: shape, strings: bytes) }
  }

  /// A copy of each string's bytes, in row-major order.
  public var bytes: [[UInt8]] { mapStrings { Array($0.buffer) } }
}

extension Tensor: ExpressibleByArrayLiteral where Scalar: TensorFlowScalar {
  public init(arrayLiteral scalars: Scalar...) { self.init(scalars) }
}

extension Tensor: Equatable where Scalar: TensorFlowScalar {
  public static func == (a: Self, b: Self) -> Bool {
    guard a.shape == b.shape else { return false }
    // Swift's strings can be equal with different bytes; TensorFlow's cannot.
    if let a = a as? StringTensor, let b = b as? StringTensor { return a.bytes == b.bytes }
    return a.withStorage { left in b.withStorage(left.elementsEqual) }
  }
}
