import TensorFlow

print("TensorFlow \(Raw.generatedTensorFlowVersion)")

let x = Tensor<Float>(shape: [2, 2], scalars: [1, 2, 3, 4])
print(try Raw.matMul(x, x, transposeB: true))

let (values, indices) = try Raw.topKV2(Tensor<Int32>([4, 9, 6]), k: Tensor<Int32>(2))
print("The largest are \(values), at \(indices).")

print(try Raw.stringUpper(StringTensor(["hello", "swift"])))

do {
  _ = try Raw.reshape(x, shape: Tensor<Int32>([3]))
} catch let error as TensorFlowError {
  print("A failing op throws. \(error)")
}
