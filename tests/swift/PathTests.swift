import Dispatch
import TensorFlow
import Testing

private func path(_ body: () throws -> Any) rethrows -> ExecutionPath {
  _ = try body()
  return .last
}

private func onBothPaths(_ body: () throws -> Void) rethrows {
  try body()
  try ExecutionPath.usingEager(body)
}

@Test func onlyPureOpsTakeTheDirectPath() throws {
  let x = Tensor<Float>([1])
  #expect(try path { try Raw.addV2(x, x) } == .direct)
  #expect(try path { try Raw.stringUpper(["a"]) } == .direct)
  #expect(try path { try ExecutionPath.usingEager { try Raw.addV2(x, x) } } == .eager)
  #expect(try path { try Raw.randomUniform(shape: Tensor<Int32>([1])) as Tensor<Float> } == .eager)
  #expect(try path { try Raw.identity(newVariable(x)) } == .eager)
  #expect(try path { try Raw.partitionedCall(args: x) { $0 } } == .eager)
  #expect(try path { try TensorFunction { (x: Tensor<Float>) in try Raw.neg(x) } } == .traced)
}

@Test func noKernelOverwritesItsInput() throws {
  try onBothPaths { () throws in
    let x = Tensor<Float>(shape: [2, 1], scalars: [1, 2])
    #expect(try Raw.neg(x).scalars == [-1, -2])
    let row = Tensor<Float>(shape: [1, 1], scalars: [5])
    #expect(try Raw.inplaceAdd(x, i: [0], v: row).scalars == [6, 2])
    #expect(
      try Raw.partitionedCall(args: x) { try Raw.inplaceUpdate($0, i: [0], v: row) }.scalars == [
        5, 2,
      ])
    #expect(x.scalars == [1, 2])
  }
}

@Test func bothPathsTreatDenormalsAlike() throws {
  let tiny = Tensor<Float>(.leastNormalMagnitude)
  let halve = { try Raw.mul(tiny, Tensor(0.5)).scalar?.bitPattern }
  #expect(try halve() == ExecutionPath.usingEager(halve))
  #expect(tiny.scalar! / 2 > 0)
}

@Test func aSeededRandomOpContinuesItsSequence() throws {
  let draws = try (0..<4).map { _ -> [Double] in
    try Raw.randomUniform(shape: Tensor<Int32>([2]), seed: 3, seed2: 4).scalars
  }
  #expect(Set(draws).count == 4)
}

@Test func theCacheTellsCallsApartAndOutlastsItsLimit() throws {
  for _ in 0..<2 {
    for alpha in 0..<1500 {
      #expect(
        try Raw.leakyRelu(features: Tensor<Float>(-1), alpha: Double(alpha)).scalar == Float(-alpha)
      )
    }
  }
  for separator in ["", "\0", "\0\0", "12345678", "12345678\0"] {
    #expect(try Raw.stringJoin(inputs: [["a"], ["b"]], separator: separator) == ["a\(separator)b"])
  }
  let large = Tensor<Float>(repeating: 2, shape: [1 << 20])
  #expect(try Raw.const(value: large) == large)
}

@Test func eightThreadsGetRightResults() throws {
  let shared = Tensor<Int64>([1, 2, 3])
  let counter = try newVariable(Tensor<Int64>(0))
  let finished = DispatchGroup()
  for thread in Int64(0)..<8 {
    DispatchQueue(label: "caller").async(group: finished) {
      #expect(throws: Never.self) {
        for step in Int64(0)..<500 {
          let offset = Tensor(thread * 1000 + step)
          let sum = try Raw.sum(Raw.addV2(shared, offset), reductionIndices: Tensor<Int32>(0))
          #expect(sum.scalar == 6 + 3 * (thread * 1000 + step))
          #expect(
            try Raw.partitionedCall(args: shared) { try Raw.mul($0, offset) }.scalars[0]
              == offset.scalar)
          try Raw.assignAddVariableOp(resource: counter, value: Tensor<Int64>(1))
        }
      }
    }
  }
  finished.wait()
  #expect(try Raw.readVariableOp(resource: counter) == Tensor<Int64>(4000))
}

@Test func tensorsCrossBetweenTasks() async throws {
  let squares = try await withThrowingTaskGroup(of: Tensor<Int32>.self) { group in
    for n in Int32(1)...100 { group.addTask { try Raw.square(Tensor(n)) } }
    return try await group.reduce(into: []) { $0.append($1) }
  }
  #expect(try Raw.addN(inputs: squares).scalar == 338_350)
}
