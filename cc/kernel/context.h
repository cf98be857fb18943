// What TensorFlow and TFLite each provide for a kernel's typed views.

#ifndef TFOPS_CC_KERNEL_CONTEXT_H_
#define TFOPS_CC_KERNEL_CONTEXT_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "cc/attrs/shape.h"
#include "cc/kernel/status.h"

namespace tfops::kernel::internal {

// One tensor among a node's inputs or outputs.
struct Port {
  std::string_view name;  // Of its argument.
  DataType dtype;
  int index;  // Among the node's inputs or outputs, with lists spread out.
};

struct Ports {
  const Port* ports;
  const int* starts;  // The first port of each argument, then their number.
};

// An input. During shape inference only constants have `size` and `data`.
struct TensorRef {
  Shape shape;
  int64_t size;
  const void* data;
};

// A runtime's own layout of string tensors.
struct StringAccess {
  std::string_view (*get)(const void* data, size_t index);
  void (*set)(void* data, size_t index, std::string_view value);
};

struct Context {
  const void* attrs;
  Ports inputs;
  Ports outputs;
  const TensorRef* tensors;  // One for each input port.
  const StringAccess* strings;
};

class ShapeContext : public Context {
 public:
  // Whether the input's value is known. If so, its TensorRef is now complete.
  virtual bool LoadConstant(const Port& input) = 0;
  virtual void SetShape(const Port& output, const Shape& shape) = 0;

 protected:
  explicit ShapeContext(const Context& context) : Context(context) {}
  ~ShapeContext() = default;
};

class InvokeContext : public Context {
 public:
  struct Buffer {
    void* data;
    int64_t size;
  };

  // Throws if it cannot.
  virtual Buffer Allocate(const Port& output, const Shape& shape) = 0;

 protected:
  explicit InvokeContext(const Context& context) : Context(context) {}
  ~InvokeContext() = default;
};

// What a view of one tensor, or of a list of them, is made from.
template <typename Source>
struct Argument {
  Source source;
  const Port* first;
  size_t count;
};

// The number of elements. Throws unless the shape is valid and fully known.
int64_t SizeToAllocate(const Port& output, const Shape& shape);

// Each throws a StatusError that names the argument.
[[noreturn]] void ThrowWrongRank(const Port& input, const Shape& shape,
                                 int rank);
[[noreturn]] void ThrowNoSuchAxis(const Port& input, const Shape& shape,
                                  int axis);
[[noreturn]] void ThrowWrongType(const Port& port, DataType expected);
[[noreturn]] void ThrowInvalidShape(const Port& output, const Shape& shape);
[[noreturn]] void ThrowTooLarge(const Port& output);
[[noreturn]] void ThrowAllocatedTwice(const Port& output);
[[noreturn]] void ThrowNotAllocated(const Port& output);
[[noreturn]] void ThrowPastEndOfList(size_t index, size_t size);

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_CONTEXT_H_
