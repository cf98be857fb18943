// Prints what the members of each node's typed view hold, as one JSON object a line.

import Foundation
import TensorFlowGraph

final class Values {
  var all: [Any?] = []

  func add(_ value: Any?) { all.append(value) }
}

final class Readers {
  typealias Read = (Node, Values) throws -> Void
  var byOp: [String: (keys: String, read: Read)] = [:]

  func add(_ op: String, _ keys: String, _ read: @escaping Read) { byOp[op] = (keys, read) }
}

func quoted(_ text: String) -> String {
  "\"" + text.utf16.map { "\\u" + String(Int($0) + 0x10000, radix: 16).dropFirst() }.joined() + "\""
}

func object(_ members: [(String, Any?)]) throws -> String {
  "{" + (try members.map { try "\(quoted($0)): \(json($1))" }.joined(separator: ", ")) + "}"
}

func values(of constant: Constant) throws -> Any {
  switch constant.dataType {
  case .variant: try constant.tensorLists()
  case .string, .resource: try constant.strings()
  case .bool: try constant.scalars(as: Bool.self)
  case .uint64: try constant.scalars(as: UInt64.self)
  default: try (try? constant.ints()) as Any? ?? constant.doubles()
  }
}

func json(_ value: Any?) throws -> String {
  switch value {
  case nil: "null"
  case let items as [Any?]: "[" + (try items.map(json).joined(separator: ", ")) + "]"
  case let text as String: quoted(text)
  case let string as AttrString:
    try string.text.map(quoted) ?? object([("base64", Data(string.bytes).base64EncodedString())])
  case let tensor as Endpoint: quoted(tensor.description)
  case let dtype as TensorDataType:
    quoted("DT_" + "\(dtype)".replacing("E", with: "_E").uppercased())
  case let shape as TensorShape: shape.description
  case let choice as any RawRepresentable<String>: quoted(choice.rawValue)
  case let tensor as TensorAttr where tensor.shape!.scalarCount! > 1024:
    try object([("dtype", tensor.dataType), ("shape", tensor.shape)])
  case let tensor as TensorAttr: try json(tensor.constant())
  case let constant as Constant:
    try object([
      ("dtype", constant.dataType), ("shape", constant.shape), ("values", values(of: constant)),
    ])
  case let list as TensorList:
    try object([
      ("element_dtype", list.elementDataType), ("element_shape", list.elementShape),
      ("elements", list.elements),
    ])
  case let function as FunctionAttr:
    try "{\"name\": \(quoted(function.name)), \"attrs\": "
      + object(function.attrNames.map { ($0, try function.attr($0)) }) + "}"
  case let attr as AttrValue: try json(Mirror(reflecting: attr).children.first!.value)
  case let number as any FloatingPoint where !number.isFinite:
    quoted(number.isNaN ? "nan" : "\(number)")
  case let number?: "\(number)"
  }
}

let readers = Readers()
addAll(readers)
for graph in try Model(contentsOf: CommandLine.arguments[1]).graphs {
  for node in graph.nodes {
    let (keys, read) = readers.byOp[node.op]!
    let members = Values()
    try read(node, members)
    let named = zip(keys.split(separator: " ").map(String.init), members.all)
    print(try object([("name", node.name)] + named))
  }
}
