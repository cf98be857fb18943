// The C++ types of tensors' elements.

#ifndef TFOPS_CC_KERNEL_ELEMENT_H_
#define TFOPS_CC_KERNEL_ELEMENT_H_

#include <complex>
#include <cstdint>
#include <string_view>

#include "cc/attrs/data_type.h"
#include "cc/kernel/status.h"

namespace tfops::kernel {

// C++17 has no 16-bit floats, so a kernel gets their bits.
struct Half {
  uint16_t bits;
};
struct BFloat16 {
  uint16_t bits;
};

#define TFOPS_ELEMENT_TYPES(X)         \
  X(float, kFloat)                     \
  X(double, kDouble)                   \
  X(Half, kHalf)                       \
  X(BFloat16, kBfloat16)               \
  X(int8_t, kInt8)                     \
  X(int16_t, kInt16)                   \
  X(int32_t, kInt32)                   \
  X(int64_t, kInt64)                   \
  X(uint8_t, kUint8)                   \
  X(uint16_t, kUint16)                 \
  X(uint32_t, kUint32)                 \
  X(uint64_t, kUint64)                 \
  X(bool, kBool)                       \
  X(std::complex<float>, kComplex64)   \
  X(std::complex<double>, kComplex128) \
  X(std::string_view, kString)

template <typename T>
constexpr DataType DataTypeOf() = delete;

#define TFOPS_DATA_TYPE_OF(Element, dtype)   \
  template <>                                \
  constexpr DataType DataTypeOf<Element>() { \
    return DataType::dtype;                  \
  }
TFOPS_ELEMENT_TYPES(TFOPS_DATA_TYPE_OF)
#undef TFOPS_DATA_TYPE_OF

// Calls `visit` with a value of the type of `dtype`'s elements.
template <typename Visitor>
decltype(auto) VisitElementType(DataType dtype, Visitor visit) {
  switch (dtype) {
#define TFOPS_VISIT(Element, dtype) \
  case DataType::dtype:             \
    return visit(Element());
    TFOPS_ELEMENT_TYPES(TFOPS_VISIT)
#undef TFOPS_VISIT
    default:
      throw StatusError(
          {StatusCode::kUnimplemented, "kernels cannot handle ", dtype});
  }
}

#undef TFOPS_ELEMENT_TYPES

}  // namespace tfops::kernel

#endif  // TFOPS_CC_KERNEL_ELEMENT_H_
