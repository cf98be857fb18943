import TensorFlow

let x = Tensor<Float>(shape: [2, 2], scalars: [1, 2, 3, 4])
print(try Raw.matMul(x, x, transposeB: true).scalars)
