import Foundation
import TensorFlow

struct EncodedTensor: Codable, Equatable {
  let dtype: Int32
  let shape: [Int]
  /// Each string; or all scalars as one piece; or nothing, for a resource or variant.
  let pieces: [Data]

  init(_ tensor: AnyTensor) throws {
    func bytes<Scalar: TensorFlowBitwiseScalar>(_: Scalar.Type) throws -> Data {
      try tensor.typed(as: Scalar.self).withUnsafeScalars { Data(buffer: $0) }
    }
    dtype = tensor.dataType.rawValue
    shape = tensor.shape.dimensions
    if tensor.dataType == .string {
      pieces = try tensor.typed(as: String.self).bytes.map { Data($0) }
    } else if let scalar = elementTypes[dtype] as? any TensorFlowBitwiseScalar.Type {
      pieces = [try bytes(scalar)]
    } else {
      pieces = []
    }
  }

  func decoded() throws -> AnyTensor {
    func make<Scalar: TensorFlowBitwiseScalar>(_: Scalar.Type) throws -> AnyTensor {
      try Tensor<Scalar>(shape: TensorShape(shape)) { _ = pieces[0].copyBytes(to: $0) }.untyped
    }
    if let scalar = elementTypes[dtype] as? any TensorFlowBitwiseScalar.Type {
      return try make(scalar)
    }
    return StringTensor(shape: TensorShape(shape), bytes: pieces.map { Array($0) }).untyped
  }
}

/// By TensorFlow's numbers, written out so that a type that claims the wrong dtype is caught.
let elementTypes: [Int32: any TensorFlowElement.Type] = [
  1: Float.self, 2: Double.self, 3: Int32.self, 4: UInt8.self, 5: Int16.self, 6: Int8.self,
  7: String.self, 8: Complex64.self, 9: Int64.self, 10: Bool.self, 11: QInt8.self,
  12: QUInt8.self, 13: QInt32.self, 14: BFloat16.self, 15: QInt16.self, 16: QUInt16.self,
  17: UInt16.self, 18: Complex128.self, 19: Float16.self, 20: TensorFlowResource.self,
  21: TensorFlowVariant.self, 22: UInt32.self, 23: UInt64.self, 24: Float8E5M2.self,
  25: Float8E4M3FN.self, 26: Float8E4M3FNUZ.self, 27: Float8E4M3B11FNUZ.self,
  28: Float8E5M2FNUZ.self, 29: Int4.self, 30: UInt4.self, 31: Int2.self, 32: UInt2.self,
  33: Float4E2M1FN.self,
]
