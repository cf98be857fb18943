#include "cc/graph/descriptor.h"

#include <set>

#include "absl/strings/str_cat.h"
#include "cc/graph/attr_value.h"
#include "cc/graph/constant.h"
#include "cc/graph/status_macros.h"

namespace tfops {
namespace {

template <typename T>
absl::StatusOr<List<T>> OptionalList(const Node& node, std::string_view name) {
  absl::StatusOr<List<T>> values = GetAttr<List<T>>(node, name);
  return absl::IsNotFound(values.status()) ? List<T>() : values;
}

// Ascend's own numbers. Those of further formats differ between its products.
std::optional<DataFormat> AscendFormat(int64_t number) {
  if (number == 0) return DataFormat::kNchw;
  if (number == 1) return DataFormat::kNhwc;
  return std::nullopt;
}

absl::Status ReadAscendDescriptor(FuncAttr descriptor,
                                  TensorDescriptor& tensor) {
  TFOPS_LET(format,
            GetAttrValue(descriptor, "serialize_format", AttrKind::kInt));
  tensor.format = AscendFormat(std::get<int64_t>(format));
  const auto dims =
      GetAttrValue(descriptor, "serialize_shape", AttrKind::kIntList);
  if (absl::IsNotFound(dims.status())) return absl::OkStatus();
  TFOPS_RETURN_IF_ERROR(dims.status());
  const Shape shape(std::get<List<int64_t>>(*dims));
  if (shape.IsValid())
    tensor.shape = shape;  // Ascend writes [-2] for an unknown rank.
  return absl::OkStatus();
}

// Calls `visit(dtype, count)` for each run of outputs of one dtype.
template <typename Visitor>
absl::Status VisitOutputTypes(const Node& node, Visitor visit) {
  if (!node.spec())
    return node.Error(
        absl::NotFoundError("no adapter was generated for this op"));
  const AttrSpec* attrs = node.spec()->attrs.specs;
  for (const ArgSpec& arg : node.spec()->outputs) {
    if (arg.is_list() && arg.length_attr == arg.type_attr) {
      TFOPS_LET(dtypes,
                GetAttr<List<DataType>>(node, attrs[arg.type_attr].name));
      for (DataType dtype : dtypes) TFOPS_RETURN_IF_ERROR(visit(dtype, 1));
      continue;
    }
    TFOPS_LET(dtype, IsValid(arg.dtype)
                         ? arg.dtype
                         : GetAttr<DataType>(node, attrs[arg.type_attr].name));
    TFOPS_LET(count, arg.is_list()
                         ? GetAttr<int64_t>(node, attrs[arg.length_attr].name)
                         : int64_t{1});
    TFOPS_RETURN_IF_ERROR(visit(dtype, count));
  }
  return absl::OkStatus();
}

// Other ops, such as VarHandleOp, have a `shape` that is not their output's.
bool DeclaresOutputShape(std::string_view op) {
  return op == "Const" || op == "HostConst" || op == "Placeholder" ||
         op == "PlaceholderV2" || op == "PlaceholderWithDefault" ||
         op == "VariableV2";
}

}  // namespace

absl::StatusOr<Boundary> DescribeBoundary(const Node& node) {
  const bool is_argument = node.op() == "_Arg" || node.op() == "_DeviceArg";
  if (!is_argument && node.op() != "_Retval" && node.op() != "_DeviceRetval") {
    return node.Error("it is neither an _Arg nor a _Retval");
  }
  TFOPS_LET(index, GetAttr<int64_t>(node, "index"));
  if (index < 0) return node.Error("attr 'index' must be at least 0");
  Boundary boundary = {index, {}};
  // A function that is generic over a dtype has none here.
  boundary.tensor.dtype =
      GetAttr<DataType>(node, "T").value_or(DataType::kInvalid);
  TFOPS_LET(shapes, OptionalList<Shape>(node, "_output_shapes"));
  if (!shapes.empty()) boundary.tensor.shape = shapes[0];
  const std::string_view attr =
      is_argument ? "output_tensor_desc" : "input_tensor_desc";
  TFOPS_LET(descriptors, OptionalList<FuncAttr>(node, attr));
  if (descriptors.empty()) return boundary;
  const absl::Status status =
      ReadAscendDescriptor(descriptors[0], boundary.tensor);
  if (!status.ok())
    return node.Error(absl::StrCat("attr '", attr, "': ", status.message()));
  return boundary;
}

absl::StatusOr<Shape> DeclaredShape(const Node& node) {
  absl::StatusOr<Shape> declared = GetAttr<Shape>(node, "shape");
  if (!absl::IsNotFound(declared.status())) return declared;
  TFOPS_LET(value, GetAttr<TensorAttr>(node, "value"));
  if (!ShapeOf(value).IsValid())
    return node.Error("attr 'value' has an invalid shape");
  return ShapeOf(value);
}

absl::StatusOr<std::vector<TensorDescriptor>> DescribeOutputs(
    const Node& node) {
  std::vector<TensorDescriptor> tensors;
  TFOPS_RETURN_IF_ERROR(
      VisitOutputTypes(node, [&](DataType dtype, int64_t count) {
        if (static_cast<uint64_t>(count) > Node::kMaxOutputs - tensors.size()) {
          return node.Error(absl::StrCat("a node has from 0 to ",
                                         Node::kMaxOutputs, " outputs"));
        }
        tensors.resize(tensors.size() + count, {dtype, {}, {}});
        return absl::OkStatus();
      }));
  TFOPS_LET(shapes, OptionalList<Shape>(node, "_output_shapes"));
  if (shapes.size() == tensors.size()) {
    for (size_t port = 0; port < shapes.size(); ++port)
      tensors[port].shape = shapes[port];
  } else if (DeclaresOutputShape(node.op())) {
    TFOPS_LET(shape, DeclaredShape(node));
    tensors[0].shape = shape;
  }
  return tensors;
}

std::vector<DataType> UsedDataTypes(const Model& model) {
  std::set<DataType> used;
  const auto add = [&](DataType dtype, int64_t count) {
    if (count > 0) used.insert(dtype);
    return absl::OkStatus();
  };
  for (const Graph& graph : model.graphs()) {
    for (const Node& node : graph.nodes())
      VisitOutputTypes(node, add).IgnoreError();
    for (const Node& argument : graph.arguments()) {
      if (const auto dtype = GetAttr<DataType>(argument, "T"); dtype.ok())
        used.insert(*dtype);
    }
  }
  return {used.begin(), used.end()};
}

}  // namespace tfops
