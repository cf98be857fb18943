// Says which shape each picture shows, with a model that Python trained and saved.
//
//   classify_image MODEL [IMAGE...]
//
// An image is a PNG, JPEG, GIF, BMP or WebP file of any size. The default is the model's samples.

import Foundation
import TensorFlow

/// Reads a picture as a batch of one, in the size that the model takes, with values from 0 to 1.
func loadImage(at path: String, as shape: TensorShape) throws -> Tensor<Float> {
  let contents = try Raw.readFile(filename: StringTensor(path))
  let pixels = try Raw.decodeImage(contents: contents, channels: 3, expandAnimations: false)
  let batch = try Raw.expandDims(pixels, dim: Tensor<Int32>(0))
  let resized = try Raw.resizeArea(images: batch, size: Tensor([Int32(shape[1]), Int32(shape[2])]))
  return try Raw.realDiv(resized, Tensor(255))
}

func classify(_ path: String, with model: SavedModel) throws -> String {
  guard let shape = model.signatures["serving_default"]?.inputs.first?.shape, shape.rank == 4 else {
    throw TensorFlowError(code: .invalidArgument, message: "The model does not take images.")
  }
  let outputs = try model(["images": loadImage(at: path, as: shape)])
  let probabilities: Tensor<Float> = try outputs["probabilities"]
  let (best, indices) = try Raw.topKV2(probabilities, k: Tensor<Int32>(2))
  let labels: StringTensor = try Raw.gather(params: outputs["labels"], indices: indices)
  return zip(labels.scalars, best.scalars)
    .map { "\($0) \(String(format: "%.4f", $1))" }
    .joined(separator: ", ")
}

func fail(_ message: String) -> Never {
  FileHandle.standardError.write(Data("\(message)\n".utf8))
  exit(1)
}

func naming<Result>(_ path: String, _ body: () throws -> Result) -> Result {
  do { return try body() } catch { fail("\(path): \(error)") }
}

let arguments = CommandLine.arguments.dropFirst()
guard let modelPath = arguments.first else { fail("Usage: classify_image MODEL [IMAGE...]") }
let model = naming(modelPath) { try SavedModel(path: modelPath) }
let paths =
  arguments.count > 1
  ? Array(arguments.dropFirst())
  : try Raw.matchingFiles(pattern: StringTensor("\(modelPath)/assets.extra/*.png")).scalars
for path in paths {
  print("\(path): \(naming(path) { try classify(path, with: model) })")
}
