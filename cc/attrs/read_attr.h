// Fills and checks generated attrs structs, whatever holds the values.

#ifndef TFOPS_CC_ATTRS_READ_ATTR_H_
#define TFOPS_CC_ATTRS_READ_ATTR_H_

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "cc/attrs/attr_spec.h"

namespace tfops {

enum class AttrFault {
  kNone,
  kMissing,
  kWrongKind,
  kNotAllowed,
  kBelowMinimum,
  kInvalidShape,
};

// Calls `visit` with an empty value of the C++ type that holds `kind`.
template <typename Visitor>
auto VisitAttrKind(AttrKind kind, Visitor visit) {
  switch (kind) {
    case AttrKind::kString:
      return visit(std::string_view());
    case AttrKind::kInt:
      return visit(int64_t());
    case AttrKind::kFloat:
      return visit(float());
    case AttrKind::kBool:
      return visit(bool());
    case AttrKind::kType:
      return visit(DataType());
    case AttrKind::kShape:
      return visit(Shape());
    case AttrKind::kTensor:
      return visit(TensorAttr());
    case AttrKind::kFunc:
      return visit(FuncAttr());
    case AttrKind::kStringList:
      return visit(List<std::string_view>());
    case AttrKind::kIntList:
      return visit(List<int64_t>());
    case AttrKind::kFloatList:
      return visit(List<float>());
    case AttrKind::kBoolList:
      return visit(List<bool>());
    case AttrKind::kTypeList:
      return visit(List<DataType>());
    case AttrKind::kShapeList:
      return visit(List<Shape>());
    case AttrKind::kTensorList:
      return visit(List<TensorAttr>());
    case AttrKind::kFuncList:
      return visit(List<FuncAttr>());
  }
  __builtin_unreachable();
}

// As op definitions spell it: "int", "list(type)".
inline std::string AttrKindName(AttrKind kind) {
  constexpr const char* kNames[] = {"string", "int",   "float",  "bool",
                                    "type",   "shape", "tensor", "func"};
  const size_t index = static_cast<size_t>(kind);
  const std::string name = kNames[index % std::size(kNames)];
  return index < std::size(kNames) ? name : "list(" + name + ")";
}

namespace internal {

// The size of `allowed_strings` if `value` is not among them.
inline uint32_t IndexOf(const AttrSpec& spec, std::string_view value) {
  uint32_t index = 0;
  while (index < spec.allowed_strings.size() &&
         spec.allowed_strings[index] != value) {
    ++index;
  }
  return index;
}

template <typename T>
AttrFault CheckElement(const AttrSpec& spec, const T& value) {
  if constexpr (std::is_same_v<T, std::string_view>) {
    const size_t count = spec.allowed_strings.size();
    if (count > 0 && IndexOf(spec, value) == count)
      return AttrFault::kNotAllowed;
  } else if constexpr (std::is_same_v<T, DataType>) {
    const uint32_t bit = static_cast<uint32_t>(value);
    if (bit >= 64 || !(spec.allowed_types >> bit & 1))
      return AttrFault::kNotAllowed;
  } else if constexpr (std::is_same_v<T, Shape>) {
    if (!value.IsValid()) return AttrFault::kInvalidShape;
  }
  return AttrFault::kNone;
}

}  // namespace internal

// Checks a value of the right kind against allowed values and the minimum.
template <typename T>
AttrFault CheckAttr(const AttrSpec& spec, const T& value) {
  if constexpr (std::is_same_v<T, int64_t>) {
    if (value < spec.minimum) return AttrFault::kBelowMinimum;
  }
  return internal::CheckElement(spec, value);
}

template <typename T>
AttrFault CheckAttr(const AttrSpec& spec, const List<T>& values) {
  if (static_cast<int64_t>(values.size()) < spec.minimum)
    return AttrFault::kBelowMinimum;
  if constexpr (!std::is_arithmetic_v<T> && !std::is_pointer_v<T>) {
    for (const T& value : values) {
      const AttrFault fault = internal::CheckElement(spec, value);
      if (fault != AttrFault::kNone) return fault;
    }
  }
  return AttrFault::kNone;
}

// Reads one attr into its member of the struct at `attrs`. For each type of
// VisitAttrKind, `bool source.Read(T& value)` gives the value, or false if it
// holds another kind. Strings, lists and shapes keep borrowing from the source.
template <typename Source>
AttrFault ReadAttr(const AttrSpec& spec, const Source& source, void* attrs) {
  void* member = static_cast<char*>(attrs) + spec.offset;
  return VisitAttrKind(spec.kind, [&](auto value) {
    if (!source.Read(value)) return AttrFault::kWrongKind;
    if constexpr (std::is_same_v<decltype(value), std::string_view>) {
      if (spec.is_enum()) {
        const uint32_t index = internal::IndexOf(spec, value);
        if (index == spec.allowed_strings.size()) return AttrFault::kNotAllowed;
        std::memcpy(member, &index, sizeof(index));
        return AttrFault::kNone;
      }
    }
    *static_cast<decltype(value)*>(member) = value;
    return CheckAttr(spec, value);
  });
}

// The member of the struct at `attrs` that `spec` describes, with an enum as
// its spelling. `T` is the type that VisitAttrKind gives for `spec.kind`.
template <typename T>
T AttrMember(const AttrSpec& spec, const void* attrs) {
  const void* member = static_cast<const char*>(attrs) + spec.offset;
  if constexpr (std::is_same_v<T, std::string_view>) {
    if (spec.is_enum()) {
      uint32_t index;
      std::memcpy(&index, member, sizeof(index));
      return spec.allowed_strings[index];
    }
  }
  return *static_cast<const T*>(member);
}

// Such as "attr 'N' must be at least 2".
inline std::string DescribeAttrFault(const AttrSpec& spec, AttrFault fault) {
  std::string text = "attr '" + std::string(spec.name) + "' ";
  switch (fault) {
    case AttrFault::kNone:
      return text + "is valid";
    case AttrFault::kMissing:
      return text + "is missing and has no default";
    case AttrFault::kWrongKind:
      return text + "must be of type " + AttrKindName(spec.kind);
    case AttrFault::kBelowMinimum:
      return text +
             (spec.is_list() ? "must have a length of at least "
                             : "must be at least ") +
             std::to_string(spec.minimum);
    case AttrFault::kInvalidShape:
      return text + "must have sizes of -1 or more and a rank of at most " +
             std::to_string(Shape::kMaxRank);
    case AttrFault::kNotAllowed:
      break;
  }
  if (spec.allowed_strings.empty() && spec.allowed_types == kAnyDataType) {
    return text + "must be a valid dtype";
  }
  text += "must be one of";
  for (std::string_view value : spec.allowed_strings) {
    text += " '" + std::string(value) + "',";
  }
  for (int bit = 0; spec.allowed_strings.empty() && bit < kNumDataTypes;
       ++bit) {
    if (spec.allowed_types >> bit & 1) {
      text += " " + std::string(DataTypeName(static_cast<DataType>(bit))) + ",";
    }
  }
  text.pop_back();
  return text;
}

}  // namespace tfops

#endif  // TFOPS_CC_ATTRS_READ_ATTR_H_
