import CTensorFlowOps

extension _Op {
  public func int(_ name: StaticString, _ value: Int) { set(name, TFO_AttrInt, value, put) }
  public func ints(_ name: StaticString, _ list: [Int]) { setList(name, TFO_AttrInt, list, put) }

  public func bool(_ name: StaticString, _ value: Bool) { set(name, TFO_AttrBool, value, put) }
  public func bools(_ name: StaticString, _ list: [Bool]) { setList(name, TFO_AttrBool, list, put) }

  public func float(_ name: StaticString, _ value: Double) { set(name, TFO_AttrFloat, value, put) }
  public func floats(_ name: StaticString, _ list: [Double]) {
    setList(name, TFO_AttrFloat, list, put)
  }

  public func string(_ name: StaticString, _ value: String) {
    set(name, TFO_AttrString, value, putBytes)
  }
  public func strings(_ name: StaticString, _ list: [String]) {
    setList(name, TFO_AttrString, list, putBytes)
  }

  public func blob(_ name: StaticString, _ value: any ByteString) {
    set(name, TFO_AttrString, value) { putBytes($0) }
  }
  public func blobs(_ name: StaticString, _ list: [any ByteString]) {
    setList(name, TFO_AttrString, list) { putBytes($0) }
  }

  public func choice<Choice: _AttrChoice>(_ name: StaticString, _ value: Choice) {
    set(name, TFO_AttrString, value, putChoice)
  }
  public func choices<Choice: _AttrChoice>(_ name: StaticString, _ list: [Choice]) {
    setList(name, TFO_AttrString, list, putChoice)
  }

  public func type(_ name: StaticString, _ value: TensorDataType) {
    set(name, TFO_AttrType, value, put)
  }
  public func types(_ name: StaticString, _ list: [TensorDataType]) {
    setList(name, TFO_AttrType, list, put)
  }

  public func shape(_ name: StaticString, _ value: TensorShape?) {
    set(name, TFO_AttrShape, value, put)
  }
  public func shapes(_ name: StaticString, _ list: [TensorShape?]) {
    setList(name, TFO_AttrShape, list, put)
  }

  public func tensor(_ name: StaticString, _ value: any TensorProtocol) {
    set(name, TFO_AttrTensor, value.untyped, put)
  }
  public func tensors(_ name: StaticString, _ list: [any TensorProtocol]) {
    setList(name, TFO_AttrTensor, list) { put($0.untyped) }
  }

  public func function(_ name: StaticString, _ value: TensorFunction) {
    set(name, TFO_AttrFunction, value, put)
  }
  public func functions(_ name: StaticString, _ list: [TensorFunction]) {
    setList(name, TFO_AttrFunction, list, put)
  }

  /// Sets an attr from a serialized `AttrValue`.
  public func encoded(_ name: StaticString, _ attrValue: [UInt8]) {
    set(name, TFO_AttrEncoded, attrValue, putBytes)
  }

  @inline(__always)
  private func set<Value>(
    _ name: StaticString, _ kind: TFO_AttrKind, _ value: Value, _ put: (Value) -> Void
  ) {
    TFO_CallAttr(call, name.utf8Start, kind)
    put(value)
  }

  @inline(__always)
  private func setList<Value>(
    _ name: StaticString, _ kind: TFO_AttrKind, _ list: [Value], _ put: (Value) -> Void
  ) {
    TFO_CallAttrList(call, name.utf8Start, kind, list.count)
    for value in list { put(value) }
  }

  private func put(_ value: Int) { TFO_CallPutInt(call, value) }
  private func put(_ value: Bool) { TFO_CallPutInt(call, value ? 1 : 0) }
  private func put(_ value: Double) { TFO_CallPutFloat(call, Float(value)) }
  private func put(_ value: TensorDataType) { TFO_CallPutInt(call, Int(value.rawValue)) }
  private func put(_ value: AnyTensor) { value.withHandle { TFO_CallPutTensor(call, $0) } }

  private func put(_ value: TensorShape?) {
    TFO_CallPutShape(call, value?.dimensions ?? [], value?.rank ?? -1)
  }

  private func put(_ value: TensorFunction) {
    withExtendedLifetime(value) { TFO_CallPutFunction(call, value.handle) }
  }

  private func putBytes(_ value: some ByteString) {
    value.withBytes { TFO_CallPutBytes(call, TFO_Bytes($0)) }
  }

  private func putChoice(_ value: some _AttrChoice) {
    let spelling = value._spelling
    TFO_CallPutBytes(call, TFO_Bytes(data: spelling.utf8Start, size: spelling.utf8CodeUnitCount))
  }
}

/// For generated code: an enum of the strings that an attr allows.
public protocol _AttrChoice: Hashable, Sendable {
  var _spelling: StaticString { get }
}

// Without these, the compiler would write all three again for each of some 180 enums.
extension _AttrChoice {
  public static func == (a: Self, b: Self) -> Bool {
    a._spelling.description.utf8.elementsEqual(b._spelling.description.utf8)
  }
  public func hash(into hasher: inout Hasher) { hasher.combine(_spelling.description) }
  public var hashValue: Int { _spelling.description.hashValue }
}
