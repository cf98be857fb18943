// Compiles against our module and against the reference's.

import TensorFlow

#if canImport(CTensorFlow)
  import CTensorFlow
#endif

public func model(x: Tensor<Float>, weights: Tensor<Float>, axis: Tensor<Int32>) throws
  -> Tensor<Float>
{
  let window: Tensor<Int32> = try Raw.shape(x)
  var y = try Raw.conv2D(
    x, filter: weights, strides: [1, 1, 1, 1], padding: .same, explicitPaddings: [])
  y = try Raw.biasAdd(value: y, bias: weights)
  y = try Raw.relu(features: y)
  y = try Raw.avgPool(value: y, ksize: [1, 2, 2, 1], strides: [1, 2, 2, 1], padding: .valid)
  y = try Raw.pad(y, paddings: window)
  y = try Raw.transpose(y, perm: window)
  y = try Raw.reshape(y, shape: window)
  y = try Raw.matMul(y, weights, transposeB: true)
  y = try Raw.addV2(y, x)
  y = try Raw.tanh(y)
  y = try Raw.sigmoid(y)
  y = try Raw.mul(y, x)
  y = try Raw.sub(y, x)
  y = try Raw.exp(y)
  y = try Raw.realDiv(y, x)
  y = try Raw.sum(y, reductionIndices: axis, keepDims: true)
  y = try Raw.mean(y, reductionIndices: axis)
  y = try Raw.expandDims(y, dim: axis)
  y = try Raw.gatherV2(params: y, indices: window, axis: axis)
  y = try Raw.stridedSlice(y, begin: window, end: window, strides: window)
  let halves = try Raw.split(splitDim: axis, value: y, numSplit: 2)
  y = try Raw.concatV2(halves, axis: axis)
  y = try Raw.pack([y, x])
  return try Raw.softmax(logits: y)
}
