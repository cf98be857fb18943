import CTensorFlowGraph

/// A node of any op. For its op's named inputs and typed attrs, make a ``NodeView`` of it.
public struct Node: Hashable, Sendable, CustomStringConvertible {
  let handle: Handle

  init(_ pointer: OpaquePointer, in storage: ModelStorage) { handle = Handle(pointer, in: storage) }

  public var name: String { handle.use { String(TFOPS_NodeName($0)) } }
  public var op: String { handle.use { String(TFOPS_NodeOp($0)) } }
  public var device: String { handle.use { String(TFOPS_NodeDevice($0)) } }
  public var description: String { "\(name) (\(op))" }

  public var inputs: [Endpoint] {
    get throws { try read(TFOPS_NodeInputs) { Endpoint($0, in: handle.storage) } }
  }

  /// The nodes that must run first.
  public var controlInputs: [Node] {
    get throws { try read(TFOPS_NodeControlInputs) { Endpoint($0, in: handle.storage).node } }
  }

  /// The op's attrs in the order of its definition, then the node's others, sorted.
  public var attrNames: [String] { handle.use { names(TFOPS_NodeAttrNames($0)) } }

  /// The attrs that the op does not declare, except for those that start with an underscore.
  public var unknownAttrs: [String] { handle.use { names(TFOPS_NodeUnknownAttrs($0)) } }

  /// The attr's value, checked, or else its default; `nil` if neither the node nor its op has it.
  public func attr(_ name: String) throws -> AttrValue? {
    try handle.use { node in
      try AttrValue(name.withText { TFOPS_NodeAttr(node, $0) }, in: handle.storage)
    }
  }

  /// A string attr as the caller's own enum, such as the activation that it fused into the node.
  public func attr<Choice: RawRepresentable<String>>(_ name: String, as _: Choice.Type) throws
    -> Choice?
  {
    guard let value = try attr(name) else { return nil }
    if let choice = value.string?.text.flatMap(Choice.init) { return choice }
    throw TensorFlowError(
      op: op, code: .invalidArgument,
      message: "node '\(self.name)': attr '\(name)' is not a value of \(Choice.self)")
  }

  func read<Item, Value>(_ function: (OpaquePointer?) -> TFOPS_Result, convert: (Item) -> Value)
    throws -> [Value]
  {
    try handle.use { try Reply<Item>(function($0)).map(convert) }
  }

  func readIfFound<Item, Value>(
    _ function: (OpaquePointer?) -> TFOPS_Result, convert: (Item) -> Value
  ) throws -> [Value]? {
    try handle.use { try Reply<Item>.ifFound(function($0))?.map(convert) }
  }
}

/// One output of one node.
public struct Endpoint: Hashable, Sendable, CustomStringConvertible {
  public let node: Node
  public let port: Int

  /// As `node:port`.
  public var description: String { "\(node.name):\(port)" }

  /// Where the tensor comes from, behind any pass-through ops such as `Identity`.
  public var origin: Endpoint {
    get throws {
      try use { try Reply(TFOPS_LookThrough($0)).map { Endpoint($0, in: node.handle.storage) }[0] }
    }
  }

  /// The value of the `Const` node at the tensor's origin.
  public func constant() throws -> Constant {
    let storage = node.handle.storage
    return try use { try Constant(TFOPS_ConstantOf($0, storage.constantBytes), in: storage) }
  }

  private func use<Value>(_ body: (TFOPS_Endpoint) throws -> Value) rethrows -> Value {
    try node.handle.use { try body(TFOPS_Endpoint(node: $0, port: Int32(port))) }
  }
}

extension Endpoint {
  init(_ tensor: TFOPS_Endpoint, in storage: ModelStorage) {
    self.init(node: Node(tensor.node, in: storage), port: Int(tensor.port))
  }
}
