import TensorFlow

public typealias Results = [any TensorArrayProtocol]
public typealias CallSite = (Call) throws -> Results

/// Each op's call sites, in the order of `Form` in forms.py.
public final class CallTable {
  fileprivate var sites: [String: [CallSite]] = [:]

  public init() {}

  public func add(
    _ op: String, _ defaults: @escaping CallSite, _ attrs: @escaping CallSite,
    _ generic: @escaping CallSite
  ) {
    sites[op] = [defaults, attrs, generic]
  }
}

/// Runs the steps of one case.
public final class Replay {
  private let table: CallTable
  private var made: [Int: AnyTensor] = [:]

  public init(table: CallTable) { self.table = table }

  public func run(_ recorded: Case) throws -> [Outcome] {
    made = try recorded.constants.mapValues { try $0.decoded() }
    var contents = recorded.constants
    var outcomes = recorded.steps.map { step in
      let result = Result { try run(step).map(EncodedTensor.init) }
      var outcome = Outcome(path: "\(ExecutionPath.last)")
      switch result {
      case .success(let outputs):
        outcome.outputs = outputs
        for (number, output) in zip(step.outputs, outputs) { contents[number] = output }
      case .failure(let error):
        outcome.code = (error as? TensorFlowError)?.code.rawValue ?? -1
        outcome.message = "\(error)"
      }
      return outcome
    }
    // Tensors are values: no kernel may have written over one.
    for (number, content) in contents where try EncodedTensor(made[number]!) != content {
      outcomes[0].code = -1
      outcomes[0].message = "An op of this case changed tensor \(number)."
    }
    return outcomes
  }

  func tensors(_ numbers: [Int]) throws -> [AnyTensor] {
    try numbers.map { number in
      guard let tensor = made[number] else { throw ReplayError(reason: "An earlier step failed.") }
      return tensor
    }
  }

  func trace(_ function: Function, on arguments: [AnyTensor]) throws -> [AnyTensor] {
    for (number, argument) in zip(function.inputs, arguments) { made[number] = argument }
    for step in function.steps {
      _ = try run(step)
      guard ExecutionPath.last == .traced else {
        throw ReplayError(reason: "\(step.op) ran inside a closure.")
      }
    }
    return try tensors(function.outputs)
  }

  private func run(_ step: Step) throws -> [AnyTensor] {
    let site = table.sites[step.op]![step.form]
    let outputs = try withSlots([]) { try site(Call(step: step, replay: self)) }.flatMap(\.tensors)
    for (number, output) in zip(step.outputs, outputs) { made[number] = output }
    return outputs
  }
}
