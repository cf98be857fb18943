import TensorFlow

private let sharedInputs = commonOp("AddV2")

/// The cases that are more than one op on inputs of its own.
func program(_ name: String, modelPath: String) throws -> Case? {
  let count = 25_000_000
  func array() -> [Float] { Array(repeating: 1, count: count) }
  func modelCall(batchSize: Int) throws -> Case {
    let (model, x) = (try SavedModel(path: modelPath), floats(batchSize, 784))
    return Case { try model(["x": x])["scores"] as Tensor<Float> }
  }
  return switch name {
  case "AddV2/shared": sharedInputs
  case "FromArray": Case { [array = array()] in Tensor(shape: [count], scalars: array) }
  case "ToArray": Case { [tensor = Tensor(array())] in tensor.scalars }
  case "InitializeInPlace": Case { try Tensor<Float>(shape: [count]) { $0[0] = 1 } }
  case "ReadInPlace": Case { [tensor = Tensor(array())] in tensor.withUnsafeScalars { $0.last } }
  case "SavedModel/1": try modelCall(batchSize: 1)
  case "SavedModel/256": try modelCall(batchSize: 256)
  case "Dataset/1": try datasetLoop(batchSize: 1)
  case "Dataset/64": try datasetLoop(batchSize: 64)
  default: nil
  }
}

private func datasetLoop(batchSize: Int64) throws -> Case {
  typealias Number = Tensor<Int64>
  let numbers = try Raw.rangeDataset(
    start: Number(0), stop: Number(1000), step: Number(1), outputTypes: [.int64], outputShapes: [[]]
  )
  let doubled = try Raw.mapDataset(
    inputDataset: numbers, f: { (x: Number) in try Raw.addV2(x, x) }, outputTypes: [.int64],
    outputShapes: [[]])
  let small = try Raw.filterDataset(
    inputDataset: doubled, predicate: { (x: Number) in try Raw.less(x, Number(1500)) },
    outputTypes: [.int64], outputShapes: [[]])
  let dataset = try Raw.batchDatasetV2(
    inputDataset: small, batchSize: Number(batchSize), dropRemainder: Tensor(false),
    outputTypes: [.int64], outputShapes: [[-1]])
  return Case {
    let iterator = try Raw.anonymousIteratorV3(outputTypes: [.int64], outputShapes: [[-1]])
    try Raw.makeIterator(dataset: dataset, iterator: iterator)
    var batches: [Number] = []
    do {
      while true {
        batches.append(try Raw.iteratorGetNext(iterator: iterator, outputShapes: [[-1]]))
      }
    } catch let error as TensorFlowError where error.code == .outOfRange {
      return batches
    }
  }
}
