import CTensorFlowGraph

/// The main graph of a model, or the body of one of its functions.
public struct Graph: Sendable {
  /// Some of a graph's nodes. Making it copies nothing.
  public struct NodeList: RandomAccessCollection, Sendable {
    fileprivate let graph: Handle
    fileprivate let offset: Int
    public let endIndex: Int

    public var startIndex: Int { 0 }

    public subscript(index: Int) -> Node {
      precondition(indices.contains(index), "Index out of range")
      return graph.use { Node(TFOPS_NodeAt($0, offset + index), in: graph.storage) }
    }
  }

  /// The function's name; empty for the main graph.
  public let name: String
  /// In the order of the file.
  public let nodes: NodeList
  /// A function's signature, as `_Arg` and `_Retval` nodes.
  public let arguments: NodeList
  public let results: NodeList
  private let handle: Handle

  init(storage: ModelStorage, info: TFOPS_GraphInfo) {
    handle = Handle(info.graph, in: storage)
    name = String(info.name)
    arguments = NodeList(graph: handle, offset: 0, endIndex: info.num_arguments)
    nodes = NodeList(graph: handle, offset: info.num_arguments, endIndex: info.num_nodes)
    results = NodeList(
      graph: handle, offset: info.num_arguments + info.num_nodes, endIndex: info.num_results)
  }

  /// The node or argument of that name.
  public subscript(name: String) -> Node? {
    handle.use { graph in name.withText { TFOPS_FindNode(graph, $0) } }.map {
      Node($0, in: handle.storage)
    }
  }

  /// The arguments, nodes and results, each after its inputs and control inputs.
  ///
  /// The back edge of a loop is left out; any other cycle is an error.
  public func sorted() throws -> [Node] {
    try handle.use {
      try Reply<OpaquePointer>(TFOPS_SortNodes($0)).map { Node($0, in: handle.storage) }
    }
  }
}
