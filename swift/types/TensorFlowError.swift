/// A failure that TensorFlow, or the checks in front of it, reported.
public struct TensorFlowError: Error, Hashable, CustomStringConvertible {
  /// TensorFlow's status codes.
  public enum Code: Int32, Sendable {
    case cancelled = 1
    case unknown, invalidArgument, deadlineExceeded, notFound, alreadyExists, permissionDenied
    case resourceExhausted, failedPrecondition, aborted, outOfRange, unimplemented, `internal`
    case unavailable, dataLoss, unauthenticated
  }

  /// The name of the op that failed, such as `MatMul`; empty if the failure is not an op's.
  public let op: String
  public let code: Code
  public let message: String

  public init(op: String = "", code: Code, message: String) {
    self.op = op
    self.code = code
    self.message = message
  }

  public var description: String {
    op.isEmpty ? "\(code): \(message)" : "\(op): \(code): \(message)"
  }
}
