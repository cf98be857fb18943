import TensorFlow

/// A `TensorGroup` whose dtypes come from the step that is running. An op may need several.
public struct Group<Position: Slot>: TensorGroup {
  public let tensors: [AnyTensor]

  public static var dataTypes: [TensorDataType] { slots[Position.index] }

  public static func read(from reader: inout TensorReader) throws -> Self {
    Self(tensors: try dataTypes.map { _ in try reader.next() })
  }
}

public protocol Slot {
  static var index: Int { get }
}

public enum FirstSlot: Slot {
  public static var index: Int { 0 }
}

public enum Next<Previous: Slot>: Slot {
  public static var index: Int { Previous.index + 1 }
}

// The driver has one thread.
nonisolated(unsafe) var slots: [[TensorDataType]] = []

func withSlots<Result>(_ types: [[TensorDataType]], _ body: () throws -> Result) rethrows -> Result
{
  let outer = slots
  defer { slots = outer }
  slots = types
  return try body()
}
