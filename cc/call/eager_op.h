// Runs an op through TensorFlow's eager runtime.

#ifndef TFOPS_CC_CALL_EAGER_OP_H_
#define TFOPS_CC_CALL_EAGER_OP_H_

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/call/node.h"
#include "cc/call/tensor.h"
#include "tensorflow/core/common_runtime/eager/eager_operation.h"

namespace tfops::call {

// Keeps its attrs from call to call. For one thread at a time.
class EagerOp {
 public:
  // `node` must outlive the op.
  static absl::StatusOr<std::unique_ptr<EagerOp>> Create(const Node& node);

  // Whether eager would run another op in its place, as it does for oneDNN.
  bool IsRewritten(Inputs inputs);

  absl::Status Run(Inputs inputs, TensorRefs& outputs);

 private:
  explicit EagerOp(const Node& node)
      : output_types_(node.output_types),
        operation_(&Context()),
        results_(node.output_types.size()) {}

  absl::Status SetInputs(Inputs inputs);

  const tf::DataTypeVector& output_types_;
  tf::EagerOperation operation_;
  std::vector<tf::AbstractTensorHandle*> results_;
};

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_EAGER_OP_H_
