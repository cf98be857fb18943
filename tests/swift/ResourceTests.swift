import TensorFlow
import Testing

private func newTable(_ value: Int64, sharedName: String = "") throws -> ResourceHandle {
  let table = try Raw.hashTableV2(sharedName: sharedName, keyDtype: .string, valueDtype: .int64)
  try Raw.lookupTableImportV2(tableHandle: table, keys: StringTensor(["k"]), Tensor([value]))
  return table
}

private func find(in table: ResourceHandle) throws -> Tensor<Int64> {
  try Raw.lookupTableFindV2(
    tableHandle: table, keys: StringTensor(["k", "other"]), defaultValue: Tensor(-1))
}

@Test func unnamedVariablesAreDistinct() throws {
  let (a, b) = try (newVariable(Tensor<Float>(1)), newVariable(Tensor<Float>(2)))
  try Raw.assignAddVariableOp(resource: a, value: Tensor<Float>(10))
  #expect(try Raw.readVariableOp(resource: a) == Tensor<Float>(11))
  #expect(try Raw.readVariableOp(resource: b) == Tensor<Float>(2))
}

@Test func unnamedTablesAreDistinct() throws {
  let (a, b) = try (newTable(1), newTable(2))
  #expect(try find(in: a) == [1, -1] && find(in: b) == [2, -1])
}

@Test func aResourceLivesAsLongAsAnyHandle() throws {
  #expect(try find(in: Raw.identity(newTable(3))) == [3, -1])
  #expect(
    try find(in: Raw.unpack(value: Raw.pack([newTable(3), newTable(5)]), num: 2)[1]) == [5, -1])
}

@Test func aNamedResourceIsShared() throws {
  _ = try newTable(4, sharedName: "shared")
  let again = try Raw.hashTableV2(sharedName: "shared", keyDtype: .string, valueDtype: .int64)
  #expect(try find(in: again) == [4, -1])
}

@Test func changingAVariableLeavesTensorsAlone() throws {
  let initial = Tensor<Float>([1, 2])
  let variable = try newVariable(initial)
  try Raw.assignAddVariableOp(resource: variable, value: Tensor<Float>([1, 1]))
  let read: Tensor<Float> = try Raw.readVariableOp(resource: variable)
  try Raw.resourceScatterAdd(
    resource: variable, indices: Tensor<Int32>([0]), updates: Tensor<Float>([5]))
  #expect(initial == [1, 2] && read == [2, 3])
  #expect(try Raw.readVariableOp(resource: variable) == Tensor<Float>([7, 3]))
}

@Test func anUnnamedResourceSurvivesTheRewritingOfADataset() throws {
  let pooled = try Raw.threadPoolDataset(
    inputDataset: range(2), threadPool: Raw.threadPoolHandle(numThreads: 1, displayName: "pool"),
    outputTypes: [.int64], outputShapes: [[]])
  #expect(try elements(of: pooled, shape: []).map(\.scalar) == [Int64(0), 1])
}

@Test(arguments: [false, true])
func drawingFromAGeneratorLeavesItsFirstStateAlone(isTraced: Bool) throws {
  let seed = Tensor<Int64>([1, 2, 3])
  let state = try newVariable(seed)
  let draw = { (_: NoTensors) in
    try Raw.statefulRandomBinomial(
      resource: state, algorithm: Tensor(1), shape: Tensor<Int32>([4]), counts: Tensor<Double>(9),
      probs: Tensor(0.5))
  }
  _ = try isTraced ? Raw.statefulPartitionedCall(args: NoTensors(), f: draw) : draw(NoTensors())
  #expect(try seed == [1, 2, 3] && Raw.readVariableOp(resource: state) != seed)
}
