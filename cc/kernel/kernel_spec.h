// A kernel with its types erased, as the runtimes take it.

#ifndef TFOPS_CC_KERNEL_KERNEL_SPEC_H_
#define TFOPS_CC_KERNEL_KERNEL_SPEC_H_

#include <memory>

#include "cc/attrs/op_spec.h"
#include "cc/kernel/context.h"

namespace tfops::kernel::internal {

// One node's object of the user's class.
struct Instance {
  std::shared_ptr<const void> kernel;
  Status (*invoke)(const void* kernel, InvokeContext& context) = nullptr;
};

struct KernelSpec {
  const OpSpec* op;
  Status (*create)(const void* attrs, Instance& instance);
  Status (*infer_shapes)(ShapeContext& context);
};

// TFOPS_KERNEL defines it for each op. It is declared hidden, so that even a
// shared library fails to link if an op has no kernel.
template <typename Op>
const KernelSpec& KernelOf();

}  // namespace tfops::kernel::internal

#define TFOPS_DECLARE_KERNEL(Op)                                           \
  namespace tfops::custom {                                                \
  struct Op;                                                               \
  }                                                                        \
  template <>                                                              \
  [[gnu::visibility("hidden")]] const tfops::kernel::internal::KernelSpec& \
  tfops::kernel::internal::KernelOf<tfops::custom::Op>()

#endif  // TFOPS_CC_KERNEL_KERNEL_SPEC_H_
