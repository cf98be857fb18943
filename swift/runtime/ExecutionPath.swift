import CTensorFlowOps

/// The ways in which an op can run. They give the same results.
public enum ExecutionPath: Sendable {
  /// The op's kernel is called with no runtime around it.
  case direct
  /// The op goes through TensorFlow's eager runtime.
  case eager
  /// The op becomes a node of the closure that is being traced.
  case traced

  /// The path of the last op that this thread called.
  public static var last: ExecutionPath {
    switch TFO_LastPath() {
    case TFO_PathDirect: .direct
    case TFO_PathTraced: .traced
    default: .eager
    }
  }

  /// Runs `body` with the kernel cache turned off for this thread, to compare the two paths.
  public static func usingEager<Result>(_ body: () throws -> Result) rethrows -> Result {
    let previous = TFO_SetEagerOnly(true)
    defer { TFO_SetEagerOnly(previous) }
    return try body()
  }
}
