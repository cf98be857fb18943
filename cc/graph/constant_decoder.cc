// Tensor::FromProto expands the typed fields of numbers. It is not trusted with
// the rest: it allocates whatever a shape asks for, and some releases end the
// process on a corrupt tensor list.

#include <deque>
#include <limits>

#include "absl/strings/str_cat.h"
#include "cc/graph/bounded_stream.h"
#include "cc/graph/constant.h"
#include "cc/graph/proto_attr.h"
#include "cc/graph/quoted.h"
#include "cc/graph/status_macros.h"
#include "google/protobuf/io/zero_copy_stream_impl_lite.h"
#include "tensorflow/core/framework/tensor.h"
#include "tensorflow/core/lib/core/coding.h"

namespace tfops {
namespace {

using tensorflow::TensorProto;
using tensorflow::VariantTensorDataProto;

absl::Status Corrupt(std::string_view problem) {
  return absl::InvalidArgumentError(
      absl::StrCat("the constant is corrupt: ", problem));
}

absl::StatusOr<uint64_t> TakeVarint(std::string_view& input) {
  uint64_t value;
  if (!tensorflow::core::GetVarint64(&input, &value))
    return Corrupt("a varint is cut off");
  return value;
}

// All lengths come first, as varints, and then all strings.
absl::StatusOr<std::vector<std::string_view>> SplitContent(
    std::string_view content, size_t count) {
  if (count > content.size()) return Corrupt("tensor_content is too short");
  std::string_view lengths = content;
  for (size_t i = 0; i < count; ++i)
    TFOPS_RETURN_IF_ERROR(TakeVarint(content).status());
  std::vector<std::string_view> strings(count);
  for (std::string_view& string : strings) {
    const uint64_t length = *TakeVarint(lengths);
    if (length > content.size()) return Corrupt("tensor_content is too short");
    string = content.substr(0, length);
    content.remove_prefix(length);
  }
  if (!content.empty()) return Corrupt("tensor_content is too long");
  return strings;
}

}  // namespace

class ConstantDecoder {
 public:
  explicit ConstantDecoder(size_t max_bytes)
      : max_bytes_(max_bytes), bytes_left_(max_bytes) {}

  absl::StatusOr<Constant> Decode(const TensorProto& proto, int depth) {
    const DataType dtype = DataTypeOf(&proto);
    if (!IsValid(dtype))
      return Corrupt(absl::StrCat("its dtype is ", static_cast<int>(dtype)));
    const Shape shape = ShapeOf(&proto);
    if (!shape.IsValid()) return Corrupt("its shape is invalid");
    const int64_t size = shape.NumElements();
    if (size < 0) return Corrupt("its shape is " + shape.ToString());
    if (size > std::numeric_limits<int32_t>::max()) {
      return absl::ResourceExhaustedError(
          "a constant of shape " + shape.ToString() + " has too many elements");
    }
    auto data = std::make_shared<Data>(
        Data{dtype, shape, static_cast<size_t>(size), {}, {}, {}, arena_});
    if (size > 0) {
      TFOPS_RETURN_IF_ERROR(
          dtype == DataType::kVariant ? DecodeVariants(proto, depth, *data)
          : DataTypeSize(dtype) == 0  ? DecodeStrings(proto, *data)
                                      : DecodeNumbers(proto, *data));
    }
    return Constant(std::move(data));
  }

 private:
  using Data = Constant::Data;

  // What a constant holds beside the arena, which it may borrow its shape from.
  template <typename T>
  T& Keep(Data& data) {
    auto kept = std::make_shared<std::pair<T, std::shared_ptr<const void>>>(
        T(), arena_);
    data.storage = kept;
    return kept->first;
  }

  absl::Status Spend(size_t count, size_t bytes_each) {
    if (bytes_each > 0 && count > bytes_left_ / bytes_each) {
      return absl::ResourceExhaustedError(absl::StrCat(
          "the constant expands to more than max_bytes, ", max_bytes_));
    }
    bytes_left_ -= count * bytes_each;
    return absl::OkStatus();
  }

  absl::Status DecodeNumbers(const TensorProto& proto, Data& data) {
    data.bytes = proto.tensor_content();
    const size_t num_bytes = data.size * DataTypeSize(data.dtype);
    if (data.bytes.empty()) {
      TFOPS_RETURN_IF_ERROR(Spend(1, num_bytes));
      auto& tensor = Keep<tensorflow::Tensor>(data);
      if (!tensorflow::DataType_IsValid(proto.dtype()) ||
          !tensor.FromProto(proto)) {
        return absl::UnimplementedError(
            absl::StrCat("this TensorFlow cannot expand values of ",
                         DataTypeName(data.dtype)));
      }
      data.bytes = tensor.tensor_data();
    }
    if (data.bytes.size() != num_bytes) {
      return Corrupt(absl::StrCat("tensor_content has ", data.bytes.size(),
                                  " bytes, but ", DataTypeName(data.dtype),
                                  data.shape.ToString(), " needs ", num_bytes));
    }
    if (data.dtype == DataType::kBool &&
        data.bytes.find_first_not_of("\0\1", 0, 2) != data.bytes.npos) {
      return Corrupt("a bool is neither 0 nor 1");
    }
    return absl::OkStatus();
  }

  absl::Status DecodeStrings(const TensorProto& proto, Data& data) {
    TFOPS_RETURN_IF_ERROR(Spend(data.size, sizeof(std::string_view)));
    if (!proto.tensor_content().empty()) {
      TFOPS_LET(strings, SplitContent(proto.tensor_content(), data.size));
      data.strings = std::move(strings);
    } else if (data.dtype == DataType::kResource) {
      if (static_cast<size_t>(proto.resource_handle_val_size()) != data.size) {
        return Corrupt("it lacks a handle for each element");
      }
      auto& handles = Keep<std::deque<std::string>>(data);
      for (const auto& handle : proto.resource_handle_val()) {
        data.strings.push_back(
            handles.emplace_back(handle.SerializeAsString()));
      }
    } else if (!proto.string_val().empty()) {
      const size_t given = std::min<size_t>(proto.string_val_size(), data.size);
      data.strings.assign(proto.string_val().begin(),
                          proto.string_val().begin() + given);
      // The repeats take no memory here, but they do for whoever copies them.
      return Spend(data.size - given, data.strings.back().size());
    }
    return absl::OkStatus();
  }

  absl::Status DecodeVariants(const TensorProto& proto, int depth, Data& data) {
    if (depth == Constant::kMaxNesting) {
      return absl::ResourceExhaustedError(
          absl::StrCat("tensor lists nest deeper than ", depth));
    }
    if (!arena_)
      data.storage = arena_ = std::make_shared<google::protobuf::Arena>();
    TFOPS_RETURN_IF_ERROR(Spend(data.size, sizeof(TensorList)));
    std::vector<const VariantTensorDataProto*> variants;
    if (proto.tensor_content().empty()) {
      variants.assign(proto.variant_val().pointer_begin(),
                      proto.variant_val().pointer_end());
    } else {
      TFOPS_LET(parts, SplitContent(proto.tensor_content(), data.size));
      for (std::string_view part : parts) {
        TFOPS_LET(variant, Parse<VariantTensorDataProto>(part));
        variants.push_back(variant);
      }
    }
    if (variants.size() != data.size)
      return Corrupt("it lacks a variant for each element");
    for (const VariantTensorDataProto* variant : variants) {
      TFOPS_LET(list, DecodeList(*variant, depth));
      data.lists.push_back(std::move(list));
    }
    return absl::OkStatus();
  }

  // The metadata is the number of unset elements, their indices, the dtype and
  // the largest size, all as varints, and then the elements' shape.
  absl::StatusOr<TensorList> DecodeList(const VariantTensorDataProto& variant,
                                        int depth) {
    if (variant.type_name() != "tensorflow::TensorList") {
      return absl::UnimplementedError("cannot decode a variant of type " +
                                      internal::Quoted(variant.type_name()));
    }
    std::string_view metadata = variant.metadata();
    TFOPS_LET(num_unset, TakeVarint(metadata));
    if (num_unset > metadata.size())
      return Corrupt("a tensor list's metadata is too short");
    const size_t size = num_unset + variant.tensors_size();
    TFOPS_RETURN_IF_ERROR(
        Spend(size, sizeof(Data) + sizeof(tensorflow::Tensor)));
    std::vector<bool> is_unset(size);
    for (uint64_t i = 0; i < num_unset; ++i) {
      TFOPS_LET(index, TakeVarint(metadata));
      if (index >= size || is_unset[index])
        return Corrupt("a tensor list has a wrong index");
      is_unset[index] = true;
    }
    TFOPS_LET(dtype, TakeVarint(metadata));
    TFOPS_LET(max_size, TakeVarint(metadata));
    TFOPS_LET(shape, Parse<tensorflow::TensorShapeProto>(metadata));
    TensorList list = {static_cast<DataType>(dtype),
                       internal::ShapeOf(*shape),
                       static_cast<int64_t>(max_size),
                       {}};
    if (dtype >= kNumDataTypes || !list.element_shape.IsValid() ||
        list.max_size < -1) {
      return Corrupt(
          "a tensor list has an invalid dtype, shape or largest size");
    }
    auto tensor = variant.tensors().begin();
    for (const bool unset : is_unset) {
      list.elements.emplace_back();
      if (unset) continue;
      TFOPS_LET(element, Decode(*tensor++, depth + 1));
      if (!Fits(element, list))
        return Corrupt(
            "an element does not fit its tensor list's dtype and shape");
      list.elements.back() = element;
    }
    return list;
  }

  static bool Fits(const Constant& element, const TensorList& list) {
    if (IsValid(list.element_dtype) && element.dtype() != list.element_dtype)
      return false;
    const List<int64_t> wanted = list.element_shape.dims(),
                        dims = element.shape().dims();
    return !list.element_shape.has_rank() ||
           std::equal(wanted.begin(), wanted.end(), dims.begin(), dims.end(),
                      [](int64_t a, int64_t b) {
                        return a == Shape::kUnknownSize || a == b;
                      });
  }

  template <typename Message>
  absl::StatusOr<const Message*> Parse(std::string_view bytes) {
    TFOPS_RETURN_IF_ERROR(Spend(1, bytes.size()));
    const size_t before = arena_->SpaceAllocated();
    google::protobuf::io::ArrayInputStream source(
        bytes.data(), bytes.size(), internal::BoundedStream::kBlockSize);
    internal::BoundedStream stream(
        source, *arena_, before + std::min(bytes_left_, SIZE_MAX - before));
    Message* message = Message::default_instance().New(arena_.get());
    const bool is_parsed = message->ParseFromZeroCopyStream(&stream);
    TFOPS_RETURN_IF_ERROR(Spend(1, arena_->SpaceAllocated() - before));
    if (!is_parsed) return Corrupt("a variant cannot be parsed");
    return message;
  }

  const size_t max_bytes_;
  size_t bytes_left_;
  std::shared_ptr<google::protobuf::Arena>
      arena_;  // For the protos inside variants.
};

DataType DataTypeOf(TensorAttr tensor) {
  return internal::DataTypeOf(tensor->dtype());
}
Shape ShapeOf(TensorAttr tensor) {
  return internal::ShapeOf(tensor->tensor_shape());
}

absl::StatusOr<Constant> Constant::Decode(TensorAttr tensor, size_t max_bytes) {
  return ConstantDecoder(max_bytes).Decode(*tensor, 0);
}

}  // namespace tfops
