#include "cc/kernel/tflite_library.h"

#include <cstdlib>
#include <memory>
#include <vector>

#include "cc/kernel/tflite_node.h"
#include "cc/kernel/tflite_tensor.h"
#include "tensorflow/lite/builtin_ops.h"

namespace tfops::kernel::internal {
namespace {

struct Delegate : TfLiteDelegate {
  // A node of the graph, and its kernel if it is one of ours.
  struct Claim {
    const TfLiteNode* node = nullptr;
    const KernelSpec* kernel = nullptr;
  };

  Claim Find(TfLiteContext* context, int index) const {
    TfLiteNode* node;
    TfLiteRegistration* registration;
    if (context->GetNodeAndRegistration(context, index, &node, &registration) !=
            kTfLiteOk ||
        registration->builtin_code != kTfLiteBuiltinCustom ||
        registration->custom_name == nullptr) {
      return {};
    }
    for (const KernelSpec* kernel : kernels) {
      if (kernel->op->name == registration->custom_name) return {node, kernel};
    }
    return {};
  }

  std::vector<const KernelSpec*> kernels;
};

void* InitReplacement(TfLiteContext* context, const char* buffer, size_t) {
  const auto& params = *reinterpret_cast<const TfLiteDelegateParams*>(buffer);
  const auto [node, kernel] =
      static_cast<const Delegate*>(params.delegate)
          ->Find(context, params.nodes_to_replace->data[0]);
  auto* replacement = new LiteNode(
      *kernel, {static_cast<const char*>(node->custom_initial_data),
                static_cast<size_t>(node->custom_initial_data_size)});
  replacement->UseTensorsOf(*node);
  return replacement;
}

// One at a time, since TFLite fuses neighbours that are replaced together.
TfLiteStatus ReplaceNodes(TfLiteContext* context, TfLiteDelegate* delegate) {
  TfLiteIntArray* plan;
  TF_LITE_ENSURE_STATUS(context->GetExecutionPlan(context, &plan));
  const std::unique_ptr<TfLiteIntArray, void (*)(void*)> single(NewIntArray(1),
                                                                std::free);
  for (const int index :
       std::vector<int>(plan->data, plan->data + plan->size)) {
    const KernelSpec* kernel =
        static_cast<Delegate*>(delegate)->Find(context, index).kernel;
    if (kernel == nullptr) continue;
    TfLiteRegistration registration = LiteNode::Registration(*kernel);
    registration.init = InitReplacement;
    single->data[0] = index;
    TF_LITE_ENSURE_STATUS(context->ReplaceNodeSubsetsWithDelegateKernels(
        context, registration, single.get(), delegate));
  }
  return kTfLiteOk;
}

}  // namespace

void* NewLiteNode(const KernelSpec& spec, const char* attrs, size_t size) {
  return new LiteNode(spec, {attrs, size});
}

const TfLiteRegistration* NewRegistration(const KernelSpec& spec,
                                          void* (*init)(TfLiteContext*,
                                                        const char*, size_t)) {
  auto* registration = new TfLiteRegistration(LiteNode::Registration(spec));
  registration->init = init;
  registration->builtin_code = kTfLiteBuiltinCustom;
  return registration;
}

TfLiteDelegate* NewDelegate(std::initializer_list<const KernelSpec*> kernels) {
  auto* delegate = new Delegate{{}, kernels};
  delegate->Prepare = ReplaceNodes;
  delegate->flags = kTfLiteDelegateFlagsAllowDynamicTensors;
  return delegate;
}

void DeleteDelegate(TfLiteDelegate* delegate) {
  delete static_cast<Delegate*>(delegate);
}

}  // namespace tfops::kernel::internal
