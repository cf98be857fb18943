// Reads the elements of a decoded constant. constant_decoder.cc decodes.

#include "cc/graph/constant.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "absl/strings/str_cat.h"
#include "cc/graph/attr_value.h"
#include "cc/graph/graph.h"
#include "cc/graph/status_macros.h"

namespace tfops {
namespace {

template <typename Stored, typename Result>
Result Load(const void* data, size_t index) {
  Stored value;
  std::memcpy(&value, static_cast<const char*>(data) + index * sizeof(value),
              sizeof(value));
  return static_cast<Result>(value);
}

// An integer in the low bits of a byte.
template <int kBits, bool kIsSigned, typename Result>
Result LoadNarrow(const void* data, size_t index) {
  const int value = Load<uint8_t, int>(data, index) & ((1 << kBits) - 1);
  return kIsSigned && value >> (kBits - 1) ? value - (1 << kBits) : value;
}

// Which bit patterns of a small float are not numbers.
enum class NanStyle { kIeee, kAllOnes, kNegativeZero, kNone };

// TensorFlow's own types for these differ from one release to the next.
template <int kExponentBits, int kMantissaBits, int kBias, NanStyle kNan>
double LoadSmallFloat(const void* data, size_t index) {
  constexpr int kSign = 1 << (kExponentBits + kMantissaBits);
  const int bits =
      Load<std::conditional_t<(kSign > 0xFF), uint16_t, uint8_t>, int>(data,
                                                                       index);
  const int magnitude = bits & (kSign - 1);
  const int exponent = magnitude >> kMantissaBits;
  const int mantissa = magnitude & ((1 << kMantissaBits) - 1);
  double value =
      std::ldexp(exponent == 0 ? mantissa : mantissa + (1 << kMantissaBits),
                 std::max(exponent, 1) - kBias - kMantissaBits);
  if (kNan == NanStyle::kIeee && exponent == (1 << kExponentBits) - 1)
    value = mantissa ? NAN : INFINITY;
  if (kNan == NanStyle::kAllOnes && magnitude == kSign - 1) value = NAN;
  if (kNan == NanStyle::kNegativeZero && bits == kSign) value = NAN;
  return bits & kSign ? -value : value;
}

template <typename Result>
typename List<Result>::Getter IntegerGetter(DataType dtype) {
  switch (dtype) {
    case DataType::kInt2:
      return LoadNarrow<2, true, Result>;
    case DataType::kUint2:
      return LoadNarrow<2, false, Result>;
    case DataType::kInt4:
      return LoadNarrow<4, true, Result>;
    case DataType::kUint4:
      return LoadNarrow<4, false, Result>;
    case DataType::kInt8:
    case DataType::kQint8:
      return Load<int8_t, Result>;
    case DataType::kUint8:
    case DataType::kQuint8:
    case DataType::kBool:
      return Load<uint8_t, Result>;
    case DataType::kInt16:
    case DataType::kQint16:
      return Load<int16_t, Result>;
    case DataType::kUint16:
    case DataType::kQuint16:
      return Load<uint16_t, Result>;
    case DataType::kInt32:
    case DataType::kQint32:
      return Load<int32_t, Result>;
    case DataType::kUint32:
      return Load<uint32_t, Result>;
    case DataType::kInt64:
      return Load<int64_t, Result>;
    case DataType::kUint64:
      return Load<uint64_t, Result>;
    default:
      return nullptr;
  }
}

List<double>::Getter DoubleGetter(DataType dtype) {
  switch (dtype) {
    case DataType::kFloat:
    case DataType::kComplex64:
      return Load<float, double>;
    case DataType::kDouble:
    case DataType::kComplex128:
      return Load<double, double>;
    case DataType::kHalf:
      return LoadSmallFloat<5, 10, 15, NanStyle::kIeee>;
    case DataType::kBfloat16:
      return LoadSmallFloat<8, 7, 127, NanStyle::kIeee>;
    case DataType::kFloat8E5m2:
      return LoadSmallFloat<5, 2, 15, NanStyle::kIeee>;
    case DataType::kFloat8E4m3fn:
      return LoadSmallFloat<4, 3, 7, NanStyle::kAllOnes>;
    case DataType::kFloat8E4m3fnuz:
      return LoadSmallFloat<4, 3, 8, NanStyle::kNegativeZero>;
    case DataType::kFloat8E4m3b11fnuz:
      return LoadSmallFloat<4, 3, 11, NanStyle::kNegativeZero>;
    case DataType::kFloat8E5m2fnuz:
      return LoadSmallFloat<5, 2, 16, NanStyle::kNegativeZero>;
    case DataType::kFloat4E2m1fn:
      return LoadSmallFloat<2, 1, 1, NanStyle::kNone>;
    default:
      return IntegerGetter<double>(dtype);
  }
}

}  // namespace

absl::StatusOr<Constant> Constant::Of(Endpoint tensor, size_t max_bytes) {
  TFOPS_LET(origin, LookThrough(tensor));
  const Node& node = *origin.producer;
  if (node.op() != "Const" && node.op() != "HostConst")
    return node.Error("it is not a constant");
  if (origin.port != 0) return node.Error("it has only one output");
  TFOPS_LET(value, GetAttr<TensorAttr>(node, "value"));
  TFOPS_LET(dtype, GetAttr<DataType>(node, "dtype"));
  absl::StatusOr<Constant> constant = Decode(value, max_bytes);
  if (!constant.ok()) return node.Error(constant.status());
  if (constant->dtype() != dtype)
    return node.Error(constant->WrongDataType(DataTypeName(dtype)));
  return constant;
}

absl::StatusOr<List<int64_t>> Constant::AsInts() const {
  const List<int64_t>::Getter getter = IntegerGetter<int64_t>(dtype());
  if (!getter) return WrongDataType("an integer");
  const List<int64_t> values(bytes().data(), size(), getter);
  if (dtype() == DataType::kUint64 &&
      std::any_of(values.begin(), values.end(),
                  [](int64_t value) { return value < 0; })) {
    return absl::OutOfRangeError(
        "a value of the constant does not fit in an int64");
  }
  return values;
}

absl::StatusOr<List<double>> Constant::AsDoubles() const {
  const List<double>::Getter getter = DoubleGetter(dtype());
  if (!getter) return WrongDataType("a number");
  const bool is_complex =
      dtype() == DataType::kComplex64 || dtype() == DataType::kComplex128;
  return List<double>(bytes().data(), size() * (is_complex ? 2 : 1), getter);
}

absl::StatusOr<List<std::string_view>> Constant::Strings() const {
  if (dtype() != DataType::kString && dtype() != DataType::kResource)
    return WrongDataType("string");
  return List<std::string_view>(
      data_.get(), size(), [](const void* data, size_t index) {
        const std::vector<std::string_view>& strings =
            static_cast<const Data*>(data)->strings;
        return strings.empty() ? std::string_view()
                               : strings[std::min(index, strings.size() - 1)];
      });
}

absl::StatusOr<absl::Span<const TensorList>> Constant::TensorLists() const {
  if (dtype() != DataType::kVariant) return WrongDataType("variant");
  return absl::MakeConstSpan(data_->lists);
}

absl::Status Constant::WrongDataType(std::string_view wanted) const {
  return absl::InvalidArgumentError(absl::StrCat(
      "the constant is ", DataTypeName(dtype()), ", not ", wanted));
}

}  // namespace tfops
