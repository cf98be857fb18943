// Refuses the calls on which a kernel is known to crash or hang, where counts
// and attrs show the fault and the op's definition does not rule it out.

#ifndef TFOPS_CC_CALL_PRECONDITIONS_H_
#define TFOPS_CC_CALL_PRECONDITIONS_H_

#include "absl/status/status.h"
#include "cc/call/node.h"
#include "cc/call/tensor.h"

namespace tfops::call {

using Precondition = absl::Status (*)(const Node&, Inputs inputs);

// Null for nearly every op.
Precondition PreconditionFor(const Node& node);

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_PRECONDITIONS_H_
