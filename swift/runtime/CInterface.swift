import CTensorFlowOps
@_exported import TensorFlowTypes

/// Throws the error that a shim function returned, if any.
func check(_ error: OpaquePointer?) throws {
  guard let error else { return }
  defer { TFO_ErrorDelete(error) }
  throw TensorFlowError(
    op: TFO_ErrorOp(error).text,
    code: TensorFlowError.Code(rawValue: TFO_ErrorCode(error)) ?? .unknown,
    message: TFO_ErrorMessage(error).text)
}

func invalidArgument(_ message: String) -> TensorFlowError {
  TensorFlowError(code: .invalidArgument, message: message)
}

extension TFO_Bytes {
  init(_ buffer: UnsafeBufferPointer<UInt8>) {
    self.init(data: buffer.baseAddress, size: buffer.count)
  }

  var buffer: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: data, count: size) }
  var text: String { String(decoding: buffer, as: UTF8.self) }
}
