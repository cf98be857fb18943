// Usage: swift_worker MODEL; the Swift side of the protocol in ../worker.py.

import Foundation

func makeCase(_ name: String) throws -> Case {
  try commonOp(name) ?? heldOutOp(name) ?? largeOp(name)
    ?? program(name, modelPath: CommandLine.arguments[1]) ?? statefulOp(name)!
}

func nanoseconds(_ work: Case, calls: Int) throws -> UInt64 {
  let start = DispatchTime.now().uptimeNanoseconds
  try work.repeatCall(calls)
  return DispatchTime.now().uptimeNanoseconds - start
}

/// The time from the start of the threads to the end of the last. Each makes its own inputs.
func nanoseconds(_ name: String, calls: Int, threads: Int) -> UInt64 {
  let finished = DispatchSemaphore(value: 0)
  let start = DispatchTime.now().uptimeNanoseconds
  for _ in 0..<threads {
    Thread.detachNewThread {
      do { try makeCase(name).repeatCall(calls) } catch { fatalError("\(error)") }
      finished.signal()
    }
  }
  for _ in 0..<threads { finished.wait() }
  return DispatchTime.now().uptimeNanoseconds - start
}

var cases: [String: Case] = [:]
while let words = readLine()?.components(separatedBy: "\t") {
  let name = words[1]
  let work = try cases[name] ?? makeCase(name)
  cases[name] = work
  if words[0] == "check" {
    let values = try scalars(in: work.outputs())
    print(values.count, values.reduce(0, +))
  } else if words[3] == "1" {
    print(try nanoseconds(work, calls: Int(words[2])!))
  } else {
    print(nanoseconds(name, calls: Int(words[2])!, threads: Int(words[3])!))
  }
  fflush(nil)
}
