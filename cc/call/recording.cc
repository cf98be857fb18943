#include "cc/call/recording.h"

#include "absl/base/casts.h"
#include "absl/strings/str_cat.h"
#include "tensorflow/core/framework/attr_value_util.h"
#include "tensorflow/core/framework/tensor_shape.h"

namespace tfops::call {

class Recording::Decoder {
 public:
  Decoder(const std::vector<int64_t>& words, tf::NodeDef& node)
      : next_(words.data() + 1),
        end_(words.data() + words.size()),
        attrs_(*node.mutable_attr()) {}

  absl::Status Decode(const tf::OpDef& op_def) {
    int inputs = 0;
    while (next_ != end_) {
      const Entry entry = TakeEntry();
      if (entry.type == kAttr) {
        TF_RETURN_IF_ERROR(TakeAttr(entry));
      } else if (inputs < op_def.input_arg_size()) {
        TF_RETURN_IF_ERROR(TakeInput(entry, op_def.input_arg(inputs++)));
      } else {
        return VersionMismatch();
      }
    }
    return inputs == op_def.input_arg_size() ? absl::OkStatus()
                                             : VersionMismatch();
  }

 private:
  struct Entry {
    EntryType type;
    int detail;
    int64_t count;
  };

  static absl::Status VersionMismatch() {
    return absl::FailedPreconditionError(
        "The loaded op has other inputs than the one that the bindings were "
        "generated from.");
  }

  Entry TakeEntry() {
    const int64_t word = *next_++;
    return {static_cast<EntryType>(word & 0xFF),
            static_cast<int>(word >> 8 & 0xFF), (word >> 16) - 1};
  }

  absl::Status TakeInput(Entry entry, const tf::OpDef::ArgDef& arg) {
    const bool is_list =
        !arg.number_attr().empty() || !arg.type_list_attr().empty();
    if (is_list != (entry.count != kSingle)) return VersionMismatch();
    tf::DataTypeVector dtypes;
    for (int64_t i = 0; i < entry.count; ++i) {
      dtypes.push_back(static_cast<tf::DataType>(TakeEntry().detail));
    }
    if (!arg.type_list_attr().empty()) {
      return Infer(arg, arg.type_list_attr(), absl::MakeConstSpan(dtypes));
    }
    if (is_list) TF_RETURN_IF_ERROR(Infer(arg, arg.number_attr(), entry.count));
    const auto dtype = static_cast<tf::DataType>(entry.detail);
    if (!arg.type_attr().empty()) return Infer(arg, arg.type_attr(), dtype);
    return dtype == arg.type() ? absl::OkStatus() : VersionMismatch();
  }

  template <typename T>
  absl::Status Infer(const tf::OpDef::ArgDef& arg, const std::string& name,
                     T implied) {
    tf::AttrValue value;
    tf::SetAttrValue(implied, &value);
    const auto [earlier, is_new] = attrs_.insert({name, value});
    if (is_new || tf::AreAttrValuesEqual(earlier->second, value)) {
      return absl::OkStatus();
    }
    return absl::InvalidArgumentError(absl::StrCat(
        "Input '", arg.name(), "' makes attr '", name, "' ",
        tf::SummarizeAttrValue(value), ", but an earlier input makes it ",
        tf::SummarizeAttrValue(earlier->second), "."));
  }

  absl::Status TakeAttr(Entry entry) {
    const auto* name = reinterpret_cast<const char*>(*next_++);
    const auto kind = static_cast<TFO_AttrKind>(entry.detail);
    tf::AttrValue& value = attrs_[name];
    absl::Status status;
    if (entry.count == kSingle) {
      status = TakeValue(kind, value, nullptr);
    } else {
      auto* list = value.mutable_list();
      for (int64_t i = 0; i < entry.count && status.ok(); ++i) {
        status = TakeValue(kind, value, list);
      }
    }
    if (status.ok()) return status;
    return absl::InvalidArgumentError(
        absl::StrCat("Attr '", name, "': ", status.message()));
  }

  // Appends to `list` if there is one, and else sets `value`.
  absl::Status TakeValue(TFO_AttrKind kind, tf::AttrValue& value,
                         tf::AttrValue::ListValue* list) {
    switch (kind) {
      case TFO_AttrString:
        *(list ? list->add_s() : value.mutable_s()) = TakeBytes();
        break;
      case TFO_AttrInt:
        list ? list->add_i(*next_++) : value.set_i(*next_++);
        break;
      case TFO_AttrFloat: {
        const auto number = absl::bit_cast<float, uint32_t>(*next_++);
        list ? list->add_f(number) : value.set_f(number);
        break;
      }
      case TFO_AttrBool:
        list ? list->add_b(*next_++) : value.set_b(*next_++);
        break;
      case TFO_AttrType: {
        const auto dtype = static_cast<tf::DataType>(*next_++);
        list ? list->add_type(dtype) : value.set_type(dtype);
        break;
      }
      case TFO_AttrShape:
        return TakeShape(*(list ? list->add_shape() : value.mutable_shape()));
      case TFO_AttrTensor:
        return TakeProto(*(list ? list->add_tensor() : value.mutable_tensor()));
      case TFO_AttrFunction:
        (list ? list->add_func() : value.mutable_func())->set_name(TakeBytes());
        break;
      case TFO_AttrEncoded:
        return TakeProto(value);
    }
    return absl::OkStatus();
  }

  std::string TakeBytes() {
    const size_t size = *next_++;
    const auto* data = reinterpret_cast<const char*>(next_);
    next_ += WordsFor(size);
    return std::string(data, size);
  }

  absl::Status TakeProto(tf::protobuf::MessageLite& message) {
    if (message.ParseFromString(TakeBytes())) return absl::OkStatus();
    return absl::InvalidArgumentError("The value is too large to encode.");
  }

  absl::Status TakeShape(tf::TensorShapeProto& shape) {
    const int64_t rank = *next_++;
    shape.set_unknown_rank(rank < 0);
    for (int64_t i = 0; i < rank; ++i) shape.add_dim()->set_size(*next_++);
    return tf::PartialTensorShape::IsValidShape(shape);
  }

  const int64_t* next_;
  const int64_t* const end_;
  tf::protobuf::Map<std::string, tf::AttrValue>& attrs_;
};

absl::Status Recording::Decode(const tf::OpDef& op_def,
                               tf::NodeDef& node) const {
  return Decoder(words_, node).Decode(op_def);
}

}  // namespace tfops::call
