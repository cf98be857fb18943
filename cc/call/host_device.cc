#include "cc/call/host_device.h"

#include <cstdlib>

#include "cc/call/context.h"
#include "tensorflow/core/common_runtime/threadpool_device.h"

namespace tfops::call {
namespace {

// glibc's aligned allocation bypasses its per-thread cache and takes a lock, so
// this aligns by hand and keeps malloc's pointer in front of the buffer.
class MallocAllocator final : public tf::Allocator {
 public:
  std::string Name() override { return "tfops_cpu"; }

  void* AllocateRaw(size_t alignment, size_t bytes) override {
    alignment = std::max(alignment, alignof(std::max_align_t));
    if (bytes > SIZE_MAX - alignment) return nullptr;
    void* block = std::malloc(bytes + alignment);
    if (block == nullptr) return nullptr;
    auto* buffer = reinterpret_cast<void**>(
        (reinterpret_cast<uintptr_t>(block) + alignment) & ~(alignment - 1));
    buffer[-1] = block;
    return buffer;
  }

  void DeallocateRaw(void* buffer) override {
    if (buffer != nullptr) std::free(static_cast<void**>(buffer)[-1]);
  }

  tf::AllocatorMemoryType GetMemoryType() const override {
    return tf::AllocatorMemoryType::kHostPageable;
  }
};

}  // namespace

tf::Allocator& HostAllocator() {
  static auto* const allocator = new MallocAllocator;
  return *allocator;
}

tf::Device& HostDevice() {
  static auto* const device = [] {
    const tf::DeviceAttributes& cpu = Context().HostCPU()->attributes();
    return new tf::ThreadPoolDevice(Context().session_options(), cpu.name(),
                                    tf::Bytes(cpu.memory_limit()),
                                    cpu.locality(), &HostAllocator());
  }();
  return *device;
}

}  // namespace tfops::call
