// A call's op and attrs, checked against the op's definition.

#ifndef TFOPS_CC_CALL_NODE_H_
#define TFOPS_CC_CALL_NODE_H_

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/call/recording.h"
#include "tensorflow/core/framework/types.h"

namespace tfops::call {

struct Node {
  static absl::StatusOr<Node> FromRecording(const Recording& recording);

  bool HasFunctionAttr() const;
  bool UsesType(tf::DataType dtype) const;
  // The input that the kernel writes to, whoever else refers to it.
  std::optional<size_t> OverwrittenInput() const;
  // Whether it does so to the value of the int64 variable in its first input.
  bool OverwritesVariable() const {
    return def.op() == "StatefulRandomBinomial";
  }

  const tf::OpDef* op_def;
  tf::NodeDef def;
  tf::DataTypeVector input_types;
  tf::DataTypeVector output_types;
  // For each of the op's outputs, a list's length or Recording::kSingle.
  std::vector<int64_t> output_lengths;
};

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_NODE_H_
