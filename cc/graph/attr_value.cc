#include "cc/graph/attr_value.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "absl/strings/str_cat.h"
#include "cc/graph/proto_attr.h"
#include "cc/graph/quoted.h"
#include "tensorflow/core/framework/node_def.pb.h"

namespace tfops {
namespace internal {

std::optional<AttrKind> ProtoAttr::HeldKind() const {
  for (size_t index = 0; index < std::variant_size_v<AttrValue>; ++index) {
    const auto kind = static_cast<AttrKind>(index);
    if (VisitAttrKind(kind, [&](auto value) { return Read(value); }))
      return kind;
  }
  return std::nullopt;
}

std::string ProtoAttr::Describe(const AttrSpec& spec, AttrFault fault) const {
  std::string held;
  if (proto_.value_case() == Proto::kPlaceholder) {
    held = "the placeholder " + Quoted(proto_.placeholder());
  } else if (fault == AttrFault::kWrongKind) {
    const std::optional<AttrKind> kind = HeldKind();
    held = kind ? AttrKindName(*kind) : "a list of several kinds";
  } else if (spec.kind == AttrKind::kString) {
    held = Quoted(proto_.s());
  } else if (spec.kind == AttrKind::kInt) {
    held = absl::StrCat(proto_.i());
  } else if (spec.kind == AttrKind::kType) {
    const DataType dtype = DataTypeOf(proto_.type());
    held = IsValid(dtype) ? std::string(DataTypeName(dtype))
                          : absl::StrCat("dtype ", static_cast<int>(dtype));
  }
  return absl::StrCat(DescribeAttrFault(spec, fault),
                      held.empty() ? "" : ", not ", held);
}

const tensorflow::AttrValue& DecodedDefault(const AttrSpec& spec) {
  static std::mutex mutex;
  static auto& decoded = *new std::map<std::string, tensorflow::AttrValue>;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] =
      decoded.try_emplace(std::string(spec.encoded_default));
  if (is_new)
    (void)entry->second.ParseFromString(
        entry->first);  // The generator wrote it.
  return entry->second;
}

}  // namespace internal

namespace {

using internal::ProtoAttr;
using internal::Quoted;
using AttrMap = google::protobuf::Map<std::string, tensorflow::AttrValue>;

const AttrSpec* FindSpec(const Node& node, std::string_view name) {
  return node.spec() ? node.spec()->attrs.Find(name) : nullptr;
}

absl::StatusOr<AttrValue> ReadValue(const AttrSpec& spec,
                                    const tensorflow::AttrValue& proto) {
  const ProtoAttr source(proto);
  return VisitAttrKind(spec.kind, [&](auto value) -> absl::StatusOr<AttrValue> {
    const AttrFault fault =
        source.Read(value) ? CheckAttr(spec, value) : AttrFault::kWrongKind;
    if (fault != AttrFault::kNone)
      return absl::InvalidArgumentError(source.Describe(spec, fault));
    return AttrValue(std::in_place_type<decltype(value)>, value);
  });
}

absl::StatusOr<AttrValue> ReadUndeclared(const AttrMap& attrs,
                                         std::string_view name,
                                         std::optional<AttrKind> kind) {
  const auto found = attrs.find(std::string(name));
  if (found == attrs.end())
    return absl::NotFoundError("there is no attr " + Quoted(name));
  if (!kind) kind = ProtoAttr(found->second).HeldKind();
  const std::string quoted = Quoted(name);
  if (!kind) {
    return absl::InvalidArgumentError(
        "attr " + quoted + " is a placeholder or a list of several kinds");
  }
  const std::string_view printable(quoted.data() + 1, quoted.size() - 2);
  return ReadValue({printable, *kind, /*is_required=*/true, /*offset=*/0},
                   found->second);
}

absl::StatusOr<AttrValue> ReadDeclared(const Node& node, const AttrSpec& spec,
                                       std::optional<AttrKind> kind) {
  if (kind && kind != spec.kind) {
    return absl::InvalidArgumentError(
        absl::StrCat("attr '", spec.name, "' is of type ",
                     AttrKindName(spec.kind), ", not ", AttrKindName(*kind)));
  }
  const AttrMap& attrs = node.def().attr();
  const auto found = attrs.find(std::string(spec.name));
  if (found != attrs.end()) return ReadValue(spec, found->second);
  if (spec.is_required)
    return absl::InvalidArgumentError(
        DescribeAttrFault(spec, AttrFault::kMissing));
  if (!spec.encoded_default.empty())
    return ReadValue(spec, internal::DecodedDefault(spec));
  return VisitAttrKind(spec.kind, [&](auto empty) {
    using T = decltype(empty);
    return AttrValue(std::in_place_type<T>,
                     AttrMember<T>(spec, node.spec()->attrs.defaults));
  });
}

std::vector<std::string_view> SortedNames(const AttrMap& attrs) {
  std::vector<std::string_view> names;
  for (const auto& attr : attrs) names.push_back(attr.first);
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace

absl::StatusOr<AttrValue> GetAttrValue(const Node& node, std::string_view name,
                                       std::optional<AttrKind> kind) {
  const AttrSpec* spec = FindSpec(node, name);
  absl::StatusOr<AttrValue> value =
      spec ? ReadDeclared(node, *spec, kind)
           : ReadUndeclared(node.def().attr(), name, kind);
  if (!value.ok()) return node.Error(value.status());
  return value;
}

std::vector<std::string_view> AttrNames(const Node& node) {
  std::vector<std::string_view> names;
  if (node.spec()) {
    for (const AttrSpec& spec : node.spec()->attrs) names.push_back(spec.name);
  }
  for (std::string_view name : SortedNames(node.def().attr())) {
    if (!FindSpec(node, name)) names.push_back(name);
  }
  return names;
}

std::vector<std::string_view> UnknownAttrs(const Node& node) {
  std::vector<std::string_view> names;
  if (!node.spec()) return names;
  for (std::string_view name : SortedNames(node.def().attr())) {
    if (name.substr(0, 1) != "_" && !FindSpec(node, name))
      names.push_back(name);
  }
  return names;
}

std::string_view FunctionName(FuncAttr function) { return function->name(); }

std::vector<std::string_view> AttrNames(FuncAttr function) {
  return SortedNames(function->attr());
}

absl::StatusOr<AttrValue> GetAttrValue(FuncAttr function, std::string_view name,
                                       std::optional<AttrKind> kind) {
  return ReadUndeclared(function->attr(), name, kind);
}

}  // namespace tfops
