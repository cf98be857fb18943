#include "cc/call/eager_op.h"

#include "absl/cleanup/cleanup.h"
#include "tensorflow/core/common_runtime/eager/eager_op_rewrite_registry.h"

namespace tfops::call {
namespace {

// Takes over the reference to `handle`, whatever the result.
absl::Status AdoptOutput(tf::TensorHandle* handle, tf::DataType expected,
                         TensorRefs& outputs) {
  tf::core::RefCountPtr<tf::TensorHandle> owned(handle);
  const tf::Device* device = handle->device();
  if (device != nullptr && device->device_type() != tf::DEVICE_CPU &&
      handle->dtype == expected) {
    outputs.emplace_back(new TFO_Tensor(owned.release()));
    return absl::OkStatus();
  }
  const tf::Tensor* produced = nullptr;
  TF_RETURN_IF_ERROR(handle->Tensor(&produced));
  tf::Tensor output = *produced;
  TF_RETURN_IF_ERROR(CheckOutput(expected, output));
  const bool is_unchanged =
      handle->dtype == expected && produced->IsInitialized();
  outputs.emplace_back(new TFO_Tensor(
      std::move(output), is_unchanged ? owned.release() : nullptr));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::unique_ptr<EagerOp>> EagerOp::Create(const Node& node) {
  auto op = absl::WrapUnique(new EagerOp(node));
  TF_RETURN_IF_ERROR(op->operation_.Reset(node.def.op().c_str(), nullptr));
  for (const auto& [name, value] : node.def.attr()) {
    op->operation_.MutableAttrs()->Set(name, value);
  }
  // All attrs are set, and this stops the operation from inferring any.
  op->operation_.Clear();
  return op;
}

absl::Status EagerOp::SetInputs(Inputs inputs) {
  // A run leaves its device behind. Eager would then look for a second kernel,
  // and a seeded random op would start its sequence again.
  TF_RETURN_IF_ERROR(operation_.SetDeviceName(""));
  for (TFO_Tensor* input : inputs) {
    TF_RETURN_IF_ERROR(operation_.AddInput(input->Handle()));
  }
  return absl::OkStatus();
}

bool EagerOp::IsRewritten(Inputs inputs) {
  using Rewrites = tf::EagerOpRewriteRegistry;
  const absl::Cleanup drop_inputs = [this] { operation_.Clear(); };
  if (!SetInputs(inputs).ok()) return true;
  operation_.SetDevice(Context().HostCPU());
  for (const auto phase : {Rewrites::PRE_EXECUTION, Rewrites::POST_PLACEMENT}) {
    std::unique_ptr<tf::EagerOperation> replacement;
    const absl::Status status =
        Rewrites::Global()->RunRewrite(phase, &operation_, &replacement);
    if (!status.ok() || replacement != nullptr) return true;
  }
  return false;
}

absl::Status EagerOp::Run(Inputs inputs, TensorRefs& outputs) {
  const absl::Cleanup drop_inputs = [this] { operation_.Clear(); };
  TF_RETURN_IF_ERROR(SetInputs(inputs));
  int count = results_.size();
  TF_RETURN_IF_ERROR(operation_.Execute(absl::MakeSpan(results_), &count));
  absl::Status status;
  for (int i = 0; i < count; ++i) {
    status.Update(AdoptOutput(static_cast<tf::TensorHandle*>(results_[i]),
                              output_types_[i], outputs));
  }
  return status;
}

}  // namespace tfops::call
