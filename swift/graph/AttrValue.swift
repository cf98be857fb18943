import CTensorFlowGraph

/// The value of an attr of any kind. An enum is a string, as TensorFlow spells it.
public enum AttrValue: Sendable {
  case string(AttrString)
  case int(Int)
  case float(Float)
  case bool(Bool)
  case type(TensorDataType)
  /// `nil` for an unknown rank.
  case shape(TensorShape?)
  case tensor(TensorAttr)
  case function(FunctionAttr)
  case list([AttrValue])

  public var string: AttrString? { if case .string(let value) = self { value } else { nil } }
  public var int: Int? { if case .int(let value) = self { value } else { nil } }
  public var float: Float? { if case .float(let value) = self { value } else { nil } }
  public var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
  public var type: TensorDataType? { if case .type(let value) = self { value } else { nil } }
  /// `nil` for an unknown rank too.
  public var shape: TensorShape? { if case .shape(let value) = self { value } else { nil } }
  public var tensor: TensorAttr? { if case .tensor(let value) = self { value } else { nil } }
  public var function: FunctionAttr? { if case .function(let value) = self { value } else { nil } }
  public var list: [AttrValue]? { if case .list(let values) = self { values } else { nil } }

  init?(_ result: TFOPS_Result, in storage: ModelStorage) throws {
    let reply = try Reply<TFOPS_AttrItem>.ifFound(result)
    guard let items = reply?.map({ Self($0, in: storage) }) else { return nil }
    self = items[0].list == nil ? items[0] : .list(Array(items.dropFirst()))
  }

  private init(_ item: TFOPS_AttrItem, in storage: ModelStorage) {
    self =
      switch item.kind {
      case TFOPS_AttrString: .string(AttrString(bytes: Array(item.text.bytes)))
      case TFOPS_AttrInt: .int(Int(item.integer))
      case TFOPS_AttrFloat: .float(item.real)
      case TFOPS_AttrBool: .bool(item.integer != 0)
      case TFOPS_AttrType: .type(TensorDataType(number: item.integer))
      case TFOPS_AttrShape: .shape(TensorShape(item.shape))
      case TFOPS_AttrTensor:
        .tensor(
          TensorAttr(
            dataType: TensorDataType(number: item.integer), shape: TensorShape(item.shape),
            handle: Handle(item.tensor, in: storage)))
      case TFOPS_AttrFunc:
        .function(FunctionAttr(name: String(item.text), handle: Handle(item.function, in: storage)))
      default: .list([])
      }
  }
}

/// What TensorFlow calls a string: any bytes.
public struct AttrString: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  public let bytes: [UInt8]

  public init(bytes: [UInt8]) { self.bytes = bytes }
  public init(stringLiteral text: String) { bytes = Array(text.utf8) }

  /// `nil` unless the bytes are UTF-8.
  public var text: String? {
    let text = description
    return text.utf8.elementsEqual(bytes) ? text : nil
  }

  public var description: String { String(decoding: bytes, as: UTF8.self) }
}

/// A tensor whose values are not yet decoded or checked.
public struct TensorAttr: Sendable {
  public let dataType: TensorDataType
  public let shape: TensorShape?
  fileprivate let handle: Handle

  public func constant() throws -> Constant {
    try handle.use {
      try Constant(TFOPS_DecodeTensor($0, handle.storage.constantBytes), in: handle.storage)
    }
  }
}

/// The name of a function, and the attrs that are bound to it.
public struct FunctionAttr: Sendable {
  public let name: String
  fileprivate let handle: Handle

  public var attrNames: [String] { handle.use { names(TFOPS_FunctionAttrNames($0)) } }

  public func attr(_ name: String) throws -> AttrValue? {
    try handle.use { function in
      try AttrValue(name.withText { TFOPS_FunctionAttr(function, $0) }, in: handle.storage)
    }
  }
}
