#include "cc/kernel/tflite_node.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "cc/kernel/tflite_tensor.h"
#include "cc/kernel/tflite_types.h"

namespace tfops::kernel::internal {
namespace {

Status CheckTypes(const TfLiteContext& context, const std::vector<Port>& ports,
                  const std::vector<int>& indices) {
  for (const Port& port : ports) {
    if (indices[port.index] < 0)
      return Status::InvalidArgument("'", port.name, "' has no tensor");
    const DataType dtype =
        FromTfLite(&TfLiteTypeNumbers::in_tensor,
                   context.tensors[indices[port.index]].type);
    if (dtype != port.dtype)
      ThrowWrongType({port.name, dtype, port.index}, port.dtype);
  }
  return Status::Ok();
}

class Inference final : public ShapeContext {
 public:
  Inference(const Node& node, const TfLiteContext& tflite,
            const std::vector<int>& indices, std::vector<TensorRef>& inputs)
      : ShapeContext(node.MakeContext(inputs.data(), kTfLiteStrings)),
        tflite_(tflite),
        indices_(indices),
        inputs_(inputs),
        shapes_(node.outputs().size(), {Shape::kUnknownSize}) {
    for (size_t i = 0; i < inputs.size(); ++i)
      inputs[i] = {ShapeOf(tflite.tensors[indices[i]]), 0, nullptr};
  }

  bool LoadConstant(const Port& input) override {
    const TfLiteTensor& tensor = tflite_.tensors[indices_[input.index]];
    if (tensor.allocation_type != kTfLiteMmapRo &&
        tensor.allocation_type != kTfLitePersistentRo)
      return false;
    inputs_[input.index] = RefTo(tensor, input);
    return true;
  }

  void SetShape(const Port& output, const Shape& shape) override {
    shapes_[output.index] = shape.has_rank() ? shape.dims().ToVector()
                                             : std::vector{Shape::kUnknownSize};
  }

  // TFLite needs all of a shape or none, so an unknown rank is given as [?].
  Shape shape(const Port& output) const { return Shape(shapes_[output.index]); }

 private:
  const TfLiteContext& tflite_;
  const std::vector<int>& indices_;
  std::vector<TensorRef>& inputs_;
  std::vector<std::vector<int64_t>> shapes_;
};

class Invocation final : public InvokeContext {
 public:
  Invocation(const Context& context, TfLiteContext& tflite,
             const std::vector<int>& indices)
      : InvokeContext(context),
        tflite_(tflite),
        indices_(indices),
        states_(indices.size()) {}

  Buffer Allocate(const Port& output, const Shape& shape) override {
    State& state = states_[output.index];
    if (state.is_allocated) ThrowAllocatedTwice(output);
    const int64_t size = SizeToAllocate(output, shape);
    TfLiteTensor& tensor = TensorOf(output);
    if (tensor.allocation_type == kTfLiteDynamic) {
      Resize(tflite_, tensor, output, shape);
    } else if (shape != ShapeOf(tensor)) {
      throw StatusError({StatusCode::kInternal,
                         "the kernel inferred the shape ", ShapeOf(tensor),
                         " for output '", output.name, "', but allocated ",
                         shape});
    }
    state.strings.resize(output.dtype == DataType::kString ? size : 0);
    state.is_allocated = true;
    return {state.strings.empty() ? tensor.data.data : state.strings.data(),
            size};
  }

  void Finish(const Port& output) {
    const State& state = states_[output.index];
    if (!state.is_allocated) ThrowNotAllocated(output);
    if (output.dtype == DataType::kString)
      PackStrings(tflite_, TensorOf(output), output, state.strings);
  }

 private:
  struct State {
    bool is_allocated = false;
    std::vector<std::string> strings;
  };

  TfLiteTensor& TensorOf(const Port& output) const {
    return tflite_.tensors[indices_[output.index]];
  }

  TfLiteContext& tflite_;
  const std::vector<int>& indices_;
  std::vector<State> states_;
};

bool Contains(const TfLiteIntArray& array, int value) {
  return std::count(array.data, array.data + array.size, value) > 0;
}

}  // namespace

void LiteNode::UseTensorsOf(const TfLiteNode& node) {
  inputs_.assign(node.inputs->data, node.inputs->data + node.inputs->size);
  outputs_.assign(node.outputs->data, node.outputs->data + node.outputs->size);
}

// TFLite's `init` can neither see the node nor fail, so Prepare calls this.
Status LiteNode::Init(const TfLiteContext& context) {
  Status status = attrs_.Bind(node_, inputs_.size(), outputs_.size());
  if (status.ok()) status = CheckTypes(context, node_.inputs(), inputs_);
  if (status.ok()) status = CheckTypes(context, node_.outputs(), outputs_);
  if (status.ok()) status = node_.CreateKernel();
  tensors_.resize(inputs_.size());
  if (status.ok()) hidden_data_.resize(outputs_.size());
  is_ready_ = status.ok();
  return status;
}

Status LiteNode::Prepare(TfLiteContext& context, const TfLiteNode& node) {
  if (node.delegate == nullptr) UseTensorsOf(node);
  if (!is_ready_) {
    if (Status status = Init(context); !status.ok()) return status;
  }
  Inference inference(node_, context, inputs_, tensors_);
  if (Status status = node_.InferShapes(inference); !status.ok()) return status;
  for (const Port& output : node_.outputs()) {
    const int index = outputs_[output.index];
    TfLiteTensor& tensor = context.tensors[index];
    if (tensor.allocation_type == kTfLiteMmapRo) {
      return Status::InvalidArgument("output '", output.name,
                                     "' is a constant of the model");
    }
    const bool is_known = inference.shape(output).NumElements() >= 0;
    // The arena has no room for an output that a delegate's node leaves out.
    if (!is_known || !Contains(*node.outputs, index)) MakeDynamic(tensor);
    if (is_known) Resize(context, tensor, output, inference.shape(output));
  }
  return Status::Ok();
}

Status LiteNode::Invoke(TfLiteContext& context, const TfLiteNode&) {
  if (!is_ready_)
    return {StatusCode::kFailedPrecondition, "the node is not prepared"};
  for (const Port& input : node_.inputs()) {
    tensors_[input.index] = RefTo(context.tensors[inputs_[input.index]], input);
  }
  Invocation invocation(node_.MakeContext(tensors_.data(), kTfLiteStrings),
                        context, outputs_);
  if (Status status = node_.Invoke(invocation); !status.ok()) return status;
  for (const Port& output : node_.outputs()) invocation.Finish(output);
  return Status::Ok();
}

void LiteNode::HideEmptyOutputs(TfLiteContext& context) {
  for (size_t i = 0; i < hidden_data_.size(); ++i) {
    TfLiteTensor& tensor = context.tensors[outputs_[i]];
    if (tensor.allocation_type == kTfLiteDynamic && tensor.bytes == 0 &&
        hidden_data_[i] == nullptr) {
      std::swap(tensor.data.data, hidden_data_[i]);
    }
  }
}

void LiteNode::RestoreEmptyOutputs(TfLiteContext& context) {
  for (size_t i = 0; i < hidden_data_.size(); ++i) {
    void*& data = context.tensors[outputs_[i]].data.data;
    if (data == nullptr) std::swap(data, hidden_data_[i]);
  }
}

template <Status (LiteNode::*kStep)(TfLiteContext&, const TfLiteNode&)>
TfLiteStatus LiteNode::Run(TfLiteContext* context, TfLiteNode* node) {
  LiteNode& self = *static_cast<LiteNode*>(node->user_data);
  self.RestoreEmptyOutputs(*context);
  const Status status =
      Catching([&] { return (self.*kStep)(*context, *node); });
  self.HideEmptyOutputs(*context);
  if (status.ok()) return kTfLiteOk;
  const std::string op(self.node_.op().name);
  context->ReportError(context, "%s: %s\n", op.c_str(),
                       status.ToString().c_str());
  return kTfLiteError;
}

TfLiteRegistration LiteNode::Registration(const KernelSpec& spec) {
  TfLiteRegistration registration = {};
  registration.free = [](TfLiteContext* context, void* node) {
    const std::unique_ptr<LiteNode> self(static_cast<LiteNode*>(node));
    self->RestoreEmptyOutputs(*context);
  };
  registration.prepare = Run<&LiteNode::Prepare>;
  registration.invoke = Run<&LiteNode::Invoke>;
  registration.custom_name = spec.op->name.data();  // A literal.
  registration.version = 1;
  return registration;
}

}  // namespace tfops::kernel::internal
