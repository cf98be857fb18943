// The shim is compiled as one unit: TensorFlow's headers cost more than all of
// its files together, and a call's steps inline into each other.

#include "cc/call/call.cc"
#include "cc/call/context.cc"
#include "cc/call/direct_kernel.cc"
#include "cc/call/eager_op.cc"
#include "cc/call/error.cc"
#include "cc/call/host_device.cc"
#include "cc/call/node.cc"
#include "cc/call/plan.cc"
#include "cc/call/preconditions.cc"
#include "cc/call/recording.cc"
#include "cc/call/resources.cc"
#include "cc/call/saved_model.cc"
#include "cc/call/tensor.cc"
#include "cc/call/trace.cc"
