// The CPU as the direct path sees it: TensorFlow's device and thread pool, with
// an allocator that is quick for small tensors.

#ifndef TFOPS_CC_CALL_HOST_DEVICE_H_
#define TFOPS_CC_CALL_HOST_DEVICE_H_

#include "tensorflow/core/framework/allocator.h"
#include "tensorflow/core/framework/device.h"

namespace tfops::call {

tensorflow::Allocator& HostAllocator();
tensorflow::Device& HostDevice();

}  // namespace tfops::call

#endif  // TFOPS_CC_CALL_HOST_DEVICE_H_
