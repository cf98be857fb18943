// Ties the life of an unnamed resource to its handle.
//
// Left to the eager runtime, all variables with no `shared_name` would be one
// variable, two like tables would be one table, and none would be freed.

#ifndef TFOPS_CC_CALL_RESOURCES_H_
#define TFOPS_CC_CALL_RESOURCES_H_

#include "absl/status/status.h"
#include "cc/call/node.h"
#include "cc/call/tensor.h"

namespace tfops::call {

// Variables have a name that asks TensorFlow for just this.
void MakeUnnamedVariableAnonymous(tf::NodeDef& def);

bool CreatesUnnamedResource(const Node& node);

// Runs such a node, and makes the handle that it gives own the new resource.
absl::Status CreateOwnedResource(const Node& node, Inputs inputs,
                                 TensorRefs& outputs);

// Gives a variable a buffer that no tensor shares.
absl::Status UnshareVariable(const tf::Tensor& handle);

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_RESOURCES_H_
