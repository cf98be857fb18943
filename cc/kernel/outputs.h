// Views of a node's outputs. They are valid until the kernel's method returns.

#ifndef TFOPS_CC_KERNEL_OUTPUTS_H_
#define TFOPS_CC_KERNEL_OUTPUTS_H_

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "cc/kernel/context.h"
#include "cc/kernel/element.h"

namespace tfops::kernel {

// A parameter that takes a Shape, a vector of sizes, or sizes in braces.
class ShapeArgument {
 public:
  ShapeArgument() : own_(List<int64_t>()) {}  // `{}` is a scalar's shape.
  ShapeArgument(const Shape& shape) : shape_(&shape) {}
  ShapeArgument(const std::vector<int64_t>& sizes) : own_(sizes) {}
  ShapeArgument(std::initializer_list<int64_t> sizes)
      : own_({sizes.begin(), sizes.size()}) {}
  ShapeArgument(const ShapeArgument&) = delete;

  const Shape& operator*() const { return *shape_; }

 private:
  Shape own_;
  const Shape* shape_ = &own_;  // A runtime knows an input's by its address.
};

// An allocated output's elements, in row-major order. Set every one of them.
template <typename T>
class Elements {
 public:
  Elements(void* data, int64_t size, const internal::StringAccess*)
      : data_(static_cast<T*>(data)), size_(size) {}

  int64_t size() const { return size_; }
  T* data() const { return data_; }
  T* begin() const { return data_; }
  T* end() const { return data_ + size_; }

  // Requires `index < size()`.
  T& operator[](int64_t index) const { return data_[index]; }

 private:
  T* data_;
  int64_t size_;
};

// Strings start out empty, and are set by assignment: `strings[0] = "text"`.
template <>
class Elements<std::string_view> {
 public:
  struct Element {
    void operator=(std::string_view value) const {
      elements.strings_->set(elements.data_, index, value);
    }

    const Elements& elements;
    int64_t index;
  };

  Elements(void* data, int64_t size, const internal::StringAccess* strings)
      : data_(data), size_(size), strings_(strings) {}

  int64_t size() const { return size_; }
  Element operator[](int64_t index) const { return {*this, index}; }

 private:
  void* data_;
  int64_t size_;
  const internal::StringAccess* strings_;
};

template <typename T>
class Output;

// An output whose dtype is known only when the op runs.
class AnyOutput {
 public:
  using Source = internal::InvokeContext*;

  AnyOutput(internal::Argument<Source> argument)
      : context_(argument.source), port_(argument.first) {}

  DataType dtype() const { return port_->dtype; }

  // Fails the op if the elements are not `T`.
  template <typename T>
  Output<T> As() const {
    if (dtype() != DataTypeOf<T>()) {
      internal::ThrowWrongType(*port_, DataTypeOf<T>());
    }
    return Output<T>({context_, port_, 1});
  }

 protected:
  internal::InvokeContext* context_;
  const internal::Port* port_;
};

template <typename T>
class Output : public AnyOutput {
 public:
  using value_type = T;
  using AnyOutput::AnyOutput;

  // Call it once. It fails the op if the shape is invalid or too large.
  Elements<T> Allocate(const ShapeArgument& shape) const {
    const auto [data, size] = context_->Allocate(*port_, *shape);
    return {data, size, context_->strings};
  }
};

// An output during shape inference. Its rank is unknown until it is set.
class OutputShape {
 public:
  using Source = internal::ShapeContext*;

  OutputShape(internal::Argument<Source> argument)
      : inference_(argument.source), port_(argument.first) {}

  // A size of -1 is unknown.
  void Set(const ShapeArgument& shape) const {
    if (inference_ == nullptr) return;  // The op is about to run.
    if (!(*shape).IsValid()) internal::ThrowInvalidShape(*port_, *shape);
    inference_->SetShape(*port_, *shape);
  }

 private:
  internal::ShapeContext* inference_;
  const internal::Port* port_;
};

}  // namespace tfops::kernel

#endif  // TFOPS_CC_KERNEL_OUTPUTS_H_
