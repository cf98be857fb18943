// Trains a network with one hidden layer to tell which points lie inside a circle.

import TensorFlow

/// A variable, with the two moving averages that Adam keeps for it.
struct Parameter {
  private let variable, mean, variance: ResourceHandle

  init(_ initial: Tensor<Float>) throws {
    func newVariable(_ value: Tensor<Float>) throws -> ResourceHandle {
      let handle = try Raw.varHandleOp(dtype: .float, shape: value.shape)
      try Raw.assignVariableOp(resource: handle, value: value)
      return handle
    }
    variable = try newVariable(initial)
    mean = try newVariable(Raw.zerosLike(initial))
    variance = try newVariable(Raw.zerosLike(initial))
  }

  var value: Tensor<Float> {
    get throws { try Raw.readVariableOp(resource: variable) }
  }

  func descend(_ gradient: Tensor<Float>, step: Int) throws {
    let (beta1, beta2, time) = (Tensor<Float>(0.9), Tensor<Float>(0.999), Tensor(Float(step)))
    try Raw.resourceApplyAdam(
      var_: variable, m: mean, v: variance,
      beta1Power: Raw.pow(beta1, time), beta2Power: Raw.pow(beta2, time),
      lr: Tensor(0.03), beta1: beta1, beta2: beta2, epsilon: Tensor(1e-7), grad: gradient)
  }
}

func normal(_ rows: Int32, _ columns: Int32, seed: Int32) throws -> Tensor<Float> {
  try Raw.statelessRandomNormal(shape: Tensor([rows, columns]), seed: Tensor([seed, 0]))
}

struct Dense {
  let weights, bias: Parameter

  init(inputs: Int32, outputs: Int32, seed: Int32) throws {
    weights = try Parameter(normal(inputs, outputs, seed: seed))
    bias = try Parameter(Tensor(repeating: 0, shape: [Int(outputs)]))
  }

  func callAsFunction(_ input: Tensor<Float>) throws -> Tensor<Float> {
    try Raw.biasAdd(value: Raw.matMul(input, weights.value), bias: bias.value)
  }

  /// Learns from the gradient of the output, and returns that of the input.
  func learn(input: Tensor<Float>, gradient: Tensor<Float>, step: Int) throws -> Tensor<Float> {
    let inputGradient = try Raw.matMul(gradient, weights.value, transposeB: true)
    try weights.descend(Raw.matMul(input, gradient, transposeA: true), step: step)
    try bias.descend(Raw.biasAddGrad(outBackprop: gradient), step: step)
    return inputGradient
  }
}

/// Random points, labeled 1 inside the circle and 0 outside.
func examples(count: Int32, seed: Int32) throws -> (points: Tensor<Float>, labels: Tensor<Int64>) {
  let points = try normal(count, 2, seed: seed)
  let distances = try Raw.euclideanNorm(points, reductionIndices: Tensor<Int32>(1))
  return (points, try Raw.cast(Raw.less(distances, Tensor(1.2))))
}

func mean(_ values: Tensor<Float>) throws -> Float {
  try Raw.mean(values, reductionIndices: Tensor<Int32>(0)).scalars[0]
}

let hidden = try Dense(inputs: 2, outputs: 16, seed: -1)
let output = try Dense(inputs: 16, outputs: 2, seed: -2)
let batchSize: Int32 = 128

for step in 1...300 {
  let (points, labels) = try examples(count: batchSize, seed: Int32(step))
  let features = try Raw.tanh(hidden(points))
  let (losses, gradients) = try Raw.sparseSoftmaxCrossEntropyWithLogits(
    features: output(features), labels: labels)
  if step == 1 || step.isMultiple(of: 50) { print("step \(step): loss \(try mean(losses))") }

  let logitGradient = try Raw.realDiv(gradients, Tensor(Float(batchSize)))
  let featureGradient = try output.learn(input: features, gradient: logitGradient, step: step)
  _ = try hidden.learn(
    input: points, gradient: Raw.tanhGrad(features, dy: featureGradient), step: step)
}

let (points, labels) = try examples(count: 2000, seed: 0)
let guesses = try Raw.argMax(output(Raw.tanh(hidden(points))), dimension: Tensor<Int32>(1))
print("accuracy on new points: \(try mean(Raw.cast(Raw.equal(guesses, labels))))")
