import Foundation
import TensorFlow

/// Hands a step's inputs and attrs to the generated call sites, as the types that `Raw` takes.
public struct Call {
  let step: Step
  let replay: Replay

  public func scalar<Metatype>(_ name: String) throws -> Metatype {
    let dtype = type(name)
    guard let scalar = elementTypes[dtype.rawValue] as? Metatype else {
      throw ReplayError(reason: "\(dtype) is not \(Metatype.self).")
    }
    return scalar
  }

  public func fillNextSlot(_ name: String) { slots.append(types(name)) }

  public func list(_ name: String) throws -> [AnyTensor] { try replay.tensors(ints(name)) }
  public func tensor<Scalar>(_ name: String) throws -> Tensor<Scalar> { try tensors(name)[0] }
  public func tensors<Scalar>(_ name: String) throws -> [Tensor<Scalar>] {
    try list(name).map { try $0.typed() }
  }

  public func value(_ name: String) throws -> any TensorProtocol { try list(name)[0] }
  public func values(_ name: String) throws -> [any TensorProtocol] { try list(name) }

  public func int(_ name: String) -> Int { ints(name)[0] }
  public func ints(_ name: String) -> [Int] { step.numbers[name]! }

  public func bool(_ name: String) -> Bool { bools(name)[0] }
  public func bools(_ name: String) -> [Bool] { ints(name).map { $0 != 0 } }

  public func float(_ name: String) -> Double { floats(name)[0] }
  public func floats(_ name: String) -> [Double] {
    ints(name).map { Double(bitPattern: UInt64(truncatingIfNeeded: $0)) }
  }

  public func type(_ name: String) -> TensorDataType { types(name)[0] }
  public func types(_ name: String) -> [TensorDataType] {
    ints(name).map { TensorDataType(rawValue: Int32($0))! }
  }

  public func choice<Choice>(_ name: String, _ cases: Choice...) -> Choice { cases[int(name)] }
  public func choices<Choice>(_ name: String, _ cases: Choice...) -> [Choice] {
    ints(name).map { cases[$0] }
  }

  public func string(_ name: String) -> String { strings(name)[0] }
  public func strings(_ name: String) -> [String] {
    step.strings[name]!.map { String(decoding: $0, as: UTF8.self) }
  }

  public func blob(_ name: String) -> any ByteString { blobs(name)[0] }
  public func blobs(_ name: String) -> [any ByteString] { step.strings[name]!.map { [UInt8]($0) } }

  public func shape(_ name: String) -> TensorShape? { shapes(name)[0] }
  public func shapes(_ name: String) -> [TensorShape?] {
    step.shapes[name]!.map { $0.map { TensorShape($0) } }
  }

  public typealias Closure<Arguments> = (Arguments) throws -> [AnyTensor]

  public func closure<Arguments: TensorArrayProtocol>(_ name: String) -> Closure<Arguments> {
    closures(name)[0]
  }
  public func closures<Arguments: TensorArrayProtocol>(_ name: String) -> [Closure<Arguments>] {
    step.functions[name]!.map { function in { try replay.trace(function, on: $0.tensors) } }
  }

  public func function(_ name: String) throws -> TensorFunction? { try functions(name).first }
  public func functions(_ name: String) throws -> [TensorFunction] {
    let bodies: [Closure<Group<FirstSlot>>] = closures(name)
    return try withSlots([types(name)]) { try bodies.map { try TensorFunction($0) } }
  }
}
