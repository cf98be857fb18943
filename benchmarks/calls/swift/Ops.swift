import TensorFlow

// A capture list makes a case's inputs once, outside the time that is measured.

func commonOp(_ name: String) -> Case? {
  let (vector, matrix, image) = (floats(16), floats(4, 4), floats(1, 6, 6, 2))
  let (zero, one, words) = (int(0), int(1), words())
  return switch name {
  case "AddV2": Case { [x = float(1.5), y = float(2.5)] in try Raw.addV2(x, y) }
  case "Mul": Case { [y = floats(16)] in try Raw.mul(vector, y) }
  case "Sub": Case { [y = Tensor<Float>([1, 0, 0, 0])] in try Raw.sub(matrix, y) }
  case "RealDiv": Case { [y = float(3)] in try Raw.realDiv(vector, y) }
  case "Exp": Case { try Raw.exp(vector) }
  case "Tanh": Case { try Raw.tanh(vector) }
  case "Sigmoid": Case { try Raw.sigmoid(vector) }
  case "Relu": Case { try Raw.relu(features: vector) }
  case "Softmax": Case { [x = floats(2, 8)] in try Raw.softmax(logits: x) }
  case "MatMul": Case { [y = floats(4, 4)] in try Raw.matMul(matrix, y, transposeB: true) }
  case "BiasAdd": Case { [bias = floats(4)] in try Raw.biasAdd(value: matrix, bias: bias) }
  case "Conv2D": convolution(image, floats(3, 3, 2, 2))
  case "MaxPool":
    Case { try Raw.maxPool(image, ksize: [1, 2, 2, 1], strides: [1, 2, 2, 1], padding: .valid) }
  case "Sum": Case { try Raw.sum(matrix, reductionIndices: one, keepDims: true) }
  case "Mean": Case { [axes = ints(0, 1)] in try Raw.mean(matrix, reductionIndices: axes) }
  case "ArgMax": Case { try Raw.argMax(matrix, dimension: one) }
  case "Cast": Case { try Raw.cast(vector) as Tensor<Int32> }
  case "Less": Case { [y = float(1)] in try Raw.less(vector, y) }
  case "SelectV2":
    Case { [mask = mask(), t = floats(4), e = float(0)] in
      try Raw.selectV2(condition: mask, t: t, e: e)
    }
  case "Reshape": Case { [shape = ints(2, 8)] in try Raw.reshape(matrix, shape: shape) }
  case "Transpose": Case { [perm = ints(1, 0)] in try Raw.transpose(matrix, perm: perm) }
  case "ExpandDims": Case { try Raw.expandDims(vector, dim: zero) }
  case "Shape": Case { try Raw.shape(image) }
  case "Fill": Case { [dims = ints(4, 4), x = float(2)] in try Raw.fill(dims: dims, value: x) }
  case "ConcatV2": Case { [y = floats(4, 2)] in try Raw.concatV2([matrix, y], axis: one) }
  case "Pack":
    Case { [x = floats(4), y = floats(4), z = floats(4)] in try Raw.pack([x, y, z], axis: 1) }
  case "AddN": Case { [y = floats(16), z = floats(16)] in try Raw.addN(inputs: [vector, y, z]) }
  case "Split": Case { try Raw.split(splitDim: one, value: matrix, numSplit: 2) }
  case "Unpack": Case { try Raw.unpack(value: matrix, num: 4) }
  case "StridedSlice":
    Case { [begin = ints(1, 0), end = ints(3, 0), strides = ints(1, 2)] in
      try Raw.stridedSlice(matrix, begin: begin, end: end, strides: strides, endMask: 2)
    }
  case "GatherV2":
    Case { [rows = ints(3, 0, 2)] in try Raw.gatherV2(params: matrix, indices: rows, axis: zero) }
  case "OneHot":
    Case { [indices = ints(3, 0, 2), depth = int(4), on = float(1), off = float(0)] in
      try Raw.oneHot(indices: indices, depth: depth, onValue: on, offValue: off)
    }
  case "TopKV2": Case { [x = floats(12), k = int(3)] in try Raw.topKV2(x, k: k) }
  case "Unique": Case { [x = ints(4, 1, 4, 2, 1, 7, 7, 4)] in try Raw.unique(x) }
  case "Pad":
    Case { [paddings = Tensor<Int32>(shape: [2, 2], scalars: [1, 1, 0, 2])] in
      try Raw.pad(matrix, paddings: paddings)
    }
  case "StringJoin": Case { try Raw.stringJoin(inputs: [words, words], separator: "-") }
  case "StringToHashBucketFast": Case { try Raw.stringToHashBucketFast(words, numBuckets: 1000) }
  case "AsString": Case { [x = ints(1, 20, 300, 4000)] in try Raw.asString(x) }
  case "StringSplitV2": Case { [sep = StringTensor(" ")] in try Raw.stringSplitV2(words, sep: sep) }
  default: nil
  }
}

func heldOutOp(_ name: String) -> Case? {
  let (block, picture) = (floats(8, 32), floats(1, 12, 12, 3))
  let (zero, one, words, mask) = (int(0), int(1), words(), mask())
  return switch name {
  case "Maximum": Case { [x = floats(256), y = float(1)] in try Raw.maximum(x, y) }
  case "Sqrt": Case { [x = floats(1000)] in try Raw.sqrt(x) }
  case "Log": Case { [x = floats(3, 5, 7)] in try Raw.log(x) }
  case "Square": Case { [x = Tensor<Double>([1, 2, 3, 4, 5])] in try Raw.square(x) }
  case "FloorMod":
    Case { [x = Tensor<Int64>([17, -4, 99]), y = Tensor<Int64>(7)] in try Raw.floorMod(x, y) }
  case "LogicalAnd": Case { [y = Tensor(true)] in try Raw.logicalAnd(mask, y) }
  case "Equal": Case { [y = StringTensor("Brown")] in try Raw.equal(words, y) }
  case "Softplus": Case { [x = floats(64)] in try Raw.softplus(features: x) }
  case "LeakyRelu": Case { try Raw.leakyRelu(features: block, alpha: 0.1) }
  case "LogSoftmax": Case { try Raw.logSoftmax(logits: block) }
  case "BatchMatMulV2":
    Case { [x = floats(2, 8, 8), y = floats(2, 8, 8)] in try Raw.batchMatMulV2(x, y, adjY: true) }
  case "DepthwiseConv2dNative":
    Case { [filter = floats(3, 3, 3, 1)] in
      try Raw.depthwiseConv2dNative(picture, filter: filter, strides: [1, 1, 1, 1], padding: .same)
    }
  case "AvgPool":
    Case {
      try Raw.avgPool(value: picture, ksize: [1, 2, 2, 1], strides: [1, 2, 2, 1], padding: .valid)
    }
  case "Max": Case { try Raw.max(block, reductionIndices: zero) }
  case "Cumsum": Case { [x = floats(50)] in try Raw.cumsum(x, axis: zero, exclusive: true) }
  case "Tile": Case { [x = floats(2, 3), times = ints(3, 2)] in try Raw.tile(x, multiples: times) }
  case "Slice":
    Case { [begin = ints(2, 4), size = ints(4, 8)] in try Raw.slice(block, begin: begin, size: size)
    }
  case "Squeeze": Case { [x = floats(1, 9, 1)] in try Raw.squeeze(x, squeezeDims: [2]) }
  case "Range":
    Case { [limit = int(100), delta = int(3)] in
      try Raw.range(start: zero, limit: limit, delta: delta)
    }
  case "ReverseV2": Case { [axes = ints(1)] in try Raw.reverseV2(block, axis: axes) }
  case "SplitV":
    Case { [sizes = ints(8, 20, 4)] in
      try Raw.splitV(value: block, sizeSplits: sizes, splitDim: one, numSplit: 3)
    }
  case "GatherNd":
    Case { [indices = Tensor<Int32>(shape: [2, 2], scalars: [0, 1, 7, 30])] in
      try Raw.gatherNd(params: block, indices: indices)
    }
  case "Where": Case { try Raw.where_(mask) }
  case "ClipByValue":
    Case { [low = float(0.5), high = float(1)] in
      try Raw.clipByValue(t: block, clipValueMin: low, clipValueMax: high)
    }
  case "SparseSoftmaxCrossEntropyWithLogits":
    Case { [x = floats(3, 10), labels = ints(9, 0, 4)] in
      try Raw.sparseSoftmaxCrossEntropyWithLogits(features: x, labels: labels)
    }
  case "ResizeBilinear":
    Case { [size = ints(8, 8)] in
      try Raw.resizeBilinear(images: picture, size: size, halfPixelCenters: true)
    }
  case "StringLength": Case { try Raw.stringLength(words, unit: .utf8Char) }
  case "StringLower": Case { try Raw.stringLower(words) }
  case "StringToNumber":
    Case { [x = StringTensor(["1.5", "-20", "3e2"])] in try Raw.stringToNumber(stringTensor: x) }
  case "Einsum":
    Case { [x = floats(3, 5), y = floats(5, 6)] in
      try Raw.einsum(inputs: [x, y], equation: "ij,jk->ik")
    }
  default: nil
  }
}

func statefulOp(_ name: String) throws -> Case? {
  let value = floats(4, 4)
  let variable = try Raw.varHandleOp(sharedName: name, dtype: .float, shape: value.shape)
  try Raw.assignVariableOp(resource: variable, value: value)
  return switch name {
  case "RandomUniform":
    Case { [shape = ints(16)] in try Raw.randomUniform(shape: shape) as Tensor<Float> }
  case "ReadVariableOp": Case { try Raw.readVariableOp(resource: variable) as Tensor<Float> }
  case "AssignAddVariableOp": Case { try Raw.assignAddVariableOp(resource: variable, value: value) }
  case "ResourceGather":
    Case { [rows = ints(3, 0, 2)] in
      try Raw.resourceGather(resource: variable, indices: rows) as Tensor<Float>
    }
  case "ResourceApplyGradientDescent":
    Case { [rate = float(0.01)] in
      try Raw.resourceApplyGradientDescent(var_: variable, alpha: rate, delta: value)
    }
  default: nil
  }
}

func largeOp(_ name: String) -> Case? {
  func product(_ size: Int) -> Case {
    Case { [x = floats(size, size), y = floats(size, size)] in try Raw.matMul(x, y) }
  }
  return switch name {
  case "MatMul/64": product(64)
  case "MatMul/256": product(256)
  case "MatMul/1024": product(1024)
  case "Conv2D/1x28x28x16": convolution(floats(1, 28, 28, 16), floats(3, 3, 16, 32))
  case "Conv2D/8x56x56x64": convolution(floats(8, 56, 56, 64), floats(3, 3, 64, 64))
  case "AddV2/1000000":
    Case { [x = floats(1_000_000), y = floats(1_000_000)] in try Raw.addV2(x, y) }
  case "Sum/1000x1000":
    Case { [x = floats(1000, 1000), axis = int(1)] in try Raw.sum(x, reductionIndices: axis) }
  case "Softmax/256x1000": Case { [x = floats(256, 1000)] in try Raw.softmax(logits: x) }
  case "Transpose/1000x1000":
    Case { [x = floats(1000, 1000), perm = ints(1, 0)] in try Raw.transpose(x, perm: perm) }
  default: nil
  }
}

private func convolution(_ input: Tensor<Float>, _ filter: Tensor<Float>) -> Case {
  Case { try Raw.conv2D(input, filter: filter, strides: [1, 1, 1, 1], padding: .same) }
}
