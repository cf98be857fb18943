#include "cc/kernel/tflite_attrs.h"

#include <cstring>
#include <optional>
#include <type_traits>

#include "cc/kernel/tflite_types.h"
#include "flatbuffers/flexbuffers.h"

namespace tfops::kernel::internal {
namespace {

using flexbuffers::Reference;

struct TypedVector : flexbuffers::TypedVector {
  explicit TypedVector(Reference from)
      : flexbuffers::TypedVector(from.AsTypedVector()) {}
  const char* start() const { return reinterpret_cast<const char*>(data_); }
};

// The `Source` of ReadAttr.
class FlexAttr {
 public:
  // An absent value reads as the one that the converter drops.
  FlexAttr(std::optional<Reference> value, std::string_view buffer,
           std::vector<std::shared_ptr<void>>& lists)
      : value_(value), buffer_(buffer), lists_(lists) {}

  template <typename T>
  bool Read(T& value) const {
    return value_ && Decode(*value_, value);
  }

  bool Read(DataType& dtype) const {
    int64_t number = -1;
    if (value_ && !Decode(*value_, number)) return false;
    dtype = value_ ? FromTfLite(&TfLiteTypeNumbers::in_model, number)
                   : DataType::kUint16;
    return true;
  }

  template <typename T>
  bool Read(List<T>& values) const {
    if (!value_) return true;
    if (!value_->IsTypedVector()) return false;
    const TypedVector vector(*value_);
    const std::shared_ptr<T[]> items(new T[vector.size()]);
    lists_.emplace_back(items, items.get());
    values = List<T>(items.get(), vector.size());
    for (size_t i = 0; i < vector.size(); ++i) {
      if constexpr (std::is_same_v<T, std::string_view>) {
        if (!DecodeListed(vector, i, items[i])) return false;
      } else if (!Decode(vector[i], items[i])) {
        return false;
      }
    }
    return true;
  }

 private:
  static bool Decode(Reference from, int64_t& value) {
    if (from.IsInt()) value = from.AsInt64();
    return from.IsInt();
  }
  static bool Decode(Reference from, float& value) {
    if (from.IsFloat()) value = from.AsFloat();
    return from.IsFloat();
  }
  static bool Decode(Reference from, bool& value) {
    if (from.IsBool()) value = from.AsBool();
    return from.IsBool();
  }

  static bool Decode(Reference from, std::string_view& value) {
    if (from.IsString())
      value = {from.AsString().c_str(), from.AsString().size()};
    return from.IsString();
  }
  template <typename T>
  static bool Decode(Reference, T&) {
    return false;  // The converter drops the other kinds.
  }

  // A typed vector does not say how wide the lengths before its strings are,
  // so FlexBuffers ends each at its first NUL. The right width is the widest
  // whose length leads to a NUL before the next string, or the vector, starts.
  bool DecodeListed(const TypedVector& vector, size_t index,
                    std::string_view& value) const {
    if (!vector[index].IsKey()) return false;
    const char* text = vector[index].AsKey();
    const char* next =
        index + 1 < vector.size() ? vector[index + 1].AsKey() : text;
    const ptrdiff_t room = (next > text ? next : vector.start()) - text;
    for (const int width : {4, 2, 1}) {
      if (text - buffer_.data() < width) continue;
      int64_t length = 0;
      std::memcpy(&length, text - width, width);  // Both are little-endian.
      const bool needs_width = width == 1 || length >> 4 * width != 0;
      if (needs_width && length < room && text[length] == '\0') {
        value = {text, static_cast<size_t>(length)};
        return true;
      }
    }
    return false;
  }

  std::optional<Reference> value_;
  std::string_view buffer_;
  std::vector<std::shared_ptr<void>>& lists_;
};

// A name from the buffer, made fit for a message.
std::string Printable(std::string_view name) {
  std::string text(name.substr(0, 100));
  for (char& letter : text) {
    if (letter < ' ' || letter > '~') letter = '?';
  }
  return text;
}

// Finds the value of each of the op's attrs.
Status FindValues(std::string_view buffer, const AttrTable& attrs,
                  std::vector<std::optional<Reference>>& values) {
  values.resize(attrs.size);
  if (buffer.empty()) return Status::Ok();
  const auto corrupt = [] {
    return Status(StatusCode::kDataLoss, "the node's attr buffer is corrupt");
  };
  const auto* bytes = reinterpret_cast<const uint8_t*>(buffer.data());
  std::vector<uint8_t> verified;  // With it, verifying takes linear time.
  if (!flexbuffers::VerifyBuffer(bytes, buffer.size(), &verified))
    return corrupt();
  const Reference root = flexbuffers::GetRoot(bytes, buffer.size());
  const flexbuffers::TypedVector keys = root.AsMap().Keys();
  const flexbuffers::Vector items = root.AsMap().Values();
  if (!root.IsMap() || keys.size() != items.size()) return corrupt();
  for (size_t i = 0; i < keys.size(); ++i) {
    // The verifier does not check that a key ends.
    const std::string_view rest =
        buffer.substr(keys[i].AsKey() - buffer.data());
    if (rest.substr(0, 1) == "_") continue;  // TensorFlow's own annotations.
    const std::string_view name = rest.substr(0, rest.find('\0'));
    const AttrSpec* attr = attrs.Find(name);
    if (attr == nullptr) {
      return Status::InvalidArgument("the node has the attr '", Printable(name),
                                     "', which this version of the op lacks");
    }
    values[attr - attrs.begin()] = items[i];
  }
  return Status::Ok();
}

bool TypesATensor(const OpSpec& op, const AttrSpec& attr) {
  for (const List<ArgSpec>& args : {op.inputs, op.outputs}) {
    for (const ArgSpec& arg : args) {
      if (arg.type_attr == &attr - op.attrs.begin()) return true;
    }
  }
  return false;
}

// Whether the converter drops one of the attr's values. If not, an absent attr
// is newer than the model, and has its default.
bool MayBeDropped(const AttrSpec& attr) {
  if (attr.is_list()) return attr.minimum < 1;
  return attr.kind == AttrKind::kType &&
         (attr.allowed_types & ~kConvertedTypes) != 0;
}

}  // namespace

Status TfLiteAttrs::Bind(Node& node, int num_inputs, int num_outputs) {
  const std::string_view buffer(buffer_.data(), buffer_.size());
  const AttrTable& table = node.op().attrs;
  std::vector<std::optional<Reference>> values;
  if (Status status = FindValues(buffer, table, values); !status.ok())
    return status;
  for (const AttrSpec& attr : table) {
    // A guess at a dtype is safe only where a tensor will confirm it.
    if (!values[&attr - table.begin()] && attr.kind == AttrKind::kType &&
        MayBeDropped(attr) && !TypesATensor(node.op(), attr)) {
      return Status::InvalidArgument(
          "attr '", attr.name,
          "' is missing: the converter drops uint16 and quantized dtypes");
    }
  }
  const auto read = [&](const AttrSpec& attr, void* attrs) {
    const std::optional<Reference> value = values[&attr - table.begin()];
    if (!value && !MayBeDropped(attr)) return AttrFault::kMissing;
    return ReadAttr(attr, FlexAttr(value, buffer, lists_), attrs);
  };
  return node.Bind(read, num_inputs, num_outputs);
}

}  // namespace tfops::kernel::internal
