import Foundation
import TensorFlowGraph
import Testing

private let float = attr("T", "type: DT_FLOAT")

private func attr(_ name: String, _ value: String) -> String {
  "attr { key: '\(name)' value { \(value) } } "
}

private func load(_ text: String, limits: Model.Limits = Model.Limits()) throws -> Model {
  let path = "\(ProcessInfo.processInfo.environment["TEST_TMPDIR"]!)/\(UUID()).pbtxt"
  try text.write(toFile: path, atomically: false, encoding: .utf8)
  return try Model(contentsOf: path, limits: limits)
}

/// The node alone keeps its model alive.
private func node(_ op: String, inputs: Int, _ attrs: String) throws -> Node {
  let names = (0..<inputs).map { "in:\($0)" }
  let text =
    "node { name: 'in' op: 'Source' } node { name: 'n' op: '\(op)' input: \(names) \(attrs) }"
  return try #require(try load(text).main["n"])
}

private func conv(_ attrs: String, strides: [Int] = [1, 2, 3, 1]) throws -> Node {
  try node(
    "Conv2D", inputs: 2,
    float + attr("padding", "s: 'SAME'") + attr("strides", "list { i: \(strides) }") + attrs)
}

private func constant(_ dtype: String, size: Int, _ values: String) throws -> Node {
  let tensor = "tensor { dtype: \(dtype) tensor_shape { dim { size: \(size) } } \(values) }"
  return try node("Const", inputs: 0, attr("dtype", "type: \(dtype)") + attr("value", tensor))
}

private func failure(_ body: () throws -> Any?) -> String {
  do { return "no error, but \(String(describing: try body()))" } catch { return "\(error)" }
}

@Test func viewsFillInDefaults() throws {
  let view = try Nodes.Conv2D(conv(attr("_cloned", "b: true")))
  #expect(view.dataFormat == .nhwc && view.padding == .same && view.dilations == [1, 1, 1, 1])
  #expect("\(view.filter) \(view.output)" == "in:1 n:0")
  let concat = try Nodes.ConcatV2(node("ConcatV2", inputs: 4, float + attr("N", "i: 3")))
  #expect(concat.values.map(\.port) == [0, 1, 2] && concat.axis.port == 3)
  #expect(failure { try Nodes.MaxPool(conv("")) }.contains("the op must be 'MaxPool'"))
  #expect(
    failure { try Nodes.Conv2D(conv(attr("dilations", "i: 1"))) }.contains(
      "node 'n' of op 'Conv2D': attr 'dilations'"))
}

@Test func dimensionsHaveNames() throws {
  for node in [try conv(""), try conv(attr("data_format", "s: 'NCHW'"), strides: [1, 1, 2, 3])] {
    #expect(try [node.strides?.height, node.strides?.width, node.dilations?.width] == [2, 3, 1])
    #expect(try node.kernelSize == nil && node.explicitPaddings?.after.width == 0)
  }
  let pool = try node("MaxPool", inputs: 1, attr("ksize", "list { i: [1, 7, 8, 1] }"))
  #expect(try pool.kernelSize?.width == 8 && pool.dataFormat == .nhwc)
  #expect(try Dimensions([2, 3, 5, 7], format: .nchw).channels == 3)
  let filter = try FilterDimensions([2, 3, 5, 7])
  #expect(filter.height == 2 && filter.width == 3)
  #expect(filter.inputChannels == 5 && filter.outputChannels == 7)
  #expect(failure { try FilterDimensions([7]) }.contains("the shape is [7]"))
  #expect(failure { try conv("", strides: [1]).strides }.contains("do not fit the format NHWC"))
}

@Test func customAttrsNeedLeave() throws {
  enum Activation: String { case relu = "Relu" }
  let fused = try conv(attr("neuron", "s: 'Relu'") + attr("é", "s: 'x'"))
  #expect(fused.unknownAttrs == ["neuron", "é"])
  #expect(failure { try Nodes.Conv2D(fused, allowing: ["é"]) }.contains("'neuron'"))
  #expect(
    try Nodes.Conv2D(fused, allowing: ["é", "neuron"]).node.attr("neuron", as: Activation.self)
      == .relu)
  #expect(try fused.attr("other", as: Activation.self) == nil)
  #expect(
    failure { try fused.attr("é", as: Activation.self) }.contains("not a value of Activation"))
}

@Test func constantsExpandOrThrow() throws {
  let few = try constant("DT_FLOAT", size: 4, "float_val: [5, 6]")
  #expect(try few.shape == [4] && few.constant().scalars(as: Float.self) == [5, 6, 6, 6])
  #expect(try few.outputDescriptors.map(\.shape) == [[4]])
  #expect(
    try constant("DT_HALF", size: 1, "half_val: 16384").constant().scalars(as: Float16.self) == [2])
  #expect(try constant("DT_INT32", size: 2, "").constant().ints() == [0, 0])
  #expect(try constant("DT_INT32", size: 0, "").constant().scalars(as: Int32.self) == [])
  #expect(failure { try few.constant().scalars(as: Int32.self) }.contains("float, not int32"))
  #expect(
    failure { try constant("DT_FLOAT", size: 1 << 40, "float_val: 1").constant() }.contains(
      "resourceExhausted"))
  #expect(
    failure { try constant("DT_FLOAT", size: 2, "tensor_content: 'abcd'").constant() }.contains(
      "4 bytes"))
}

@Test func functionsHaveFlatPortsAndBoundaries() throws {
  let text = """
    library { function {
      signature { name: 'f' input_arg { name: 'x' type: DT_FLOAT } output_arg { name: 'y' type: DT_INT32 } }
      attr { key: '_input_shapes' value { list { shape { dim { size: 3 } } } } }
      node_def { name: 'i' op: 'Identity' input: ['u:idx:0', '^u'] }
      node_def { name: 'u' op: 'Unique' input: 'x' }
      ret { key: 'y' value: 'i:output:0' }
    } }
    """
  let function = try #require(try load(text).function(named: "f"))
  #expect(try function.results[0].inputs[0].origin.description == "u:1")
  #expect(try function["i"]?.controlInputs == [function.nodes[1]])
  #expect(try function.sorted().map(\.name) == ["x", "u", "i", "y_RetVal"])
  let (index, tensor) = try function.arguments[0].boundary
  #expect(index == 0 && tensor.dataType == .float && tensor.shape == [3] && tensor.format == nil)
  var limits = Model.Limits()
  limits.graphSize = 3
  #expect(failure { try load(text, limits: limits) }.contains("resourceExhausted"))
}

@Test func awkwardNamesAndDefaultsAreExact() throws {
  let view = try Nodes.Attrs(node("Attrs", inputs: 2, ""))
  #expect(view.default.bytes == Array("*/\\(x)\"\"\"\n\0".utf8) + [0xFF] + Array("??/\\".utf8))
  #expect(view.default.text == nil && view.switches == ["on"] && view.op.name == "f")
  #expect(
    Array(view.repeat.prefix(3)) == [0.1234567, .infinity, -.infinity] && view.repeat[3].isNaN)
  #expect(view.errno == 1 << 40 && view.std == .min && view.self_ == [true, false])
  #expect(view.shape == [nil, [], [-1, 3]] && view.type == ._3d)
  #expect("\(view.class) \(view.node_) \(view.classOutput)" == "in:0 in:1 n:0")
  #expect(
    try Nodes.Attrs(node("Attrs", inputs: 2, attr("type", "s: '\\377'"))).type.rawValue == "\\xff")
  #expect(
    [Nodes.Ns_Op_.opName, Nodes.Self_.opName, Nodes.Int_.opName] == ["Ns>Op", "Self", "Int"])
}
