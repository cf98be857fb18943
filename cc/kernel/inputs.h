// Views of a node's inputs. They are valid until the kernel's method returns.

#ifndef TFOPS_CC_KERNEL_INPUTS_H_
#define TFOPS_CC_KERNEL_INPUTS_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "cc/kernel/context.h"
#include "cc/kernel/element.h"

namespace tfops::kernel {
namespace internal {

// What both shape inference and invocation know of an input.
class InputFacts {
 public:
  DataType dtype() const { return port_->dtype; }
  const Shape& shape() const { return tensor().shape; }

  // -1 if unknown.
  int rank() const {
    return shape().has_rank() ? static_cast<int>(shape().dims().size()) : -1;
  }

  // -1 if unknown. A negative axis counts from the end; an absent one fails.
  int64_t dim(int axis) const {
    if (!shape().has_rank()) return Shape::kUnknownSize;
    if (axis < -rank() || axis >= rank())
      ThrowNoSuchAxis(*port_, shape(), axis);
    return shape().dims()[axis < 0 ? axis + rank() : axis];
  }

  // Fails the op if the input is known to have another rank.
  void RequireRank(int required) const {
    if (shape().has_rank() && rank() != required) {
      ThrowWrongRank(*port_, shape(), required);
    }
  }

 protected:
  InputFacts(const Context* context, const Port* port)
      : context_(context), port_(port) {}

  const TensorRef& tensor() const { return context_->tensors[port_->index]; }

  const Context* context_;
  const Port* port_;
};

}  // namespace internal

template <typename T>
class Input;

// An input whose dtype is known only when the op runs.
class AnyInput : public internal::InputFacts {
 public:
  using Source = const internal::Context*;

  AnyInput(internal::Argument<Source> argument)
      : InputFacts(argument.source, argument.first) {}

  // The number of elements.
  int64_t size() const { return tensor().size; }
  bool empty() const { return size() == 0; }

  // Fails the op if the elements are not `T`.
  template <typename T>
  Input<T> As() const {
    if (dtype() != DataTypeOf<T>()) {
      internal::ThrowWrongType(*port_, DataTypeOf<T>());
    }
    return Input<T>({context_, port_, 1});
  }
};

// An input's elements, in place and in row-major order.
template <typename T>
class Input : public AnyInput {
 public:
  using value_type = T;

  Input(internal::Argument<Source> argument)
      : AnyInput(argument), data_(static_cast<const T*>(tensor().data)) {}

  const T* data() const { return data_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size(); }

  // Requires `index < size()`.
  const T& operator[](int64_t index) const { return data_[index]; }

  // Fails the op unless the rank is 0.
  T scalar() const {
    RequireRank(0);
    return *data_;
  }

 private:
  const T* data_;
};

template <>
class Input<std::string_view> : public AnyInput {
 public:
  using value_type = std::string_view;
  using AnyInput::AnyInput;

  auto begin() const { return strings().begin(); }
  auto end() const { return strings().end(); }

  std::string_view operator[](int64_t index) const {
    return context_->strings->get(tensor().data, index);
  }

  std::string_view scalar() const {
    RequireRank(0);
    return (*this)[0];
  }

 private:
  List<std::string_view> strings() const {
    return {tensor().data, static_cast<size_t>(size()), context_->strings->get};
  }
};

namespace internal {

struct ShapeSource {
  const Context* context;
  ShapeContext* inference;  // Null when the op is about to run.
};

}  // namespace internal

// An input during shape inference. `View` is its Input<T>, or AnyInput.
template <typename View>
class InputShape : public internal::InputFacts {
 public:
  using Source = internal::ShapeSource;

  InputShape(internal::Argument<Source> argument)
      : InputFacts(argument.source.context, argument.first),
        inference_(argument.source.inference) {}

  // The input's value, if it is known by now.
  std::optional<View> constant() const {
    if (inference_ && !inference_->LoadConstant(*port_)) return std::nullopt;
    return View({context_, port_, 1});
  }

 private:
  internal::ShapeContext* inference_;
};

}  // namespace tfops::kernel

#endif  // TFOPS_CC_KERNEL_INPUTS_H_
