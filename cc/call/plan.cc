#include "cc/call/plan.h"

#include "absl/algorithm/container.h"
#include "cc/call/resources.h"
#include "tensorflow/core/framework/tensor_util.h"

namespace tfops::call {
namespace {

bool MayRunOffHost(const Node& node) {
  return absl::c_any_of(
      Context().ListLocalTfDevices(), [&](tf::Device* device) {
        return device->device_type() != tf::DEVICE_CPU &&
               tf::KernelDefAvailable(tf::DeviceType(device->device_type()),
                                      node.def);
      });
}

// Resources and variants can hold state, functions or tensors on any device.
bool IsPureHostComputation(const Node& node) {
  return !node.op_def->is_stateful() && !node.HasFunctionAttr() &&
         !node.UsesType(tf::DT_RESOURCE) && !node.UsesType(tf::DT_VARIANT) &&
         !MayRunOffHost(node);
}

}  // namespace

Plan::Plan(Node node)
    : node_(std::move(node)),
      precondition_(PreconditionFor(node_)),
      creates_unnamed_resource_(CreatesUnnamedResource(node_)),
      overwritten_input_(node_.OverwrittenInput()),
      overwrites_variable_(node_.OverwritesVariable()) {}

absl::Status Plan::Prepare(Inputs inputs) {
  TF_ASSIGN_OR_RETURN(eager_, EagerOp::Create(node_));
  if (IsPureHostComputation(node_) && !eager_->IsRewritten(inputs)) {
    // If there is no kernel, the eager path gives TensorFlow's own error.
    auto kernel = DirectKernel::Create(node_);
    if (kernel.ok() && !(*kernel)->IsAsync()) direct_ = *std::move(kernel);
  }
  return absl::OkStatus();
}

absl::Status Plan::Run(bool eager_only, absl::Span<TFO_Tensor*> inputs,
                       TensorRefs& outputs, TFO_Path& path) {
  if (creates_unnamed_resource_) {
    path = TFO_PathDirect;
    return CreateOwnedResource(node_, inputs, outputs);
  }
  if (eager_ == nullptr) TF_RETURN_IF_ERROR(Prepare(inputs));
  if (overwrites_variable_)
    TF_RETURN_IF_ERROR(UnshareVariable(inputs[0]->Host()));
  TensorRef copy;
  if (overwritten_input_) {
    TFO_Tensor*& input = inputs[*overwritten_input_];
    copy.reset(new TFO_Tensor(tf::tensor::DeepCopy(input->Host())));
    input = copy.get();
  }
  path = direct_ && !eager_only ? TFO_PathDirect : TFO_PathEager;
  return path == TFO_PathDirect ? direct_->Run(inputs, outputs)
                                : eager_->Run(inputs, outputs);
}

absl::StatusOr<Plan*> PlanCache::Add(const Recording& recording) {
  std::unique_ptr<Plan> plan;
  if (auto kept = older_.extract(recording.key())) {
    plan = std::move(kept.mapped());
  } else {
    TF_ASSIGN_OR_RETURN(Node node, Node::FromRecording(recording));
    plan = std::make_unique<Plan>(std::move(node));
  }
  // A short key can stand for a great many outputs.
  recent_bytes_ += recording.key().size() +
                   plan->node().output_types.size() * sizeof(int64_t);
  return recent_.emplace(recording.key(), std::move(plan)).first->second.get();
}

void PlanCache::Age() {
  older_ = std::exchange(recent_, Plans());
  if (recent_bytes_ > 2 * kMaxKeyBytes) older_.clear();
  recent_bytes_ = 0;
}

}  // namespace tfops::call
