// Adds a library's ops to TensorFlow. Includes none of its headers.

#ifndef TFOPS_CC_KERNEL_TENSORFLOW_LIBRARY_H_
#define TFOPS_CC_KERNEL_TENSORFLOW_LIBRARY_H_

#include <initializer_list>
#include <string_view>

#include "cc/kernel/kernel_spec.h"

namespace tfops::kernel::internal {

struct TensorFlowOp {
  const KernelSpec& kernel;
  std::string_view op_def;  // Serialized.
};

// To be called as the library is loaded. A fault becomes the error of
// `tf.load_op_library`, and the result is false.
bool LoadIntoTensorFlow(std::initializer_list<TensorFlowOp> ops);

// The part that needs the TensorFlow that the library was built for.
bool RegisterOps(std::initializer_list<TensorFlowOp> ops);

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_TENSORFLOW_LIBRARY_H_
