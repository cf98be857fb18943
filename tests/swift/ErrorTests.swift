import TensorFlow
import Testing

private let wide = Tensor<Float>(repeating: 1, shape: [2, 3])

@Test func aFailingOpThrowsAndTheNextOneWorks() throws {
  let error = try failure { try Raw.matMul(wide, wide) }
  #expect(error.op == "MatMul" && error.code == .invalidArgument)
  #expect(error.message.contains("[2,3]") && "\(error)".hasPrefix("MatMul: "))
  #expect(try failure { try Raw.floorDiv(Tensor<Int32>(1), Tensor(0)) }.message.contains("zero"))
  #expect(try Raw.matMul(wide, wide, transposeB: true).scalars == [3, 3, 3, 3])
}

@Test(arguments: [-1, 0, 1 << 21, .max])
func anImpossibleOutputCountIsRefused(count: Int) throws {
  let error = try failure { try Raw.split(splitDim: Tensor(0), value: wide, numSplit: count) }
  #expect(error.code == .invalidArgument && error.message.contains("num_split"))
}

@Test func listLengthsAreChecked() throws {
  #expect(try failure { try Raw.addN(inputs: [Tensor<Float>]()) }.message.contains("at least"))
  let unequal = try failure {
    try Raw.dynamicStitch(indices: [[0], [1]], data: [Tensor<Float>([1])])
  }
  #expect(unequal.message.contains("'data'") && unequal.message.contains("'N'"))
}

@Test func anImpossibleShapeAttrIsRefused() throws {
  for shape: TensorShape in [[-2], [.max, .max], TensorShape(Array(repeating: 1, count: 300))] {
    #expect(try failure { try Raw.ensureShape(wide, shape: shape) }.message.contains("'shape'"))
  }
}

@Test func aListRefusesADataTypeThatTheOpDoesNotAllow() throws {
  let error = try failure { try Raw.decodeCSV(records: ["1"], recordDefaults: Tensor([true])) }
  #expect(error.message.contains("bool"))
}

@Test func anOpWithNoKernelThrows() throws {
  let error = try failure {
    try Raw.allToAll(
      wide, groupAssignment: [0], concatDimension: 0, splitDimension: 0, splitCount: 1)
  }
  #expect(error.op == "AllToAll")
}

@Test func anOutputOfAnotherTypeThanAskedForThrows() throws {
  let variable = try newVariable(Tensor<Int8>(1))
  let error = try failure { try Raw.readVariableOp(resource: variable) as Tensor<Double> }
  #expect(error.code == .invalidArgument)
  #expect(try failure { try Raw.const(value: wide) as Tensor<Double> }.op == "Const")
}

@Test func anOpThatIsNotLoadedIsNamed() throws {
  let error = try failure { try _Op("MyMissingOp").run() }
  #expect(error.op == "MyMissingOp" && error.code == .notFound)
}

@Test func countsOnWhichKernelsCrashAreRefused() throws {
  let calls: [(String, () throws -> Any)] = [
    (
      "num_experiments",
      {
        try Raw.chooseFastestDataset(
          inputDatasets: [range(1), range(1)], numExperiments: 0, outputTypes: [.int64],
          outputShapes: [[]])
      }
    ),
    (
      "dense_shapes",
      {
        try Raw.parseExampleDatasetV2(
          inputDataset: range(1), numParallelCalls: Tensor(1), denseDefaults: wide, sparseKeys: [],
          denseKeys: ["k"], sparseTypes: [], denseShapes: [], outputTypes: [.float],
          outputShapes: [nil])
      }
    ),
    (
      "OUTPUT_RAGGED_RANK",
      {
        try Raw.raggedGather(
          paramsNestedSplits: [Tensor<Int64>([0, 2])], paramsDenseValues: wide,
          indices: Tensor<Int32>([0]), oUTPUTRAGGEDRANK: 0)
      }
    ),
    ("dtypes", { try Raw.orderedMapPeek(key: Tensor(0), indices: [0, 1], dtypes: [.float]) }),
    ("file_buffer_size", { try Raw.recordInput(filePattern: "none", fileBufferSize: 0) }),
  ]
  for (attr, call) in calls { #expect(try failure(call).message.hasPrefix("Attr '\(attr)' must")) }
}
