import CTensorFlowOps

/// For generated code: one call of an op.
///
/// Inputs and attrs go in, the op runs, and every output comes out. The methods do not overload
/// each other, because that would slow the type checking of 1,500 callers.
public struct _Op {
  let call: OpaquePointer

  public init(_ name: StaticString) { call = TFO_CallBegin(name.utf8Start) }

  /// `tensor` must be a parameter of the caller. Swift keeps those alive across calls into C, and
  /// to retain it would make threads that share a tensor wait for each other.
  public func input<Scalar>(_ tensor: Tensor<Scalar>) {
    tensor.untyped.withHandle { TFO_CallInput(call, $0) }
  }

  @inlinable
  public func inputs<Scalar>(_ tensors: [Tensor<Scalar>]) {
    beginList(of: Scalar.tensorFlowDataType, count: tensors.count)
    for tensor in tensors { add(tensor.untyped) }
  }

  public func group(_ list: any TensorArrayProtocol, _ captures: _Captures? = nil) {
    let tensors = list.tensors
    beginList(of: .invalid, count: tensors.count + (captures?.count ?? 0))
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

  @inlinable
  public func nextList<Scalar>() -> [Tensor<Scalar>] { takeList(Tensor.init(unchecked:)) }

  public func nextGroup() -> [AnyTensor] { takeList { $0 } }

  /// Gives an output its type. This comes after all outputs are taken, because it can throw.
  public func typed<List: TensorArrayProtocol>(
    _ tensors: [AnyTensor], without captures: _Captures? = nil
  ) throws -> List {
    try List(exactly: tensors[..<(tensors.count - (captures?.count ?? 0))])
  }

  @usableFromInline
  func beginList(of dataType: TensorDataType, count: Int) {
    TFO_CallInputList(call, dataType.rawValue, count)
  }

  @usableFromInline
  func add(_ tensor: AnyTensor) { tensor.withHandle { TFO_CallInputElement(call, $0) } }

  @usableFromInline
  func take() -> AnyTensor { AnyTensor(owning: TFO_CallTakeOutput(call)) }

  @usableFromInline
  func takeListLength() -> Int { TFO_CallTakeOutputList(call) }

  @inlinable
  func takeList<Element>(_ wrap: (AnyTensor) -> Element) -> [Element] {
    let length = takeListLength()
    var list: [Element] = []
    list.reserveCapacity(length)
    for _ in 0..<length { list.append(wrap(take())) }
    return list
  }
}
