// The process's one eager context.

#ifndef TFOPS_CC_CALL_CONTEXT_H_
#define TFOPS_CC_CALL_CONTEXT_H_

#include "tensorflow/core/common_runtime/eager/context.h"

namespace tfops::call {

namespace tf = ::tensorflow;

// Never destroyed: tensors and other threads may outlive main().
tf::EagerContext& Context();

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_CONTEXT_H_
