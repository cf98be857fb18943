import CTensorFlowOps

/// A Swift closure, run once on symbolic tensors and recorded as a TensorFlow function.
public final class TensorFunction: @unchecked Sendable {
  // Sendable because only generated code sees one that has captures, and so can still change.
  let handle: OpaquePointer
  private let captures: _Captures?  // The shim's function refers to them.

  /// The dtypes of what the closure returned.
  public private(set) var resultTypes: [TensorDataType] = []

  /// Traces `body`. The outside tensors that it uses become constants.
  public convenience init<Arguments: TensorGroup>(
    _ body: (Arguments) throws -> some TensorArrayProtocol
  ) throws {
    try self.init(body, argumentTypes: Arguments.dataTypes, captures: nil, loopState: nil)
  }

  fileprivate init<Arguments: TensorArrayProtocol>(
    _ body: (Arguments) throws -> some TensorArrayProtocol,
    argumentTypes: [TensorDataType], captures: _Captures?, loopState: (any TensorArrayProtocol)?
  ) throws {
    self.captures = captures
    let handle: OpaquePointer = TFO_TraceBegin(captures?.handle, loopState != nil)
    self.handle = handle
    let arguments = argumentTypes.map { AnyTensor(owning: TFO_TraceArgument(handle, $0.rawValue)) }
    let outcome = Result { try body(Arguments(exactly: arguments[...])).tensors }
    for result in (try? outcome.get()) ?? [] {
      result.withHandle { TFO_TraceResult(handle, $0) }
    }
    try check(TFO_TraceEnd(handle))
    resultTypes = try outcome.get().map(\.dataType)
    if let stateTypes = loopState?.tensors.map(\.dataType), stateTypes != resultTypes {
      let (wanted, given) = (stateTypes.map { "\($0)" }, resultTypes.map { "\($0)" })
      throw invalidArgument("A loop's body must return \(wanted), as its state is, not \(given).")
    }
  }

  deinit { TFO_FunctionDelete(handle) }
}

/// For generated code: the outside tensors that an op's closures use, to be passed as inputs.
public final class _Captures {
  let handle: OpaquePointer = TFO_CapturesNew()

  public init() {}
  deinit { TFO_CapturesDelete(handle) }

  public var count: Int { TFO_CapturesCount(handle) }

  /// Traces a closure whose type gives its arguments. A loop's body must return its state's like.
  public func trace<Arguments: TensorGroup>(
    _ body: (Arguments) throws -> some TensorArrayProtocol,
    loopState: (any TensorArrayProtocol)? = nil
  ) throws -> TensorFunction {
    try TensorFunction(
      body, argumentTypes: Arguments.dataTypes, captures: self, loopState: loopState)
  }

  /// Traces a closure that the op calls with the like of `arguments`.
  public func trace<Arguments: TensorArrayProtocol>(
    _ body: (Arguments) throws -> some TensorArrayProtocol, on arguments: Arguments,
    loopState: (any TensorArrayProtocol)? = nil
  ) throws -> TensorFunction {
    try TensorFunction(
      body, argumentTypes: arguments.tensors.map(\.dataType), captures: self, loopState: loopState)
  }

  /// A loop's `output_shapes`, with the captures that it carries along.
  public func extend(_ shapes: [TensorShape?]) -> [TensorShape?] {
    shapes.isEmpty ? [] : shapes + repeatElement(nil, count: count)
  }
}
