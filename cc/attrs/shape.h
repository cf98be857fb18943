#ifndef TFOPS_CC_ATTRS_SHAPE_H_
#define TFOPS_CC_ATTRS_SHAPE_H_

#include <cstdint>
#include <string>

#include "cc/attrs/list.h"

namespace tfops {

// A shape that may be partly known. It borrows its dimensions.
class Shape {
 public:
  static constexpr int64_t kUnknownSize = -1;
  static constexpr int kMaxRank = 254;  // TensorFlow's own limit.

  // A shape of unknown rank.
  constexpr Shape() = default;
  constexpr explicit Shape(List<int64_t> dims) : dims_(dims), has_rank_(true) {}

  constexpr bool has_rank() const { return has_rank_; }

  // Empty for a scalar and for an unknown rank.
  constexpr List<int64_t> dims() const { return dims_; }

  bool IsValid() const {
    for (int64_t size : dims_) {
      if (size < kUnknownSize) return false;
    }
    return dims_.size() <= kMaxRank;
  }

  // kUnknownSize if the rank or a size is unknown, or the product overflows.
  int64_t NumElements() const {
    int64_t product = has_rank_ ? 1 : kUnknownSize;
    for (int64_t size : dims_) {
      if (size < 0 || __builtin_mul_overflow(product, size, &product)) {
        return kUnknownSize;
      }
    }
    return product;
  }

  // Such as "[?,3]", or "<unknown>".
  std::string ToString() const {
    if (!has_rank_) return "<unknown>";
    std::string text = "[";
    for (int64_t size : dims_) {
      if (text.size() > 1) text += ',';
      text += size == kUnknownSize ? "?" : std::to_string(size);
    }
    return text + "]";
  }

  friend bool operator==(const Shape& a, const Shape& b) {
    return a.has_rank_ == b.has_rank_ && a.dims_ == b.dims_;
  }
  friend bool operator!=(const Shape& a, const Shape& b) { return !(a == b); }

 private:
  List<int64_t> dims_;
  bool has_rank_ = false;
};

}  // namespace tfops

#endif  // TFOPS_CC_ATTRS_SHAPE_H_
