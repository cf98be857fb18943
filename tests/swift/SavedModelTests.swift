import Foundation
import TensorFlow
import Testing

private let models = ProcessInfo.processInfo.environment["MODELS"]!
private let x = Tensor<Float>(shape: [1, 2], scalars: [1, 2])

@Test func aModelRunsWithItsVariablesAndDefaults() throws {
  let model = try SavedModel(path: "\(models)/affine")
  #expect(
    try model(["x": x, "shift": Tensor<Float>(1)])["y"] as Tensor<Float>
      == Tensor(shape: [1, 2], scalars: [3, 7]))
  #expect(try (model(["x": x])["y"] as Tensor<Float>).scalars == [2.5, 6.5])
  #expect(
    try model(["words": StringTensor(["b", "z"])], signature: "look_up")["ids"]
      == Tensor<Int64>([1, -1]))
}

@Test func aModelDescribesItsSignatures() throws {
  let signatures = try SavedModel(path: "\(models)/affine").signatures
  #expect(signatures.keys.sorted() == ["look_up", "serving_default"])
  #expect(signatures["serving_default"]?.inputs.map(\.name) == ["shift", "x"])
  #expect(signatures["serving_default"]?.inputs.map(\.shape) == [[], [-1, 2]])
  #expect(signatures["look_up"]?.inputs.map(\.shape) == [nil])
  #expect(signatures["look_up"]?.outputs.map(\.dataType) == [.int64])
}

@Test func aWrongCallNamesWhatIsWrong() throws {
  let model = try SavedModel(path: "\(models)/affine")
  let calls: [(String, () throws -> Any)] = [
    ("no signature 'serve'", { try model(["x": x], signature: "serve") }),
    ("no input 'z'", { try model(["x": x, "z": x]) }),
    ("'x' of signature 'serving_default' is missing", { try model([:]) }),
    ("must be float of shape [?,2], not int32", { try model(["x": Tensor<Int32>(1)]) }),
    ("not float of shape [3]", { try model(["x": Tensor<Float>([1, 2, 3])]) }),
    ("no output 'z'", { try model(["x": x])["z"] as Tensor<Float> }),
    ("'y' is float, not double", { try model(["x": x])["y"] as Tensor<Double> }),
  ]
  for (cause, call) in calls { #expect(try failure(call).message.contains(cause)) }
}

@Test(arguments: ["missing", "cut_graph", "cut_variables", "no_variables", "unknown_op"])
func aBrokenModelIsNamed(name: String) throws {
  #expect(
    try failure { try SavedModel(path: "\(models)/\(name)")(["x": x]) }.message.contains(
      "/\(name)'"))
}

@Test func aMissingTagIsNamed() throws {
  #expect(
    try failure { try SavedModel(path: "\(models)/affine", tags: ["tpu"]) }.message.contains("tpu"))
}
