// Reads and sizes TFLite's tensors, with no symbol of TFLite's library.
// Each function throws a StatusError on failure.

#ifndef TFOPS_CC_KERNEL_TFLITE_TENSOR_H_
#define TFOPS_CC_KERNEL_TFLITE_TENSOR_H_

#include <string>
#include <vector>

#include "cc/kernel/context.h"
#include "tensorflow/lite/c/common.h"

namespace tfops::kernel::internal {

// Gets from a tensor's packed strings, and sets in an array of `std::string`.
extern const StringAccess kTfLiteStrings;

// From `malloc`, as TFLite frees it.
TfLiteIntArray* NewIntArray(size_t size);

Shape ShapeOf(const TfLiteTensor& tensor);

// Checks that the tensor's data is there and fits its shape.
TensorRef RefTo(const TfLiteTensor& tensor, const Port& input);

// Takes the tensor out of the arena, so that it can be sized while the op runs.
void MakeDynamic(TfLiteTensor& tensor);

void Resize(TfLiteContext& context, TfLiteTensor& tensor, const Port& output,
            const Shape& shape);

// Fills a string tensor that has its shape.
void PackStrings(TfLiteContext& context, TfLiteTensor& tensor,
                 const Port& output, const std::vector<std::string>& strings);

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_TFLITE_TENSOR_H_
