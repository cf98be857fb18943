// The values of a TensorProto, in whichever way it encodes them.

#ifndef TFOPS_CC_GRAPH_CONSTANT_H_
#define TFOPS_CC_GRAPH_CONSTANT_H_

#include <complex>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "cc/graph/node.h"

namespace tfops {

// The dtype whose elements are `T`s, or kInvalid.
template <typename T>
inline constexpr DataType kDataTypeOf = DataType::kInvalid;
template <>
inline constexpr DataType kDataTypeOf<bool> = DataType::kBool;
template <>
inline constexpr DataType kDataTypeOf<float> = DataType::kFloat;
template <>
inline constexpr DataType kDataTypeOf<double> = DataType::kDouble;
template <>
inline constexpr DataType kDataTypeOf<int8_t> = DataType::kInt8;
template <>
inline constexpr DataType kDataTypeOf<int16_t> = DataType::kInt16;
template <>
inline constexpr DataType kDataTypeOf<int32_t> = DataType::kInt32;
template <>
inline constexpr DataType kDataTypeOf<int64_t> = DataType::kInt64;
template <>
inline constexpr DataType kDataTypeOf<uint8_t> = DataType::kUint8;
template <>
inline constexpr DataType kDataTypeOf<uint16_t> = DataType::kUint16;
template <>
inline constexpr DataType kDataTypeOf<uint32_t> = DataType::kUint32;
template <>
inline constexpr DataType kDataTypeOf<uint64_t> = DataType::kUint64;
template <>
inline constexpr DataType kDataTypeOf<std::complex<float>> =
    DataType::kComplex64;
template <>
inline constexpr DataType kDataTypeOf<std::complex<double>> =
    DataType::kComplex128;

// These decode and check nothing.
DataType DataTypeOf(TensorAttr tensor);
Shape ShapeOf(TensorAttr tensor);

struct TensorList;

// A decoded tensor. It borrows from the proto, and copies share their values.
// What its methods return stays valid while it or a copy of it lives.
class Constant {
 public:
  static constexpr size_t kDefaultMaxBytes = size_t{1} << 30;
  static constexpr int kMaxNesting = 16;  // Of tensor lists.

  // A few values can stand for a huge tensor. `max_bytes` limits what they
  // expand to; `tensor_content` is not copied and does not count.
  static absl::StatusOr<Constant> Decode(TensorAttr tensor,
                                         size_t max_bytes = kDefaultMaxBytes);

  // The value of the Const node behind any pass-through ops.
  static absl::StatusOr<Constant> Of(Endpoint tensor,
                                     size_t max_bytes = kDefaultMaxBytes);

  DataType dtype() const { return data_->dtype; }
  Shape shape() const { return data_->shape; }
  size_t size() const { return data_->size; }

  // The elements in row-major order, DataTypeSize(dtype()) bytes each.
  std::string_view bytes() const { return data_->bytes; }

  // An error unless `T` is the dtype's own type.
  template <typename T>
  absl::StatusOr<absl::Span<const T>> Values() const {
    static_assert(IsValid(kDataTypeOf<T>),
                  "No dtype has this type: use AsDoubles() or bytes().");
    if (dtype() != kDataTypeOf<T>)
      return WrongDataType(DataTypeName(kDataTypeOf<T>));
    return absl::MakeConstSpan(reinterpret_cast<const T*>(bytes().data()),
                               size());
  }

  // Any integer, quantized or bool dtype. A uint64 past int64's range is an
  // error.
  absl::StatusOr<List<int64_t>> AsInts() const;

  // Any numeric dtype. A complex element gives its real and its imaginary part.
  absl::StatusOr<List<double>> AsDoubles() const;

  // For a resource, each is a serialized ResourceHandleProto.
  absl::StatusOr<List<std::string_view>> Strings() const;

  // One for each element of a variant. Other variants fail to decode.
  absl::StatusOr<absl::Span<const TensorList>> TensorLists() const;

 private:
  friend class ConstantDecoder;

  struct Data {
    DataType dtype;
    Shape shape;
    size_t size;
    std::string_view bytes;
    std::vector<std::string_view> strings;  // The last stands for all the rest.
    std::vector<TensorList> lists;
    std::shared_ptr<const void>
        storage;  // Whatever of these the proto does not hold.
  };

  explicit Constant(std::shared_ptr<const Data> data)
      : data_(std::move(data)) {}

  absl::Status WrongDataType(std::string_view wanted) const;

  std::shared_ptr<const Data> data_;
};

struct TensorList {
  DataType element_dtype;
  Shape element_shape;
  int64_t max_size;                               // -1 if there is none.
  std::vector<std::optional<Constant>> elements;  // Nothing where one is unset.
};

}  // namespace tfops

#endif  // TFOPS_CC_GRAPH_CONSTANT_H_
