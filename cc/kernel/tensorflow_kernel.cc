// Runs kernels in TensorFlow. This is the only file that includes its C++
// headers, and it is compiled once for each release.

#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/fixed_array.h"
#include "cc/graph/proto_attr.h"
#include "cc/kernel/node.h"
#include "cc/kernel/tensorflow_library.h"
#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/framework/shape_inference.h"
#include "tensorflow/core/profiler/lib/traceme.h"

namespace tfops::kernel::internal {
namespace {

namespace tf = ::tensorflow;
using tf::shape_inference::InferenceContext;

constexpr StringAccess kStrings = {
    [](const void* data, size_t index) {
      const tf::tstring& value = static_cast<const tf::tstring*>(data)[index];
      return std::string_view(value.data(), value.size());
    },
    [](void* data, size_t index, std::string_view value) {
      static_cast<tf::tstring*>(data)[index].assign(value.data(), value.size());
    },
};

absl::Status ToAbsl(const Status& status) {
  return {static_cast<absl::StatusCode>(status.code()), status.message()};
}

[[noreturn]] void Throw(const absl::Status& status) {
  throw StatusError({static_cast<StatusCode>(status.code()), status.message()});
}

void ThrowIfError(const absl::Status& status) {
  if (!status.ok()) Throw(status);
}

// `find` gives an attr's value by its name, or null.
template <typename Find>
Status Bind(Node& node, Find find, int num_inputs, int num_outputs) {
  const auto read = [&](const AttrSpec& spec, void* attrs) {
    const tf::AttrValue* value = find(spec.name);
    if (value == nullptr) return AttrFault::kMissing;
    return ReadAttr(spec, tfops::internal::ProtoAttr(*value), attrs);
  };
  return node.Bind(read, num_inputs, num_outputs);
}

TensorRef RefTo(const tf::Tensor& tensor) {
  const List<int64_t> dims(
      &tensor, tensor.dims(), [](const void* source, size_t axis) {
        return static_cast<const tf::Tensor*>(source)->dim_size(axis);
      });
  return {Shape(dims), tensor.NumElements(), tensor.data()};
}

class Invocation final : public InvokeContext {
 public:
  Invocation(const Context& context, tf::OpKernelContext& tensorflow)
      : InvokeContext(context), tensorflow_(tensorflow) {}

  Buffer Allocate(const Port& output, const Shape& shape) override {
    if (tensorflow_.mutable_output(output.index)) ThrowAllocatedTwice(output);
    // An input's shape needs neither checking nor converting.
    const size_t offset = reinterpret_cast<uintptr_t>(&shape) -
                          reinterpret_cast<uintptr_t>(tensors);
    if (offset < tensorflow_.num_inputs() * sizeof(TensorRef)) {
      return Allocate(output,
                      tensorflow_.input(offset / sizeof(TensorRef)).shape());
    }
    SizeToAllocate(output, shape);
    tf::TensorShape sizes;
    for (int64_t size : shape.dims())
      ThrowIfError(sizes.AddDimWithStatus(size));
    return Allocate(output, sizes);
  }

  int num_allocated() const { return num_allocated_; }

 private:
  Buffer Allocate(const Port& output, const tf::TensorShape& shape) {
    ++num_allocated_;
    // allocate_output spends a quarter of a small call on bookkeeping that only
    // profilers and scoped allocators read.
    const tf::AllocatorAttributes attributes =
        tensorflow_.output_alloc_attr(output.index);
    if (attributes.scope_id > 0 || tensorflow_.track_allocations() ||
        tsl::profiler::TraceMe::Active()) {
      tf::Tensor* tensor = nullptr;
      ThrowIfError(tensorflow_.allocate_output(output.index, shape, &tensor));
      return {tensor->data(), shape.num_elements()};
    }
    tf::Tensor tensor(tensorflow_.get_allocator(attributes),
                      static_cast<tf::DataType>(output.dtype), shape);
    void* const data = tensor.data();
    if (data == nullptr && shape.num_elements() > 0) ThrowTooLarge(output);
    tensorflow_.set_output(output.index, std::move(tensor));
    return {data, shape.num_elements()};
  }

  tf::OpKernelContext& tensorflow_;
  int num_allocated_ = 0;
};

class Kernel final : public tf::OpKernel {
 public:
  Kernel(tf::OpKernelConstruction* construction, const KernelSpec& spec)
      : OpKernel(construction), node_(spec) {
    const auto find = [&](std::string_view name) {
      return tf::AttrSlice(def()).Find(name);
    };
    const Status status = Catching([&] {
      Status bound = Bind(node_, find, num_inputs(), num_outputs());
      return bound.ok() ? node_.CreateKernel() : std::move(bound);
    });
    if (!status.ok()) construction->SetStatus(ToAbsl(status));
  }

  void Compute(tf::OpKernelContext* tensorflow) override {
    const Status status = Catching([&] { return Run(*tensorflow); });
    if (!status.ok()) tensorflow->SetStatus(ToAbsl(status));
  }

 private:
  [[gnu::always_inline]] Status Run(tf::OpKernelContext& tensorflow) const {
    struct Uninitialized {
      alignas(TensorRef) char bytes[sizeof(TensorRef)];
    };
    absl::FixedArray<Uninitialized, 8> storage(num_inputs());
    auto* tensors = reinterpret_cast<TensorRef*>(storage.data());
    for (size_t i = 0; i < storage.size(); ++i) {
      new (tensors + i) TensorRef(RefTo(tensorflow.input(i)));
    }
    Invocation invocation(node_.MakeContext(tensors, kStrings), tensorflow);
    Status status = node_.Invoke(invocation);
    if (status.ok() && invocation.num_allocated() < num_outputs()) {
      for (const Port& output : node_.outputs()) {
        if (!tensorflow.mutable_output(output.index)) ThrowNotAllocated(output);
      }
    }
    return status;
  }

  Node node_;
};

class Factory final : public tf::kernel_factory::OpKernelFactory {
 public:
  explicit Factory(const KernelSpec& spec) : spec_(spec) {}

  tf::OpKernel* Create(tf::OpKernelConstruction* construction) override {
    return new Kernel(construction, spec_);
  }

 private:
  const KernelSpec& spec_;
};

class Inference final : public ShapeContext {
 public:
  Inference(const Node& node, InferenceContext& tensorflow)
      : ShapeContext(node.MakeContext(nullptr, kStrings)),
        tensorflow_(tensorflow),
        dims_(node.inputs().size()),
        tensors_(node.inputs().size()) {
    tensors = tensors_.data();
    for (const Port& input : node.inputs()) {
      const auto shape = tensorflow.input(input.index);
      if (!tensorflow.RankKnown(shape)) continue;
      std::vector<int64_t>& dims = dims_[input.index];
      for (int axis = 0; axis < tensorflow.Rank(shape); ++axis) {
        dims.push_back(tensorflow.Value(tensorflow.Dim(shape, axis)));
      }
      tensors_[input.index].shape = Shape(dims);
    }
    for (const Port& output : node.outputs()) {
      tensorflow.set_output(output.index, tensorflow.UnknownShape());
    }
  }

  bool LoadConstant(const Port& input) override {
    const tf::Tensor* tensor = tensorflow_.input_tensor(input.index);
    if (tensor) tensors_[input.index] = RefTo(*tensor);
    return tensor != nullptr;
  }

  void SetShape(const Port& output, const Shape& shape) override {
    std::vector<tf::shape_inference::DimensionHandle> dims;
    for (int64_t size : shape.dims()) dims.push_back(tensorflow_.MakeDim(size));
    tensorflow_.set_output(output.index, shape.has_rank()
                                             ? tensorflow_.MakeShape(dims)
                                             : tensorflow_.UnknownShape());
  }

 private:
  InferenceContext& tensorflow_;
  std::vector<std::vector<int64_t>> dims_;
  std::vector<TensorRef> tensors_;
};

Status InferShapes(const KernelSpec& spec, InferenceContext& tensorflow) {
  Node node(spec);
  const auto find = [&](std::string_view name) {
    return tensorflow.GetAttr(name);
  };
  Status status =
      Bind(node, find, tensorflow.num_inputs(), tensorflow.num_outputs());
  if (!status.ok()) return status;
  Inference inference(node, tensorflow);
  return node.InferShapes(inference);
}

void Register(const TensorFlowOp& op) {
  tf::OpRegistry::Global()->Register([op](tf::OpRegistrationData* data) {
    data->shape_inference_fn = [&spec = op.kernel](InferenceContext* context) {
      return ToAbsl(Catching([&] { return InferShapes(spec, *context); }));
    };
    return data->op_def.ParseFromString(std::string(op.op_def))
               ? absl::OkStatus()
               : absl::DataLossError("The library's op definition is corrupt.");
  });
  const std::string name(op.kernel.op->name);
  tf::kernel_factory::OpKernelRegistrar(
      tf::KernelDefBuilder(name.c_str()).Device(tf::DEVICE_CPU).Build(), name,
      std::make_unique<Factory>(op.kernel));
}

}  // namespace

bool RegisterOps(std::initializer_list<TensorFlowOp> ops) {
  tf::OpRegistry& registry = *tf::OpRegistry::Global();
  std::vector<tf::OpDef> registered;
  registry.GetRegisteredOps(&registered);
  // Unless it is deferred again, a registration that fails ends the process.
  registry.DeferRegistrations();
  for (const tf::OpDef& other : registered) {
    for (const TensorFlowOp& op : ops) {
      if (other.name() != op.kernel.op->name) continue;
      // The loader ignores ALREADY_EXISTS, and would leave the op two kernels.
      registry.Register([name = other.name()](tf::OpRegistrationData*) {
        return absl::FailedPreconditionError(
            "An op named " + name +
            " is already registered, by TensorFlow or by another library.");
      });
      return false;
    }
  }
  for (const TensorFlowOp& op : ops) Register(op);
  return true;
}

}  // namespace tfops::kernel::internal
