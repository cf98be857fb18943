#ifndef TFOPS_CC_KERNEL_NODE_H_
#define TFOPS_CC_KERNEL_NODE_H_

#include <cstddef>
#include <vector>

#include "cc/attrs/read_attr.h"
#include "cc/kernel/kernel_spec.h"

namespace tfops::kernel::internal {

// One use of an op, in either runtime: its attrs, its ports and its kernel.
// Methods that run the user's code may throw.
class Node {
 public:
  explicit Node(const KernelSpec& spec);

  const OpSpec& op() const { return *spec_.op; }

  // `read(attr_spec, attrs)` calls ReadAttr, or gives AttrFault::kMissing.
  template <typename Read>
  Status Bind(Read read, int num_inputs, int num_outputs) {
    for (const AttrSpec& attr : op().attrs) {
      const AttrFault fault = read(attr, attrs_.data());
      if (fault == AttrFault::kNone) continue;
      if (fault == AttrFault::kMissing && !attr.is_required) continue;
      return Status::InvalidArgument(DescribeAttrFault(attr, fault));
    }
    Status status = Spread(op().inputs, num_inputs, "inputs", inputs_);
    if (!status.ok()) return status;
    return Spread(op().outputs, num_outputs, "outputs", outputs_);
  }

  // The rest needs Bind to have succeeded.

  const std::vector<Port>& inputs() const { return inputs_.ports; }
  const std::vector<Port>& outputs() const { return outputs_.ports; }

  Context MakeContext(const TensorRef* tensors,
                      const StringAccess& strings) const {
    return {attrs_.data(),
            {inputs_.ports.data(), inputs_.starts.data()},
            {outputs_.ports.data(), outputs_.starts.data()},
            tensors,
            &strings};
  }

  Status InferShapes(ShapeContext& context) const {
    return spec_.infer_shapes(context);
  }

  Status CreateKernel() { return spec_.create(attrs_.data(), instance_); }

  Status Invoke(InvokeContext& context) const {
    return instance_.invoke(instance_.kernel.get(), context);
  }

 private:
  struct OwnedPorts {
    std::vector<Port> ports;
    std::vector<int> starts;
  };

  // Spreads arguments into ports, of which the runtime's node has `count`.
  Status Spread(List<ArgSpec> args, int count, std::string_view role,
                OwnedPorts& spread) const;

  const KernelSpec& spec_;
  std::vector<std::max_align_t> attrs_;
  OwnedPorts inputs_;
  OwnedPorts outputs_;
  Instance instance_;  // Last, since the kernel may refer to the attrs.
};

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_NODE_H_
