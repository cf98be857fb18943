// What nodes say about their tensors. Nothing here infers a shape.

#ifndef TFOPS_CC_GRAPH_DESCRIPTOR_H_
#define TFOPS_CC_GRAPH_DESCRIPTOR_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/graph/layout.h"
#include "cc/graph/model.h"

namespace tfops {

// Each part may be unknown: kInvalid, a shape with no rank, no format.
struct TensorDescriptor {
  DataType dtype = DataType::kInvalid;
  Shape shape;
  std::optional<DataFormat> format;
};

struct Boundary {
  int64_t index;
  TensorDescriptor tensor;
};

// For an `_Arg` or `_Retval`. The shape comes from `_output_shapes`. Ascend's
// `output_tensor_desc` and `input_tensor_desc` give a shape and a format.
absl::StatusOr<Boundary> DescribeBoundary(const Node& node);

// The shape of a constant's value, or the `shape` of a placeholder or variable.
// NotFound for a node with neither.
absl::StatusOr<Shape> DeclaredShape(const Node& node);

// One for each port: the dtype by the op's definition, and the shape from
// `_output_shapes`, or else from a placeholder, variable or constant itself.
absl::StatusOr<std::vector<TensorDescriptor>> DescribeOutputs(const Node& node);

// The sorted dtypes of all tensors in the model. Nodes whose dtypes cannot be
// read are left out.
std::vector<DataType> UsedDataTypes(const Model& model);

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_DESCRIPTOR_H_
