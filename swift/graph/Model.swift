import CTensorFlowGraph

/// The graphs of a GraphDef or SavedModel, to read. It never changes.
///
/// A fault in one node does not fail the model: it is thrown when that node is read.
public struct Model: Sendable {
  /// Past any of these, reading throws `resourceExhausted`.
  public struct Limits: Sendable {
    public var fileBytes = TFOPS_DefaultLimits().max_file_bytes
    /// Of the parsed messages, without their strings.
    public var messageBytes = TFOPS_DefaultLimits().max_message_bytes
    /// Nodes and edges, in all graphs.
    public var graphSize = TFOPS_DefaultLimits().max_graph_size
    /// What the values of one constant expand to.
    public var constantBytes = TFOPS_DefaultLimits().max_constant_bytes

    public init() {}
  }

  /// The main graph, then the functions in the order of the file.
  public let graphs: [Graph]
  private let functions: [String: Graph]

  /// The generated module calls this with its own ops.
  public init(_ops ops: UnsafeRawPointer, path: String, tags: [String], limits: Limits) throws {
    let cLimits = TFOPS_Limits(
      max_file_bytes: max(limits.fileBytes, 0), max_message_bytes: max(limits.messageBytes, 0),
      max_graph_size: max(limits.graphSize, 0), max_constant_bytes: max(limits.constantBytes, 0))
    let reply = try path.withText { path in
      try tags.withTexts {
        try Reply<TFOPS_GraphInfo>(TFOPS_LoadModel(ops, path, $0, $0.count, cLimits))
      }
    }
    let storage = ModelStorage(reply: reply, constantBytes: cLimits.max_constant_bytes)
    graphs = reply.map { Graph(storage: storage, info: $0) }
    functions = Dictionary(graphs.dropFirst().map { ($0.name, $0) }) { first, _ in first }
  }

  public var main: Graph { graphs[0] }

  public func function(named name: String) -> Graph? { functions[name] }
}

/// What every value that points into a model holds on to.
final class ModelStorage: Sendable {
  let reply: Reply<TFOPS_GraphInfo>
  let constantBytes: Int

  init(reply: Reply<TFOPS_GraphInfo>, constantBytes: Int) {
    self.reply = reply
    self.constantBytes = constantBytes
  }
}

/// A pointer into a model, which keeps the model alive.
struct Handle: Hashable, @unchecked Sendable {
  let storage: ModelStorage
  private let pointer: OpaquePointer

  init(_ pointer: OpaquePointer, in storage: ModelStorage) {
    self.pointer = pointer
    self.storage = storage
  }

  func use<Value>(_ body: (OpaquePointer) throws -> Value) rethrows -> Value {
    try withExtendedLifetime(storage) { try body(pointer) }
  }

  static func == (a: Self, b: Self) -> Bool { a.pointer == b.pointer }
  func hash(into hasher: inout Hasher) { hasher.combine(pointer) }
}
