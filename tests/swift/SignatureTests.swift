import TensorFlow
import Testing

private let square = Tensor<Float>(shape: [2, 2], scalars: [1, 2, 3, 4])

@Test func attrsHaveDefaults() throws {
  #expect(try Raw.matMul(square, square).scalars == [7, 10, 15, 22])
  #expect(try Raw.matMul(square, square, transposeB: true).scalars == [5, 11, 11, 25])
  #expect(try Raw.leakyRelu(features: Tensor<Float>(-1)).scalar == -0.2)
  #expect(try Raw.squeeze(Tensor<Float>([5])).shape == [])
}

@Test func severalOutputsAreALabeledTuple() throws {
  let top = try Raw.topKV2(Tensor<Int32>([4, 9, 6]), k: Tensor<Int32>(2))
  #expect(top.values == [9, 6] && top.indices == [1, 2])
}

@Test func listsGiveAndTakeTheirLengths() throws {
  let parts = try Raw.split(splitDim: Tensor(0), value: Tensor(Array(0..<Int32(24))), numSplit: 12)
  #expect(parts.count == 12 && parts[11] == [22, 23])
  #expect(try Raw.addN(inputs: [Tensor<Int32>([1]), [2], [4]]) == [7])
  #expect(try Raw.shapeN([square, Tensor([1])]) == [[2, 2], [1]])
  #expect(try Raw.unpack(value: Tensor<Float>([]), num: 0).isEmpty)
}

@Test func anOutputHasItsDefaultTypeUnlessAnotherIsAskedFor() throws {
  let byDefault = try Raw.shape(square)
  let asked: Tensor<Int64> = try Raw.shape(square)
  #expect(type(of: byDefault) == Tensor<Int32>.self && byDefault == [2, 2] && asked == [2, 2])
}

@Test func enumsNameTheAllowedStrings() throws {
  let image = Tensor<Float>(repeating: 1, shape: [1, 3, 3, 1])
  let filter = Tensor<Float>(repeating: 1, shape: [2, 2, 1, 1])
  let padding: Raw.Conv2D.Padding = .valid
  let valid = try Raw.conv2D(image, filter: filter, strides: [1, 1, 1, 1], padding: padding)
  let same = try Raw.conv2D(image, filter: filter, strides: [1, 1, 1, 1], padding: .same)
  #expect(valid.scalars == [4, 4, 4, 4] && same.scalars == [4, 4, 2, 4, 4, 2, 2, 2, 1])
}

@Test func stringTensorsGoWhereverTheOpAllowsThem() throws {
  #expect(try Raw.add(StringTensor("a"), StringTensor("b")).scalar == "ab")
  #expect(try Raw.stringJoin(inputs: [["a"], ["b"]], separator: "\0") == ["a\0b"])
  #expect(try Raw.gather(params: StringTensor(["a", "b"]), indices: Tensor<Int32>([1])) == ["b"])
  #expect(try Raw.stringToNumber(stringTensor: ["2.5"]) == [2.5])
}

@Test func threeKindsOfShapeAttrDiffer() throws {
  let matrix = Tensor<Float>(repeating: 0, shape: [2, 3])
  let fits = { (tensor: Tensor<Float>) in
    [nil, [], [-1, 3]].map { (try? Raw.ensureShape(tensor, shape: $0)) != nil }
  }
  #expect(fits(matrix) == [true, false, true])
  #expect(fits(Tensor(1)) == [true, true, false])
}

@Test func tensorAttrsTakeTensorsOrTheirDefault() throws {
  #expect(try Raw.const(value: square) == square)
  let image = Tensor<Float>(shape: [1, 1, 1, 3], scalars: [.nan, 0, 0])
  let summary = { try Raw.imageSummary(tag: StringTensor("t"), image, badColor: $0) }
  #expect(try summary(nil) == summary(Tensor<UInt8>([255, 0, 0, 255])))
  #expect(try summary(nil) != summary(Tensor<UInt8>([0, 255, 0, 255])))
}

@Test func mixedListsKeepTheirTypes() throws {
  let defaults = Tensors(Tensor<Int32>([0]), Tensor<Float>([0]), StringTensor([""]))
  let (count, weight, name) = try Raw.decodeCSV(
    records: StringTensor("7,2.5,ab"), recordDefaults: defaults
  ).values
  #expect(count.scalar == 7 && weight.scalar == 2.5 && name.scalar == "ab")
  #expect(try Raw.identityN([square, square]) == [square, square])
  #expect(try Raw.identityN([count.untyped, name.untyped]).map(\.dataType) == [.int32, .string])
}

@Test func parseExampleNeedsOnlyTheFeaturesInUse() throws {
  // An Example with the int64 feature "n": [5].
  let example: [UInt8] = [10, 12, 10, 10, 10, 1, 110, 18, 5, 26, 3, 10, 1, 5]
  let parsed = try Raw.parseExampleV2(
    serialized: StringTensor(shape: [], bytes: [example]), names: [], sparseKeys: ["n"],
    denseKeys: ["weight"], raggedKeys: [], denseDefaults: Tensor<Float>(0.5), numSparse: 1,
    sparseTypes: [.int64], denseShapes: [[]])
  #expect(try parsed.sparseValues[0].typed() == Tensor<Int64>([5]))
  #expect(parsed.denseValues.scalar == 0.5 && parsed.raggedValues.isEmpty)
}

private struct Pair: TensorGroup {
  var key: StringTensor
  var value: Tensor<Float>

  static var dataTypes: [TensorDataType] { [.string, .float] }
  var tensors: [AnyTensor] { [key.untyped, value.untyped] }
  static func read(from reader: inout TensorReader) throws -> Pair {
    try Pair(key: reader.next(), value: reader.next())
  }
}

@Test func aStructCanBeAList() throws {
  let optional = try Raw.optionalFromValue(components: Pair(key: ["k"], value: [1]))
  let pair: Pair = try Raw.optionalGetValue(optional: optional, outputShapes: [nil, nil])
  #expect(pair.key == ["k"] && pair.value == [1])
}

private func logistic<T: TensorFlowFloatingPoint>(_ x: Tensor<T>) throws -> Tensor<T> {
  try Raw.reciprocal(Raw.addV2(Tensor(1), Raw.exp(Raw.neg(x))))
}

private func first<I: TensorFlowIndex, T: TensorFlowNumeric>(_ x: Tensor<T>, _: I.Type) throws -> T?
{
  try Raw.gather(params: Raw.mul(x, x), indices: Tensor<I>(0)).scalar
}

@Test func genericCodeCallsOpsThroughAFamily() throws {
  #expect(try logistic(Tensor<Double>(0)).scalar == 0.5)
  #expect(try logistic(Tensor<BFloat16>(0)).scalar == 0.5)
  #expect(try first(Tensor<UInt8>([3, 4]), Int64.self) == 9)
}

@Test func theVersionIsRecorded() {
  #expect(Raw.generatedTensorFlowVersion == "2.22.1")
  #expect(Raw.generatedTensorFlowGitVersion.hasPrefix("v2.22."))
}
