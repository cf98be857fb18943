import TensorFlow
import Testing

private typealias Floats = Tensor<Float>

@Test(arguments: [true, false])
func ifRunsOneBranchAndEachMayCapture(condition: Bool) throws {
  let (offset, scale) = (Floats(10), Floats(3))
  let result = try Raw.if_(
    cond: Tensor(condition), Floats(2),
    thenBranch: { try Raw.addV2($0, offset) }, elseBranch: { try Raw.mul($0, scale) })
  #expect(result.scalar == (condition ? 12 : 6))
}

@Test func whileCarriesItsStateAndItsCaptures() throws {
  let (limit, factor) = (Tensor<Int32>(5), Floats(2))
  let (count, power) = try Raw.while_(
    Tensors(Tensor<Int32>(0), Floats(1)),
    cond: { try Raw.less($0.values.0, limit) },
    body: { state in
      let (count, power) = state.values
      return try Tensors(Raw.addV2(count, Tensor(1)), Raw.mul(power, factor))
    }, outputShapes: [[], []]
  ).values
  #expect(count.scalar == 5 && power.scalar == 32)
}

@Test func forPassesItsCounter() throws {
  let weight = Tensor<Int32>(10)
  let sum = try Raw.for_(start: Tensor(0), limit: Tensor(4), delta: Tensor(1), Tensor<Int32>(0)) {
    (arguments: Tensors<Tensor<Int32>, Tensor<Int32>>) in
    try Raw.addV2(arguments.values.1, Raw.mul(arguments.values.0, weight))
  }
  #expect(sum.scalar == 60)
}

@Test func caseChoosesAmongItsBranches() throws {
  let branches: [(Floats) throws -> Floats] = [{ $0 }, Raw.neg, { try Raw.mul($0, Floats(5)) }]
  let results = try (0..<3).map {
    try Raw.case(branchIndex: Tensor($0), Floats(2), branches: branches).scalar
  }
  #expect(results == [2, -2, 10])
  let error = try failure {
    try Raw.case(branchIndex: Tensor(0), Floats(2), branches: [(Floats) throws -> Floats]())
  }
  #expect(error.message.contains("branches"))
}

@Test func partitionedCallTakesAndGivesArrays() throws {
  let results = try Raw.partitionedCall(args: [Floats(1), Floats(2)]) { parts in
    [try Raw.addN(inputs: parts), parts[0], Floats(9)]
  }
  #expect(results.map(\.scalar) == [3, 1, 9])
}

@Test func aNestedClosureCapturesFromEachLevel() throws {
  let outside = Floats(100)
  let result = try Raw.partitionedCall(args: Floats(1)) { x in
    try Raw.statelessIf(
      cond: Raw.greater(x, Floats(0)), NoTensors(),
      thenBranch: { _ in try Raw.addV2(x, outside) }, elseBranch: { _ in x })
  }
  #expect(result.scalar == 101)
}

@Test func theSameClosureSeesNewCaptures() throws {
  for value: Float in [1, 2] {
    let captured = Floats(value)
    #expect(
      try Raw.partitionedCall(args: Floats(1)) { try Raw.addV2($0, captured) }.scalar == value + 1)
  }
}

@Test func sideEffectsHappenInOrderAndOnlyWhenTheFunctionRuns() throws {
  let variable = try newVariable(Floats(1))
  let effects = { (_: NoTensors) in
    try Raw.assignVariableOp(resource: variable, value: Floats(5))
    try Raw.assignAddVariableOp(resource: variable, value: Floats(2))
    return NoTensors()
  }
  _ = try Raw.if_(cond: Tensor(false), NoTensors(), thenBranch: effects, elseBranch: { $0 })
  #expect(try Raw.readVariableOp(resource: variable) == Floats(1))
  _ = try Raw.statefulPartitionedCall(args: NoTensors(), f: effects)
  #expect(try Raw.readVariableOp(resource: variable) == Floats(7))
}

@Test func aDatasetMapsFiltersAndBatches() throws {
  let two = Tensor<Int64>(2)
  let squares = try Raw.mapDataset(
    inputDataset: range(7), f: { (n: Tensor<Int64>) in try Raw.mul(n, n) },
    outputTypes: [.int64], outputShapes: [[]])
  let even = try Raw.filterDataset(
    inputDataset: squares,
    predicate: { (n: Tensor<Int64>) in try Raw.equal(Raw.floorMod(n, two), Tensor(0)) },
    outputTypes: [.int64], outputShapes: [[]])
  let batches = try Raw.batchDatasetV2(
    inputDataset: even, batchSize: Tensor(3), dropRemainder: Tensor(false),
    outputTypes: [.int64], outputShapes: [[-1]])
  #expect(try elements(of: batches, shape: [-1]) == [Tensor<Int64>([0, 4, 16]), [36]])
}

@Test func aDatasetKeepsWhatItsClosureCaptured() throws {
  func scaled() throws -> VariantHandle {
    let variable = try newVariable(Tensor<Int64>(10))
    return try Raw.mapDataset(
      inputDataset: range(3),
      f: { (n: Tensor<Int64>) in try Raw.mul(n, Raw.readVariableOp(resource: variable)) },
      outputTypes: [.int64], outputShapes: [[]])
  }
  #expect(try elements(of: scaled(), shape: []).map(\.scalar) == [Int64(0), 10, 20])
}

@Test func aClosureThatDoesNotFitItsDatasetThrows() throws {
  let dataset = try Raw.mapDataset(
    inputDataset: range(3), f: { (x: Floats) in x }, outputTypes: [.float], outputShapes: [[]])
  #expect(
    try failure { try elements(of: dataset, shape: []) as [Floats] }.message.contains("float"))
}

@Test func anOpWithNoInputForCapturesGetsConstants() throws {
  let factor = Floats(3)
  let gradient: Floats = try Raw.symbolicGradient(Tensors(Floats(2), Floats(1))) { (x: Floats) in
    try Raw.mul(x, factor)
  }
  #expect(gradient.scalar == 3)
  let variable = try newVariable(factor)
  let error = try failure {
    try TensorFunction { (_: NoTensors) in try Raw.readVariableOp(resource: variable) as Floats }
  }
  #expect(error.message.contains("cannot capture"))
}

private struct Refusal: Error {}

@Test func anErrorInAClosureReachesTheCaller() throws {
  #expect(throws: Refusal.self) {
    try Raw.partitionedCall(args: Floats(1)) { _ -> Floats in throw Refusal() }
  }
  let whenRun = try failure {
    try Raw.partitionedCall(args: Tensor<Int32>(0)) { try Raw.floorDiv($0, $0) }
  }
  #expect(whenRun.message.contains("zero"))
  #expect(try Raw.neg(Floats(1)).scalar == -1)
}

@Test func branchesThatDisagreeThrow() throws {
  let error = try failure {
    try Raw.if_(cond: Tensor(false), [Floats(1)], thenBranch: { $0 }, elseBranch: { $0 + $0 })
  }
  #expect(error.op == "If")
}

@Test func aSymbolicTensorHasNoValue() throws {
  var escaped = Floats(0)
  let read = try failure {
    try Raw.partitionedCall(args: Floats(1)) { x in
      escaped = x
      return Floats(x.scalars[0] + 1)
    }
  }
  #expect(read.code == .failedPrecondition)
  #expect(escaped.isSymbolic && "\(escaped)" == "<symbolic float tensor>")
  #expect(try failure { try Raw.neg(escaped) }.code == .failedPrecondition)
  let captured = try failure { try Raw.partitionedCall(args: NoTensors()) { _ in escaped } }
  #expect(captured.code == .failedPrecondition)
}

@Test func aLoopInsideAClosureUpdatesACapturedVariable() throws {
  let total = try newVariable(Floats(0))
  let steps = try Raw.statefulPartitionedCall(args: Tensor<Int32>(3)) { limit in
    try Raw.while_(
      Tensor<Int32>(0), cond: { try Raw.less($0, limit) },
      body: { step in
        try Raw.assignAddVariableOp(resource: total, value: Floats(2))
        return try Raw.addV2(step, Tensor(1))
      }, outputShapes: [[]])
  }
  #expect(try steps.scalar == 3 && Raw.readVariableOp(resource: total) == Floats(6))
}

@Test(arguments: [0, 1, 2])
func aLoopBodyWithOtherResultsThanItsStateThrows(mistake: Int) throws {
  let state = [Floats(1).untyped]
  let results = [[], state + state, [Tensor<Int8>(1).untyped]][mistake]
  let whileError = try failure {
    try Raw.while_(state, cond: { try Raw.less($0[0].typed(), Floats(2)) }, body: { _ in results })
  }
  let forError = try failure {
    try Raw.for_(start: Tensor(0), limit: Tensor(2), delta: Tensor(1), state) {
      (_: Tensors<Tensor<Int32>, Floats>) in results
    }
  }
  #expect(whileError == forError && forError.message.contains("body must return"))
}

@Test func aConditionMustGiveOneTensor() throws {
  #expect(
    try failure { try Raw.while_(Floats(1), cond: { _ in NoTensors() }, body: { $0 }) }.op
      == "While")
  #expect(
    try failure { try Raw.while_(Floats(1), cond: { [$0, $0] }, body: { $0 }) }.op == "While")
}
