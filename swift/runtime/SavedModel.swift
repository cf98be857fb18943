import CTensorFlowOps

/// A model that Python saved, with its variables and assets. Any thread may call it.
///
/// ```swift
/// let model = try SavedModel(path: "classifier")
/// let scores: Tensor<Float> = try model(["image": image])["scores"]
/// ```
public final class SavedModel: @unchecked Sendable {
  /// What a signature takes or gives under one name.
  public struct TensorSpec: Hashable, Sendable {
    public let name: String
    public let dataType: TensorDataType
    /// `nil` if the rank is unknown. An unknown size is -1.
    public let shape: TensorShape?
  }

  public struct Signature: Sendable {
    public let inputs: [TensorSpec]
    public let outputs: [TensorSpec]
    fileprivate let index: Int
  }

  /// What a call gave.
  public struct Outputs: Sendable {
    public let tensors: [String: AnyTensor]

    /// Throws if there is no such output, or if its dtype is another.
    public subscript<Scalar>(name: String) -> Tensor<Scalar> {
      get throws {
        guard let tensor = tensors[name] else { throw missing("output", name, among: tensors.keys) }
        guard let typed = try? tensor.typed(as: Scalar.self) else {
          let wanted = Scalar.tensorFlowDataType
          throw invalidArgument("Output '\(name)' is \(tensor.dataType), not \(wanted).")
        }
        return typed
      }
    }
  }

  public let signatures: [String: Signature]
  // Sendable because TensorFlow's sessions may run on many threads at once.
  private let handle: OpaquePointer

  /// Loads the graph that has `tags` from the directory at `path`.
  ///
  /// A model is a program that can read and write files: load only those that you trust.
  public init(path: String, tags: [String] = ["serve"]) throws {
    var loaded: OpaquePointer?
    try check(TFO_ModelLoad(path, tags.joined(separator: ","), &loaded))
    var signatures: [String: Signature] = [:]
    for index in 0..<TFO_ModelSignatureCount(loaded) {
      let signature = TFO_ModelSignature(loaded, index)
      signatures[signature.name.text] = Signature(
        inputs: (0..<signature.input_count).map { TensorSpec(signature.inputs[$0]) },
        outputs: (0..<signature.output_count).map { TensorSpec(signature.outputs[$0]) },
        index: index)
    }
    self.handle = loaded!
    self.signatures = signatures
  }

  deinit { TFO_ModelDelete(handle) }

  /// Runs a signature. An input that has a default in the model may be left out.
  public func callAsFunction(
    _ inputs: [String: any TensorProtocol], signature name: String = "serving_default"
  ) throws -> Outputs {
    guard let signature = signatures[name] else {
      throw missing("signature", name, among: signatures.keys)
    }
    let given = signature.inputs.map { inputs[$0.name]?.untyped }
    if given.count(where: { $0 != nil }) < inputs.count {
      let known = signature.inputs.map(\.name)
      throw missing("input", Set(inputs.keys).subtracting(known).min()!, among: known)
    }
    var results = [OpaquePointer?](repeating: nil, count: signature.outputs.count)
    try withExtendedLifetime((self, given)) {
      let handles = given.map { $0?.withHandle { $0 } }
      try check(TFO_ModelRun(handle, signature.index, handles, &results))
    }
    let named = zip(signature.outputs, results).map { ($0.name, AnyTensor(owning: $1!)) }
    return Outputs(tensors: Dictionary(named) { first, _ in first })
  }
}

extension SavedModel.TensorSpec {
  fileprivate init(_ spec: TFO_TensorSpec) {
    self.init(
      name: spec.name.text,
      dataType: TensorDataType(rawValue: spec.dtype) ?? .invalid,
      shape: spec.rank < 0 ? nil : TensorShape((0..<spec.rank).map { spec.dimensions[$0] }))
  }
}

private func missing(_ kind: String, _ name: String, among known: some Sequence<String>)
  -> any Error
{
  invalidArgument("The model has no \(kind) '\(name)'. It has \(known.sorted()).")
}
