#include "cc/call/direct_kernel.h"

#include "cc/call/float_environment.h"
#include "cc/call/host_device.h"
#include "tensorflow/core/framework/node_properties.h"

namespace tfops::call {

absl::StatusOr<std::unique_ptr<DirectKernel>> DirectKernel::Create(
    const Node& node) {
  const auto properties = std::make_shared<const tf::NodeProperties>(
      node.op_def, node.def, node.input_types, node.output_types);
  tf::OpKernel* kernel = nullptr;
  TF_RETURN_IF_ERROR(Context()
                         .func_lib(Context().HostCPU())
                         ->CreateKernel(properties, &kernel));
  return absl::WrapUnique(new DirectKernel(node, kernel));
}

DirectKernel::DirectKernel(const Node& node, tf::OpKernel* kernel)
    : output_types_(node.output_types),
      kernel_(kernel),
      inputs_(node.input_types.size()),
      output_attributes_(node.output_types.size()) {
  tf::Device* device = Context().HostCPU();
  params_.op_kernel = kernel;
  params_.device = &HostDevice();
  params_.frame_iter = tf::FrameAndIter(0, 0);
  params_.inputs = inputs_;
  params_.output_attr_array = output_attributes_.data();
  params_.resource_manager = device->resource_manager();
  params_.step_container = Context().StepContainer();
  params_.function_library = Context().func_lib(device);
  params_.runner = Context().runner();
  params_.cancellation_manager = &cancellation_;
}

absl::Status DirectKernel::Run(Inputs inputs, TensorRefs& outputs) {
  for (size_t i = 0; i < inputs.size(); ++i)
    inputs_[i].tensor = &inputs[i]->Host();
  tf::OpKernelContext context(&params_, output_types_.size());
  {
    const EagerFloatEnvironment environment;
    kernel_->Compute(&context);
  }
  if (!context.status().ok()) return context.status();
  for (size_t i = 0; i < output_types_.size(); ++i) {
    tf::Tensor* produced = context.mutable_output(i);
    tf::Tensor output = produced ? std::move(*produced) : tf::Tensor();
    TF_RETURN_IF_ERROR(CheckOutput(output_types_[i], output));
    outputs.emplace_back(new TFO_Tensor(std::move(output)));
  }
  return absl::OkStatus();
}

}  // namespace tfops::call
