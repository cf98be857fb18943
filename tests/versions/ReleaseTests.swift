import Glibc
import TensorFlow
import TensorFlowGraph
import Testing

func variable(_ name: String) -> String { String(cString: getenv(name)) }

@Test func isGeneratedForTheRelease() {
  #expect(Raw.generatedTensorFlowVersion == variable("VERSION"))
}

@Test func runsOpsOnBothPaths() throws {
  let x = Tensor<Float>(shape: [2, 2], scalars: [1, 2, 3, 4])
  #expect(try Raw.addV2(x, x).scalars == [2, 4, 6, 8])
  #expect(ExecutionPath.last == .direct)
  #expect(try ExecutionPath.usingEager { try Raw.addV2(x, x) }.scalars == [2, 4, 6, 8])
  #expect(try Raw.matMul(x, x, transposeB: true).scalars == [5, 11, 11, 25])
  #expect(try Raw.stringLength(StringTensor(["a", "bcd"])).scalars == [1, 3])

  let (values, indices) = try Raw.topKV2(Tensor<Int32>([4, 9, 6]), k: Tensor<Int32>(2))
  #expect(values.scalars == [9, 6])
  #expect(indices.scalars == [1, 2])
}

@Test func throwsWhenAnOpFails() {
  let x = Tensor<Float>(shape: [1, 2], scalars: [1, 2])
  #expect(throws: TensorFlowError.self) { try Raw.matMul(x, x) }
}

@Test func keepsVariablesAndTracesClosures() throws {
  let handle = try Raw.varHandleOp(sharedName: "weights", dtype: .float, shape: [])
  try Raw.assignVariableOp(resource: handle, value: Tensor<Float>(3))
  let weight: Tensor<Float> = try Raw.readVariableOp(resource: handle)
  let result: Tensor<Float> = try Raw.if_(
    cond: Tensor(true), Tensor<Float>(4),
    thenBranch: { try Raw.addV2($0, weight) }, elseBranch: { $0 })
  #expect(result.scalars == [7])
}

// The Swift views read through the C++ adapters.
@Test func readsAGraph() throws {
  let model = try Model(contentsOf: variable("GRAPH"))
  let conv = try Nodes.Conv2D(#require(model.main["conv"]))
  #expect(conv.strides == [1, 2, 3, 1])
  #expect(conv.padding == .same)
  #expect(conv.dataFormat == .nhwc)
  #expect(try conv.filter.constant().scalars(as: Float.self) == [5, 6, 6])
}
