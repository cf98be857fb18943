import CTensorFlowGraph

public enum DataFormat: String, Sendable {
  case nhwc = "NHWC"
  case nchw = "NCHW"
  case nchwVectC = "NCHW_VECT_C"
  case ndhwc = "NDHWC"
  case ncdhw = "NCDHW"
  /// With one to three spatial dimensions.
  case channelsLast = "CHANNELS_LAST"
  case channelsFirst = "CHANNELS_FIRST"
}

/// Sizes by named dimension. One that the format lacks is 1, or 0 in a padding.
public struct Dimensions: Hashable, Sendable {
  public let batch, depth, height, width, channels: Int

  /// Names the entries of a shape, or of strides that come as an input.
  public init(_ values: [Int], format: DataFormat) throws {
    let result = format.rawValue.withText {
      TFOPS_NameDimensions(values.map { Int64($0) }, values.count, $0)
    }
    self = try Reply(result).map(Self.init(named:))[0]
  }

  init(named: TFOPS_Dimensions) {
    (batch, channels) = (Int(named.batch), Int(named.channels))
    (depth, height, width) = (Int(named.depth), Int(named.height), Int(named.width))
  }
}

/// The sizes of a convolution's filter. A depthwise one has its multiplier as `outputChannels`.
public struct FilterDimensions: Hashable, Sendable {
  public enum Format: Sendable { case hwio, oihw }

  public let depth, height, width, inputChannels, outputChannels: Int

  /// Throws unless `shape` has two or three spatial dimensions.
  public init(_ shape: TensorShape, format: Format = .hwio) throws {
    let result = TFOPS_NameFilterDimensions(
      shape.dimensions.map { Int64($0) }, shape.rank, format == .oihw)
    let named = try Reply<TFOPS_FilterDimensions>(result).map { $0 }[0]
    (depth, height, width) = (Int(named.depth), Int(named.height), Int(named.width))
    (inputChannels, outputChannels) = (Int(named.input_channels), Int(named.output_channels))
  }
}

/// What a node says about a tensor. An unknown part is `nil`.
public struct TensorDescriptor: Hashable, Sendable {
  public let dataType: TensorDataType?
  public let shape: TensorShape?
  public let format: DataFormat?

  init(_ tensor: TFOPS_Descriptor) {
    dataType = tensor.dtype == 0 ? nil : TensorDataType(number: tensor.dtype)
    shape = TensorShape(tensor.shape)
    format = DataFormat(rawValue: String(tensor.format))
  }
}

extension Node {
  /// The node's `data_format`, or its op's default. Ops that have no such attr are `channelsLast`.
  public var dataFormat: DataFormat {
    get throws {
      try read(TFOPS_NodeDataFormat) { DataFormat(rawValue: String($0 as TFOPS_Text))! }[0]
    }
  }

  /// `nil` if there is no such attr, as for the three properties that follow.
  public var strides: Dimensions? {
    get throws { try readIfFound(TFOPS_NodeStrides, convert: Dimensions.init(named:))?[0] }
  }

  /// From `ksize` or `ksizes`.
  public var kernelSize: Dimensions? {
    get throws { try readIfFound(TFOPS_NodeKernelSize, convert: Dimensions.init(named:))?[0] }
  }

  /// From `dilations` or `rates`.
  public var dilations: Dimensions? {
    get throws { try readIfFound(TFOPS_NodeDilations, convert: Dimensions.init(named:))?[0] }
  }

  public var explicitPaddings: (before: Dimensions, after: Dimensions)? {
    get throws {
      try readIfFound(TFOPS_NodeExplicitPaddings, convert: Dimensions.init(named:)).map {
        ($0[0], $0[1])
      }
    }
  }

  /// The shape of a constant's value, or the `shape` of a placeholder or variable.
  ///
  /// It is `nil` for any other node and for an unknown rank.
  public var shape: TensorShape? {
    get throws { try readIfFound(TFOPS_NodeDeclaredShape) { TensorShape($0 as TFOPS_Shape) }?[0] }
  }

  /// One for each port, from the op's definition and the node's own attrs. No shape is inferred.
  public var outputDescriptors: [TensorDescriptor] {
    get throws { try read(TFOPS_DescribeOutputs, convert: TensorDescriptor.init) }
  }

  /// The index and the tensor of an `_Arg` or `_Retval`.
  public var boundary: (index: Int, tensor: TensorDescriptor) {
    get throws {
      try read(TFOPS_DescribeBoundary) { (tensor: TFOPS_Descriptor) in
        (Int(tensor.index), TensorDescriptor(tensor))
      }[0]
    }
  }
}
