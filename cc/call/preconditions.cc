#include "cc/call/preconditions.h"

#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace tfops::call {
namespace {

const tf::AttrValue& AttrOf(const Node& node, const char* name) {
  return node.def.attr().at(name);
}

absl::Status Require(bool holds, const char* attr, std::string_view what) {
  if (holds) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("Attr '", attr, "' must ", what, "."));
}

absl::Status Positive(const Node& node, const char* attr) {
  return Require(AttrOf(node, attr).i() > 0, attr, "be positive");
}

absl::Status ShapeForEachKey(const Node& node, const char* attr, int64_t keys) {
  return Require(AttrOf(node, attr).list().shape_size() == keys, attr,
                 "have one shape for each dense key");
}

absl::Status ChooseFastest(const Node& node, Inputs) {
  return Positive(node, "num_experiments");
}

absl::Status RecordInput(const Node& node, Inputs) {
  return Positive(node, "file_buffer_size");
}

absl::Status ParseExamples(const Node& node, Inputs) {
  const int keys = AttrOf(node, "dense_keys").list().s_size();
  return ShapeForEachKey(node, "dense_shapes", keys);
}

absl::Status ParseSequence(const Node& node, Inputs) {
  const int64_t keys = AttrOf(node, "Nfeature_list_dense").i();
  return ShapeForEachKey(node, "feature_list_dense_shapes", keys);
}

// Both ops below take `indices` last. A trace does not know its shape.

absl::Status RaggedGather(const Node& node, Inputs inputs) {
  if (inputs.back()->symbol() != nullptr) return absl::OkStatus();
  const int64_t rank =
      inputs.back()->Host().dims() - 1 + AttrOf(node, "PARAMS_RAGGED_RANK").i();
  return Require(AttrOf(node, "OUTPUT_RAGGED_RANK").i() == rank,
                 "OUTPUT_RAGGED_RANK", absl::StrCat("be ", rank));
}

absl::Status ReadStagingMap(const Node& node, Inputs inputs) {
  if (inputs.back()->symbol() != nullptr) return absl::OkStatus();
  const int dtypes = AttrOf(node, "dtypes").list().type_size();
  return Require(dtypes >= inputs.back()->Host().NumElements(), "dtypes",
                 "have a dtype for each index");
}

}  // namespace

Precondition PreconditionFor(const Node& node) {
  static constexpr std::pair<std::string_view, Precondition> kTable[] = {
      {"ChooseFastestDataset", ChooseFastest},
      {"MapPeek", ReadStagingMap},
      {"MapUnstage", ReadStagingMap},
      {"MapUnstageNoKey", ReadStagingMap},
      {"ParseExampleDataset", ParseExamples},
      {"ParseExampleDatasetV2", ParseExamples},
      {"ParseSingleSequenceExample", ParseSequence},
      {"RaggedGather", RaggedGather},
      {"RecordInput", RecordInput},
  };
  std::string_view op = node.def.op();
  op = absl::StripPrefix(absl::StripPrefix(op, "Experimental"), "Ordered");
  for (const auto& [name, precondition] : kTable) {
    if (name == op) return precondition;
  }
  return nullptr;
}

}  // namespace tfops::call
