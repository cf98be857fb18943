import TensorFlow
import Testing

@Test func stringDefaultsAreExact() throws {
  #expect(try Raw.stringJoin(default: [["a"], ["b"]]) == ["a*/\\(x)\"\"\"\n\0é\\b"])
  #expect(try Raw.stringJoin(default: [["a"], ["b"]], class: "-") == ["a-b"])
  #expect(
    try Raw.reduceJoin(op: ["a", "b"], self_: Tensor(0), repeat: true).bytes == [[97, 255, 0, 98]])
}

@Test func numericDefaultsAreExact() throws {
  #expect(try Raw.nn.leaky(features: Tensor<Float>(-1)).scalar == -0.1234567)
  #expect(
    try Raw.bucketize(Tensor<Float>([-1e38, 1, .greatestFiniteMagnitude, .infinity])) == [
      1, 2, 3, 4,
    ])
  #expect(try Raw.approximateEqual(Tensor<Float>(1), Tensor(1)).scalar == false)
  #expect(
    try Raw._stringToHashBucketFast(["a"])
      == Raw._stringToHashBucketFast(["a"], numBuckets: 1 << 40))
}

@Test func overridesRenameAndReorder() throws {
  #expect(try Raw.sub(Tensor<Float>(1), from: Tensor(10)).scalar == 9)
  #expect(try Raw.nn.default.repeat(features: Tensor<Float>(2)).scalar == 2)
  let top = try Raw.topKV2(Tensor<Float>([1, 2]), k: Tensor<Int32>(1))
  #expect(top.return == [2] && top.indices.dataType == .int64)
  #expect(throws: TensorFlowError.self) { try Raw.ensureShape(Tensor<Float>(1)) }
}

@Test func likeNamesReachDifferentOps() {
  let x = Tensor<Float>(1)
  let calls = [
    Raw.ns_Op, Raw.nsOp, Raw.ns__Op, Raw.self_,
    { _ = try Raw.tensor(aB: x, aB_: x, inout_: x, op: x, type: ._3d) },
  ]
  let reached = calls.map { call -> String? in
    do { try call() } catch { return (error as? TensorFlowError)?.op }
    return nil
  }
  #expect(reached == ["Ns>Op", "NsOp", "Ns_Op", "Self", "Tensor"])
}

@Test func likeValuesAreDifferentCases() {
  let cases: [Raw.Tensor_.Type_] = [.empty, .utf8, ._3d, .a_, .a, .empty_, .self_, .true]
  #expect(
    cases.map { "\($0._spelling)" } == ["", "UTF-8", "3d", "A", "a", "empty", "self", "true"])
  #expect(Set(cases).count == cases.count)
}
