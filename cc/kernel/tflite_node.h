#ifndef TFOPS_CC_KERNEL_TFLITE_NODE_H_
#define TFOPS_CC_KERNEL_TFLITE_NODE_H_

#include <string_view>
#include <vector>

#include "cc/kernel/node.h"
#include "cc/kernel/tflite_attrs.h"
#include "tensorflow/lite/c/common.h"

namespace tfops::kernel::internal {

// Runs a kernel in TFLite, as a registered op or inside a delegate.
class LiteNode {
 public:
  LiteNode(const KernelSpec& spec, std::string_view attr_buffer)
      : attrs_(attr_buffer), node_(spec) {}

  // A delegate's node lists each input once, and only the outputs that are
  // used. This takes the tensors from the node that it replaces instead.
  void UseTensorsOf(const TfLiteNode& node);

  // A registration of LiteNodes that lacks only `init`.
  static TfLiteRegistration Registration(const KernelSpec& spec);

 private:
  Status Init(const TfLiteContext& context);
  Status Prepare(TfLiteContext& context, const TfLiteNode& node);
  Status Invoke(TfLiteContext& context, const TfLiteNode& node);

  // TFLite allocates even for an empty tensor, which its Python API then
  // refuses to read. Between runs, this node holds such allocations.
  void HideEmptyOutputs(TfLiteContext& context);
  void RestoreEmptyOutputs(TfLiteContext& context);

  template <Status (LiteNode::*kStep)(TfLiteContext&, const TfLiteNode&)>
  static TfLiteStatus Run(TfLiteContext* context, TfLiteNode* node);

  TfLiteAttrs attrs_;
  Node node_;
  bool is_ready_ = false;
  std::vector<int> inputs_;  // Indices of the context's tensors.
  std::vector<int> outputs_;
  std::vector<TensorRef> tensors_;
  std::vector<void*> hidden_data_;  // By output.
};

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_TFLITE_NODE_H_
