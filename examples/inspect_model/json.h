#ifndef TFOPS_EXAMPLES_INSPECT_MODEL_JSON_H_
#define TFOPS_EXAMPLES_INSPECT_MODEL_JSON_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "cc/graph/attr_value.h"
#include "cc/graph/graph.h"

namespace inspect_model {

// A tensor with more elements is written with its dtype and shape alone.
inline constexpr int kMaxValues = 1024;

// A string, or {"base64": ...} for bytes that are not UTF-8.
std::string StringJson(std::string_view bytes);

absl::StatusOr<std::string> AttrJson(const tfops::AttrValue& value);

// One line, with the keys graph, name, op, inputs and attrs.
absl::StatusOr<std::string> NodeJson(const tfops::Graph& graph,
                                     const tfops::Node& node);

}  // namespace inspect_model

#endif  // TFOPS_EXAMPLES_INSPECT_MODEL_JSON_H_
