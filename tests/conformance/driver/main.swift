// Runs recorded cases through `Raw`. Each file has one case a line, as JSON.
//
//   replay default|eager CASES OUTCOMES

import ConformanceCall
import ConformanceOps
import Foundation
import TensorFlow

func replayAll(from input: String, to output: String) throws {
  let table = CallTable()
  addAllOps(to: table)
  try Data().write(to: URL(filePath: output))
  // Unbuffered, so that after a crash the number of lines tells which case it was.
  let file = try FileHandle(forWritingTo: URL(filePath: output))
  let newline = UInt8(ascii: "\n")
  for line in try [UInt8](Data(contentsOf: URL(filePath: input))).split(separator: newline) {
    let outcomes = try Replay(table: table).run(JSONDecoder().decode(Case.self, from: Data(line)))
    try file.write(contentsOf: JSONEncoder().encode(outcomes) + [newline])
  }
}

let arguments = CommandLine.arguments
if arguments[1] == "eager" {
  try ExecutionPath.usingEager { try replayAll(from: arguments[2], to: arguments[3]) }
} else {
  try replayAll(from: arguments[2], to: arguments[3])
}
