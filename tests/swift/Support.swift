import TensorFlow
import Testing

/// The error that `body` throws. It is a test failure if there is none.
func failure(
  sourceLocation: SourceLocation = #_sourceLocation, _ body: () throws -> some Any
) throws -> TensorFlowError {
  var thrown: TensorFlowError?
  do { _ = try body() } catch let error as TensorFlowError { thrown = error }
  return try #require(thrown, sourceLocation: sourceLocation)
}

func newVariable<Scalar>(_ value: Tensor<Scalar>) throws -> ResourceHandle {
  let variable = try Raw.varHandleOp(dtype: value.dataType, shape: nil)
  try Raw.assignVariableOp(resource: variable, value: value)
  return variable
}

/// Every element of a dataset whose elements have one component.
func elements<Scalar>(of dataset: VariantHandle, shape: TensorShape?) throws -> [Tensor<Scalar>] {
  let iterator = try Raw.iteratorV2(
    sharedName: "", container: "", outputTypes: [Scalar.tensorFlowDataType], outputShapes: [shape])
  try Raw.makeIterator(dataset: dataset, iterator: iterator)
  var all: [Tensor<Scalar>] = []
  do {
    while true { all.append(try Raw.iteratorGetNext(iterator: iterator, outputShapes: [shape])) }
  } catch let error as TensorFlowError where error.code == .outOfRange {
    return all
  }
}

func range(_ count: Int64) throws -> VariantHandle {
  try Raw.rangeDataset(
    start: Tensor(0), stop: Tensor(count), step: Tensor(1), outputTypes: [.int64],
    outputShapes: [[]])
}
