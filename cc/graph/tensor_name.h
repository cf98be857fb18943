#ifndef TFOPS_CC_GRAPH_TENSOR_NAME_H_
#define TFOPS_CC_GRAPH_TENSOR_NAME_H_

#include <optional>
#include <string_view>

namespace tfops {

// The parts of one entry of `NodeDef.input`, borrowed from it.
struct TensorName {
  static constexpr int kWholeList = -1;

  std::string_view node;
  // In a function body, the output argument that `index` counts within.
  // Otherwise it is empty, and `index` is the port.
  std::string_view output;
  int index = 0;
  bool is_control = false;
};

// Reads "^node", "node", "node:2", "node:output:2" and "node:output", whose
// index is kWholeList. Gives nothing for any other text.
std::optional<TensorName> ParseTensorName(std::string_view text);

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_TENSOR_NAME_H_
