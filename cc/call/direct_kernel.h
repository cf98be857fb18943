// Runs an op's CPU kernel as the eager runtime would, without that runtime.

#ifndef TFOPS_CC_CALL_DIRECT_KERNEL_H_
#define TFOPS_CC_CALL_DIRECT_KERNEL_H_

#include <functional>
#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "cc/call/node.h"
#include "cc/call/tensor.h"
#include "tensorflow/core/framework/cancellation.h"
#include "tensorflow/core/framework/op_kernel.h"

namespace tfops::call {

// For one thread at a time.
class DirectKernel {
 public:
  // `node` must outlive the kernel.
  static absl::StatusOr<std::unique_ptr<DirectKernel>> Create(const Node& node);

  bool IsAsync() const { return kernel_->AsAsync() != nullptr; }

  absl::Status Run(Inputs inputs, TensorRefs& outputs);

  std::unique_ptr<tf::OpKernel> TakeKernel() && { return std::move(kernel_); }

 private:
  DirectKernel(const Node& node, tf::OpKernel* kernel);

  const tf::DataTypeVector& output_types_;
  std::unique_ptr<tf::OpKernel> kernel_;
  std::vector<tf::TensorValue> inputs_;
  std::vector<tf::AllocatorAttributes> output_attributes_;
  tf::CancellationManager cancellation_;
  tf::OpKernelContext::Params params_;
};

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_DIRECT_KERNEL_H_
