import Foundation

/// What Python ran. Tensors are known by numbers that are unique in their case.
public struct Case: Decodable {
  /// The tensors that no op made.
  let constants: [Int: EncodedTensor]
  let steps: [Step]
}

/// One call of an op. Inputs and attrs are found by their names in the OpDef.
struct Step: Decodable {
  let op: String
  let form: Int
  /// Tensors, ints, bools, dtypes, the bits of floats and the positions of enum cases.
  let numbers: [String: [Int]]
  let strings: [String: [Data]]
  let shapes: [String: [[Int]?]]
  let functions: [String: [Function]]
  let outputs: [Int]
}

struct Function: Decodable {
  let inputs: [Int]
  let steps: [Step]
  let outputs: [Int]
}

/// What a step gave in Swift.
public struct Outcome: Encodable {
  var outputs: [EncodedTensor] = []
  var path: String
  /// TensorFlow's status code, or -1 for an error of another kind.
  var code: Int32 = 0
  var message = ""
}

struct ReplayError: Error {
  let reason: String
}
