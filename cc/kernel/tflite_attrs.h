#ifndef TFOPS_CC_KERNEL_TFLITE_ATTRS_H_
#define TFOPS_CC_KERNEL_TFLITE_ATTRS_H_

#include <memory>
#include <string_view>
#include <vector>

#include "cc/kernel/node.h"

namespace tfops::kernel::internal {

// The attrs of a TFLite node, which the converter writes as a FlexBuffers map.
// It owns what the node's attrs borrow.
class TfLiteAttrs {
 public:
  explicit TfLiteAttrs(std::string_view buffer)
      : buffer_(buffer.begin(), buffer.end()) {}

  // Node::Bind. The buffer is untrusted.
  Status Bind(Node& node, int num_inputs, int num_outputs);

 private:
  const std::vector<char> buffer_;
  std::vector<std::shared_ptr<void>> lists_;
};

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_TFLITE_ATTRS_H_
