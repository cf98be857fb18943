// Repeats each kind of work, and fails if the memory in use grows.

import Glibc
import TensorFlow

func residentMebibytes() -> Int {
  let file = fopen("/proc/self/statm", "r")!
  defer { fclose(file) }
  var line = [CChar](repeating: 0, count: 128)
  fgets(&line, 128, file)
  let pages = String(decoding: line.map(UInt8.init), as: UTF8.self).split(separator: " ")[1]
  return Int(pages)! * sysconf(Int32(_SC_PAGESIZE)) >> 20
}

/// A leak of 32 bytes a call, the least that malloc gives, shows over a million calls.
func expectFlat(_ name: String, times: Int, _ work: (Int) throws -> Any) rethrows {
  for step in 0..<min(times, 3000) { _ = try work(-step - 1) }
  let before = residentMebibytes()
  for step in 0..<times { _ = try work(step) }
  let growth = residentMebibytes() - before
  print("\(name): \(growth) MiB more after \(times) times")
  if growth > 8 { exit(1) }
}

func fails(_ work: () throws -> Any) -> Bool {
  if (try? work()) != nil { exit(2) }
  return true
}

let x = Tensor<Float>([1, 2, 3])
let words = StringTensor([String(repeating: "w", count: 100)])
let keys = Tensor(Array(0..<Int64(5000)))

try expectFlat("direct calls", times: 1_000_000) { _ in try Raw.stringUpper(words) }
try expectFlat("eager calls", times: 1_000_000) { _ in
  try ExecutionPath.usingEager { try Raw.addV2(x, x) }
}
expectFlat("failing kernels", times: 1_000_000) { _ in fails { try Raw.addV2(x, [1, 2]) } }
expectFlat("failing eager calls", times: 300_000) { _ in
  fails { try ExecutionPath.usingEager { try Raw.addV2(x, [1, 2]) } }
}
expectFlat("refused calls", times: 300_000) { _ in fails { try Raw.unpack(value: x, num: -1) } }
try expectFlat("ever new attrs", times: 30_000) {
  try Raw.leakyRelu(features: x, alpha: Double($0))
}
try expectFlat("closures", times: 20_000) { step in
  try Raw.partitionedCall(args: x) { try Raw.mul($0, Tensor(Float(step))) }
}
try expectFlat("variables", times: 20_000) { _ in
  let variable = try Raw.varHandleOp(dtype: .float, shape: nil)
  return try Raw.assignVariableOp(
    resource: variable, value: Tensor<Float>(repeating: 1, shape: [1000]))
}
try expectFlat("tables", times: 1000) { _ in
  let table = try Raw.mutableHashTableV2(keyDtype: .int64, valueDtype: .int64)
  return try Raw.lookupTableImportV2(tableHandle: table, keys: keys, keys)
}
try expectFlat("iterators", times: 3000) { _ in
  let dataset = try Raw.tensorSliceDataset(components: Raw.neg(keys), outputShapes: [[]])
  let iterator = try Raw.iteratorV2(
    sharedName: "", container: "", outputTypes: [.int64], outputShapes: [[]])
  return try Raw.makeIterator(dataset: dataset, iterator: iterator)
}
