#include "cc/call/node.h"

#include "absl/algorithm/container.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "cc/call/resources.h"
#include "tensorflow/core/framework/node_def_util.h"
#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_def_util.h"

namespace tfops::call {
namespace {

constexpr int64_t kMaxListOutputs = 1 << 20;

absl::StatusOr<int64_t> OutputLength(const tf::OpDef::ArgDef& arg,
                                     const tf::NodeDef& def) {
  if (!arg.type_list_attr().empty()) {
    return def.attr().at(arg.type_list_attr()).list().type_size();
  }
  if (arg.number_attr().empty()) return Recording::kSingle;
  const int64_t length = def.attr().at(arg.number_attr()).i();
  if (length >= 0 && length <= kMaxListOutputs) return length;
  return absl::InvalidArgumentError(
      absl::StrCat("Attr '", arg.number_attr(), "' asks for ", length,
                   " outputs; the limit is 0 to ", kMaxListOutputs, "."));
}

}  // namespace

absl::StatusOr<Node> Node::FromRecording(const Recording& recording) {
  Node node;
  const tf::OpRegistrationData* registration =
      tf::OpRegistry::Global()->LookUp(recording.op());
  if (registration == nullptr) {
    return absl::NotFoundError(absl::StrCat(
        "No op named ", recording.op(),
        " is registered. A custom op needs its library to be loaded."));
  }
  const tf::OpDef& op_def = registration->op_def;
  node.op_def = &op_def;
  node.def.set_name(op_def.name());
  node.def.set_op(op_def.name());
  TF_RETURN_IF_ERROR(recording.Decode(op_def, node.def));
  tf::AddDefaultsToNodeDef(op_def, &node.def);
  MakeUnnamedVariableAnonymous(node.def);
  // Kernels abort on some of what this refuses, such as a count below its
  // minimum.
  for (const tf::OpDef::AttrDef& attr : op_def.attr()) {
    const tf::AttrValue* value = nullptr;
    TF_RETURN_IF_ERROR(tf::AttrSlice(node.def).Find(attr.name(), &value));
    TF_RETURN_IF_ERROR(tf::ValidateAttrValue(*value, attr));
  }
  for (const tf::OpDef::ArgDef& arg : op_def.output_arg()) {
    TF_ASSIGN_OR_RETURN(const int64_t length, OutputLength(arg, node.def));
    node.output_lengths.push_back(length);
  }
  TF_RETURN_IF_ERROR(tf::InOutTypesForNode(node.def, op_def, &node.input_types,
                                           &node.output_types));
  for (size_t i = 0; i < node.input_types.size(); ++i) {
    node.def.add_input("input");
  }
  return node;
}

bool Node::HasFunctionAttr() const {
  return absl::c_any_of(op_def->attr(), [](const tf::OpDef::AttrDef& attr) {
    return absl::StrContains(attr.type(), "func");
  });
}

std::optional<size_t> Node::OverwrittenInput() const {
  // No OpDef says so.
  const std::string& op = def.op();
  if (op == "InplaceAdd" || op == "InplaceSub" || op == "InplaceUpdate")
    return 0;
  if (op == "SdcaOptimizer" || op == "SdcaOptimizerV2")
    return input_types.size() - 1;
  return std::nullopt;
}

bool Node::UsesType(tf::DataType dtype) const {
  return absl::c_linear_search(input_types, dtype) ||
         absl::c_linear_search(output_types, dtype);
}

}  // namespace tfops::call
