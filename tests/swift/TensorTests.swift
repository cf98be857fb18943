import TensorFlow
import Testing

@Test func aTensorKeepsItsShapeAndScalars() {
  let tensor = Tensor<Int16>(shape: [2, 3], scalars: [1, 2, 3, 4, 5, 6])
  #expect(tensor.shape.dimensions == [2, 3])
  #expect(tensor.scalars == [1, 2, 3, 4, 5, 6])
  #expect((tensor.rank, tensor.scalarCount, tensor.dataType) == (2, 6, .int16))
  #expect(tensor.scalar == nil)
  #expect(Tensor<Double>(2.5).scalar == 2.5)
  #expect(Tensor(repeating: true, shape: [2]) == [true, true])
  #expect(Tensor<Float>([1]) != Tensor<Float>(1))
}

@Test func aTensorMayHaveNoElements() throws {
  let empty = Tensor<Float>(shape: [0, 3], scalars: [])
  let sum = try Raw.addV2(empty, empty)
  #expect(sum.shape == [0, 3] && sum.scalars.isEmpty)
  #expect(StringTensor(shape: [0], scalars: []).scalars.isEmpty)
}

@Test(arguments: [[3], [-1, 2], [.max, .max], TensorShape(Array(repeating: 1, count: 300) + [2])])
func aShapeThatDoesNotFitIsRefused(shape: TensorShape) throws {
  let error = try failure { try Tensor<Float>(validatingShape: shape, scalars: [1, 2]) }
  #expect(error.code == .invalidArgument)
}

@Test func stringsComeBackExactly() throws {
  let bytes: [[UInt8]] = [[], [97, 0, 98], [0xFF], Array(repeating: 120, count: 100)]
  #expect(try Raw.identity(StringTensor(shape: [4], bytes: bytes)).bytes == bytes)
  let words = ["", "a\0b", "żółć", String(repeating: "x", count: 100)]
  #expect(try Raw.identity(StringTensor(words)).scalars == words)
  #expect(StringTensor("\u{E9}") != StringTensor("e\u{301}"))
}

@Test func scalarsAreWrittenAndReadInPlace() throws {
  var written: UnsafeRawPointer?
  let tensor = try Tensor<Float>(shape: [2, 2]) { storage in
    written = UnsafeRawPointer(storage.baseAddress)
    storage.initialize(repeating: 7)
  }
  let direct = try Raw.reshape(tensor, shape: Tensor<Int32>([4]))
  let eager = try ExecutionPath.usingEager { try Raw.identity(direct) }
  #expect(eager.withUnsafeScalars { UnsafeRawPointer($0.baseAddress) } == written)
  #expect(eager.scalars == [7, 7, 7, 7])
}

@Test func everyKindOfScalarComputes() throws {
  #expect(try Raw.addV2(Tensor<Float16>(1.5), Tensor(2)).scalar == 3.5)
  #expect(try Raw.addV2(Tensor<BFloat16>(1.5), Tensor(2)).scalar == 3.5)
  let i = Tensor(Complex128(0, 1))
  #expect(try Raw.mul(i, i).scalar == Complex128(-1, 0))
  #expect(try Raw.complexAbs(Tensor(Complex64(3, 4))).scalar == 5)
  let quantized = Tensor([QUInt8(rawValue: 0), QUInt8(rawValue: 255)])
  #expect(try Raw.dequantize(quantized, minRange: Tensor(0), maxRange: Tensor(6)) == [0, 6])
  let narrow: Tensor<Float8E4M3FN> = try Raw.cast(Tensor<Float>([1.5, -2]))
  #expect(try Raw.cast(narrow) == Tensor<Float>([1.5, -2]))
}

@Test func bfloat16RoundsAsTensorFlowDoes() throws {
  let floats = (0..<20_000).map { Float(bitPattern: 0x3F00_0000 + UInt32($0) * 0x2000) }
  let cast: Tensor<BFloat16> = try Raw.cast(
    Tensor(floats + [.infinity, -.greatestFiniteMagnitude]))
  #expect(cast.scalars == (floats + [.infinity, -.greatestFiniteMagnitude]).map { BFloat16($0) })
  #expect(
    cast.scalars.prefix(20_000).map { Double($0) } == floats.map { Double(BFloat16(Double($0))) })
  #expect(BFloat16(Float.nan).isNaN && BFloat16(1).nextUp == 1 + BFloat16.ulpOfOne)
  #expect(BFloat16(1 + 0x1p-8 + 0x1p-40 as Double) == BFloat16(1).nextUp)
  #expect(BFloat16(1).ulp == 0x1p-7 && BFloat16.leastNonzeroMagnitude.ulp > 0)
}

@Test func anUntypedTensorChecksItsType() throws {
  let untyped = Tensor<Int32>(3).untyped
  #expect(try untyped.typed(as: Int32.self).scalar == 3)
  #expect(try failure { try untyped.typed(as: Float.self) }.message.contains("int32"))
}

@Test func tensorsPrintReadably() throws {
  #expect("\(Tensor<Int32>(shape: [2, 2], scalars: [1, 2, 3, 4]))" == "[[1, 2],\n [3, 4]]")
  #expect("\(Tensor<Float>(1.5).untyped)" == "1.5")
  #expect("\(StringTensor(["a\n"]))" == #"["a\n"]"#)
  #expect("\(Tensor(Complex64(1, -2)))" == "1.0-2.0i")
  #expect("\(Tensor(Array(0..<Int32(2000))))" == "[0, 1, 2, ..., 1997, 1998, 1999]")
  #expect("\(try newVariable(Tensor<Float>(1)))" == "<resource tensor of shape []>")
}
