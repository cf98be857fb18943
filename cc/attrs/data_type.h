#ifndef TFOPS_CC_ATTRS_DATA_TYPE_H_
#define TFOPS_CC_ATTRS_DATA_TYPE_H_

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

namespace tfops {

// Has the numbers of `tensorflow::DataType`, so `static_cast` converts.
enum class DataType : int32_t {
  kInvalid = 0,
  kFloat = 1,
  kDouble = 2,
  kInt32 = 3,
  kUint8 = 4,
  kInt16 = 5,
  kInt8 = 6,
  kString = 7,
  kComplex64 = 8,
  kInt64 = 9,
  kBool = 10,
  kQint8 = 11,
  kQuint8 = 12,
  kQint32 = 13,
  kBfloat16 = 14,
  kQint16 = 15,
  kQuint16 = 16,
  kUint16 = 17,
  kComplex128 = 18,
  kHalf = 19,
  kResource = 20,
  kVariant = 21,
  kUint32 = 22,
  kUint64 = 23,
  kFloat8E5m2 = 24,
  kFloat8E4m3fn = 25,
  kFloat8E4m3fnuz = 26,
  kFloat8E4m3b11fnuz = 27,
  kFloat8E5m2fnuz = 28,
  kInt4 = 29,
  kUint4 = 30,
  kInt2 = 31,
  kUint2 = 32,
  kFloat4E2m1fn = 33,
};

namespace internal {

struct DataTypeFacts {
  std::string_view name;
  size_t size;
};

inline constexpr DataTypeFacts kDataTypeFacts[] = {
    {"INVALID", 0},
    {"float", 4},
    {"double", 8},
    {"int32", 4},
    {"uint8", 1},
    {"int16", 2},
    {"int8", 1},
    {"string", 0},
    {"complex64", 8},
    {"int64", 8},
    {"bool", 1},
    {"qint8", 1},
    {"quint8", 1},
    {"qint32", 4},
    {"bfloat16", 2},
    {"qint16", 2},
    {"quint16", 2},
    {"uint16", 2},
    {"complex128", 16},
    {"half", 2},
    {"resource", 0},
    {"variant", 0},
    {"uint32", 4},
    {"uint64", 8},
    {"float8_e5m2", 1},
    {"float8_e4m3fn", 1},
    {"float8_e4m3fnuz", 1},
    {"float8_e4m3b11fnuz", 1},
    {"float8_e5m2fnuz", 1},
    {"int4", 1},
    {"uint4", 1},
    {"int2", 1},
    {"uint2", 1},
    {"float4_e2m1fn", 1},
};

}  // namespace internal

inline constexpr int kNumDataTypes = std::size(internal::kDataTypeFacts);

constexpr bool IsValid(DataType dtype) {
  return dtype > DataType::kInvalid && static_cast<int>(dtype) < kNumDataTypes;
}

// As op definitions spell it: "float", "int32".
constexpr std::string_view DataTypeName(DataType dtype) {
  return internal::kDataTypeFacts[IsValid(dtype) ? static_cast<int>(dtype) : 0]
      .name;
}

// The bytes that one element takes; 0 for strings, resources and variants.
constexpr size_t DataTypeSize(DataType dtype) {
  return internal::kDataTypeFacts[IsValid(dtype) ? static_cast<int>(dtype) : 0]
      .size;
}

}  // namespace tfops

#endif  // TFOPS_CC_ATTRS_DATA_TYPE_H_
