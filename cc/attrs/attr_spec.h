// The tables that describe generated attrs structs.

#ifndef TFOPS_CC_ATTRS_ATTR_SPEC_H_
#define TFOPS_CC_ATTRS_ATTR_SPEC_H_

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include "cc/attrs/data_type.h"
#include "cc/attrs/list.h"
#include "cc/attrs/shape.h"

namespace tensorflow {
class NameAttrList;
class TensorProto;
}  // namespace tensorflow

namespace tfops {

using TensorAttr = const tensorflow::TensorProto*;
using FuncAttr = const tensorflow::NameAttrList*;

enum class AttrKind : uint8_t {
  kString,  // std::string_view, or an enum if only some strings are allowed
  kInt,     // int64_t
  kFloat,   // float
  kBool,    // bool
  kType,    // DataType
  kShape,   // Shape
  kTensor,  // TensorAttr
  kFunc,    // FuncAttr
  // A List of each of the above, in the same order.
  kStringList,
  kIntList,
  kFloatList,
  kBoolList,
  kTypeList,
  kShapeList,
  kTensorList,
  kFuncList,
};

inline constexpr int64_t kNoMinimum = std::numeric_limits<int64_t>::min();
inline constexpr uint64_t kAnyDataType = (uint64_t{1} << kNumDataTypes) - 2;

// Tells nearly all of one op's attrs apart, with no loop. `name` is not empty.
constexpr uint32_t NameTag(std::string_view name) {
  return name.size() << 16 | static_cast<uint8_t>(name.front()) << 8 |
         static_cast<uint8_t>(name.back());
}

struct AttrSpec {
  std::string_view name;
  AttrKind kind;
  bool is_required;
  uint32_t offset;                        // Of the member in its struct.
  uint64_t allowed_types = kAnyDataType;  // A bit for each DataType.
  int64_t minimum = kNoMinimum;           // Of an int, or of a list's length.
  // An enum's values are indices into these. Empty if any string is allowed.
  List<std::string_view> allowed_strings = {};
  // The default of a tensor or func attr, as a serialized AttrValue.
  std::string_view encoded_default = {};
  uint32_t tag = name.empty() ? 0 : NameTag(name);

  constexpr bool is_list() const { return kind >= AttrKind::kStringList; }
  constexpr bool is_enum() const {
    return kind == AttrKind::kString && !allowed_strings.empty();
  }
};

// The attrs of one op, in the order of its OpDef.
struct AttrTable {
  const AttrSpec* specs = nullptr;
  uint32_t size = 0;
  const void* defaults = nullptr;  // A value-initialized attrs struct.
  uint32_t struct_size = 0;
  bool has_encoded_defaults = false;

  constexpr const AttrSpec* begin() const { return specs; }
  constexpr const AttrSpec* end() const { return specs + size; }

  constexpr const AttrSpec* Find(std::string_view name) const {
    for (const AttrSpec& spec : *this) {
      if (spec.name == name) return &spec;
    }
    return nullptr;
  }
};

}  // namespace tfops

#endif  // TFOPS_CC_ATTRS_ATTR_SPEC_H_
