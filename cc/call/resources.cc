#include "cc/call/resources.h"

#include "absl/strings/str_cat.h"
#include "cc/call/direct_kernel.h"
#include "tensorflow/core/framework/resource_handle.h"
#include "tensorflow/core/framework/resource_mgr.h"

namespace tfops::call {
namespace {

bool IsUnnamed(const tf::NodeDef& def) {
  const tf::AttrSlice attrs(def);
  const tf::AttrValue* name = attrs.Find("shared_name");
  const tf::AttrValue* by_node_name = attrs.Find("use_node_name_sharing");
  return name != nullptr && name->s().empty() &&
         (by_node_name == nullptr || !by_node_name->b());
}

tf::ResourceHandle OwningHandle(tf::ResourceHandle handle) {
  if (handle.IsRefCounting()) return handle;
  tf::ResourceBase* resource = nullptr;
  const tf::ResourceMgr* manager = Context().HostCPU()->resource_manager();
  if (!manager->Lookup(handle, &resource).ok()) {
    // A later op creates it under the handle's name, which can only be unique.
    handle.set_name(
        absl::StrCat("_Unnamed", tf::ResourceHandle::GenerateUniqueId()));
    return handle;
  }
  tf::ResourceHandle owner = tf::ResourceHandle::MakeRefCountingHandle(
      resource, handle.device(), handle.dtypes_and_shapes());
  owner.set_hash_code(handle.hash_code());
  owner.set_maybe_type_name(handle.maybe_type_name());
  return owner;
}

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

absl::Status CreateOwnedResource(const Node& node, const TensorRefs& inputs,
                                 TensorRefs& outputs) {
  // An unnamed resource is private to its kernel, which takes it out of the
  // resource manager when it goes. By then the handle holds a reference.
  TF_ASSIGN_OR_RETURN(const auto kernel, DirectKernel::Create(node));
  TF_RETURN_IF_ERROR(kernel->Run(inputs, outputs));
  const tf::Tensor& created = outputs[0]->Host();
  if (created.dims() != 0) return absl::OkStatus();
  tf::Tensor owner(tf::DT_RESOURCE, tf::TensorShape());
  owner.scalar<tf::ResourceHandle>()() =
      OwningHandle(created.scalar<tf::ResourceHandle>()());
  outputs[0].reset(new TFO_Tensor(std::move(owner)));
  return absl::OkStatus();
}

}  // namespace tfops::call
