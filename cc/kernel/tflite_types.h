// TFLite's two numberings of dtypes.

#ifndef TFOPS_CC_KERNEL_TFLITE_TYPES_H_
#define TFOPS_CC_KERNEL_TFLITE_TYPES_H_

#include <cstdint>

#include "cc/attrs/data_type.h"

namespace tfops::kernel::internal {

struct TfLiteTypeNumbers {
  DataType dtype;
  int in_model;   // `tflite::TensorType`, which a type attr holds.
  int in_tensor;  // `TfLiteType`. Older headers lack some of its names.
};

inline constexpr TfLiteTypeNumbers kTfLiteTypes[] = {
    {DataType::kFloat, 0, 1},     {DataType::kHalf, 1, 10},
    {DataType::kInt32, 2, 2},     {DataType::kUint8, 3, 3},
    {DataType::kInt64, 4, 4},     {DataType::kString, 5, 5},
    {DataType::kBool, 6, 6},      {DataType::kInt16, 7, 7},
    {DataType::kComplex64, 8, 8}, {DataType::kInt8, 9, 9},
    {DataType::kDouble, 10, 11},  {DataType::kComplex128, 11, 12},
    {DataType::kUint64, 12, 13},  {DataType::kUint32, 15, 16},
    {DataType::kUint16, 16, 17},  {DataType::kBfloat16, 18, 19},
};

// A bit for each dtype that the converter keeps as a type attr's value.
inline constexpr uint64_t kConvertedTypes = [] {
  uint64_t bits = 0;
  for (const TfLiteTypeNumbers& type : kTfLiteTypes) {
    if (type.dtype != DataType::kUint16)
      bits |= uint64_t{1} << static_cast<int>(type.dtype);
  }
  return bits;
}();

// kInvalid for a type that kernels do not have.
constexpr DataType FromTfLite(int TfLiteTypeNumbers::* numbering,
                              int64_t number) {
  for (const TfLiteTypeNumbers& type : kTfLiteTypes) {
    if (type.*numbering == number) return type.dtype;
  }
  return DataType::kInvalid;
}

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_TFLITE_TYPES_H_
