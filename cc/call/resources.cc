#include "cc/call/resources.h"

#include "absl/strings/str_cat.h"
#include "cc/call/direct_kernel.h"
#include "tensorflow/core/framework/resource_handle.h"
#include "tensorflow/core/framework/resource_mgr.h"
#include "tensorflow/core/framework/resource_var.h"
#include "tensorflow/core/framework/tensor_util.h"

namespace tfops::call {
namespace {

tf::ResourceMgr& Manager() { return *Context().HostCPU()->resource_manager(); }

bool IsUnnamed(const tf::NodeDef& def) {
  const tf::AttrSlice attrs(def);
  const tf::AttrValue* name = attrs.Find("shared_name");
  const tf::AttrValue* by_node_name = attrs.Find("use_node_name_sharing");
  return name != nullptr && name->s().empty() &&
         (by_node_name == nullptr || !by_node_name->b());
}

// The buffer of a scalar tensor that holds an unnamed resource's handle.
//
// Such a resource is private to the kernel that made it, and stays in the
// resource manager until that kernel goes. Ops that serialize a handle need it
// there. Copies of the handle in other tensors hold references of their own.
class OwningBuffer final : public tf::TensorBuffer {
 public:
  OwningBuffer(const tf::ResourceHandle& created,
               std::unique_ptr<tf::OpKernel> kernel)
      : tf::TensorBuffer(&handle_),
        handle_(created),
        kernel_(std::move(kernel)) {
    tf::ResourceBase* resource = nullptr;
    if (!Manager().Lookup(created, &resource).ok()) {
      // A later op creates it, under the handle's name.
      handle_.set_name(
          absl::StrCat("_Unnamed", tf::ResourceHandle::GenerateUniqueId()));
      return;
    }
    handle_ = tf::ResourceHandle::MakeRefCountingHandle(
        resource, created.device(), created.dtypes_and_shapes());
    handle_.set_container(created.container());
    handle_.set_name(created.name());
    handle_.set_hash_code(created.hash_code());
    handle_.set_maybe_type_name(created.maybe_type_name());
  }

  ~OwningBuffer() override {
    if (!handle_.IsRefCounting()) Manager().Delete(handle_).IgnoreError();
  }

  size_t size() const override { return sizeof(handle_); }
  tf::TensorBuffer* root_buffer() override { return this; }
  bool OwnsMemory() const override { return false; }
  void FillAllocationDescription(tf::AllocationDescription*) const override {}

 private:
  alignas(tf::Allocator::kAllocatorAlignment) tf::ResourceHandle handle_;
  const std::unique_ptr<tf::OpKernel> kernel_;
};

}  // namespace

void MakeUnnamedVariableAnonymous(tf::NodeDef& def) {
  if (def.op() == "VarHandleOp" && IsUnnamed(def)) {
    (*def.mutable_attr())["shared_name"].set_s(
        tf::ResourceHandle::ANONYMOUS_NAME);
  }
}

bool CreatesUnnamedResource(const Node& node) {
  return !node.output_types.empty() &&
         node.output_types[0] == tf::DT_RESOURCE && IsUnnamed(node.def);
}

absl::Status CreateOwnedResource(const Node& node, Inputs inputs,
                                 TensorRefs& outputs) {
  TF_ASSIGN_OR_RETURN(const auto kernel, DirectKernel::Create(node));
  TF_RETURN_IF_ERROR(kernel->Run(inputs, outputs));
  if (outputs[0]->Host().dims() != 0) return absl::OkStatus();
  const auto& created = outputs[0]->Host().scalar<tf::ResourceHandle>()();
  if (created.IsRefCounting()) return absl::OkStatus();
  tf::core::RefCountPtr<tf::TensorBuffer> buffer(
      new OwningBuffer(created, std::move(*kernel).TakeKernel()));
  outputs[0].reset(new TFO_Tensor(
      tf::Tensor(tf::DT_RESOURCE, tf::TensorShape(), std::move(buffer))));
  return absl::OkStatus();
}

absl::Status UnshareVariable(const tf::Tensor& handle) {
  if (handle.NumElements() == 0)
    return absl::InvalidArgumentError("The handle is empty.");
  const tf::ResourceHandle& name = handle.flat<tf::ResourceHandle>()(0);
  TF_RETURN_IF_ERROR(name.ValidateType<tf::Var>());
  tf::ResourceBase* found = nullptr;
  if (!name.IsRefCounting()) TF_RETURN_IF_ERROR(Manager().Lookup(name, &found));
  const tf::core::RefCountPtr<tf::ResourceBase> reference(found);
  auto* variable = static_cast<tf::Var*>(found ? found : name.resource().get());
  const tf::mutex_lock lock(*variable->mu());
  tf::Tensor& value = *variable->tensor();
  if (value.IsInitialized() && !value.RefCountIsOne())
    value = tf::tensor::DeepCopy(value);
  return absl::OkStatus();
}

}  // namespace tfops::call
