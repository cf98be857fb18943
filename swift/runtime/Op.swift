import CTensorFlowOps

/// For generated code: one call of an op.
///
/// Inputs and attrs go in, the op runs, and every output comes out. The methods do not overload
/// each other, and none is inlinable, because either would slow the compiling of 1,500 callers.
public struct _Op {
  let call: OpaquePointer

  public init(_ name: StaticString) { call = TFO_CallBegin(name.utf8Start) }

  public func input<Scalar>(_ tensor: Tensor<Scalar>) { add(tensor.untyped) }

  public func inputs<Scalar>(_ tensors: [Tensor<Scalar>]) {
    TFO_CallInputList(call, Scalar.tensorFlowDataType.rawValue, tensors.count)
    for tensor in tensors { add(tensor.untyped) }
  }

  public func group(_ list: any TensorArrayProtocol, _ captures: _Captures? = nil) {
    let tensors = list.tensors
    TFO_CallInputList(call, 0, tensors.count + (captures?.count ?? 0))
    for tensor in tensors { add(tensor) }
    if let captures { TFO_CallInputCaptures(call, captures.handle) }
  }

  public func run() throws { try check(TFO_CallRun(call)) }

  /// Runs an op that has one output.
  public func output<Scalar>() throws -> Tensor<Scalar> {
    try run()
    return next()
  }

  public func next<Scalar>() -> Tensor<Scalar> { Tensor(unchecked: take()) }

  public func nextList<Scalar>() -> [Tensor<Scalar>] { takeList(Tensor.init(unchecked:)) }

  public func nextGroup() -> [AnyTensor] { takeList { $0 } }

  /// Gives an output its type. This comes after all outputs are taken, because it can throw.
  public func typed<List: TensorArrayProtocol>(
    _ tensors: [AnyTensor], without captures: _Captures? = nil
  ) throws -> List {
    try List(exactly: tensors.dropLast(captures?.count ?? 0))
  }

  private func add(_ tensor: AnyTensor) { tensor.withHandle { TFO_CallInput(call, $0) } }

  private func take() -> AnyTensor { AnyTensor(owning: TFO_CallTakeOutput(call)) }

  private func takeList<Element>(_ wrap: (AnyTensor) -> Element) -> [Element] {
    (0..<TFO_CallTakeOutputList(call)).map { _ in wrap(take()) }
  }
}
