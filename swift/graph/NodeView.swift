import CTensorFlowGraph

/// A node that has passed its op's checks, with typed attrs and named inputs and outputs.
///
/// The generated `Nodes` has one for each op.
public protocol NodeView: Sendable {
  /// As TensorFlow spells it.
  static var opName: String { get }

  init(_checked: _CheckedNode)
  var _checked: _CheckedNode { get }
}

extension NodeView {
  /// Throws if the node is of another op, or its attrs or inputs do not fit the op's definition.
  ///
  /// - Parameter customAttrs: Attrs that the op does not declare and that the caller knows how to
  ///   treat. Those that start with an underscore are always accepted.
  public init(_ node: Node, allowing customAttrs: [String] = []) throws {
    self.init(_checked: try _CheckedNode(node, op: Self.opName, customAttrs: customAttrs))
  }

  public var node: Node { _checked.node }
}

/// What generated views read from. Since the node is checked, no read can fail.
public final class _CheckedNode: Sendable {
  fileprivate let node: Node
  private let inputs: [Endpoint]
  private let arguments: [TFOPS_Argument]

  fileprivate init(_ node: Node, op: String, customAttrs: [String]) throws {
    self.node = node
    arguments = try node.read(
      { handle in
        op.withText { op in customAttrs.withTexts { TFOPS_NodeArguments(handle, op, $0, $0.count) }
        }
      }, convert: { $0 })
    inputs = try node.inputs
  }

  /// `index` counts the op's inputs and then its outputs.
  public func tensors(_ index: Int) -> [Endpoint] {
    let argument = arguments[index]
    return (argument.first..<argument.first + argument.count).map {
      argument.is_input ? inputs[$0] : Endpoint(node: node, port: $0)
    }
  }

  public func tensor(_ index: Int) -> Endpoint { tensors(index)[0] }

  public func stringAttr(_ name: String) -> AttrString { attr(name).string! }
  public func intAttr(_ name: String) -> Int { attr(name).int! }
  public func floatAttr(_ name: String) -> Float { attr(name).float! }
  public func boolAttr(_ name: String) -> Bool { attr(name).bool! }
  public func typeAttr(_ name: String) -> TensorDataType { attr(name).type! }
  public func shapeAttr(_ name: String) -> TensorShape? { attr(name).shape }
  public func tensorAttr(_ name: String) -> TensorAttr { attr(name).tensor! }
  public func funcAttr(_ name: String) -> FunctionAttr { attr(name).function! }

  public func stringList(_ name: String) -> [AttrString] { list(name).map { $0.string! } }
  public func intList(_ name: String) -> [Int] { list(name).map { $0.int! } }
  public func floatList(_ name: String) -> [Float] { list(name).map { $0.float! } }
  public func boolList(_ name: String) -> [Bool] { list(name).map { $0.bool! } }
  public func typeList(_ name: String) -> [TensorDataType] { list(name).map { $0.type! } }
  public func shapeList(_ name: String) -> [TensorShape?] { list(name).map { $0.shape } }
  public func tensorList(_ name: String) -> [TensorAttr] { list(name).map { $0.tensor! } }
  public func funcList(_ name: String) -> [FunctionAttr] { list(name).map { $0.function! } }

  /// The cases are in the order of the attr's allowed values.
  public func choice<Choice: CaseIterable>(_ name: String) -> Choice {
    let index = try! node.read(
      { handle in name.withText { TFOPS_NodeAttr(handle, $0) } },
      convert: { (item: TFOPS_AttrItem) in Int(item.integer) })[0]
    return Array(Choice.allCases)[index]
  }

  private func attr(_ name: String) -> AttrValue { try! node.attr(name)! }
  private func list(_ name: String) -> [AttrValue] { attr(name).list! }
}
