#ifndef TFOPS_CC_KERNEL_TENSOR_LIST_H_
#define TFOPS_CC_KERNEL_TENSOR_LIST_H_

#include <cstddef>

#include "cc/kernel/context.h"

namespace tfops::kernel {

// The tensors of a list argument, each as a `View`.
template <typename View>
class TensorList {
  using Source = typename View::Source;

 public:
  struct Iterator {
    View operator*() const { return View({source, port, 1}); }
    void operator++() { ++port; }
    bool operator!=(const Iterator& other) const { return port != other.port; }

    Source source;
    const internal::Port* port;
  };

  TensorList(internal::Argument<Source> argument) : argument_(argument) {}

  size_t size() const { return argument_.count; }
  bool empty() const { return size() == 0; }

  // Fails the op if the list is too short.
  View operator[](size_t index) const {
    if (index >= size()) internal::ThrowPastEndOfList(index, size());
    return *At(index);
  }

  Iterator begin() const { return At(0); }
  Iterator end() const { return At(size()); }

 private:
  Iterator At(size_t index) const {
    return {argument_.source, argument_.first + index};
  }

  internal::Argument<Source> argument_;
};

}  // namespace tfops::kernel

#endif  // TFOPS_CC_KERNEL_TENSOR_LIST_H_
