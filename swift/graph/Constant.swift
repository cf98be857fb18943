import CTensorFlowGraph

/// A decoded tensor, with its elements in row-major order.
public struct Constant: @unchecked Sendable {
  public let dataType: TensorDataType
  public let shape: TensorShape
  private let pointer: OpaquePointer
  private let bytes: UnsafeRawBufferPointer
  private let owners: (model: ModelStorage, reply: Reply<TFOPS_ConstantInfo>)

  init(_ result: TFOPS_Result, in storage: ModelStorage) throws {
    let reply = try Reply<TFOPS_ConstantInfo>(result)
    self = reply.map { Constant($0, owners: (storage, reply)) }[0]
  }

  private init(_ info: TFOPS_ConstantInfo, owners: (ModelStorage, Reply<TFOPS_ConstantInfo>)) {
    dataType = TensorDataType(number: info.dtype)
    shape = TensorShape(info.shape) ?? []
    pointer = info.constant
    bytes = info.bytes.bytes
    self.owners = owners
  }

  /// Lends the elements without a copy. There are no bytes for strings, resources and variants.
  public func withUnsafeBytes<Value>(_ body: (UnsafeRawBufferPointer) throws -> Value) rethrows
    -> Value
  {
    try withExtendedLifetime(owners) { try body(bytes) }
  }

  /// The elements as the dtype's own type.
  public func scalars<Scalar: TensorFlowBitwiseScalar>(as _: Scalar.Type = Scalar.self) throws
    -> [Scalar]
  {
    guard Scalar.tensorFlowDataType == dataType else {
      throw TensorFlowError(
        code: .invalidArgument,
        message: "the constant is \(dataType), not \(Scalar.tensorFlowDataType)")
    }
    return withUnsafeBytes { bytes in
      Array(unsafeUninitializedCapacity: bytes.count / MemoryLayout<Scalar>.stride) {
        buffer, count in
        UnsafeMutableRawBufferPointer(buffer).copyMemory(from: bytes)
        count = bytes.count / MemoryLayout<Scalar>.stride
      }
    }
  }

  /// The elements of any integer, quantized or bool dtype.
  public func ints() throws -> [Int] {
    try read(TFOPS_ConstantInts) { (value: Int64) in Int(value) }
  }

  /// The elements of any numeric dtype. A complex one gives its real and its imaginary part.
  public func doubles() throws -> [Double] {
    try read(TFOPS_ConstantDoubles) { (value: Double) in value }
  }

  /// For a resource, each is a serialized `ResourceHandleProto`.
  public func strings() throws -> [AttrString] {
    try read(TFOPS_ConstantStrings) { (text: TFOPS_Text) in AttrString(bytes: Array(text.bytes)) }
  }

  /// One for each element of a variant.
  public func tensorLists() throws -> [TensorList] {
    try read(TFOPS_ConstantTensorLists) { (info: TFOPS_TensorListInfo) in
      let elements = try Reply<TFOPS_ConstantInfo>(TFOPS_TensorListElements(info.list))
      return TensorList(
        elementDataType: TensorDataType(number: info.element_dtype),
        elementShape: TensorShape(info.element_shape),
        maxCount: info.max_size < 0 ? nil : Int(info.max_size),
        elements: elements.map {
          $0.constant == nil ? nil : Constant($0, owners: (owners.model, elements))
        })
    }
  }

  private func read<Item, Value>(
    _ function: (OpaquePointer?) -> TFOPS_Result, convert: (Item) throws -> Value
  ) throws -> [Value] {
    try withExtendedLifetime(owners) { try Reply<Item>(function(pointer)).map(convert) }
  }
}

public struct TensorList: Sendable {
  public let elementDataType: TensorDataType
  public let elementShape: TensorShape?
  public let maxCount: Int?
  /// `nil` where an element is unset.
  public let elements: [Constant?]
}

extension Node {
  /// The value of a `Const` node, or of the one that this node passes through.
  public func constant() throws -> Constant { try Endpoint(node: self, port: 0).constant() }
}
