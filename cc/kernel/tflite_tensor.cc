#include "cc/kernel/tflite_tensor.h"

#include <cstdlib>
#include <cstring>
#include <limits>
#include <new>

namespace tfops::kernel::internal {
namespace {

constexpr int64_t kMaxSize = std::numeric_limits<int32_t>::max();

// A string tensor is words, then bytes. The words are the number of strings,
// the offset of each, and the offset of their end.
int64_t HeaderBytes(int64_t count) { return (count + 2) * sizeof(int32_t); }

int64_t Word(const void* data, size_t index) {
  int32_t word;
  std::memcpy(&word, static_cast<const char*>(data) + index * sizeof(word),
              sizeof(word));
  return word;
}

void SetWord(char* data, size_t index, int32_t word) {
  std::memcpy(data + index * sizeof(word), &word, sizeof(word));
}

bool HoldsStrings(const TfLiteTensor& tensor, int64_t count) {
  const int64_t bytes = tensor.bytes;
  if (count > kMaxSize || bytes < HeaderBytes(count)) return false;
  int64_t offset = HeaderBytes(count);
  for (int64_t i = 1; i <= count + 1; ++i) {
    if (Word(tensor.data.data, i) < offset) return false;
    offset = Word(tensor.data.data, i);
  }
  return Word(tensor.data.data, 0) == count && offset <= bytes;
}

bool HoldsElements(const TfLiteTensor& tensor, DataType dtype, int64_t count) {
  if (count <= 0 || tensor.data.data == nullptr) return count == 0;
  if (dtype == DataType::kString) return HoldsStrings(tensor, count);
  return tensor.bytes / DataTypeSize(dtype) >= static_cast<size_t>(count);
}

}  // namespace

const StringAccess kTfLiteStrings = {
    [](const void* data, size_t index) {
      const int64_t start = Word(data, index + 1);
      return std::string_view(static_cast<const char*>(data) + start,
                              Word(data, index + 2) - start);
    },
    [](void* data, size_t index, std::string_view value) {
      static_cast<std::string*>(data)[index] = value;
    },
};

TfLiteIntArray* NewIntArray(size_t size) {
  auto* array = static_cast<TfLiteIntArray*>(
      std::malloc(sizeof(TfLiteIntArray) + size * sizeof(int)));
  if (array == nullptr) throw std::bad_alloc();
  array->size = size;
  return array;
}

Shape ShapeOf(const TfLiteTensor& tensor) {
  return Shape({tensor.dims, static_cast<size_t>(tensor.dims->size),
                [](const void* dims, size_t axis) -> int64_t {
                  return static_cast<const TfLiteIntArray*>(dims)->data[axis];
                }});
}

TensorRef RefTo(const TfLiteTensor& tensor, const Port& input) {
  const Shape shape = ShapeOf(tensor);
  const int64_t size = shape.NumElements();
  if (!HoldsElements(tensor, input.dtype, size)) {
    throw StatusError(Status::InvalidArgument(
        "input '", input.name,
        "' is unset, or its data does not fit its shape ", shape));
  }
  return {shape, size, tensor.data.data};
}

void MakeDynamic(TfLiteTensor& tensor) {
  if (tensor.allocation_type == kTfLiteDynamic) return;
  tensor.allocation_type = kTfLiteDynamic;
  tensor.data.data = nullptr;
}

void Resize(TfLiteContext& context, TfLiteTensor& tensor, const Port& output,
            const Shape& shape) {
  for (int64_t size : shape.dims()) {
    if (size > kMaxSize) ThrowTooLarge(output);
  }
  TfLiteIntArray* dims = NewIntArray(shape.dims().size());
  for (int axis = 0; axis < dims->size; ++axis)
    dims->data[axis] = shape.dims()[axis];
  if (context.ResizeTensor(&context, &tensor, dims) != kTfLiteOk)
    ThrowTooLarge(output);
  const bool was_allocated =
      tensor.allocation_type == kTfLiteDynamic && tensor.type != kTfLiteString;
  if (was_allocated && tensor.bytes > 0 && tensor.data.data == nullptr)
    ThrowTooLarge(output);
}

void PackStrings(TfLiteContext& context, TfLiteTensor& tensor,
                 const Port& output, const std::vector<std::string>& strings) {
  int64_t offset = HeaderBytes(strings.size());
  int64_t bytes = offset;
  for (const std::string& text : strings) bytes += text.size();

  // TFLite allocates for every type but strings, so they pose as bytes.
  const std::vector<int64_t> dims = ShapeOf(tensor).dims().ToVector();
  const auto restore = [](TfLiteTensor* posing) {
    posing->type = kTfLiteString;
  };
  {
    const std::unique_ptr<TfLiteTensor, decltype(restore)> posing(&tensor,
                                                                  restore);
    tensor.type = kTfLiteUInt8;
    // Versions that reuse the data whenever the shape stays must see it change.
    std::vector<int64_t> byte_dims(dims.size() + 1, 1);
    byte_dims[0] = bytes;
    Resize(context, tensor, output, Shape(byte_dims));
  }
  Resize(context, tensor, output, Shape(dims));

  char* data = tensor.data.raw;
  SetWord(data, 0, strings.size());
  for (size_t i = 0; i < strings.size(); ++i) {
    SetWord(data, i + 1, offset);
    offset += strings[i].copy(data + offset, strings[i].size());
  }
  SetWord(data, strings.size() + 1, offset);
}

}  // namespace tfops::kernel::internal
